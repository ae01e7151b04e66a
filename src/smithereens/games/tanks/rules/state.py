"""Everything that changes in a battle, as plain data."""

from msgspec import Struct

from smithereens.core.game import ticks
from smithereens.games.tanks.rules.flight import Leg
from smithereens.games.tanks.rules.table import Table

TANK_RADIUS = 0.44
SHELL_RADIUS = 0.12
MINE_RADIUS = 0.3
COUNTDOWN_TICKS = ticks(2.1)
ENEMY_SIDE = -1
"""The side of every tank that comes with a mission."""


class Tank(Struct):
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
    """The tick of the tank's death: None for the living, and for an enemy destroyed in an earlier try."""
    killed_by: int | None = None


class Shell(Struct):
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


class Mine(Struct):
    id: int
    owner: int
    x: float
    y: float
    fuse: int
    """The ticks until the mine goes off, which run down once it is armed."""
    armed: bool = False
    alive: bool = True


class Battlefield(Struct):
    table: Table
    tanks: list[Tank]
    """The tanks by seat: the players, then a mission's enemies in reading order."""
    players: int
    versus: bool
    tick: int = 0
    shells: list[Shell] = []
    mines: list[Mine] = []
    next_id: int = 0
    ends_at: int | None = None
    """The last tick, known once at most one side is left."""

    @property
    def over(self) -> bool:
        return self.ends_at is not None and self.tick >= self.ends_at

    @property
    def fight_ticks(self) -> int:
        """The ticks since the countdown ended; negative during it."""
        return self.tick - COUNTDOWN_TICKS

    @property
    def enemies(self) -> list[Tank]:
        return self.tanks[self.players :]

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id
