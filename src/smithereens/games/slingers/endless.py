"""The Voyage: generated forts without end, with one flock."""

import re
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import PERSON, TIERS, Level, Setup
from smithereens.core.rng import Rng, derived_seed
from smithereens.games.slingers.generate import compose
from smithereens.games.slingers.generation.writing import fort_text
from smithereens.games.slingers.rules.fort import MOST_BIRDS, SPARE_BIRD_POINTS
from smithereens.games.slingers.rules.kinds import BIRDS, GAME_ID
from smithereens.games.slingers.rules.level import LEVELS_BY_ISLE
from smithereens.games.slingers.rules.state import Siege

FIRST_FLOCK = ("wren", "boulder", "zippy", "wren")
_FIRST_ISLE = "palm-cay"
_OFFERED = 3
_STORM_TIERS = 2
_RECRUITS = 2
_LEAN_LEG = 12
"""From this fort on, one bird fewer joins, so that every voyage ends."""
_FORT_STREAM, _COURSE_STREAM, _RECRUIT_STREAM = range(3)


class Course(NamedTuple):
    """An isle that can be sailed to next."""

    isle: str
    tier: int
    recruits: int
    is_stormy: bool


def _name(leg: int) -> str:
    return f"voyage-{leg}.toml"


def leg_of(level: Level) -> int | None:
    """Which fort of a voyage a level is, if it is one."""
    found = re.fullmatch(r"voyage-(\d+)\.toml", level.id)
    return int(found[1]) if found else None


def _level(seed: int, leg: int, tier: int, isle: str, flock: tuple[str, ...]) -> Level:
    fort_seed = derived_seed(seed, _FORT_STREAM, leg)
    return Level(_name(leg), fort_text(compose(fort_seed, tier, isle, flock)))


class Voyage(Struct, frozen=True, tag="voyage"):
    """A run of the Voyage: its flock, its score, and the fort or the choice that comes next."""

    seed: int
    level: Level
    """The fort to play next, with its text. While a choice waits, the last one's text stands in."""
    flock: tuple[str, ...] = FIRST_FLOCK
    leg: int = 1
    """Which fort comes next, counted from 1."""
    score: int = 0
    choosing: Literal["course", "recruits"] | None = None
    course_taken: int = 0
    helped: bool = False
    ended: bool = False

    @classmethod
    def opening(cls, seed: int) -> "Voyage":
        return cls(seed, _level(seed, 1, TIERS[0], _FIRST_ISLE, FIRST_FLOCK))

    @property
    def setup(self) -> Setup:
        return Setup(GAME_ID, self.level, self.seed, (PERSON,))

    @property
    def courses(self) -> list[Course]:
        """Three isles. The last lies through a storm: a harder fort, for one more recruit."""
        isles = Rng.seeded(self.seed, _COURSE_STREAM, self.leg).sample(list(LEVELS_BY_ISLE), _OFFERED)
        recruits = _RECRUITS - (self.leg >= _LEAN_LEG)
        tier = 1 + 2 * self.leg // 3
        calm = [Course(isle, min(tier, TIERS[-1]), recruits, is_stormy=False) for isle in isles[:-1]]
        stormy = Course(isles[-1], tier + _STORM_TIERS, recruits + 1, is_stormy=True)
        return [*calm, stormy if stormy.tier in TIERS else calm[0]._replace(isle=isles[-1])]

    @property
    def course(self) -> Course:
        return self.courses[self.course_taken]

    @property
    def volunteers(self) -> list[str]:
        return Rng.seeded(self.seed, _RECRUIT_STREAM, self.leg).sample(list(BIRDS), _OFFERED)

    @property
    def berths(self) -> int:
        """How many birds can join: those that the course offers, if the flock has room."""
        return min(self.course.recruits, MOST_BIRDS - len(self.flock))

    def sailing(self, course: int) -> "Voyage":
        return replace(self, course_taken=course, choosing="recruits")

    def recruiting(self, bird: str) -> "Voyage":
        """The recruits fly first, since they were picked for this isle."""
        flock = (bird,) * self.berths + self.flock
        level = _level(self.seed, self.leg, self.course.tier, self.course.isle, flock)
        return replace(self, flock=flock, level=level, choosing=None)

    def after(self, state: Siege, helped: bool) -> "Voyage":
        """Spare birds sail on, and so are not paid for."""
        score = self.score + state.score - SPARE_BIRD_POINTS * len(state.waiting)
        if state.outcome != "won":
            return replace(self, score=score, helped=helped, ended=True)
        return replace(
            self,
            flock=state.waiting,
            leg=self.leg + 1,
            level=replace(self.level, id=_name(self.leg + 1)),
            score=score,
            choosing="course",
            helped=helped,
        )

    def restarted(self, state: Siege, helped: bool) -> "Voyage":
        """A bird that has flown cannot be had back, so a restart is then a new voyage."""
        return Voyage.opening(self.seed + 1) if state.shots else replace(self, helped=helped)
