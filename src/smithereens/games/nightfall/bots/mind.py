"""A bot's memory."""

from typing import Literal

from msgspec import Struct

from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.intents import Build, Upgrade


class Wish(Struct, frozen=True):
    """The purchase that a bot is saving for."""

    intent: Build | Upgrade
    worth: float


SpotRule = Literal["busiest", "shared", "each road"]
"""Where a fixed order is built: by the most road, by the most of every road, or once for each road."""


class BuildOrder(Struct, frozen=True):
    """A build that takes no notice of the stage."""

    towers: tuple[tuple[str, int], ...]
    """Each tower's kind, and the tier that it is raised to. After the last comes the first again."""
    unfinished: int
    """How many towers may be short of their tier before another is built."""
    leaves_gaps: bool = False
    """Whether towers are kept from touching."""
    spot: SpotRule = "busiest"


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
    order: BuildOrder | None = None
    """The order that a stubborn bot follows, if it is not its best."""
