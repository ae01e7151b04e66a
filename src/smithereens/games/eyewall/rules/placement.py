"""Puts a level's walls on their grid, and the things that have patterns in their places."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from smithereens.core.trig import TURN, unit
from smithereens.games.eyewall.rules.level_file import Corners, Group, LevelFile, Wall
from smithereens.games.eyewall.rules.walls import CELL, Walls

SQUASH = 0.8
"""A ring or a scatter is this deep for its width."""

Cell = tuple[int, int]
Spot = tuple[float, float]


class Thing(NamedTuple):
    """One of a group's things, in its place."""

    group: Group
    kind: str
    x: float
    y: float


def build_walls(file: LevelFile) -> tuple[Walls, bytes]:
    """The walls, and for each cell whether it is masonry."""
    columns, rows = ceil(file.size[0] / CELL), ceil(file.size[1] / CELL)
    tiers = bytearray(columns * rows)
    masonry = bytearray(columns * rows)
    for wall in file.walls:
        for cell in _cells_of(file, wall):
            tiers[cell] = wall.tier
            masonry[cell] = wall.masonry
    return Walls(columns, bytes(tiers)), bytes(masonry)


def _cells_of(file: LevelFile, wall: Wall) -> Iterator[int]:
    """The indexes of a wall's cells, as far as it is within the level."""
    columns, rows = ceil(file.size[0] / CELL), ceil(file.size[1] / CELL)
    cells = _cells_along([*wall.path[:1], *wall.path])
    if wall.ring or len(wall.path) == 1:  # Such a path was once ignored, so a place may start on it.
        cells = [cell for cell in cells if cell != _cell_at(file.start)]
    if wall.ring:
        x, y, radius = wall.ring
        ways = map(unit, range(0, TURN + 1, 100))
        cells += _cells_along([(x + radius * dx, y + radius * dy * SQUASH) for dx, dy in ways])
    return (row * columns + column for column, row in cells if 0 <= column < columns and 0 <= row < rows)


def _cell_at(spot: Spot) -> Cell:
    return int(spot[0] // CELL), int(spot[1] // CELL)


def _cells_along(corners: list[Spot]) -> list[Cell]:
    return [cell for start, end in pairwise(map(_cell_at, corners)) for cell in _cells_between(start, end)]


def _cells_between(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells of a straight wall. Each joins the last along an edge, so that a ring is closed."""
    column, row = start
    across, down = abs(end[0] - column), abs(end[1] - row)
    yield start
    for _ in range(across + down):
        if (1 + 2 * abs(column - start[0])) * down < (1 + 2 * abs(row - start[1])) * across:
            column += 1 if end[0] > column else -1
        else:
            row += 1 if end[1] > row else -1
        yield column, row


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
