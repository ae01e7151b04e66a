"""Puts a level's walls on their grid, and the things that have patterns in their places."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smithereens.core.trig import TURN, unit
from smithereens.games.eyewall.rules.level_file import Corners, Group, LevelFile, Wall
from smithereens.games.eyewall.rules.walls import CELL, Walls

SQUASH = 0.8
"""A ring or a scatter is this deep for its width."""

Cells = NDArray[np.integer]
"""Cells of the walls' grid, as a row of their rows over a row of their columns."""
Spot = tuple[float, float]


class Thing(NamedTuple):
    """One of a group's things, in its place."""

    group: Group
    kind: str
    x: float
    y: float


def build_walls(file: LevelFile) -> tuple[Walls, bytes]:
    """The walls, as far as they are within the level, and for each cell whether it is masonry."""
    shape = ceil(file.size[1] / CELL), ceil(file.size[0] / CELL)
    tiers = np.zeros(shape, np.uint8)
    masonry = np.zeros(shape, np.uint8)
    for wall in file.walls:
        rows, columns = _cells_of(file, wall)
        inside = (rows >= 0) & (rows < shape[0]) & (columns >= 0) & (columns < shape[1])
        tiers[rows[inside], columns[inside]] = wall.tier
        masonry[rows[inside], columns[inside]] = wall.masonry
    return Walls(shape[1], tiers.tobytes()), masonry.tobytes()


def _cells_of(file: LevelFile, wall: Wall) -> Cells:
    cells = _cells_along(wall.path)
    if wall.ring or len(wall.path) == 1:  # Such a path was once ignored, so a place may start on it.
        cells = cells[:, (cells != _cells_along([file.start])).any(axis=0)]
    if wall.ring:
        x, y, radius = wall.ring
        ways = map(unit, range(0, TURN + 1, 100))
        ring = _cells_along([(x + radius * dx, y + radius * dy * SQUASH) for dx, dy in ways])
        cells = np.hstack([cells, ring])
    return cells


def _cells_along(corners: Sequence[Spot]) -> Cells:
    """The cells of a wall from corner to corner. Each joins the last along an edge, so that a ring is closed.

    They are worked out as arrays, since a file's walls can cross the place thousands of times.
    """
    cells = np.array([(int(y // CELL), int(x // CELL)) for x, y in corners], np.int32).reshape(-1, 2).T
    spans = cells[:, 1:] - cells[:, :-1]
    steps = abs(spans[0]) + abs(spans[1])
    stretch = np.repeat(np.arange(len(steps)), steps)
    taken = np.arange(1, len(stretch) + 1) - (steps.cumsum() - steps)[stretch]
    total = steps[stretch]
    down = (2 * taken * abs(spans[0])[stretch] + total) // (2 * total)
    gone = np.array([down, taken - down]) * np.sign(spans)[:, stretch]
    return np.hstack([cells[:, :1], cells[:, stretch] + gone])


def arranged(group: Group) -> list[Thing]:
    """The things of a group whose places the file fixes: all but the scattered ones."""
    spots: list[Spot] = list(group.at)
    count = group.count
    if group.line:
        (x, y), (to_x, to_y) = group.line
        gaps = max(1, count - 1)
        spots += [(x + (to_x - x) * n / gaps, y + (to_y - y) * n / gaps) for n in range(count)]
    elif group.ring:
        x, y, radius = group.ring
        ways = (unit(TURN * (2 * n + 1) // (2 * count)) for n in range(count))
        spots += [(x + radius * dx, y + radius * dy * SQUASH) for dx, dy in ways]
    elif group.block:
        spots += _in_rows(group.block, count)
    return [Thing(group, group.kind, float(x), float(y)) for x, y in spots]


def _in_rows(corners: Corners, count: int) -> list[Spot]:
    """Rows and columns from corner to corner, about as far apart each way."""
    (x, y), (to_x, to_y) = corners
    width, height = to_x - x, to_y - y
    rows = max(1, min(count, round(sqrt(count * (abs(height) + 1) / (abs(width) + 1)))))
    columns = ceil(count / rows)
    across, down = width / max(1, columns - 1), height / max(1, rows - 1)
    return [(x + across * (n % columns), y + down * (n // columns)) for n in range(count)]
