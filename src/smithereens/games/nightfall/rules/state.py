"""A siege and everything in it. A field that ends in `_at` or `_until` is a time on the siege's `clock`."""

from bisect import bisect_right
from functools import cached_property
from typing import Literal

from msgspec import Struct

from smithereens.core.game import TICK_RATE
from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.land import Land, Stretches, flags_of, land_of
from smithereens.games.nightfall.rules.perks import Bonuses, bonuses_of
from smithereens.games.nightfall.rules.roster import TOWERS, Tier
from smithereens.games.nightfall.rules.stage import Cell, Stage, Trial

BEAT = 6
"""Enemies and towers act once in this many ticks. Between two beats an enemy walks on at a steady pace."""
BEAT_SECONDS = BEAT / TICK_RATE
LIVES = 20
MOST_PLAYERS = 4
LEVEL_EXPERIENCE = (0, 60, 200, 450, 850)
"""The experience at which a lamplighter reaches each level."""
SPEEDS = (1, 2, 3)
NO_TOWER = 0
"""Stands for a tower's id where a lamplighter did the deed."""

Difficulty = Literal["easy", "normal", "hard"]
Targeting = Literal["first", "last", "strongest", "nearest", "leaving"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "normal", "hard")
TARGETINGS: tuple[Targeting, ...] = ("first", "last", "strongest", "nearest", "leaving")


class Player(Struct):
    gold: int = 0
    flare_ready_at: int = 0


class Hero(Struct):
    """A seat's lamplighter."""

    kind: str
    x: float
    y: float
    health: float = 1.0
    """The share of full health that is left."""
    path: list[Cell] = []
    """The cells that are still to be walked to, the next one last."""
    experience: int = 0
    ready_at: int = 0
    power_ready_at: int = 0
    down_until: int = 0
    """When a fallen lamplighter comes back, or 0 while the lamplighter stands."""
    holding: list[int] = []
    """The ids of the enemies that the lamplighter is holding up."""

    @property
    def level(self) -> int:
        """The level, counted from 1."""
        return bisect_right(LEVEL_EXPERIENCE, self.experience)

    @property
    def destination(self) -> Cell:
        return self.path[0] if self.path else (int(self.x), int(self.y))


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
    stunned_until: int = 0
    has_served: bool = False
    """Whether a wave has run while the tower stood, after which it no longer sells in full."""
    kills: int = 0
    last_target: int = 0
    """The id of the enemy that a focusing tower last shot at."""
    focus_streak: int = 0
    """How many shots running that enemy took before the last one."""

    @property
    def stats(self) -> Tier:
        """The tower's stats before any perk. `Siege.stats_of` has them after."""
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
    next_trick_at: int = 0
    """When the enemy next snuffs, wails, hatches or hurls."""
    phase: int = 0
    """How many thirds of its health a boss has been seen to lose."""
    stone: float = 0.0
    """The share of all damage that a gargoyle shrugs off where it stands."""
    is_buried: bool = False
    rises_left: int = 0
    held_up_until: int = 0
    """When an enemy that a lamplighter has stopped shoves past, or 0 if none has stopped it yet."""
    is_brood: bool = False
    """Whether this is one of the small ones that another enemy split into or hatched."""
    last_hit_by: int = 0
    """A tower's id, or NO_TOWER."""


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

    source: Literal["flare", "star", "puddle", "dawn"]
    x: float
    y: float
    radius: float
    until: int


class Boulder(Struct, frozen=True):
    """What a titan has hurled from a stretch, and that will land on (x, y)."""

    stretch: int
    x: float
    y: float
    lands_at: int


class Arrival(Struct, frozen=True, array_like=True):
    """An enemy that has yet to come through its gate."""

    due: int
    kind: str
    road: int


class Siege(Struct, dict=True):
    """The state of a match of Nightfall."""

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
    next_wave_at: int | None
    """When the next wave comes by itself, or None while it waits for the players."""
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
    heroes: list[Hero] = []
    """Each seat's lamplighter, or none at all in a siege that is fought without them."""
    boulders: list[Boulder] = []
    beacons_until: dict[int, int] = {}
    """When each burning beacon goes out, by its index in the land's list."""
    perks: tuple[str, ...] = ()
    trial_number: int = 0
    """The stage's trial that is being played, counted from 1, or 0 for none."""
    long_night: bool = False
    """Whether a card is chosen every few waves."""
    choice_due: bool = False
    """Whether the next wave waits for a card to be chosen."""
    offer: tuple[str, ...] = ()
    """The perks to choose from, once the road is clear."""

    @property
    def over(self) -> bool:
        return self.won or self.lives <= 0

    @property
    def is_waiting(self) -> bool:
        """Whether the siege's first wave has yet to be called."""
        return self.next_wave_at is None and not self.choice_due

    @cached_property
    def land(self) -> Land:
        return land_of(self.stage)

    @property
    def bonuses(self) -> Bonuses:
        return bonuses_of(self.perks)

    @property
    def trial(self) -> Trial | None:
        return self.stage.trials[self.trial_number - 1] if self.trial_number else None

    def stats_of(self, tower: Tower) -> Tier:
        return bonuses_of(self.perks).tiers[tower.kind][tower.tier]

    def fresh_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def tower_on(self, cell: Cell) -> Tower | None:
        return next((tower for tower in self.towers.values() if tower.cell == cell), None)

    def enemies_on(self, stretches: Stretches) -> list[Enemy]:
        """The living enemies on some stretches, lit or not, except those under the ground."""
        flags = flags_of(self.land, stretches)
        return [
            enemy
            for enemy in self.enemies
            if flags[enemy.stretch] and enemy.health > 0 and not enemy.is_buried
        ]
