"""A bot's habits, read from content/habits.toml, and its memory."""

from typing import Literal

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.rng import Rng
from smithereens.games.scorched.rules.catalogue import CONTENT
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import Tank, Yard

Aim = tuple[int, int]
"""An angle and a power."""


class Habit(Struct, frozen=True, forbid_unknown_fields=True):
    about: str
    method: Literal["guess", "plain", "direct", "bank", "lob", "best", "solve"]
    picks: Literal["anyone", "nearest", "leader", "grudge"]
    shops: tuple[str, ...]
    """What the bot buys, the most wanted first."""
    skill: int
    """The skill that the habit's own accuracy is most like."""
    loads: Literal["cheapest", "close", "clusters", "fitting", "strongest"] = "strongest"
    error: float = 0.0
    """The standard error of the first shot at a tank, in cells."""
    learning: float = 0.0
    """The share of a miss that the bot takes out of the next shot."""
    steadies: float = 1.0
    """What the error is multiplied by with each round."""
    reads_wind: bool = True
    tremor: float = 0.0
    """The standard error of the barrel on every shot, in degrees."""
    late: float = 0.0
    """How many seconds the bot takes to notice its turn."""


class Skill(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    error: float
    learning: float
    waver: float
    """The standard error that every shot has afresh, in cells."""
    guesses: int
    """How many shots a bot that guesses has to choose from."""


SKILLS = dict(enumerate(load(CONTENT / "skills.toml", dict[str, list[Skill]])["skill"], 1))
ENRAGED_HEALTH = 50
"""A boss with no more health than this shoots with one skill more."""
ACE = "ace"
HABITS = load(CONTENT / "habits.toml", dict[str, Habit])
IDLE = "idle"
UNKNOWN = "unknown"
DISGUISES = tuple(name for name in HABITS if name not in (ACE, "novice"))
"""What the Unknown may be."""


Pursuit = Literal["win", "treasure", "plain"]
"""What the Ace plays a challenge for: the quickest win, one with every prize, or one with no kit."""


class Search(Struct):
    """The Ace's rehearsals for one shot."""

    untried: list[Intent]
    trying: Intent | None = None
    rehearsal: Yard | None = None
    """A copy of the yard, in which `trying` has been fired. A migration of the state must reach it too."""
    best: tuple[int, Intent] | None = None
    is_refined: bool = False


class Mind(Struct):
    name: str
    rng: Rng
    habit: str = ""
    """The bot's name or, for the Unknown, the one that it drew for this round."""
    round: int = 0
    wares_browsed: int = 0
    """How far down its shopping list the bot has got."""
    planned_turn: int = 0
    """The turn that the fields below are about."""
    target: int | None = None
    offset: float = 0.0
    """How far to the right of its target the bot aims: its error, less what its misses have taught it."""
    lob: int = 0
    """The steepness that the bot likes against this target, in half degrees."""
    learns_from_miss: bool = False
    """Whether the last shot was aimed by `offset`, so that its miss says something about that."""
    cells_driven: int = 0
    weapon: str = ""
    untried: list[Aim] = []
    best_tried: tuple[float, Aim] | None = None
    """The nearest miss of the aims tried so far, with its aim."""
    planned_intent: Intent | None = None
    waver: float = 0.0
    """How far this one shot is off, besides `offset`."""
    pursuit: Pursuit = "win"
    search: Search | None = None


def skill_of(yard: Yard, tank: Tank) -> Skill | None:
    """The skill that a tank has been given, or None if its bot plays with its habit's own accuracy."""
    if not tank.skill:
        return None
    is_enraged = tank is yard.boss and tank.health <= ENRAGED_HEALTH
    return SKILLS[min(len(SKILLS), tank.skill + is_enraged)]
