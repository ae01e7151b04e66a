"""What a player has achieved."""

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Setup
from smithereens.games.nightfall.rules.campaign import GAME_ID, stars
from smithereens.games.nightfall.rules.site import STAGES
from smithereens.games.nightfall.rules.state import Difficulty, Siege
from smithereens.profile.document import Document
from smithereens.profile.profile import Profile

CAMPAIGN, ENDLESS, SINGLE = "campaign", "endless", "single"
"""The slots that a match can be suspended in."""


class Best(Struct, frozen=True):
    stars: int = 0
    endless_wave: int = 0
    """The furthest reached in endless play, with no bot's help."""


class Records(Struct, frozen=True, forbid_unknown_fields=True):
    stages: dict[str, dict[Difficulty, Best]] = {}
    met: tuple[str, ...] = ()
    """The enemies whose cards have been shown."""
    difficulty: Difficulty = "normal"
    """The one last played."""

    def best(self, stage: str, difficulty: Difficulty) -> Best:
        return self.stages.get(stage, {}).get(difficulty, Best())

    def stars(self, stage: str) -> int:
        """On any difficulty."""
        return max((best.stars for best in self.stages.get(stage, {}).values()), default=0)

    def is_open(self, stage: str) -> bool:
        number = STAGES.index(stage)
        return not number or any(map(self.stars, STAGES[number - 1 : number + 1]))

    @property
    def next_stage(self) -> str:
        return next((stage for stage in STAGES if not self.stars(stage)), STAGES[-1])


def records_of(profile: Profile) -> Document[Records]:
    return profile.document(f"{GAME_ID}-progress", Records)


def counts(setup: Setup, slot: str) -> bool:
    """Whether a match is one of the campaign's, with no head start from the command line."""
    return setup.level.text is None and (slot != SINGLE or setup.settings.keys() <= {"difficulty", "towers"})


def recorded(records: Records, stage: str, siege: Siege, assisted: bool) -> Records:
    """A win with a bot's help opens the next stage, for one star."""
    old = records.best(stage, siege.difficulty)
    earned = min(stars(siege), 1) if assisted else stars(siege)
    reached = siege.wave if siege.endless and not assisted else 0
    best = {siege.difficulty: Best(max(old.stars, earned), max(old.endless_wave, reached))}
    stages = records.stages | {stage: records.stages.get(stage, {}) | best}
    return replace(records, stages=stages, difficulty=siege.difficulty)


def met(records: Records, kind: str) -> Records:
    return records if kind in records.met else replace(records, met=(*records.met, kind))
