"""What happens in a game."""

from smithereens.core.game import Event, Spot
from smithereens.games.scorched.rules.catalogue import WEAPONS


class Fire(Spot, frozen=True):
    seat: int
    weapon: str


class WeaponSpot(Spot, frozen=True):
    """Something that a weapon did at a place."""

    weapon: str

    @property
    def family(self) -> str:
        return WEAPONS[self.weapon].family


class Blast(WeaponSpot, frozen=True):
    radius: float
    part: int = 0

    @property
    def size(self) -> str:
        """The class of blast that this looks and sounds like."""
        if self.radius < 2.9:
            return "small"
        return "medium" if self.radius < 5.5 else "large"


class Heap(Spot, frozen=True):
    radius: float


class Wedge(WeaponSpot, frozen=True):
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


class Burrow(WeaponSpot, frozen=True):
    pass


class Splash(WeaponSpot, frozen=True):
    pass


class Dud(Spot, frozen=True):
    pass


class Fizzle(Spot, frozen=True):
    pass


class Lost(Spot, frozen=True):
    """A shell has left the field."""


class Settle(Event, frozen=True):
    falls: tuple[tuple[int, int, int], ...]
    """The column, the new row and the drop of each cell that fell."""


class Fall(Spot, frozen=True):
    seat: int
    drop: int
    parachute: bool


class Hurt(Spot, frozen=True):
    seat: int
    by: int | None
    amount: int
    absorbed: int

    @property
    def is_heavy(self) -> bool:
        return self.amount >= 25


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


class Plop(Spot, frozen=True):
    """A shell has gone into the water."""


class Drown(Spot, frozen=True):
    seat: int


class Sear(Spot, frozen=True):
    """Magma has burned a tank."""


class Smother(Spot, frozen=True):
    """A fire has been put out."""


class Airdrop(Spot, frozen=True):
    """A crate is on its way down to here."""


class Prize(Spot, frozen=True):
    seat: int
    cash: int
    item: str
    count: int


class Trade(Event, frozen=True):
    seat: int
    item: str
    count: int
    """How many were bought, which is negative for a sale."""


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
    is_defeat: bool = False
    """Whether people played, and none of them won."""
