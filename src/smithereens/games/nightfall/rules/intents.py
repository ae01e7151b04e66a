"""What a seat can ask for, and why it may be refused.

An intent names what the player saw (the tier, the wave), so one that comes late or second is refused
instead of being spent on something else.
"""

from enum import auto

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


class Enlist(_Intent, frozen=True):
    """Changes a seat's lamplighter for another kind, before the first wave."""

    kind: str


class Send(_Intent, frozen=True):
    """Sends a seat's lamplighter to a cell."""

    column: int
    row: int


class Invoke(_Intent, frozen=True):
    """Uses the ability of a seat's lamplighter."""


class Choose(_Intent, frozen=True):
    """Takes one of the perks on offer, for all the players."""

    perk: str


TowerIntent = Upgrade | Sell | Retarget
HeroIntent = Enlist | Send | Invoke
Intent = Build | TowerIntent | HeroIntent | Call | Flare | Ping | Give | Pace | Halt | Choose


class Refusal(RefusalCode):
    TOO_DEAR = auto()
    """The refusal's `amount` is the gold that is lacking."""
    NOT_ALLOWED = auto()
    OFF_MAP = auto()
    ON_ROAD = auto()
    ON_KEEP = auto()
    ON_MARSH = auto()
    ON_WATER = auto()
    ON_FOREST = auto()
    ON_ROCK = auto()
    ON_MILL = auto()
    ON_BEACON = auto()
    ON_TOWER = auto()
    TOO_MANY_TOWERS = auto()
    TOWER_GONE = auto()
    TOWER_CHANGED = auto()
    NOT_OWNER = auto()
    NO_SUCH_TARGETING = auto()
    NO_SUCH_WAVE = auto()
    WAVE_ARRIVING = auto()
    FLARE_NOT_READY = auto()
    NO_GIFT = auto()
    NO_HERO = auto()
    HERO_DOWN = auto()
    HERO_SWORN = auto()
    NO_WAY = auto()
    POWER_NOT_READY = auto()
    CHOICE_DUE = auto()
    NOT_ON_OFFER = auto()
