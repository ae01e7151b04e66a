"""What a fort's file can hold, with its limits. Units are pixels, with y up from the ground."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.trig import DEGREE, unit
from smithereens.games.slingers.rules.kinds import ENEMIES, MATERIALS

WORLD_WIDTH, WORLD_HEIGHT = 2400, 1500
WATER_LEVEL = -14.0
LOWEST = -200
THINNEST = 8
FRAME_BAR = 12
"""The thickness of each side of a hollow frame."""
MOST_BIRDS = 12
MOST_POINTS = 10_000_000
LONGEST_HINT = 120
STRONGEST_WIND = 600
LOWEST_CEILING = 300
NARROWEST_POOL = 60
SMALLEST_FAN = 40
WIDEST_FAN = 600
WEAKEST_FAN = 100
STRONGEST_FAN = 8000
RELIC_SPAN = -100, WORLD_WIDTH + 200
SPARE_BIRD_POINTS = 5000

Point = tuple[float, float]
_Across = Annotated[float, Meta(ge=0, le=WORLD_WIDTH)]
_Up = Annotated[float, Meta(ge=LOWEST, le=WORLD_HEIGHT)]
_Size = Annotated[float, Meta(ge=THINNEST, le=WORLD_WIDTH)]
_Angle = Annotated[float, Meta(ge=-360, le=360)]
_Score = Annotated[int, Meta(ge=1, le=MOST_POINTS)]


def _seen_from(origin: Point, degrees: float, point: Point) -> Point:
    """A point in the axes of something that is at `origin` and turned anticlockwise."""
    cosine, sine = unit(round(degrees * DEGREE))
    dx, dy = point[0] - origin[0], point[1] - origin[1]
    return dx * cosine + dy * sine, dy * cosine - dx * sine


class Block(Struct, frozen=True, forbid_unknown_fields=True):
    material: str
    x: _Across
    y: _Up
    w: _Size
    h: _Size
    angle: _Angle = 0.0
    """The block's turn, in degrees anticlockwise."""
    shape: str = "box"
    rope: Annotated[float, Meta(ge=0, le=WORLD_HEIGHT)] = 0.0
    """How far above its centre the block hangs from, or 0 if it has no rope."""

    @property
    def is_fixed(self) -> bool:
        return MATERIALS[self.material].fixed

    def local(self, point: Point) -> Point:
        """A point of the world, from the block's centre and along its own sides."""
        return _seen_from((self.x, self.y), self.angle, point)

    def in_world(self, point: Point) -> Point:
        """A point that is given from the block's centre and along its own sides, as a point of the world."""
        dx, dy = _seen_from((0, 0), -self.angle, point)
        return self.x + dx, self.y + dy

    def covers(self, point: Point) -> bool:
        """Whether a point is within the block's outline, as it is built."""
        across, up = self.local(point)
        if self.shape == "circle":
            return across * across + up * up <= self.w * self.w / 4
        taper = 0.5 - up / self.h if self.shape == "triangle" else 1
        return abs(across) <= taper * self.w / 2 and abs(up) <= self.h / 2


class Enemy(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    x: _Across
    y: _Up


class Hinge(Struct, frozen=True, forbid_unknown_fields=True):
    """A pin through the two blocks at a point, or through one block and into the land behind it."""

    x: _Across
    y: _Up


class Rope(Struct, frozen=True, forbid_unknown_fields=True):
    """A rope between two points. An end is tied to the block there, or else to a fixed hook."""

    x: _Across
    y: _Up
    to_x: _Across
    to_y: _Up


class Fan(Struct, frozen=True, forbid_unknown_fields=True):
    """A draught `w` wide, from a mouth whose middle is at `x`, `y`."""

    x: _Across
    y: _Up
    w: Annotated[float, Meta(ge=SMALLEST_FAN, le=WIDEST_FAN)]
    reach: Annotated[float, Meta(ge=SMALLEST_FAN, le=WORLD_HEIGHT)]
    strength: Annotated[float, Meta(ge=WEAKEST_FAN, le=STRONGEST_FAN)] = 4500.0
    """The acceleration that it gives a bird. Gravity's is 1,500."""
    angle: _Angle = 0.0
    """Degrees anticlockwise from blowing straight up."""

    @property
    def heading(self) -> Point:
        cosine, sine = unit(round(self.angle * DEGREE))
        return -sine, cosine

    def blows_on(self, point: Point) -> bool:
        across, along = _seen_from((self.x, self.y), self.angle, point)
        return abs(across) <= self.w / 2 and 0 <= along <= self.reach


class Pool(Struct, frozen=True, forbid_unknown_fields=True):
    """A gap in the ground, full of water too deep for anything that sinks."""

    x: _Across
    w: Annotated[float, Meta(ge=NARROWEST_POOL, le=WORLD_WIDTH)]

    @property
    def left(self) -> float:
        return self.x - self.w / 2

    @property
    def right(self) -> float:
        return self.x + self.w / 2


class Relic(Struct, frozen=True, forbid_unknown_fields=True):
    """A treasure in the air, which a bird takes by touching it. It may be behind the sling."""

    x: Annotated[float, Meta(ge=RELIC_SPAN[0], le=RELIC_SPAN[1])]
    y: Annotated[float, Meta(ge=0, le=WORLD_HEIGHT)]


class Fort(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """A fort's pieces are numbered through the blocks, and on through the enemies."""

    name: Annotated[str, Meta(min_length=1, max_length=60)]
    birds: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_BIRDS)]
    enemies: Annotated[tuple[Enemy, ...], Meta(min_length=1, max_length=60)]
    blocks: Annotated[tuple[Block, ...], Meta(max_length=400)] = ()
    stars: tuple[_Score, _Score, _Score] | None = None
    hint: Annotated[str, Meta(max_length=LONGEST_HINT)] = ""
    isle: str | None = None
    """The id of the isle whose scenery and music the fort has."""
    wind: Annotated[float, Meta(ge=-STRONGEST_WIND, le=STRONGEST_WIND)] = 0.0
    """The acceleration that the wind gives a bird, toward the east."""
    ceiling: Annotated[float, Meta(ge=LOWEST_CEILING, le=WORLD_HEIGHT)] | None = None
    """The height of a cavern's roof."""
    hinges: Annotated[tuple[Hinge, ...], Meta(max_length=60)] = ()
    ropes: Annotated[tuple[Rope, ...], Meta(max_length=60)] = ()
    fans: Annotated[tuple[Fan, ...], Meta(max_length=12)] = ()
    pools: Annotated[tuple[Pool, ...], Meta(max_length=12)] = ()
    relic: Relic | None = None
    misses: Annotated[int, Meta(ge=0, le=MOST_BIRDS)] | None = None
    """How many birds may fell no imp in a win that earns the third star, or None for any number."""

    def piece(self, number: int) -> Block | Enemy:
        count = len(self.blocks)
        return self.blocks[number] if number < count else self.enemies[number - count]

    def is_water_at(self, x: float) -> bool:
        return any(pool.left < x < pool.right for pool in self.pools)

    @cached_property
    def bounty(self) -> int:
        """What the enemies are worth."""
        return sum(int(ENEMIES[enemy.kind].points) for enemy in self.enemies)

    @cached_property
    def salvage(self) -> int:
        """What the blocks are worth, if every one is broken."""
        return sum(int(MATERIALS[block.material].points) for block in self.blocks)

    @property
    def plain_win(self) -> int:
        """The most that a win with the last bird scores without a real collapse: a third of the salvage."""
        return self.bounty + self.salvage // 3

    @property
    def marks(self) -> tuple[int, int, int]:
        """The scores that earn each star."""
        top = self.plain_win + (SPARE_BIRD_POINTS if len(self.birds) > 1 else 1)
        return self.stars or (self.bounty, (self.bounty + top) // 2, top)

    def forgives(self, misses: int) -> bool:
        """Whether the third star can still be earned after so many misses."""
        return self.misses is None or misses <= self.misses

    def stars_for(self, score: int, misses: int = 0) -> int:
        """The stars of a win, which always earns one."""
        marks = self.marks if self.forgives(misses) else self.marks[:-1]
        return max(1, sum(score >= mark for mark in marks))
