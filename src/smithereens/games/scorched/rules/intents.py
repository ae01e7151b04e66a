"""What a seat can ask of a tick, and why it may be refused."""

from enum import auto
from typing import Literal

from msgspec import Struct

from smithereens.core.game import RefusalCode

Act = Literal["aim", "fire", "pass", "use", "drive", "buy", "sell", "ready", "onward", "pick", "reset"]
"""`ready` leaves the shop and `onward` the scores, so that a second press cannot skip the shop.

`pick` takes a weapon in a draft, and `reset` puts the firing range back as it was.
"""


class Intent(Struct, frozen=True, omit_defaults=True):
    """A shot carries all that decides it, so it means the same however late it arrives."""

    act: Act
    item: str = ""
    """The weapon to aim or fire, or the thing to use, buy, sell or pick."""
    angle: int = 0
    power: int = 0
    guidance: str = ""
    trigger: bool = False
    batteries: int = 0
    x: int = 0
    """The column that guidance goes for, or the way to drive: -1 or 1."""
    y: int = 0


class Refusal(RefusalCode):
    """A refusal's `subject` is the intent's item, if it names a ware."""

    WRONG_PHASE = auto()
    NOT_YOUR_TURN = auto()
    # Shopping.
    SHOP_SHUT = auto()
    NOT_ON_SALE = auto()
    ENDLESS = auto()
    STOCK_FULL = auto()
    TOO_DEAR = auto()
    NONE_TO_SELL = auto()
    NOT_IN_DRAFT = auto()
    # Firing.
    BAD_AIM = auto()
    NO_WEAPON = auto()
    NO_GUIDANCE = auto()
    NO_TRIGGER = auto()
    TOO_FEW_BATTERIES = auto()
    GOAL_OFF_FIELD = auto()
    # Using an item.
    NOT_USABLE = auto()
    NONE_LEFT = auto()
    HEALTH_FULL = auto()
    SHIELD_AS_STRONG = auto()
    # Driving.
    EDGE_IN_THE_WAY = auto()
    TANK_IN_THE_WAY = auto()
    BURIED = auto()
    NO_FUEL = auto()
    TOO_STEEP = auto()
