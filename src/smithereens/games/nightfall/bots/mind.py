"""A bot's memory."""

from msgspec import Struct

from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.intents import Build, Upgrade


class Wish(Struct, frozen=True):
    """The purchase that a bot is saving for."""

    intent: Build | Upgrade
    worth: float


class Mind(Struct):
    name: str
    rng: Rng
    wake_at: int = 0
    """When the bot next thinks, on the siege's clock, so that no halt or speed changes its play."""
    planned_for: tuple[int, int] = (-1, -1)
    """The wave, and the gold spent on the towers, that the wish was made for."""
    question: int = 0
    """The index of the next group of options that the planner will weigh."""
    wish: Wish | None = None
