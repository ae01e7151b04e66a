"""A stage's geometry: where a tower may stand, and the roads cut into short stretches.

The stretches of all the roads are numbered in one run. A set of them is a whole number with a bit for each,
so joining two pools of light, or asking whether an enemy is in one, is a single operation.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from smithereens.core.trig import unit
from smithereens.games.nightfall.rules.roads import PER_UNIT, VERGE, Point, cells_near, keep_cells, points_of
from smithereens.games.nightfall.rules.stage import BEACON, GROUND, WALL, Cell, Stage

Stretches = int
Floats = NDArray[np.float64]

ROAD = "="
KEEP = "k"
_SIGHT_STEP = 0.125
_ROADSIDE = 2.5
_CIRCLES_CACHED = 8192


class Land:
    """What follows from a stage's map: its plots, and its roads as stretches."""

    def __init__(self, stage: Stage) -> None:
        self.width = stage.width
        self.height = stage.height
        self.points: list[Point] = []
        """The middle of each stretch."""
        self.roads: list[range] = []
        """Each road's stretches, from its gate to its keep."""
        for road in stage.roads:
            first = len(self.points)
            self.points += points_of(road)
            self.roads.append(range(first, len(self.points)))
        self.everywhere: Stretches = (1 << len(self.points)) - 1
        self.xs, self.ys = np.array(self.points).T
        self.within = lru_cache(_CIRCLES_CACHED)(self._within)
        """Gives the stretches in a circle. `by_sight` leaves out those that a wall hides from its centre."""
        self.around = lru_cache(_CIRCLES_CACHED)(self._around)
        """Gives the stretches within a radius of one stretch."""
        self.cells = _terrain_of(stage, self.points)
        self.plots = [cell for cell, terrain in self.cells.items() if terrain == GROUND]
        """The cells where a tower may stand."""
        self.beacons = [cell for cell, terrain in self.cells.items() if terrain == BEACON]
        self._walls = np.zeros((self.height + 2, self.width + 2), np.bool_)
        for (column, row), terrain in self.cells.items():
            self._walls[row + 1, column + 1] = terrain == WALL
        self.has_walls = bool(self._walls.any())

    @cached_property
    def roadside(self) -> set[Cell]:
        """The cells that are close to a road."""
        return cells_near(self.points[::PER_UNIT], _ROADSIDE)

    def road_of(self, stretch: int) -> int:
        """The index of the road that a stretch is on."""
        return next(index for index, road in enumerate(self.roads) if stretch in road)

    def _within(self, x: float, y: float, radius: float, *, by_sight: bool = False) -> Stretches:
        dx, dy = self.xs - x, self.ys - y
        spans = np.sqrt(dx * dx + dy * dy)
        inside = spans <= radius
        if by_sight and self.has_walls:
            spans = np.maximum(spans[inside], _SIGHT_STEP)
            inside[inside] = self.sight(x, y, dx[inside] / spans, dy[inside] / spans, radius) >= spans
        return _as_bits(inside)

    def _around(self, stretch: int, radius: float) -> Stretches:
        return self._within(*self.points[stretch], radius)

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
        ux, uy = unit(angle)
        dx, dy = self.xs - x, self.ys - y
        return _as_bits(dx * ux + dy * uy >= np.sqrt(dx * dx + dy * dy) * unit(spread)[0])

    def sight(self, x: float, y: float, ux: Floats, uy: Floats, limit: float) -> Floats:
        """How far light goes along each unit vector before a wall stops it, up to `limit`."""
        steps = np.arange(int(limit / _SIGHT_STEP) + 1) * _SIGHT_STEP
        columns = np.clip(x + 1 + ux[:, None] * steps, 0, self.width + 1).astype(np.intp)
        rows = np.clip(y + 1 + uy[:, None] * steps, 0, self.height + 1).astype(np.intp)
        return np.asarray(np.where(self._walls[rows, columns], steps, limit).min(axis=1))


def _terrain_of(stage: Stage, points: list[Point]) -> dict[Cell, str]:
    """What is on each cell of the map, once the roads and the keeps have been laid over it."""
    laid = dict.fromkeys(cells_near(points, VERGE), ROAD)
    laid |= {cell: KEEP for door in stage.keeps for cell in keep_cells(door)}
    return {
        (column, row): laid.get((column, row), symbol)
        for row, symbols in enumerate(stage.rows)
        for column, symbol in enumerate(symbols)
    }


@lru_cache(maxsize=16)
def land_of(stage: Stage) -> Land:
    return Land(stage)


def stretches_of(road: range) -> Stretches:
    return (1 << road.stop) - (1 << road.start)


@lru_cache(maxsize=1024)
def flags_of(land: Land, stretches: Stretches) -> bytes:
    """A set of stretches as a byte for each, in which a crowd is looked up much faster than in the bits."""
    packed = np.frombuffer(stretches.to_bytes(len(land.points) // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").tobytes()


def _as_bits(flags: NDArray[np.bool_]) -> Stretches:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
