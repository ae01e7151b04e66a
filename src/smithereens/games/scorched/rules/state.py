"""The whole of a game as plain data."""

from typing import Literal

from msgspec import Struct

from smithereens.core.rng import Rng
from smithereens.core.trig import DEGREE, unit
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WARES, WEAPONS
from smithereens.games.scorched.rules.challenge import Challenge, Role
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.settings import BiomeName, Paint, Settings, Wall

WIDTH, HEIGHT = 96, 48
FULL_HEALTH = 100
FULL_POWER = 1000
HALF_CIRCLE = 360
"""The angle of a barrel that points left. Angles are in half degrees, and 0 points right."""
BARREL_LENGTH = 2.0
DOME_RADIUS = 2.9

Point = tuple[float, float]


class Shot(Struct):
    weapon: str
    angle: int
    power: int
    landed: Point | None = None
    """Where the shot first came down, or left the field."""


class Receipt(Struct):
    """What was bought on this visit to the shop, and so can go back at no loss."""

    count: int = 0
    paid: int = 0


class Tank(Struct):
    """A tank's hull covers columns x - 1 to x + 1, and rows y and y + 1."""

    seat: int
    name: str
    paint: Paint
    side: int
    is_person: bool
    cash: int
    x: int = 0
    y: int = 0
    health: int = FULL_HEALTH
    fuse_ticks_left: int = 0
    """How long a dead tank has before it blows up."""
    angle: int = 90
    power: int = 400
    weapon: str = FREE_WEAPON
    stock: dict[str, int] = {}
    receipts: dict[str, Receipt] = {}
    shield: str = ""
    shield_left: int = 0
    fuel: int = 0
    """The fuel left over from the last fuel tank that was opened."""
    ready: bool = False
    last_shot: Shot | None = None
    hit_by: int | None = None
    score: int = 0
    kills: int = 0
    rounds_won: int = 0
    damage_by_weapon: dict[str, int] = {}
    """The damage that the tank has done to enemies."""
    shots: int = 0
    first_hit: int | None = None
    """How many shots the tank took to hurt an enemy."""
    role: Role = "gun"
    skill: int = 0
    """A bot's skill, or 0 for the one that its habit comes with."""
    order: Intent | None = None
    """The shot that the tank has committed to, when all fire together. Only the rules may look inside it."""
    busy_ticks_left: int = 0
    """How long the tank's last step takes, so that a drive can be seen."""

    @property
    def alive(self) -> bool:
        return self.health > 0

    @property
    def centre(self) -> Point:
        return self.x + 0.5, self.y + 1.0

    @property
    def pivot(self) -> Point:
        """The barrel's pivot, where a shell starts."""
        return self.x + 0.5, self.y + 1.5

    @property
    def arsenal(self) -> list[str]:
        """The weapons that the tank has, in shop order."""
        return [name for name in WEAPONS if self.has(name)]

    def has(self, item: str) -> bool:
        return item == FREE_WEAPON or item in self.stock

    def covers(self, column: int, row: int) -> bool:
        return -1 <= column - self.x <= 1 and 0 <= row - self.y <= 1

    def gain(self, item: str, count: int) -> None:
        self.stock[item] = min(WARES[item].most, self.stock.get(item, 0) + count)

    def spend(self, item: str, count: int = 1) -> None:
        if item in self.stock:
            self.stock[item] -= count
            if not self.stock[item]:
                del self.stock[item]


class Shell(Struct):
    id: int
    owner: int
    weapon: str
    x: float
    y: float
    vx: float
    vy: float
    mode: Literal["fly", "roll", "dig"] = "fly"
    age: int = 0
    part: int = 0
    """Which hop, warhead or bomblet this is, or 0 for a shell as it was fired."""
    has_left_owner: bool = False
    """Whether the shell is clear of its own tank's hull and shield, and so can hit them."""
    grace_ticks_left: int = 0
    """How long the shell passes through tanks for, so that it can get away from a direct hit."""
    guidance: str = ""
    goal: Point = (0.0, 0.0)
    locked: bool = False
    """Whether guidance has taken over from gravity."""
    trigger: bool = False
    cells_left_to_dig: float = 0.0


class Drop(Struct):
    x: int
    y: int
    way: int


class Flow(Struct):
    """Napalm or liquid dirt, poured a drop at a time from one cell."""

    owner: int
    weapon: str
    x: int
    y: int
    drops_to_pour: int
    drops: list[Drop] = []
    pool: list[tuple[int, int]] = []
    """The cells where napalm has come to rest."""
    age: int = 0
    licks: int = 0
    """How many times the napalm has burned since it all came to rest."""


class Trace(Struct):
    """The arc of a shot. A tracer's is `lasting`, and any other goes when its owner fires again."""

    owner: int
    lasting: bool
    points: list[Point]


FindKind = Literal["chest", "crystal", "keg", "crate"]


class Find(Struct):
    """A prize or a danger that lies in the dirt or on it."""

    kind: FindKind
    x: int
    y: int
    item: str = ""
    """The ware in a crate."""
    struck_by: int | None = None
    fuse_ticks_left: int = 0
    """How long it has, once struck, before it opens or goes off."""


CAVE, DIRT, SKY = range(3)


class DrawnLand(Struct, frozen=True):
    """A land that a player has drawn."""

    name: str
    columns: tuple[bytes, ...]
    """CAVE, DIRT or SKY for each cell, from the floor up."""
    tank_places: tuple[tuple[int, int], ...]
    finds: tuple[tuple[FindKind, int, int], ...] = ()
    briefing: str = ""
    biome: BiomeName | None = None
    """The land's own biome. Where it has none, as with the next three, the game's settings decide."""
    wind: int | None = None
    wall: Wall | None = None
    hour: float | None = None
    challenge: Challenge | None = None


class Yard(Struct):
    """The state of a match of Scorched Yard."""

    rng: Rng
    settings: Settings
    landscape: str | DrawnLand
    tanks: list[Tank]
    tick: int = 0
    phase: Literal["shop", "draft", "aim", "shot", "tally", "over"] = "shop"
    round: int = 0
    dirt: bytes = b""
    """A material or 0 for each cell, column by column from the floor up."""
    wind: int = 0
    wall: Wall = "none"
    hour: float = 17.7
    turn: int = 0
    """The seat whose turn it is."""
    turns_taken: int = 0
    """The turns begun in the whole game, which tells one turn from another."""
    phase_began_at: int = 0
    wait_ticks_left: int = 0
    """How long play holds for, so that a blast or a fall can be seen."""
    laps: int = 0
    """How many times the turn has gone round in this round."""
    lap_ended_on_turn: int = 0
    quiet_laps: int = 0
    """The laps since an enemy was last hurt."""
    sudden_death_laps: int = 0
    loose_columns: tuple[int, int] | None = None
    """The first and last columns whose dirt has been disturbed and has yet to settle."""
    dirt_hangs: bool = False
    """Whether this shot leaves its dirt hanging."""
    shells: list[Shell] = []
    flows: list[Flow] = []
    traces: list[Trace] = []
    shells_made: int = 0
    together: bool = False
    """Whether everyone aims at once, and all shells fly at once."""
    biome: BiomeName = "meadow"
    water: int = 0
    """How many rows of the field are under water."""
    finds: list[Find] = []
    draft_pool: list[str] = []
    picks_made: int = 0
    shots_counted: int = 0
    """The player's turns in a challenge, other than those spent on tracers from its kit."""
    kit_fired: bool = False
    """Whether the player of a challenge has fired anything but Baby Missiles and those tracers."""
    bought: dict[str, int] = {}
    """What the player of a challenge owned before its kit was lent."""

    @property
    def challenge(self) -> Challenge | None:
        return self.landscape.challenge if isinstance(self.landscape, DrawnLand) else None

    @property
    def guns(self) -> list[Tank]:
        """The living tanks that take turns."""
        return [tank for tank in self.tanks if tank.health > 0 and tank.role == "gun"]

    @property
    def boss(self) -> Tank | None:
        foes = self.challenge.foes if self.challenge else ()
        return next((tank for tank, foe in zip(self.tanks[1:], foes, strict=False) if foe.is_boss), None)

    def awaits(self, tank: Tank) -> bool:
        """Whether a tank is to aim and fire now."""
        if self.phase != "aim":
            return False
        return tank.alive and tank.order is None if self.together else self.turn == tank.seat

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def living(self) -> list[Tank]:
        return [tank for tank in self.tanks if tank.health > 0]

    def enemies(self, seat: int) -> list[Tank]:
        side = self.tanks[seat].side
        return [tank for tank in self.tanks if tank.health > 0 and tank.side != side]

    def most_power(self, tank: Tank) -> int:
        return 10 * tank.health if self.settings.power_limit else FULL_POWER

    def launch(self, owner: int, weapon: str, at: Point, velocity: Point) -> Shell:
        self.shells_made += 1
        self.shells.append(shell := Shell(self.shells_made, owner, weapon, *at, *velocity))
        return shell


def heading(angle: int) -> Point:
    """The way that a barrel points."""
    return unit(angle * DEGREE // 2)
