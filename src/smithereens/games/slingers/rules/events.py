"""What can happen in a siege."""

from smithereens.core.game import Event, Spot


class Loose(Spot, frozen=True):
    bird: str


class Tap(Spot, frozen=True):
    trick: str


class Knock(Spot, frozen=True):
    """Two things met hard enough to be heard."""

    material: str
    force: float
    by_bird: bool
    points: int


class Shatter(Spot, frozen=True):
    piece: int
    material: str
    angle: float
    points: int


class Hurt(Spot, frozen=True):
    piece: int


class Kill(Spot, frozen=True):
    piece: int
    kind: str
    points: int


class Blast(Spot, frozen=True):
    """A keg or an egg went up."""


class Snap(Spot, frozen=True):
    """A rope was cut."""


class Splash(Spot, frozen=True):
    """Something fell into a pool, or off the isle."""


class Bounce(Spot, frozen=True):
    """A spring threw something back."""


class Find(Spot, frozen=True):
    """A bird took the relic."""


class Spent(Spot, frozen=True):
    """The bird is gone."""


class Loaded(Event, frozen=True):
    """The next bird is in the pouch."""

    bird: str


class Over(Event, frozen=True):
    won: bool
    bonus: int
