"""What the player can ask of a tick, and why it may be refused."""

from enum import auto

from msgspec import Struct

from smithereens.core.game import RefusalCode

FULL_TILT = 100


class Intent(Struct, frozen=True, array_like=True, gc=False):
    """The stick runs to FULL_TILT. A charge that is neither held nor thrown is dropped harmlessly."""

    dx: int = 0
    dy: int = 0
    aim: tuple[int, int] | None = None
    hold: bool = False
    throw: bool = False
    surge: bool = False
    pick: int | None = None
    """The index of the card to take from those on offer."""


class Refusal(RefusalCode):
    NO_AIM = auto()
    NOTHING_TO_THROW = auto()
    BAD_TILT = auto()
    AIM_OFF_MAP = auto()
    NO_SUCH_CARD = auto()
