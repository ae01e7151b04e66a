"""Everything that changes in a match, as plain data. Distances are pixels, and times are on `Realm.clock`."""

from bisect import bisect_left
from operator import attrgetter
from typing import Literal

from msgspec import Struct, field

from smithereens.core.geometry import Placed, distance
from smithereens.core.rng import Rng
from smithereens.games.eyewall.rules.cards import Traits, traits_of
from smithereens.games.eyewall.rules.feats import Feat
from smithereens.games.eyewall.rules.kinds import CATEGORIES, KINDS, Category
from smithereens.games.eyewall.rules.plots import rows_within
from smithereens.games.eyewall.rules.props import Props
from smithereens.games.eyewall.rules.settings import Difficulty, Form
from smithereens.games.eyewall.rules.walls import Walls

FULL_ENERGY = 100.0
MOST_LIVE = 80
"""The most pieces that one storm has, in orbit and in flight together."""
MARGIN = 40
"""How near the level's edge anything that moves can go."""
LONG_AGO = -1000
BEAT = 6
"""The kingdom makes up its mind once in so many ticks, and keeps going in between."""
_BY_PLOT = attrgetter("plot")

Cause = Literal["hunger", "mage", "calm", "tower", "ballista", "bell", "cavalry"]
"""What takes a storm's energy."""


class Piece(Struct, array_like=True, gc=False):
    """Something in orbit. Where it is follows from the clock, so it costs nothing to move."""

    id: int
    kind: str
    cell: int
    mass: int
    from_x: float
    from_y: float
    angle: int
    """The piece's bearing from the eye, less its share of `Storm.spin`."""
    crest: float
    """How far up the funnel the piece climbs, from 0 to 1."""
    taken_at: int
    ready_at: int | None = None
    roped_to: int | None = None
    """The id of the tower that the piece is tied to."""
    roped_at: int = 0


class Missile(Struct, array_like=True):
    """A piece that has been thrown."""

    id: int
    kind: str
    cell: int
    mass: int
    seat: int
    x: float
    y: float
    vx: float
    vy: float
    age: int = 0
    pierced: list[int] = []
    """The ids of the units and buildings that the missile has struck."""
    for_seat: int | None = None
    """The storm that it was thrown to."""


class Building(Struct, array_like=True, gc=False):
    id: int
    """The building's index in `Realm.buildings`."""
    kind: str
    x: float
    y: float
    plot: int
    goal: int | None
    stands: bool = True
    pieces_lost: int = 0
    wear: float = 0.0
    ready_at: int = 0
    """When a tower, a ballista or a bell can next act."""
    aim: int | None = None
    """The bearing that a ballista is about to shoot along. A bell has one while it swings."""

    @property
    def torn(self) -> bool:
        """Whether the building's top row has gone."""
        return self.pieces_lost >= KINDS[self.kind].columns


class Fire(Struct, array_like=True, gc=False):
    seat: int
    lit_at: int


class Unit(Struct, array_like=True, gc=False):
    """A creature: a beast, a villager or a defender."""

    id: int
    kind: str
    x: float
    y: float
    hp: float
    goal: int | None = None
    vx: float = 0.0
    vy: float = 0.0
    alert: bool = False
    seat: int = 0
    """The storm that the unit is minding."""
    staggered_until: int = LONG_AGO
    """A staggered knight neither moves nor acts. A staggered mage only loses his beam."""
    frozen_until: int = LONG_AGO
    ready_at: int = LONG_AGO
    """When the unit can next cut, charge, blink or bleat."""
    grazed_at: int = LONG_AGO
    hurt_at: int = LONG_AGO
    ward: float = 0.0
    """How many more thrown hits a mage's ward will take. The Archmage's is not worn by any."""
    drain_rate: float = 0.0
    """The energy a second that a mage's beam is draining."""
    charges_at: int = LONG_AGO
    """When a rider's charge begins."""
    heading: int = 0
    """The bearing of a rider's charge, or of a sunstone from its master."""
    master: int | None = None
    """The id of the Archmage whose guard a stone keeps up."""


class Reserve(Struct):
    """A creature that has yet to come."""

    unit: Unit
    act: int
    last: bool
    """Whether it waits, within its act, for every other objective."""


class Arrow(Struct, gc=False):
    tower: int
    seat: int
    x: float
    y: float
    angle: int
    piece: int | None
    """The id of the piece that the arrow homes on, or None if it was shot at the eye."""
    age: int = 0


class Bolt(Struct, gc=False):
    """What a ballista shoots."""

    x: float
    y: float
    angle: int
    age: int = 0


class Eddy(Struct, gc=False):
    """A small whirl that a surge has left behind."""

    seat: int
    x: float
    y: float
    ends_at: int


class Duel(Struct):
    """The fight with an Archmage. Its place is that of the calm that trails him."""

    archmage: int
    x: float
    y: float
    summons_at: int
    stage: Literal["gathering", "guarded", "open"] = "gathering"
    stage_ends_at: int = 0
    radius: float = 0.0


class Goal(Struct):
    title: str
    total: int
    done: int = 0
    act: int = 0
    count: str = ""
    """What a task counts. A goal that is no task counts its own objectives."""
    baseline: int = 0
    bounty: bool = False
    """Whether the goal earns a card, and does not hold its act up."""


class Storm(Struct):
    """One player's tornado, with its orbit."""

    seat: int
    x: float
    y: float
    category: int
    least_category: int
    """The category that the node began with, or the highest floor that the storm has reached since."""
    form: Form
    cards: tuple[str, ...]
    vx: float = 0.0
    vy: float = 0.0
    heading: int = 0
    spin: int = 0
    """How far the funnel has turned in all."""
    energy: float = FULL_ENERGY
    beam_rate: float = 0.0
    """The energy a second that mages are draining, before difficulty and cards."""
    calm_rate: float = 0.0
    """The same for the Archmage's calm."""
    drains: dict[Cause, float] = {}
    """What has taken the storm's energy of late. Older losses fade."""
    spent: bool = False
    """Whether the storm has dissipated, and waits for its partner to rekindle it."""
    kindling: float = 0.0
    """How far a spent storm is toward being rekindled, from 0 to 1."""
    ticks_too_light: int = 0
    surge_ticks_left: int = 0
    surge_buffer_ticks_left: int = 0
    """How much longer a press of surge waits for the cooldown to end."""
    surge_ticks_owed: int = 0
    """The cooldown that is left, over all the storm's surges."""
    charge_ticks: int = 0
    """How long hurl has been held."""
    flung_at: int = LONG_AGO
    aim: tuple[int, int] | None = None
    pieces: list[Piece] = []
    """The pieces in orbit, the oldest first."""
    offer: tuple[str, ...] = ()
    """The cards that wait to be chosen from."""

    @property
    def size(self) -> Category:
        return CATEGORIES[self.category]

    @property
    def traits(self) -> Traits:
        return traits_of(self.cards)

    @property
    def pull(self) -> float:
        return self.size.pull * (1 + self.traits.pull)

    @property
    def strength(self) -> int:
        """The highest tier that the storm lifts and tears."""
        return min(len(CATEGORIES), self.category + int(self.traits.strength))

    @property
    def capacity(self) -> int:
        return min(MOST_LIVE, round(self.size.capacity * (1 + self.traits.capacity)))

    @property
    def volley(self) -> int:
        return self.size.volley + int(self.traits.volley)

    @property
    def surges(self) -> int:
        return 1 + int(self.traits.surges)

    @property
    def full_energy(self) -> float:
        return FULL_ENERGY + self.traits.lungs

    @property
    def mass(self) -> int:
        return sum([int(piece.mass) for piece in self.pieces])

    @property
    def ropes(self) -> int:
        return len([piece for piece in self.pieces if piece.roped_to is not None])

    @property
    def ready(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.ready_at is not None]


class Waves(Struct, frozen=True, forbid_unknown_fields=True):
    """When reinforcements come, in seconds, and who comes in the first."""

    first: float = 45
    every: float = 35
    knights: int = 2
    cavalry: int = 0
    mages: int = 0
    shieldbearers: int = 0
    growth: float = 1
    """How many more knights each wave has than the last. The others grow by a quarter of that."""
    near: bool = False
    """Whether they gather just out of the storm's sight, and not on the far side of the map."""


class Act(Struct, frozen=True):
    ceiling: int = len(CATEGORIES)
    """The largest category that a storm can reach."""
    waves: Waves | None = None
    """The reinforcements from the start of the act, or None for those of the act before to go on."""
    floor: int = 1
    """A storm that has reached this category no longer shrinks below it."""


class Deck(Struct):
    """The dealing of cards, in the middle of a match."""

    locked: tuple[str, ...]
    earned: int = 0
    """How many cards feeding has earned."""
    owed: int = 0
    """How many offers are still to be made."""
    ticks_waited: int = 0
    by_feeding: bool = True
    """Whether feeding earns cards."""


class Realm(Struct):
    """The whole state of a match."""

    width: int
    height: int
    rng: Rng
    storms: list[Storm]
    walls: Walls
    waves: Waves
    acts: list[Act]
    summoning_ticks: int
    clock: int
    """The ticks of play. It is negative during the summoning, and stops while a card is chosen."""
    difficulty: Difficulty = "normal"
    stars: tuple[Feat, ...] = ()
    regrows: bool = False
    deck: Deck | None = None
    props: Props = field(default_factory=Props)
    buildings: list[Building] = []
    """The buildings in order of their plots, so that the near ones can be found by bisection."""
    fires: dict[int, Fire] = {}
    """The fires, by their buildings' ids."""
    units: list[Unit] = []
    """The creatures that are near a storm, or on their way to one."""
    dormant: list[Unit] = []
    """The other creatures, which cost nothing until a storm comes."""
    reserves: list[Reserve] = []
    goals: list[Goal] = []
    thrown: list[Missile] = []
    arrows: list[Arrow] = []
    bolts: list[Bolt] = []
    eddies: list[Eddy] = []
    duels: list[Duel] = []
    tick: int = 0
    next_id: int = 0
    act: int = 0
    act_began_at: int = 0
    waves_began_at: int = 0
    waves_arrived: int = 0
    score: int = 0
    tally: dict[str, int] = {}
    """How many of each kind the storms have dealt with, and how often each of `feats.DEEDS` has happened."""
    outcome: Literal["won", "lost", "unfinished"] = "unfinished"

    @property
    def over(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def ceiling(self) -> int:
        return self.acts[self.act].ceiling

    @property
    def blowing(self) -> list[Storm]:
        """The storms that have not dissipated."""
        return [storm for storm in self.storms if not storm.spent]

    @property
    def creatures(self) -> list[Unit]:
        return self.units + self.dormant

    @property
    def objectives(self) -> list[Unit | Building]:
        """What this act has yet to see lifted, killed or torn down."""
        marked: list[Unit | Building] = [each for each in self.creatures if each.goal is not None]
        marked += [each for each in self.buildings if each.goal is not None and each.stands]
        return [each for each in marked if self.goals[each.goal or 0].act == self.act]

    def is_sealed(self, building: Building) -> bool:
        """Whether a building is a later act's objective, which neither suffers nor fights until then."""
        return building.goal is not None and self.goals[building.goal].act > self.act

    def buildings_near(self, x: float, y: float, across: float, down: float = 0) -> list[Building]:
        """The buildings and ruins within a box about a point, and some that are a little further."""
        buildings = self.buildings
        found: list[Building] = []
        for row in rows_within(x, y, across, down or across):
            first = bisect_left(buildings, row.start, key=_BY_PLOT)
            if first < len(buildings) and buildings[first].plot < row.stop:
                found += buildings[first : bisect_left(buildings, row.stop, first, key=_BY_PLOT)]
        return found

    def nearest_storm(self, place: Placed) -> Storm:
        if len(self.storms) == 1:
            return self.storms[0]
        return min(self.storms, key=lambda storm: (storm.spent, distance(storm, place)))

    def inside(self, x: float, y: float) -> tuple[float, float]:
        """The nearest point to (x, y) that is within the level's bounds."""
        right = self.width - MARGIN
        bottom = self.height - MARGIN
        if MARGIN <= x <= right and MARGIN <= y <= bottom:
            return float(x), float(y)
        return float(min(max(x, MARGIN), right)), float(min(max(y, MARGIN), bottom))

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id

    def count(self, name: str) -> None:
        self.tally[name] = self.tally.get(name, 0) + 1
