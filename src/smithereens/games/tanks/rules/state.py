"""Everything that changes in a battle, as plain data.

What there can be many of is stored as an array, to keep a state small. So a new field goes last.
"""

from typing import Literal

from msgspec import Struct, field

from smithereens.core.game import ticks
from smithereens.core.rng import Rng
from smithereens.games.tanks.rules.flight import Leg
from smithereens.games.tanks.rules.table import Table

TANK_RADIUS = 0.44
"""How near a tank's centre can come to a wall. `hulls.py` has the shape that shells hit."""
SHELL_RADIUS = 0.12
MINE_RADIUS = 0.3
COUNTDOWN_TICKS = ticks(2.1)
ENEMY_SIDE = -1
"""The side of every tank that comes with a mission."""
MISSION_SIDE = 0
"""The side of a mission's players, and of what they defend."""

Guard = Literal["", "guarded", "asleep"]
"""Nothing harms a part of a boss that is guarded. One that is asleep does not act, either."""


class Tank(Struct, array_like=True):
    seat: int
    kind: str
    side: int
    x: float
    y: float
    hull: int
    turret: int
    vx: float = 0.0
    """The tank's velocity over the last tick, in cells a second."""
    vy: float = 0.0
    alive: bool = True
    reload: int = 0
    """The ticks until the tank can fire again."""
    shells_out: int = 0
    mines_out: int = 0
    shots: int = 0
    died_at: int | None = None
    """The tick of the tank's death: None for the living, and for one that has not been in this try."""
    killed_by: int | None = None
    fired_at: int = 0
    upgrades: tuple[str, ...] = ()
    armour: int = 0
    """How many more hits will only dent the tank."""
    dented_at: int = 0
    guard: Guard = ""
    wound_ticks: int = 0
    """How long a wreck has been wound for."""
    box: int | None = None
    """The seat of the box that lets this tank out."""


class Shell(Struct, array_like=True):
    id: int
    owner: int
    fired_at: int
    speed: float
    path: list[Leg]
    """The whole flight, from the centre of the tank that fired it."""
    leg: int
    along: float
    """How far along `path[leg]` the shell is."""
    x: float
    y: float
    moved_x: float = 0.0
    """How far the last tick took the shell."""
    moved_y: float = 0.0
    alive: bool = True
    bounces: int = 0
    """How many rebounds the shell has left."""
    bounced: int = 0
    """How many of its rebounds the shell has spent."""
    spare: bool = False
    """Whether the shell came with another, from a fan or a split, and so is not from its tank's rack."""


class Mine(Struct, array_like=True):
    id: int
    owner: int
    x: float
    y: float
    fuse: int
    """The ticks until the mine goes off, which run down once it is armed."""
    armed: bool = False
    alive: bool = True
    stuck_to: int | None = None
    """The seat of the tank that a sticky mine rides on."""


class Bomb(Struct, array_like=True):
    """A blast that is on its way to a known place: a lobbed bomb, a lit keg or a shell's cap."""

    cause: Literal["bomb", "keg", "cap"]
    owner: int | None
    x: float
    y: float
    radius: float
    fuse: int
    """The ticks until the bomb goes off."""
    from_x: float
    from_y: float


class Blaze(Struct, array_like=True):
    """A hedge on fire."""

    cell: int
    lit_at: int
    owner: int | None


class Crate(Struct, array_like=True):
    x: float
    y: float
    upgrade: str


class Pickups(Struct):
    """An arena's crates."""

    rng: Rng
    spots: list[tuple[float, float]]
    """The places where a crate may land."""
    crates: list[Crate] = []


class Boss(Struct):
    name: str
    x: float
    y: float
    first_seat: int
    """The seat of the boss's first part. The others follow it."""
    phase: int = 0
    """The phase in hand, counted from 1."""
    travelled: float = 0.0
    """How far the parts have gone round their tracks, in seconds at the usual pace."""


class Mission(Struct, array_like=True):
    """What a mission asks. With no flags and no time to hold out for, that is to destroy every enemy."""

    flags: list[tuple[float, float]] = []
    """The flags that are yet to be reached."""
    flags_taken: int = 0
    hold_ticks: int = 0
    rewind_ticks: int = 0
    """How long a wreck takes to wind itself up again; 0 for never."""
    ward: int | None = None
    """The seat of what must be defended, which is the last."""
    has_clockwork: bool = False
    """Whether anything winds wrecks or lets tanks out. Other missions are spared the search."""


class Tally(Struct, array_like=True):
    """What the players of a mission have done, for its goals."""

    banks: int = 0
    blasts: int = 0
    parries: int = 0
    piped: int = 0


class Battlefield(Struct):
    """The state of a match of Toy Tanks."""

    table: Table
    tanks: list[Tank]
    """The tanks by seat: the players, a mission's enemies in reading order, then any that the level adds."""
    players: int
    versus: bool
    tick: int = 0
    shells: list[Shell] = []
    mines: list[Mine] = []
    next_id: int = 0
    ends_at: int | None = None
    """The last tick, known once the battle is decided."""
    bombs: list[Bomb] = []
    blazes: list[Blaze] = []
    mission: Mission = field(default_factory=Mission)
    tally: Tally = field(default_factory=Tally)
    boss: Boss | None = None
    pickups: Pickups | None = None

    @property
    def over(self) -> bool:
        return self.ends_at is not None and self.tick >= self.ends_at

    @property
    def fight_ticks(self) -> int:
        """The ticks since the countdown ended; negative during it."""
        return self.tick - COUNTDOWN_TICKS

    @property
    def enemies(self) -> list[Tank]:
        return self.tanks[self.players : self.mission.ward]

    @property
    def ward(self) -> Tank | None:
        return None if self.mission.ward is None else self.tanks[self.mission.ward]

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id
