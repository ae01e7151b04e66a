"""What a tick of Eyewall reports."""

from smithereens.core.game import Spot
from smithereens.games.eyewall.rules.kinds import CLOD, KINDS


class Summoned(Spot, frozen=True):
    """The summoning has ended, and the clock starts."""


class Lift(Spot, frozen=True):
    kind: str

    @property
    def off_the_ground(self) -> bool:
        """Whether a whole thing was picked up, and not a clod or a piece of a building."""
        return KINDS[self.kind].role != "building" and self.kind != CLOD


class Grind(Spot, frozen=True):
    """A full orbit lost its oldest piece."""

    kind: str


class Grow(Spot, frozen=True):
    category: int


class Shrink(Spot, frozen=True):
    category: int


class Surge(Spot, frozen=True):
    pass


class Ready(Spot, frozen=True):
    count: int


class Hurl(Spot, frozen=True):
    count: int


class Impact(Spot, frozen=True):
    """A thrown piece struck something, or with no damage came down."""

    kind: str
    damage: float


class Tear(Spot, frozen=True):
    """A building lost a piece."""

    kind: str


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
    knights: int


class Loose(Spot, frozen=True):
    """A tower shot an arrow."""


class Tie(Spot, frozen=True):
    pass


class Snap(Spot, frozen=True):
    took_piece: bool


class Sting(Spot, frozen=True):
    """An arrow struck the eye."""


class Ward(Spot, frozen=True):
    """A ward took a hit, or came back whole."""

    left: float


class Blink(Spot, frozen=True):
    to_x: float
    to_y: float


class Conjure(Spot, frozen=True):
    """The Archmage came, or brought a knight."""

    kind: str


class Lightning(Spot, frozen=True):
    pass


class Ignite(Spot, frozen=True):
    pass


class Done(Spot, frozen=True):
    """An objective fell."""

    goal: int


class Over(Spot, frozen=True):
    won: bool
