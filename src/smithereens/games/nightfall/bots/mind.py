"""A bot's memory."""

from msgspec import Struct

from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.intents import Build, Upgrade


class Wish(Struct, frozen=True):
    intent: Build | Upgrade
    worth: float


class Mind(Struct):
    name: str
    rng: Rng
    wake_at: int = 0
    """By the siege's clock, so that neither a halt nor the speed changes what it does."""
    planned_for: tuple[int, int] = (-1, -1)
    """The wave, and the gold standing in towers, that its wish was made for."""
    question: int = 0
    """How far it has got through the things to weigh up."""
    wish: Wish | None = None
