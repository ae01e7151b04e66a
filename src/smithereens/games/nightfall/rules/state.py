"""A siege and everything in it. A field that ends in `_at` or `_until` is a time on the siege's `clock`."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from smithereens.core.game import TICK_RATE
from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.land import Land, Stretches, flags_of, land_of
from smithereens.games.nightfall.rules.level import Cell, Stage
from smithereens.games.nightfall.rules.roster import TOWERS, Tier

BEAT = 6
"""Enemies and towers act once in this many ticks. Between two beats an enemy walks on at a steady pace."""
BEAT_SECONDS = BEAT / TICK_RATE
LIVES = 20
MOST_PLAYERS = 4
SPEEDS = (1, 2, 3)

Difficulty = Literal["easy", "normal", "hard"]
Targeting = Literal["first", "last", "strongest", "nearest", "leaving"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "normal", "hard")
TARGETINGS: tuple[Targeting, ...] = ("first", "last", "strongest", "nearest", "leaving")


class Player(Struct):
    gold: int = 0
    flare_ready_at: int = 0


class Tower(Struct):
    id: int
    kind: str
    x: float
    y: float
    owner: int
    paid: list[int]
    """The gold that each seat has spent on the tower."""
    tier: int = 0
    targeting: Targeting = "first"
    ready_at: int = 0
    snuffed_until: int = 0
    """The time at which a snuffed light comes back, or 0 while the light burns."""
    has_fired: bool = False
    kills: int = 0
    last_target: int = 0
    """The id of the enemy that a focusing tower last shot at."""
    focus_streak: int = 0
    """How many shots running that enemy took before the last one."""

    @property
    def stats(self) -> Tier:
        return TOWERS[self.kind].tiers[self.tier]

    @property
    def cell(self) -> Cell:
        return int(self.x), int(self.y)


class Fire(Struct, frozen=True):
    damage_per_second: float
    until: int
    tower: int
    spreads: bool = False


class Enemy(Struct):
    id: int
    kind: str
    position: float
    """Where the enemy was at the last beat: a stretch's number, and a fraction of the way through it."""
    stretch: int
    road_end: int
    """The number after that of the last stretch of the enemy's road."""
    health: float
    full_health: float
    shield: float = 0.0
    armour: float = 0.0
    pace: float = 0.0
    """How many stretches the enemy will cover by the next beat."""
    lit: bool = False
    marked_until: int = 0
    slow: float = 0.0
    slow_until: int = 0
    held_until: int = 0
    fire: Fire | None = None
    next_snuff_at: int = 0
    is_brood: bool = False
    """Whether this is one of the small ones that another enemy split into."""
    last_hit_by: int = 0
    """A tower's id."""


class Shell(Struct, frozen=True):
    """A mortar's shell, fired from (x, y) at `stretch`."""

    tower: int
    tier: int
    x: float
    y: float
    stretch: int
    lands_at: int


class Snare(Struct):
    tower: int
    tier: int
    stretch: int
    wounded: list[int] = []


class Patch(Struct, frozen=True):
    """Burning or tarred road."""

    tower: int
    stretch: int
    radius: float
    until: int
    damage_per_second: float = 0.0
    slow: float = 0.0


class Glow(Struct, frozen=True):
    """A light that will go out."""

    source: Literal["flare", "star", "puddle"]
    x: float
    y: float
    radius: float
    until: int


class Arrival(Struct, frozen=True, array_like=True):
    """An enemy that has yet to come through its gate."""

    due: int
    kind: str
    road: int


class Siege(Struct, dict=True):
    stage: Stage
    seed: int
    rng: Rng
    difficulty: Difficulty
    allowed_towers: tuple[str, ...]
    endless: bool
    players: list[Player]
    lives: int
    wave: int
    """The number of the last wave to have begun."""
    next_wave_at: int
    tick: int = 0
    clock: int = 0
    """How many ticks the world has moved for. The clock stands still while the siege is halted."""
    halted_by: int | None = None
    speed: int = 1
    """How fast a screen should run the siege. No rule reads this."""
    won: bool = False
    gold_earned: int = 0
    """All the gold that has been dealt out to the players."""
    kills: int = 0
    last_id: int = 0
    arrivals: list[Arrival] = []
    """The rest of this wave, the soonest last."""
    towers: dict[int, Tower] = {}
    enemies: list[Enemy] = []
    shells: list[Shell] = []
    snares: list[Snare] = []
    patches: list[Patch] = []
    glows: list[Glow] = []
    cleared_cells: list[Cell] = []
    """Every cell that a tower has stood on."""
    eclipse_phase: int = 0
    next_phase_at: int = 0
    """The time at which the eclipse's announced phase begins, or 0 if none is announced."""
    lit_by_towers: bytes = b""
    """The stretches in the towers' pools, cached until one of those changes."""
    lit_by_lanterns: bytes = b""
    """The stretches in the lanterns' pools, cached likewise."""

    @property
    def over(self) -> bool:
        return self.won or self.lives <= 0

    @cached_property
    def land(self) -> Land:
        return land_of(self.stage)

    def fresh_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def tower_on(self, cell: Cell) -> Tower | None:
        return next((tower for tower in self.towers.values() if tower.cell == cell), None)

    def enemies_on(self, stretches: Stretches) -> list[Enemy]:
        """The living enemies on some stretches, lit or not."""
        flags = flags_of(self.land, stretches)
        return [enemy for enemy in self.enemies if flags[enemy.stretch] and enemy.health > 0]
