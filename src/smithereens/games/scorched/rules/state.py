"""The whole of a game as plain data, and what a seat can ask of it."""

from typing import Literal

from msgspec import Struct

from smithereens.core.rng import Rng
from smithereens.core.trig import DEGREE, unit
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WEAPONS
from smithereens.games.scorched.rules.settings import Paint, Settings, Wall

WIDTH, HEIGHT = 96, 48
FULL_HEALTH = 100
FULL_POWER = 1000
HALF_CIRCLE = 360
"""A barrel's angle is in half degrees: 0 points right, and this points left."""
BARREL = 2.0
DOME = 2.9
"""The radius of a shield."""

Point = tuple[float, float]
Act = Literal["aim", "fire", "pass", "use", "drive", "buy", "sell", "ready", "onward"]
"""`ready` leaves the shop and `onward` the scores, so that a second press cannot skip the shop."""


class Intent(Struct, frozen=True, omit_defaults=True):
    """A shot carries all that decides it, so it means the same however late it arrives."""

    act: Act
    item: str = ""
    """The weapon to aim or fire, or the thing to use, buy or sell."""
    angle: int = 0
    power: int = 0
    guidance: str = ""
    trigger: bool = False
    batteries: int = 0
    x: int = 0
    """With `y`, the cell that guidance goes for. In driving, -1 or 1."""
    y: int = 0


class Shot(Struct):
    weapon: str
    angle: int
    power: int
    landed: Point | None = None
    """Where it first came down, or left the field."""


class Receipt(Struct):
    """What was bought on this visit to the shop, and so can go back at no loss."""

    count: int = 0
    paid: int = 0


class Tank(Struct):
    """Its hull covers columns x - 1 to x + 1, and rows y and y + 1."""

    seat: int
    name: str
    paint: Paint
    side: int
    crewed: bool
    """By a person."""
    cash: int
    x: int = 0
    y: int = 0
    health: int = FULL_HEALTH
    fuse: int = 0
    """Ticks until it blows up, once it is dead."""
    angle: int = 90
    power: int = 400
    weapon: str = FREE_WEAPON
    stock: dict[str, int] = {}
    receipts: dict[str, Receipt] = {}
    shield: str = ""
    shield_left: int = 0
    fuel: int = 0
    """Left over from the last fuel tank that it opened."""
    ready: bool = False
    last: Shot | None = None
    hit_by: int | None = None
    score: int = 0
    kills: int = 0
    rounds_won: int = 0
    damage: dict[str, int] = {}
    """Done to enemies, by weapon."""
    shots: int = 0
    first_hit: int | None = None

    @property
    def alive(self) -> bool:
        return self.health > 0

    @property
    def centre(self) -> Point:
        return self.x + 0.5, self.y + 1.0

    @property
    def pivot(self) -> Point:
        """Of its barrel, where a shell starts."""
        return self.x + 0.5, self.y + 1.5

    @property
    def arsenal(self) -> list[str]:
        """In shop order."""
        return [name for name in WEAPONS if self.has(name)]

    def has(self, item: str) -> bool:
        return item == FREE_WEAPON or item in self.stock

    def covers(self, column: int, row: int) -> bool:
        return -1 <= column - self.x <= 1 and 0 <= row - self.y <= 1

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
    stage: int = 0
    """0 as it was fired; then which hop, warhead or bomblet it is."""
    clear: bool = False
    """It has left its own tank's hull and shield, and so can hit them."""
    grace: int = 0
    """Ticks for which it passes through tanks, so that it can get away from a direct hit."""
    guidance: str = ""
    goal: Point = (0.0, 0.0)
    locked: bool = False
    """Guidance has taken over from gravity."""
    trigger: bool = False
    reach: float = 0.0
    """Cells that it has yet to tunnel."""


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
    unpoured: int
    drops: list[Drop] = []
    pool: list[tuple[int, int]] = []
    """The cells where napalm has come to rest."""
    age: int = 0
    licks: int = 0


class Trace(Struct):
    owner: int
    lasting: bool
    points: list[Point]


CAVE, DIRT, SKY = range(3)


class Chart(Struct, frozen=True):
    """A land that a player has drawn."""

    name: str
    columns: tuple[bytes, ...]
    """CAVE, DIRT or SKY for each cell, from the floor up."""
    marks: tuple[tuple[int, int], ...]
    """Where tanks stand."""


class Yard(Struct):
    rng: Rng
    settings: Settings
    landscape: str | Chart
    tanks: list[Tank]
    tick: int = 0
    phase: Literal["shop", "aim", "shot", "tally", "over"] = "shop"
    round: int = 0
    dirt: bytes = b""
    """A material or 0 for each cell, column by column from the floor up."""
    wind: int = 0
    wall: Wall = "none"
    hour: float = 17.7
    turn: int = 0
    """The seat whose turn it is."""
    turns: int = 0
    """Taken in the whole game."""
    since: int = 0
    """The tick on which this phase began."""
    wait: int = 0
    laps: int = 0
    """Times that the turn has gone round in this round."""
    lap_ended: int = 0
    """What `turns` was when the last lap ended."""
    lull: int = 0
    """Laps since an enemy was last hurt."""
    sudden_death: int = 0
    """Laps of it so far."""
    loose: tuple[int, int] | None = None
    """The first and last columns whose dirt has been disturbed and has yet to settle."""
    hanging: bool = False
    """This shot leaves its dirt hanging."""
    shells: list[Shell] = []
    flows: list[Flow] = []
    traces: list[Trace] = []
    shells_made: int = 0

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
