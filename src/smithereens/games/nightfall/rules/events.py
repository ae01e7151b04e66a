"""What a tick reports."""

from smithereens.core.game import Event


class Spot(Event, frozen=True):
    x: float
    y: float


class Built(Spot, frozen=True):
    seat: int
    tower: int


class Upgraded(Spot, frozen=True):
    seat: int
    tower: int


class Sold(Spot, frozen=True):
    seat: int
    gold: int


class Shot(Spot, frozen=True):
    """A tower did its work."""

    tower: int
    kind: str
    tier: int
    aimed: tuple[int, ...]
    """The enemies that it picked. Bells and trappers pick none."""
    struck: tuple[int, ...]
    """The stretches that it reached, in order."""


class Burst(Spot, frozen=True):
    radius: float


class Sprung(Spot, frozen=True):
    pass


class Broken(Spot, frozen=True):
    """An enemy's shield or armour."""


class Kill(Spot, frozen=True):
    enemy: int
    kind: str
    bounty: int


class Leak(Spot, frozen=True):
    kind: str
    lives: int


class Entered(Spot, frozen=True):
    kind: str


class Snuffed(Spot, frozen=True):
    tower: int


class Flared(Spot, frozen=True):
    seat: int


class Pinged(Spot, frozen=True):
    seat: int


class Gift(Event, frozen=True):
    seat: int
    to: int
    gold: int


class Onset(Event, frozen=True):
    """A wave begins."""

    wave: int
    bonus: int


class Omen(Event, frozen=True):
    """The eclipse's next phase is announced."""

    phase: int


class Dimmed(Event, frozen=True):
    phase: int


class Adjusted(Event, frozen=True):
    """The speed, the halt or a tower's targeting."""

    seat: int


class Over(Event, frozen=True):
    won: bool
