"""A building site: pieces placed by their feet, in ways that are known to stand."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from smithereens.games.slingers.rules.fort import (
    FRAME_BAR,
    WATER_LEVEL,
    Block,
    Enemy,
    Fan,
    Fort,
    Hinge,
    Pool,
    Rope,
)
from smithereens.games.slingers.rules.kinds import BALLOON, ENEMIES, KEG, MATERIALS, ROCK
from smithereens.games.slingers.rules.pieces import area_of

POST = 20
BEAM = 18
_KEG_SIZE = (40, 52)
_CRATE = 38
_RAFT_FREEBOARD = 1.6  # How many times deeper a raft is than it floats.


class Storey(NamedTuple):
    """One room of a tower."""

    walls: str
    beam: str | None
    """The material of its roof, or None if the room is one hollow frame."""
    holds: str | None = None
    """An enemy's kind, or the material of a keg or a crate."""


class Site:
    """A fort that is being built.

    Each method that builds something returns the height of its top, for the next to stand on.
    """

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.enemies: list[Enemy] = []
        self.hinges: list[Hinge] = []
        self.ropes: list[Rope] = []
        self.fans: list[Fan] = []
        self.pools: list[Pool] = []

    def fort(self, name: str, birds: Sequence[str]) -> Fort:
        return Fort(
            name,
            tuple(birds),
            tuple(self.enemies),
            tuple(self.blocks),
            hinges=tuple(self.hinges),
            ropes=tuple(self.ropes),
            fans=tuple(self.fans),
            pools=tuple(self.pools),
        )

    def block(self, material: str, x: float, foot: float, w: float, h: float, shape: str = "box") -> float:
        self.blocks.append(Block(material, x, foot + h / 2, w, h, shape=shape))
        return foot + h

    def put(self, thing: str | None, x: float, foot: float) -> float:
        """Places an enemy, a keg, a crate of some material, or nothing."""
        if thing is None:
            return foot
        if thing in ENEMIES:
            self.enemies.append(Enemy(thing, x, foot + ENEMIES[thing].radius))
            return foot + 2 * ENEMIES[thing].radius
        w, h = _KEG_SIZE if thing == KEG else (_CRATE, _CRATE)
        return self.block(thing, x, foot, w, h)

    def room(self, storey: Storey, x: float, foot: float, w: float, h: float) -> float:
        if storey.beam is None:
            self.put(storey.holds, x, foot + FRAME_BAR)
            return self.block(storey.walls, x, foot, w, h + BEAM, "frame")
        self.put(storey.holds, x, foot)
        for side in (-1, 1):
            self.block(storey.walls, x + side * (w - POST - 6) / 2, foot, POST, h)
        return self.block(storey.beam, x, foot + h, w, BEAM)

    def tower(self, storeys: Sequence[Storey], x: float, foot: float, w: float = 124, h: float = 80) -> float:
        for storey in storeys:
            foot = self.room(storey, x, foot, w, h)
        return foot

    def hall(
        self, rows: Sequence[Sequence[Storey]], x: float, foot: float, w: float = 124, h: float = 80
    ) -> float:
        """Rows of rooms, from the lowest, each centred on the one below."""
        for row in rows:
            for number, storey in enumerate(row):
                self.room(storey, x + (w + 2) * (number - (len(row) - 1) / 2), foot, w, h)
            foot += h + BEAM
        return foot

    def roof(self, material: str, x: float, foot: float, w: float = 110) -> float:
        return self.block(material, x, foot, w, round(w / 2), "triangle")

    def pile(self, material: str, x: float, foot: float, rows: int) -> float:
        """A pyramid of crates."""
        for across in range(rows, 0, -1):
            for number in range(across):
                self.put(material, x + (_CRATE + 4) * (number - (across - 1) / 2), foot)
            foot += _CRATE
        return foot

    def crag(self, x: float, w: float, h: float) -> float:
        """A rock with a flat top, and a buttress to each side of its foot."""
        for side in (-1, 1):
            self.block(ROCK, x + side * w / 2, 0, min(h, 90), round(0.7 * h), "triangle")
        return self.block(ROCK, x, 0, w, h)

    def flood(self, x: float, w: float) -> None:
        """Digs a pool, or widens the last one if the two would meet."""
        left = x - w / 2
        if self.pools and self.pools[-1].right >= left:
            left = self.pools.pop().left
        right = x + w / 2
        self.pools.append(Pool((left + right) / 2, right - left))

    def deck(self, x: float, foot: float, w: float, hung_from: float) -> float:
        """A plank on a rope at each end."""
        for side in (-1, 1):
            end = x + side * (w / 2 - 8)
            self.ropes.append(Rope(end, foot + 12, end, hung_from))
        return self.block("wood", x, foot, w, 24)

    def airship(self, x: float, foot: float, w: float, strings: float, balloon: float = 84) -> float:
        """A deck under two balloons."""
        for side in (-1, 1):
            self.block(
                BALLOON, x + side * (w / 2 - 8), foot + strings - balloon / 2, balloon, balloon, "circle"
            )
        return self.deck(x, foot, w, foot + strings)

    @contextmanager
    def afloat(self, w: float) -> Iterator[None]:
        """What is built within, from a foot of 0, is put on a raft that floats level under it."""
        first_block, first_enemy = len(self.blocks), len(self.enemies)
        yield
        blocks = self.blocks[first_block:]
        enemies = self.enemies[first_enemy:]
        loads = [(each.x, area_of(each) * MATERIALS[each.material].density) for each in blocks]
        loads += [(each.x, ENEMIES[each.kind].mass) for each in enemies]
        mass = moment = 0.0
        for x, load in loads:
            mass += load
            moment += x * load
        wood = MATERIALS["wood"]
        load_depth = mass / (w * wood.density * wood.buoyancy)
        h = max(30, round(load_depth / (1 / _RAFT_FREEBOARD - 1 / wood.buoyancy)))
        top = round(WATER_LEVEL + h - load_depth - h / wood.buoyancy, 1)
        self.blocks[first_block:] = [replace(each, y=each.y + top) for each in blocks]
        self.enemies[first_enemy:] = [replace(each, y=each.y + top) for each in enemies]
        self.block("wood", round(moment / mass, 1), top - h, w, h)
