"""What a player can ask of a tick, and why it may be refused."""

from enum import auto
from typing import Literal

from msgspec import Struct

from smithereens.core.game import RefusalCode


class Intent(Struct, frozen=True):
    """One move at the sling. `draw`, `slacken` and `loose` also set the aim."""

    act: Literal["draw", "slacken", "loose", "tap", "skip"]
    angle: int = 0
    pull: int = 0


class Refusal(RefusalCode):
    NO_TRICK = auto()
    NOTHING_TO_SKIP = auto()
    NO_BIRD = auto()
    BAD_AIM = auto()
