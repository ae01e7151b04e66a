"""What a seat can ask for.

An intent names what the player saw (the tier, the wave), so one that comes late or second is refused
instead of being spent on something else.
"""

from msgspec import Struct


class _Order(Struct, frozen=True, tag=str.lower, array_like=True):
    pass


class Build(_Order, frozen=True):
    kind: str
    column: int
    row: int


class Upgrade(_Order, frozen=True):
    tower: int
    tier: int
    """The one wanted."""


class Sell(_Order, frozen=True):
    tower: int
    tier: int
    """The one that it has."""


class Retarget(_Order, frozen=True):
    tower: int
    targeting: int
    """Its place in TARGETINGS."""


class Call(_Order, frozen=True):
    wave: int


class Flare(_Order, frozen=True):
    column: int
    row: int


class Ping(_Order, frozen=True):
    column: int
    row: int


class Give(_Order, frozen=True):
    seat: int
    gold: int


class Pace(_Order, frozen=True):
    forward: bool


class Halt(_Order, frozen=True):
    """Stops the world or starts it again. Every other intent still works while it stands."""

    halted: bool


Intent = Build | Upgrade | Sell | Retarget | Call | Flare | Ping | Give | Pace | Halt
