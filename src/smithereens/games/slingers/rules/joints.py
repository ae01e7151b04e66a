"""Which blocks each of a fort's hinges and ropes holds. A file names them by place, and never by number."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from smithereens.core.geometry import length
from smithereens.games.slingers.rules.fort import Fort, Point

_COLUMN = 100


class End(NamedTuple):
    """One end of a joint."""

    block: int | None
    """The number of the block that it is in, or None for a fixed point of the world."""
    anchor: Point
    """Its place in that block's own axes, or in the world's."""


class Joint(NamedTuple):
    ends: tuple[End, End]
    rope_length: float | None = None
    """None for a hinge."""


class BlockFinder:
    """Finds the blocks at a point, looking only at those in the same column of the world."""

    def __init__(self, fort: Fort) -> None:
        self._blocks = fort.blocks
        self._columns: defaultdict[int, list[tuple[int, float, float]]] = defaultdict(list)
        """The number of each block that reaches into a column, and two heights that it lies between."""
        for number, block in enumerate(fort.blocks):
            reach = length(block.w, block.h) / 2
            for column in range(int((block.x - reach) // _COLUMN), int((block.x + reach) // _COLUMN) + 1):
                self._columns[column].append((number, block.y - reach - 1, block.y + reach + 1))

    def at(self, point: Point) -> list[int]:
        """The numbers of the blocks that cover a point, the loose ones first."""
        column = self._columns[int(point[0] // _COLUMN)]
        near = (number for number, low, high in column if low <= point[1] <= high)
        found = [number for number in near if self._blocks[number].covers(point)]
        return sorted(found, key=lambda number: self._blocks[number].is_fixed)

    def loose_at(self, point: Point) -> list[int]:
        return [number for number in self.at(point) if not self._blocks[number].is_fixed]

    def ends_at(self, point: Point) -> list[End]:
        """All that a joint could hold at a point: each block there, and last the world."""
        held = [End(number, self._blocks[number].local(point)) for number in self.at(point)]
        return [*held, End(None, point)]


@lru_cache(maxsize=8)
def joints_of(fort: Fort) -> tuple[Joint, ...]:
    """A fort's joints, which are numbered through its hinges and on through its ropes."""
    finder = BlockFinder(fort)
    joints = []
    for hinge in fort.hinges:
        first, second, *_ = finder.ends_at((hinge.x, hinge.y))
        joints.append(Joint((first, second)))
    for rope in fort.ropes:
        ends = finder.ends_at((rope.x, rope.y))[0], finder.ends_at((rope.to_x, rope.to_y))[0]
        joints.append(Joint(ends, length(rope.to_x - rope.x, rope.to_y - rope.y)))
    return tuple(joints)
