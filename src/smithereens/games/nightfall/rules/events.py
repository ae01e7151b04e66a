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


class Stunned(Spot, frozen=True):
    """The tower at a spot has been stunned."""


class Wailed(Spot, frozen=True):
    """A banshee has wailed."""


class Risen(Spot, frozen=True):
    """A wight has got up again."""


class Hatched(Spot, frozen=True):
    """A brood has hatched."""


class Hurled(Spot, frozen=True):
    """A boulder has been thrown."""


class Crashed(Spot, frozen=True):
    """A boulder has landed."""


class Enraged(Spot, frozen=True):
    """A boss has lost another third of its health."""

    kind: str
    phase: int


class Opened(Spot, frozen=True):
    """A gate that was shut has opened."""


class Relit(Spot, frozen=True):
    """A lamplighter has lit a beacon, or relit or woken a tower."""


class Sent(Spot, frozen=True):
    """A lamplighter has been sent to a spot."""

    seat: int


class Struck(Spot, frozen=True):
    """A lamplighter has hit the enemy on a stretch."""

    seat: int
    kind: str
    stretch: int


class Invoked(Spot, frozen=True):
    """A lamplighter has used an ability."""

    seat: int
    kind: str


class Promoted(Spot, frozen=True):
    seat: int
    level: int


class Fell(Spot, frozen=True):
    seat: int


class Returned(Spot, frozen=True):
    """A fallen lamplighter is back at the keep."""

    seat: int


class Offered(Event, frozen=True):
    """There are perks to choose from."""


class Chosen(Event, frozen=True):
    perk: str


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
    """The speed, the halt, a tower's targeting or a seat's kind of lamplighter has been changed."""

    seat: int


class Over(Event, frozen=True):
    won: bool
