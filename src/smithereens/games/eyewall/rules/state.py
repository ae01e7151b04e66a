"""Everything that changes in a node, as plain data. Distances are pixels."""

from typing import Literal

from msgspec import Struct

from smithereens.core.rng import Rng
from smithereens.games.eyewall.rules.kinds import CATEGORIES, KINDS, Category
from smithereens.games.eyewall.rules.settings import Form
from smithereens.games.eyewall.rules.walls import Walls

FULL_ENERGY = 100.0
MARGIN = 40
"""How near the level's edge anything that moves can go."""
WHOLE = -1
"""The cell of a piece that is no fragment."""

# What the cards add.
WIDER_PULL = 1.3
LARGER_ORBIT = 1.25
LARGER_VOLLEY = 2


class Prop(Struct, gc=False):
    kind: str
    x: float
    y: float
    cell: int = WHOLE
    """Which fragment of a building's picture the prop is."""


class Piece(Struct, gc=False):
    """Something in orbit, or thrown."""

    id: int
    kind: str
    cell: int
    x: float
    y: float
    angle: int
    crest: float
    """How far up the funnel the piece will climb, from 0 to 1."""
    rise: float = 0.0
    """How far up the funnel the piece is. This sets the width of its ellipse, and is otherwise only drawn."""
    vx: float = 0.0
    vy: float = 0.0
    age: int = 0
    """The ticks that the piece has been in orbit or, once it is thrown, in flight."""
    ready: bool = False
    roped_to: int | None = None
    """The id of the tower that the piece is tied to."""
    roped_at: int = 0
    pierced: list[int] = []
    """The ids of the units and buildings that the piece has struck."""


class Building(Struct):
    id: int
    kind: str
    x: float
    y: float
    goal: int | None
    pieces_lost: int = 0
    wear: float = 0.0
    ticks_burning: int = 0
    reload_ticks_left: int = 0

    @property
    def stands(self) -> bool:
        return self.pieces_lost < KINDS[self.kind].pieces

    @property
    def torn(self) -> bool:
        """Whether the building's top row has gone."""
        return self.pieces_lost >= KINDS[self.kind].columns


class Unit(Struct):
    id: int
    kind: str
    x: float
    y: float
    hp: float
    goal: int | None = None
    vx: float = 0.0
    vy: float = 0.0
    alert: bool = False
    stagger_ticks_left: int = 0
    """A staggered knight neither moves nor acts. A staggered mage only loses his beam."""
    cooldown_ticks_left: int = 0
    """The wait before the unit's next cut, blink or bleat."""
    grazed_at: int = 0
    hurt_at: int = -1000
    ward: float = 0.0
    """How many more thrown hits a mage's ward will take."""
    drain_rate: float = 0.0
    """The energy a second that a mage's beam, or the Archmage's calm, is draining."""


class Arrow(Struct, gc=False):
    tower: int
    x: float
    y: float
    angle: int
    piece: int | None
    """The id of the piece that the arrow homes on, or None if it was shot at the eye."""
    age: int = 0


class Calm(Struct):
    """The field that trails the Archmage."""

    x: float
    y: float
    radius: float
    summons_ticks_left: int


class Goal(Struct):
    title: str
    total: int
    done: int = 0


class Storm(Struct):
    x: float
    y: float
    category: int
    least_category: int
    """The category that the node began with."""
    form: Form
    cards: tuple[str, ...]
    vx: float = 0.0
    vy: float = 0.0
    heading: int = 0
    energy: float = FULL_ENERGY
    mage_drain_rate: float = 0.0
    """The energy a second that mages are draining."""
    ticks_too_light: int = 0
    surge_ticks_left: int = 0
    surge_buffer_ticks_left: int = 0
    """How much longer a press of surge waits for the cooldown to end."""
    surge_ticks_owed: int = 0
    """The cooldown that is left, over all the storm's surges."""
    charge_ticks: int = 0
    """How long hurl has been held."""
    aim: tuple[int, int] | None = None
    pieces: list[Piece] = []
    """The pieces in orbit, the oldest first."""

    @property
    def size(self) -> Category:
        return CATEGORIES[self.category]

    @property
    def pull(self) -> float:
        return self.size.pull * (WIDER_PULL if "reach" in self.cards else 1)

    @property
    def capacity(self) -> int:
        return round(self.size.capacity * (LARGER_ORBIT if "hoard" in self.cards else 1))

    @property
    def volley(self) -> int:
        return self.size.volley + (LARGER_VOLLEY if "barrage" in self.cards else 0)

    @property
    def surges(self) -> int:
        return 2 if "second-wind" in self.cards else 1

    @property
    def mass(self) -> int:
        return sum([int(KINDS[piece.kind].mass) for piece in self.pieces])

    @property
    def ropes(self) -> int:
        return sum([piece.roped_to is not None for piece in self.pieces])


class Waves(Struct, frozen=True, forbid_unknown_fields=True):
    """When reinforcements come, in seconds, and how many come in the first."""

    first: float = 45
    every: float = 35
    knights: int = 2


class Realm(Struct):
    """The whole state of a match."""

    width: int
    height: int
    rng: Rng
    storm: Storm
    walls: Walls
    waves: Waves
    summoning_ticks: int
    props: list[Prop] = []
    """The props from left to right, so that the near ones can be found by bisection."""
    buildings: list[Building] = []
    units: list[Unit] = []
    held_back: list[Unit] = []
    """The defenders who come once every other objective is done."""
    goals: list[Goal] = []
    thrown: list[Piece] = []
    arrows: list[Arrow] = []
    calm: Calm | None = None
    tick: int = 0
    next_id: int = 0
    waves_arrived: int = 0
    score: int = 0
    tally: dict[str, int] = {}
    """How many of each kind the storm has dealt with, and how often it has done each thing that it can."""
    outcome: Literal["won", "lost", "unfinished"] = "unfinished"

    @property
    def over(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def clock(self) -> int:
        """The ticks since the summoning ended. It is negative until then."""
        return self.tick - self.summoning_ticks

    @property
    def bodies(self) -> list[Unit | Building]:
        """Every creature, and every building that stands."""
        return [*self.units, *(building for building in self.buildings if building.stands)]

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id

    def count(self, name: str) -> None:
        self.tally[name] = self.tally.get(name, 0) + 1
