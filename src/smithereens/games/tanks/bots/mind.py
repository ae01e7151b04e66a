"""What a brain remembers, and the temper it gets from its skill and its tank."""

from functools import lru_cache

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.game import ticks
from smithereens.core.rng import Rng
from smithereens.core.trig import DEGREE
from smithereens.games.tanks.rules.driving import per_tick
from smithereens.games.tanks.rules.kinds import CONTENT, PLAYER, Kind
from smithereens.games.tanks.rules.upgrades import upgraded


class Skill(Struct, frozen=True, forbid_unknown_fields=True):
    reaction: float
    """The seconds before a bot notices a shell, or acts on a line of fire."""
    glance: int
    """The ticks between two looks at the table."""
    aim_error: float
    """The standard error of the aim in a player's tank, in degrees."""
    sloppiness: float
    """Multiplies the aim error and the lapses of an enemy's kind."""
    aim_speed: float
    """How fast the bot swings its aim, in degrees a second."""
    rays: int
    """How many rays of the fan are traced each tick in search of a bank shot."""
    foresight: float
    """Multiplies the kind's foresight."""
    lead: float
    """Multiplies the kind's lead."""
    pause: float
    """The least time between shots, in seconds."""
    sees_rebounds: bool = False
    """Whether the bot dodges where a shell will go after its next wall."""
    parries: bool = False
    """Whether the bot shoots down a shell that it cannot dodge."""
    wary: bool = False
    """Whether the bot keeps out from in front of loaded barrels, and does not stand still."""
    only_banks: bool = False
    """Whether the bot passes up straight shots, for as long as its patience lasts."""
    saps: bool = False
    """Whether the bot goes for fixed guns with mines and kegs, and lays traps for the rest."""


_TRAP_SECONDS = 5.0
_MOST_BANKS = 2

SKILLS = load(CONTENT / "skills.toml", dict[str, Skill])


class Temper(Struct, frozen=True):
    """A skill in a kind of tank, in ticks and tenths of a degree."""

    skill: Skill
    kind: Kind
    reaction: int
    pause: int
    aim_speed: int
    aim_error: float
    rays: int
    foresight: float
    lapses: float
    lead: float
    banks: int
    mine_every: float
    is_player: bool
    shuns_sight: bool
    """Whether the bot would rather stand where its foe has no straight line on it."""


@lru_cache(maxsize=512)
def temper_of(skill_name: str, kind_name: str, upgrades: tuple[str, ...] = ()) -> Temper:
    skill = SKILLS[skill_name]
    kind = upgraded(kind_name, upgrades)
    habits = kind.habits
    is_player = kind_name == PLAYER
    error = skill.aim_error if is_player else habits.aim_error * skill.sloppiness
    banks = min(_MOST_BANKS, kind.bounces) if is_player else habits.banks
    return Temper(
        skill,
        kind,
        reaction=ticks(skill.reaction),
        pause=ticks(skill.pause),
        aim_speed=per_tick(min(skill.aim_speed, kind.turret_turn)),
        aim_error=error * DEGREE,
        rays=skill.rays * banks,
        foresight=habits.foresight * skill.foresight,
        lapses=habits.lapses * skill.sloppiness,
        lead=habits.lead * skill.lead,
        banks=banks,
        mine_every=_TRAP_SECONDS if is_player and (skill.saps or kind.sticky) else habits.mine_every,
        is_player=is_player,
        shuns_sight=kind.lobs or kind.winds,
    )


class Mirror(Struct, frozen=True):
    """The line of a wall: x = `at` if it is upright, else y = `at`. A pipe is a `shift` instead."""

    upright: bool
    at: float
    shift: tuple[float, float] | None = None


class Shot(Struct):
    """A way to hit something. It is kept as its walls, so the angle can follow a moving target."""

    target: int
    """A tank's seat, a mine's id or a keg's cell."""
    at_mine: bool
    mirrors: list[Mirror]
    lead: float
    reach: float
    """How far the shell has to fly."""
    at_keg: bool = False


class Search(Struct):
    """A flood outward from the tank that looks for the best cell to be in, a few cells a tick."""

    frontier: list[tuple[int, int]]
    """A heap of cost and cell."""
    came_from: dict[int, int]
    hazards: dict[int, int]
    """The extra cost of cells near mines and under other tanks."""
    quarry_x: float
    quarry_y: float
    range: float
    best: int
    best_score: float
    errands: list[int] = []
    """Cells that are better than any other, however far off."""


class Mind(Struct):
    skill: str
    rng: Rng
    foes: list[int] = []
    """The seats of the nearest few foes, nearest first."""

    shot: Shot | None = None
    fan: int = 0
    """The angle of the last ray traced."""
    wobble: int = 0
    """How far off the next shot will be."""
    lead: float = 1.0
    """The share of the usual lead that the next shot takes."""
    hold_until: int = 0
    fired_at: int = 0

    search: Search | None = None
    route: list[int] = []
    """The cells to drive through, the next one last."""
    replan_at: int = 0
    newest_mine: int = 0
    stalled: int = 0
    """The ticks spent pushing against something."""

    newest_shell: int = 0
    unnoticed: list[int] = []
    """The ids of shells in the air that the bot has failed to see."""
    dodging: bool = False
    dodge: int | None = None
    parry: int | None = None
    """The id of a shell to shoot down."""
