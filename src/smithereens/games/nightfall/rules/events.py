"""What a tick reports."""

from smithereens.core.game import Event, Spot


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
    """A tower has fired, rung or laid a snare."""

    tower: int
    kind: str
    tier: int
    aimed: tuple[int, ...]
    """The ids of the enemies that the tower picked. Bells and trappers pick none."""
    struck: tuple[int, ...]
    """The stretches that the shot reached, in order."""


class Burst(Spot, frozen=True):
    """A shell has landed."""

    radius: float


class Sprung(Spot, frozen=True):
    """A snare has caught an enemy."""


class Broken(Spot, frozen=True):
    """An enemy's shield or armour has broken."""


class Kill(Spot, frozen=True):
    enemy: int
    kind: str
    bounty: int


class Leak(Spot, frozen=True):
    """An enemy has reached the keep, and cost so many lives."""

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
    """A phase of the eclipse begins. Phase 0 is its end."""

    phase: int


class Adjusted(Event, frozen=True):
    """The speed, the halt or a tower's targeting has been changed."""

    seat: int


class Over(Event, frozen=True):
    won: bool
