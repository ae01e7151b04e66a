"""A bot's habits, read from content/habits.toml, and its memory."""

from typing import Literal

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.rng import Rng
from smithereens.games.scorched.rules.catalogue import CONTENT
from smithereens.games.scorched.rules.state import Intent

Aim = tuple[int, int]
"""An angle and a power."""


class Habit(Struct, frozen=True, forbid_unknown_fields=True):
    about: str
    method: Literal["guess", "plain", "direct", "bank", "lob", "best", "solve"]
    picks: Literal["anyone", "nearest", "leader", "grudge"]
    shops: tuple[str, ...]
    """What it buys, the most wanted first."""
    loads: Literal["cheapest", "close", "clusters", "fitting", "strongest"] = "strongest"
    error: float = 0.0
    """The standard error of its first shot at a tank, in cells."""
    learning: float = 0.0
    """The share of a miss that it takes out of the next shot."""
    steadies: float = 1.0
    """What its error is multiplied by with each round."""
    reads_wind: bool = True
    tremor: float = 0.0
    """The standard error of its barrel on every shot, in degrees."""
    late: float = 0.0
    """Seconds that it takes to notice its turn."""


HABITS = load(CONTENT / "habits.toml", dict[str, Habit])
IDLE, UNKNOWN = "idle", "unknown"
DISGUISES = tuple(name for name in HABITS if name != "novice")
"""What the Unknown may be."""


class Mind(Struct):
    name: str
    rng: Rng
    habit: str = ""
    """Its name, or for the Unknown, what it drew for this round."""
    round: int = 0
    browsed: int = 0
    """How far down its shopping list it has got."""
    turn: int = 0
    """The turn that the rest is about."""
    target: int | None = None
    offset: float = 0.0
    """How far to the right of its target it aims: its error, less what its misses have taught it."""
    lob: int = 0
    """The steepness that it likes against this target, in half degrees."""
    expects: bool = False
    """Its last shot was aimed by `offset`, so the miss is worth learning from."""
    steps: int = 0
    """Driven on this turn."""
    weapon: str = ""
    untried: list[Aim] = []
    best: tuple[float, Aim] | None = None
    """The nearest miss of those that it has rehearsed."""
    order: Intent | None = None
