"""What happens in a game."""

from smithereens.core.game import Event


class Spot(Event, frozen=True):
    """Something that happened at a place."""

    x: float
    y: float


class Fire(Spot, frozen=True):
    seat: int
    weapon: str


class Blast(Spot, frozen=True):
    weapon: str
    radius: float
    stage: int = 0


class Heap(Spot, frozen=True):
    radius: float


class Wedge(Spot, frozen=True):
    weapon: str
    angle: int


class Beam(Spot, frozen=True):
    seat: int
    to_x: float
    to_y: float
    batteries: int


class Quake(Spot, frozen=True):
    pass


class Apex(Spot, frozen=True):
    """A shell has begun to fall."""


class Split(Spot, frozen=True):
    weapon: str


class Lock(Spot, frozen=True):
    """Guidance has taken over."""


class Bounce(Spot, frozen=True):
    pass


class Roll(Spot, frozen=True):
    pass


class Burrow(Spot, frozen=True):
    weapon: str


class Splash(Spot, frozen=True):
    weapon: str


class Dud(Spot, frozen=True):
    pass


class Fizzle(Spot, frozen=True):
    pass


class Lost(Spot, frozen=True):
    """A shell has left the field."""


class Settle(Event, frozen=True):
    falls: tuple[tuple[int, int, int], ...]
    """For each cell that fell: its column, the row that it is in now, and how far it dropped."""


class Fall(Spot, frozen=True):
    seat: int
    drop: int
    parachute: bool


class Hurt(Spot, frozen=True):
    seat: int
    by: int | None
    amount: int
    absorbed: int


class Kill(Spot, frozen=True):
    seat: int
    by: int | None


class Wreck(Spot, frozen=True):
    seat: int
    weapon: str | None


class Use(Spot, frozen=True):
    seat: int
    item: str


class Drive(Spot, frozen=True):
    seat: int


class Trade(Event, frozen=True):
    seat: int
    item: str
    count: int
    """Negative for a sale."""


class Turn(Event, frozen=True):
    seat: int


class Round(Event, frozen=True):
    number: int


class SuddenDeath(Event, frozen=True):
    pass


class Tally(Event, frozen=True):
    """A round has ended."""

    survivors: tuple[int, ...]


class Over(Event, frozen=True):
    winner: int | None
