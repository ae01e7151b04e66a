"""A stage's geometry: where a tower may stand, and the roads cut into short stretches.

The stretches of all the roads are numbered in one run. A set of them is a whole number with a bit for each,
so joining two pools of light, or asking whether an enemy is in one, is a single operation.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from smithereens.core.geometry import length
from smithereens.core.trig import unit
from smithereens.games.nightfall.rules.level import GROUND, WALL, Cell, Stage

Stretches = int
Floats = NDArray[np.float64]
Point = tuple[float, float]

PER_UNIT = 8
"""How many stretches make one unit of road."""
ROAD = "="
KEEP = "k"
_VERGE = 0.92  # A cell whose middle is nearer than this to the middle of a road is part of it.
_SMOOTHINGS = 3
_SIGHT_STEP = 0.125


class Land:
    def __init__(self, stage: Stage) -> None:
        self.width, self.height = stage.width, stage.height
        self.points: list[Point] = []
        """The middle of each stretch."""
        self.roads: list[range] = []
        """Each road's stretches, from its gate to the keep."""
        for road in stage.roads:
            first = len(self.points)
            self.points += _stretches(_rounded([middle(cell) for cell in road]))
            self.roads.append(range(first, len(self.points)))
        self.everywhere: Stretches = (1 << len(self.points)) - 1
        self.xs, self.ys = np.array(self.points).T
        self._within_cache: dict[tuple[float, float, float, bool], Stretches] = {}
        self._around_cache: dict[tuple[int, float], Stretches] = {}
        self._wedge_cache: dict[tuple[float, float, int, int], Stretches] = {}
        self.cells = {
            (column, row): self._terrain(stage, column, row)
            for row in range(self.height)
            for column in range(self.width)
        }
        self.plots = [cell for cell, terrain in self.cells.items() if terrain == GROUND]
        """The cells where a tower may stand."""
        self._walls = np.zeros((self.height + 2, self.width + 2), np.bool_)
        for (column, row), terrain in self.cells.items():
            self._walls[row + 1, column + 1] = terrain == WALL
        self.has_walls = bool(self._walls.any())

    def _terrain(self, stage: Stage, column: int, row: int) -> str:
        if abs(column - stage.keep[0]) <= 1 and 0 <= stage.keep[1] - row <= 2:
            return KEEP
        return ROAD if self.within(*middle((column, row)), _VERGE) else stage.rows[row][column]

    def within(self, x: float, y: float, radius: float, *, by_sight: bool = False) -> Stretches:
        """The stretches in a circle. `by_sight` leaves out those that a wall hides from its centre."""
        key = x, y, radius, by_sight
        if (found := self._within_cache.get(key)) is None:
            dx, dy = self.xs - x, self.ys - y
            spans = np.sqrt(dx * dx + dy * dy)
            inside = spans <= radius
            if by_sight and self.has_walls:
                spans = np.maximum(spans[inside], _SIGHT_STEP)
                inside[inside] = self.sight(x, y, dx[inside] / spans, dy[inside] / spans, radius) >= spans
            found = self._within_cache[key] = _as_bits(inside)
        return found

    def around(self, stretch: int, radius: float) -> Stretches:
        if (found := self._around_cache.get((stretch, radius))) is None:
            found = self._around_cache[stretch, radius] = self.within(*self.points[stretch], radius)
        return found

    def chain_through(self, start: int, stretches: list[int], reach: float) -> Iterator[int]:
        """Indices into `stretches`, each the nearest left to the one before, while any is within `reach`."""
        x, y = self.points[start]
        places = np.array(stretches, np.intp)
        xs, ys = self.xs[places], self.ys[places]
        for _ in stretches:
            dx, dy = xs - x, ys - y
            spans = np.sqrt(dx * dx + dy * dy)
            nearest = int(spans.argmin())
            if spans[nearest] > reach:
                return
            yield nearest
            x, y = self.points[stretches[nearest]]
            xs[nearest] = np.inf

    def wedge(self, x: float, y: float, angle: int, spread: int) -> Stretches:
        """The stretches whose bearing from a point is within `spread` of `angle`."""
        key = x, y, angle, spread
        if (found := self._wedge_cache.get(key)) is None:
            ux, uy = unit(angle)
            dx = self.xs - x
            dy = self.ys - y
            ahead = dx * ux + dy * uy >= np.sqrt(dx * dx + dy * dy) * unit(spread)[0]
            found = self._wedge_cache[key] = _as_bits(ahead)
        return found

    def sight(self, x: float, y: float, ux: Floats, uy: Floats, limit: float) -> Floats:
        """How far light goes along each unit vector before a wall stops it, up to `limit`."""
        steps = np.arange(int(limit / _SIGHT_STEP) + 1) * _SIGHT_STEP
        columns = np.clip(x + 1 + ux[:, None] * steps, 0, self.width + 1).astype(np.intp)
        rows = np.clip(y + 1 + uy[:, None] * steps, 0, self.height + 1).astype(np.intp)
        return np.asarray(np.where(self._walls[rows, columns], steps, limit).min(axis=1))


@lru_cache(maxsize=8)
def land_of(stage: Stage) -> Land:
    return Land(stage)


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def stretches_of(road: range) -> Stretches:
    return (1 << road.stop) - (1 << road.start)


@lru_cache(maxsize=1024)
def flags_of(land: Land, stretches: Stretches) -> bytes:
    """A set of stretches as a byte for each, in which a crowd is looked up much faster than in the bits."""
    packed = np.frombuffer(stretches.to_bytes(len(land.points) // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").tobytes()


def _as_bits(flags: NDArray[np.bool_]) -> Stretches:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _rounded(corners: list[Point]) -> list[Point]:
    """Chaikin's corner cutting, with no cut longer than a cell and a half so that straights stay put."""
    for _ in range(_SMOOTHINGS):
        cut = []
        for (x0, y0), (x1, y1) in pairwise(corners):
            share = 1.5 / max(6.0, length(x1 - x0, y1 - y0))
            cut += [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for t in (share, 1 - share)]
        corners = [corners[0], *cut[1:-1], corners[-1]]
    return corners


def _stretches(line: list[Point]) -> list[Point]:
    points = []
    ahead = 0.5 / PER_UNIT
    for (x0, y0), (x1, y1) in pairwise(line):
        span = length(x1 - x0, y1 - y0)
        while ahead < span:
            points.append((x0 + (x1 - x0) * ahead / span, y0 + (y1 - y0) * ahead / span))
            ahead += 1 / PER_UNIT
        ahead -= span
    return points
