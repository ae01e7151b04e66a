"""What a tick of Eyewall reports."""

from smithereens.core.game import Spot
from smithereens.games.eyewall.rules.kinds import CLOD, KINDS


class Summoned(Spot, frozen=True):
    """The summoning has ended, and the clock starts."""


class Lift(Spot, frozen=True):
    kind: str
    seat: int

    @property
    def off_the_ground(self) -> bool:
        """Whether a whole thing was picked up, and not a clod or a piece of a building."""
        return KINDS[self.kind].role != "building" and self.kind != CLOD


class Grind(Spot, frozen=True):
    """A full orbit lost its oldest piece."""

    kind: str


class Grow(Spot, frozen=True):
    category: int
    seat: int


class Shrink(Spot, frozen=True):
    category: int
    seat: int


class Surge(Spot, frozen=True):
    seat: int


class Ready(Spot, frozen=True):
    count: int
    seat: int


class Hurl(Spot, frozen=True):
    count: int
    seat: int


class Impact(Spot, frozen=True):
    """A thrown piece struck something, or with no damage came down."""

    kind: str
    damage: float


class Tear(Spot, frozen=True):
    """A building lost a piece."""

    kind: str
    building: int


class Ruin(Spot, frozen=True):
    kind: str


class Breach(Spot, frozen=True):
    """A cell of wall came down."""


class Hurt(Spot, frozen=True):
    unit: int


class Kill(Spot, frozen=True):
    kind: str


class Alert(Spot, frozen=True):
    unit: int


class Bleat(Spot, frozen=True):
    kind: str


class Cut(Spot, frozen=True):
    """A knight cut a piece down."""

    unit: int


class Horn(Spot, frozen=True):
    defenders: int


class Loose(Spot, frozen=True):
    """A tower shot an arrow."""


class Tie(Spot, frozen=True):
    pass


class Snap(Spot, frozen=True):
    took_piece: bool


class Sting(Spot, frozen=True):
    """An arrow, a bolt, a lance or a bell took a bite of a storm's energy."""

    cause: str
    energy: float


class Ward(Spot, frozen=True):
    """A ward took a hit, or came back whole."""

    left: float


class Blink(Spot, frozen=True):
    to_x: float
    to_y: float


class Conjure(Spot, frozen=True):
    """A creature came that was not there before."""

    kind: str


class Lightning(Spot, frozen=True):
    pass


class Ignite(Spot, frozen=True):
    pass


class Done(Spot, frozen=True):
    """An objective fell."""

    goal: int


class Uproot(Spot, frozen=True):
    """What was left of a building went up whole."""

    kind: str


class Blast(Spot, frozen=True):
    """Shrapnel, or the clap at the end of a surge."""

    reach: float


class Freeze(Spot, frozen=True):
    pass


class Parry(Spot, frozen=True):
    """A shield, or the Archmage's guard, turned a piece aside."""


class Rear(Spot, frozen=True):
    """A rider is about to charge."""


class Crank(Spot, frozen=True):
    """A ballista has taken aim."""


class Twang(Spot, frozen=True):
    """A ballista shot."""


class Toll(Spot, frozen=True):
    """A bell rang."""


class Opening(Spot, frozen=True):
    """The Archmage's guard fell."""


class Guard(Spot, frozen=True):
    """The Archmage set the guard of one of his phases."""

    phase: int


class Catch(Spot, frozen=True):
    """A storm caught what its partner threw."""

    seat: int


class Spent(Spot, frozen=True):
    """A storm dissipated while its partner blows on."""

    seat: int


class Rekindle(Spot, frozen=True):
    seat: int


class Curtain(Spot, frozen=True):
    """An act began, other than the first."""

    act: int


class Deal(Spot, frozen=True):
    """Cards are on offer."""


class Pick(Spot, frozen=True):
    card: str
    seat: int


class Over(Spot, frozen=True):
    won: bool
