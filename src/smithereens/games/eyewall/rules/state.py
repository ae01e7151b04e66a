"""Everything that changes in a node, as plain data, and the intent that changes it. Distances are pixels."""

from typing import Literal

from msgspec import Struct

from smithereens.core.rng import Rng
from smithereens.games.eyewall.rules.kinds import CATEGORIES, KINDS, Category
from smithereens.games.eyewall.rules.walls import Walls

FULL_ENERGY = 100.0
FULL_TILT = 100
WHOLE = -1
"""The cell of a piece that is no fragment."""
Form = Literal["wind", "thunderhead", "ashstorm"]

# What the cards add.
WIDER_PULL, LARGER_ORBIT, LARGER_VOLLEY = 1.3, 1.25, 2


class Intent(Struct, frozen=True, array_like=True, gc=False):
    """The stick runs to FULL_TILT. A charge that is neither held nor thrown is dropped harmlessly."""

    dx: int = 0
    dy: int = 0
    aim: tuple[int, int] | None = None
    hold: bool = False
    throw: bool = False
    surge: bool = False


class Prop(Struct, gc=False):
    kind: str
    x: float
    y: float
    cell: int = WHOLE


class Piece(Struct, gc=False):
    """Something in orbit, or thrown."""

    id: int
    kind: str
    cell: int
    x: float
    y: float
    angle: int
    crest: float
    """How far up the funnel it will climb, from 0 to 1."""
    rise: float = 0.0
    """How far it has. This sets the width of its ellipse, and is otherwise only drawn."""
    vx: float = 0.0
    vy: float = 0.0
    age: int = 0
    """Ticks in orbit, and then in flight."""
    ready: bool = False
    rope: int | None = None
    """The tower that it is tied to."""
    roped_at: int = 0
    pierced: list[int] = []
    """The ids of what it has struck."""


class Building(Struct):
    id: int
    kind: str
    x: float
    y: float
    goal: int | None
    lost: int = 0
    """Pieces."""
    wear: float = 0.0
    burning: int = 0
    """Ticks that it has."""
    reload: int = 0

    @property
    def standing(self) -> bool:
        return self.lost < KINDS[self.kind].pieces

    @property
    def torn(self) -> bool:
        """Its top has gone."""
        return self.lost >= KINDS[self.kind].columns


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
    staggered: int = 0
    """Ticks in which it neither moves nor acts; for a mage, only his beam stops."""
    wait: int = 0
    """Ticks to its next cut, blink or bleat."""
    grazed_at: int = 0
    hurt_at: int = -1000
    ward: float = 0.0
    """Thrown hits that it will take."""
    beam: float = 0.0
    """The energy a second that he is draining."""


class Arrow(Struct, gc=False):
    tower: int
    x: float
    y: float
    angle: int
    piece: int | None
    """None for one at the eye."""
    age: int = 0


class Calm(Struct):
    """The field that trails the Archmage."""

    x: float
    y: float
    radius: float
    summons_in: int


class Goal(Struct):
    title: str
    total: int
    done: int = 0


class Storm(Struct):
    x: float
    y: float
    category: int
    least: int
    """The category that the node began with."""
    form: Form
    cards: tuple[str, ...]
    vx: float = 0.0
    vy: float = 0.0
    heading: int = 0
    energy: float = FULL_ENERGY
    calmed: float = 0.0
    """The energy a second that mages are draining."""
    light_for: int = 0
    """Ticks spent too light for its category."""
    surging: int = 0
    surge_wanted: int = 0
    surge_debt: int = 0
    """Ticks of cooldown owed, over all its surges."""
    charge: int = 0
    """Ticks that hurl has been held."""
    aim: tuple[int, int] | None = None
    pieces: list[Piece] = []
    """In orbit, the oldest first."""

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
        return self.size.volley + LARGER_VOLLEY * ("barrage" in self.cards)

    @property
    def surges(self) -> int:
        return 1 + ("second-wind" in self.cards)

    @property
    def mass(self) -> int:
        return sum([int(KINDS[piece.kind].mass) for piece in self.pieces])

    @property
    def ropes(self) -> int:
        return sum([piece.rope is not None for piece in self.pieces])


class Waves(Struct, frozen=True, forbid_unknown_fields=True):
    """When reinforcements come, in seconds, and how many come in the first."""

    first: float = 45
    every: float = 35
    knights: int = 2


class Realm(Struct):
    width: int
    height: int
    rng: Rng
    storm: Storm
    walls: Walls
    waves: Waves
    summon: int
    """The tick on which the summoning ends and the clock starts."""
    props: list[Prop] = []
    """From left to right, so that the near ones can be found by bisection."""
    buildings: list[Building] = []
    units: list[Unit] = []
    awaited: list[Unit] = []
    """Those who come once every other objective is done."""
    goals: list[Goal] = []
    thrown: list[Piece] = []
    arrows: list[Arrow] = []
    calm: Calm | None = None
    tick: int = 0
    next_id: int = 0
    waves_come: int = 0
    score: int = 0
    tally: dict[str, int] = {}
    """How many of each kind the storm has dealt with, and how often it has done each thing that it can."""
    outcome: Literal["won", "lost", "unfinished"] = "unfinished"

    @property
    def over(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def clock(self) -> int:
        """Ticks since the summoning ended; negative during it."""
        return self.tick - self.summon

    @property
    def bodies(self) -> list[Unit | Building]:
        """Every creature, and every building that stands."""
        return [*self.units, *(building for building in self.buildings if building.standing)]

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id

    def count(self, name: str) -> None:
        self.tally[name] = self.tally.get(name, 0) + 1
