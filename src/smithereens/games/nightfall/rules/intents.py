"""What a seat can ask for, and why it may be refused.

An intent names what the player saw (the tier, the wave), so one that comes late or second is refused
instead of being spent on something else.
"""

from msgspec import Struct

from smithereens.core.game import RefusalCode


class _Intent(Struct, frozen=True, tag=str.lower, array_like=True):
    pass


class Build(_Intent, frozen=True):
    kind: str
    column: int
    row: int


class Upgrade(_Intent, frozen=True):
    tower: int
    tier: int
    """The tier that is wanted."""


class Sell(_Intent, frozen=True):
    tower: int
    tier: int
    """The tier that the tower has."""


class Retarget(_Intent, frozen=True):
    tower: int
    targeting: int
    """An index into TARGETINGS."""


class Call(_Intent, frozen=True):
    wave: int


class Flare(_Intent, frozen=True):
    column: int
    row: int


class Ping(_Intent, frozen=True):
    column: int
    row: int


class Give(_Intent, frozen=True):
    seat: int
    gold: int


class Pace(_Intent, frozen=True):
    """Steps the speed that all the players share."""

    forward: bool


class Halt(_Intent, frozen=True):
    """Stops the world or starts it again. Every other intent still works while it stands."""

    halted: bool


Intent = Build | Upgrade | Sell | Retarget | Call | Flare | Ping | Give | Pace | Halt


class Refusal(RefusalCode):
    TOO_DEAR = "too dear"
    """The refusal's `amount` is the gold that is lacking."""
    NOT_ALLOWED = "not an allowed tower"
    OFF_MAP = "off the map"
    ON_ROAD = "on the road"
    ON_KEEP = "on the keep"
    ON_MARSH = "on marsh"
    ON_WATER = "on water"
    ON_FOREST = "in the woods"
    ON_ROCK = "on rock"
    ON_MILL = "on the mill"
    ON_TOWER = "on another tower"
    TOWER_GONE = "tower gone"
    TOWER_CHANGED = "tower changed"
    NOT_OWNER = "not the owner"
    NO_SUCH_TARGETING = "no such targeting"
    NO_SUCH_WAVE = "no such wave"
    WAVE_ARRIVING = "wave still arriving"
    FLARE_NOT_READY = "flare not ready"
    NO_GIFT = "no gift"
