"""A bot's habits, read from content/habits.toml, and its memory."""

from typing import Literal

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.rng import Rng
from smithereens.games.scorched.rules.catalogue import CONTENT
from smithereens.games.scorched.rules.intents import Intent

Aim = tuple[int, int]
"""An angle and a power."""


class Habit(Struct, frozen=True, forbid_unknown_fields=True):
    about: str
    method: Literal["guess", "plain", "direct", "bank", "lob", "best", "solve"]
    picks: Literal["anyone", "nearest", "leader", "grudge"]
    shops: tuple[str, ...]
    """What the bot buys, the most wanted first."""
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


HABITS = load(CONTENT / "habits.toml", dict[str, Habit])
IDLE = "idle"
UNKNOWN = "unknown"
DISGUISES = tuple(name for name in HABITS if name != "novice")
"""What the Unknown may be."""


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
