"""A siege and everything in it."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from smithereens.core.game import TICK_RATE
from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.land import Land, Stretches, flags_of, land_of
from smithereens.games.nightfall.rules.roster import TOWERS, Tier
from smithereens.games.nightfall.rules.site import Cell, Site

BEAT = 6
"""Enemies and towers act once in this many ticks. Between two beats an enemy walks on at a steady pace."""
BEAT_SECONDS = BEAT / TICK_RATE
LIVES = 20
SPEEDS = (1, 2, 3)

Difficulty = Literal["easy", "normal", "hard"]
Targeting = Literal["first", "last", "strongest", "nearest", "leaving"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "normal", "hard")
TARGETINGS: tuple[Targeting, ...] = ("first", "last", "strongest", "nearest", "leaving")


class Player(Struct):
    gold: int = 0
    flare_at: int = 0
    """When their next flare is ready."""


class Tower(Struct):
    id: int
    kind: str
    x: float
    y: float
    owner: int
    paid: list[int]
    """By seat, what has been spent on it."""
    tier: int = 0
    targeting: Targeting = "first"
    ready_at: int = 0
    snuffed_until: int = 0
    """0 while its light burns."""
    fired: bool = False
    kills: int = 0
    aim: int = 0
    """The enemy that it last shot at."""
    streak: int = 0
    """Its shots at that enemy before the last."""

    @property
    def figures(self) -> Tier:
        return TOWERS[self.kind].tiers[self.tier]

    @property
    def cell(self) -> Cell:
        return int(self.x), int(self.y)


class Fire(Struct, frozen=True):
    heat: float
    """Damage a second."""
    until: int
    tower: int
    spreads: bool = False


class Enemy(Struct):
    id: int
    kind: str
    along: float
    """Where it was at the last beat, in stretches."""
    at: int
    """The stretch that it is on."""
    goal: int
    """The stretch after its road's last."""
    health: float
    full: float
    shield: float = 0.0
    armour: float = 0.0
    pace: float = 0.0
    """The stretches that it will cover by the next beat."""
    lit: bool = False
    marked_until: int = 0
    slow: float = 0.0
    slow_until: int = 0
    held_until: int = 0
    fire: Fire | None = None
    trick_at: int = 0
    """When it can next put out a light."""
    brood: bool = False
    """It is one of the small ones that another split into."""
    slayer: int = 0
    """The tower that last hurt it."""


class Shell(Struct, frozen=True):
    tower: int
    tier: int
    x: float
    y: float
    """Where it was fired from."""
    at: int
    lands_at: int


class Snare(Struct):
    tower: int
    tier: int
    at: int
    wounded: list[int] = []


class Patch(Struct, frozen=True):
    """Burning or tarred road."""

    tower: int
    at: int
    radius: float
    until: int
    heat: float = 0.0
    slow: float = 0.0


class Glow(Struct, frozen=True):
    """A light that will go out."""

    source: Literal["flare", "star", "puddle"]
    x: float
    y: float
    radius: float
    until: int


class Arrival(Struct, frozen=True, array_like=True):
    due: int
    kind: str
    road: int


class Siege(Struct, dict=True):
    site: Site
    seed: int
    rng: Rng
    difficulty: Difficulty
    allowed: tuple[str, ...]
    """The towers that may be built."""
    endless: bool
    players: list[Player]
    lives: int
    wave: int
    """The last to have started."""
    wave_at: int
    """When the next one starts."""
    tick: int = 0
    clock: int = 0
    """Ticks that the world has moved for. It stands while the siege is halted."""
    halted_by: int | None = None
    speed: int = 1
    """How fast a screen should run it. No rule reads this."""
    won: bool = False
    earned: int = 0
    """All the gold dealt out to the players."""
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
    cleared: list[Cell] = []
    """Everywhere that a tower has stood."""
    phase: int = 0
    """Of the eclipse, which is 0 without one."""
    phase_at: int = 0
    """When the phase that has been announced begins, or 0."""
    tower_light: bytes = b""
    lantern_light: bytes = b""
    """The stretches in the towers' pools and in the lanterns' alone, kept until one of those changes."""

    @property
    def over(self) -> bool:
        return self.won or self.lives <= 0

    @cached_property
    def land(self) -> Land:
        return land_of(self.site)

    def fresh_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def tower_on(self, cell: Cell) -> Tower | None:
        return next((tower for tower in self.towers.values() if tower.cell == cell), None)

    def enemies_on(self, stretches: Stretches) -> list[Enemy]:
        """The living, lit or not."""
        flags = flags_of(self.land, stretches)
        return [enemy for enemy in self.enemies if flags[enemy.at] and enemy.health > 0]
