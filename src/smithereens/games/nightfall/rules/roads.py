"""The shape of a road, from its corners, and the cells that roads and keeps take up."""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np

from smithereens.core.geometry import length
from smithereens.games.nightfall.rules.stage import Cell

Point = tuple[float, float]

PER_UNIT = 8
"""How many stretches make one unit of road."""
VERGE = 0.92
"""A cell whose middle is no further than this from the middle of a road is part of it."""
_SMOOTHINGS = 3


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def points_of(corners: Sequence[Cell]) -> list[Point]:
    """The middle of each stretch of the road through some corners."""
    return _stretches(_rounded([middle(cell) for cell in corners]))


def cells_near(points: Sequence[Point], distance: float) -> set[Cell]:
    """The cells whose middles are within a distance of any of some points."""
    xs, ys = np.array(points).T
    steps = range(-int(distance) - 1, int(distance) + 2)
    cells: set[Cell] = set()
    for dx, dy in product(steps, steps):
        columns = xs.astype(np.intp) + dx
        rows = ys.astype(np.intp) + dy
        across = xs - (columns + 0.5)
        down = ys - (rows + 0.5)
        near = np.sqrt(across * across + down * down) <= distance
        cells.update(zip(columns[near].tolist(), rows[near].tolist(), strict=True))
    return cells


def keep_cells(door: Cell) -> list[Cell]:
    """The cells that a keep stands on: three columns, from its door's row to the second above."""
    return [(door[0] + dx, door[1] - dy) for dx in (-1, 0, 1) for dy in (0, 1, 2)]


def cells_touching(cell: Cell) -> list[Cell]:
    """The eight cells round one."""
    column, row = cell
    return [(column + dx, row + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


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
