"""Puts a level's walls on their grid, and its things in their places."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from smithereens.core.geometry import closest_pass, length
from smithereens.core.rng import Rng
from smithereens.core.trig import TURN, unit
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level_file import Circle, Group, LevelFile
from smithereens.games.eyewall.rules.state import MARGIN
from smithereens.games.eyewall.rules.walls import CELL, Walls

ROAD_WIDTH = 64
_SQUASH = 0.8  # A ring or a scatter is this deep for its width.
_SCATTER_TRIES = 12
_FOOTPRINT_CELL = 20

Cell = tuple[int, int]


class Thing(NamedTuple):
    """One of a group's things, in its place."""

    group: Group
    kind: str
    x: float
    y: float


def build_walls(file: LevelFile) -> Walls:
    columns, rows = ceil(file.size[0] / CELL), ceil(file.size[1] / CELL)
    tiers = bytearray(columns * rows)
    for wall in file.walls:
        corners: list[tuple[float, float]] = list(wall.path)
        if wall.ring:
            x, y, radius = wall.ring
            directions = map(unit, range(0, TURN + 1, 100))
            corners = [(x + radius * dx, y + radius * dy * _SQUASH) for dx, dy in directions]
        for start, end in pairwise((int(x // CELL), int(y // CELL)) for x, y in corners):
            for column, row in _cells_between(start, end):
                if 0 <= column < columns and 0 <= row < rows:
                    tiers[row * columns + column] = wall.tier
    return Walls(columns, bytes(tiers))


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


def place_things(file: LevelFile, walls: Walls) -> list[Thing]:
    """What is scattered keeps clear of roads, walls and everything else, or is left out."""
    things = []
    for group in file.things:
        points: list[tuple[float, float]] = list(group.at)
        if group.line:
            (x, y), (to_x, to_y) = group.line
            gaps = max(1, group.count - 1)
            points += [(x + (to_x - x) * n / gaps, y + (to_y - y) * n / gaps) for n in range(group.count)]
        things += [Thing(group, group.kind, float(x), float(y)) for x, y in points]
    taken = {cell for each in things for cell in _footprint(each.x, each.y, KINDS[each.kind].radius + 12)}
    rng = Rng.seeded(len(things))
    for group in file.things:
        if group.scatter and not group.line:
            for _ in range(group.count):
                if spot := _claim_spot(file, walls, group.scatter, KINDS[group.kind].radius, taken, rng):
                    things.append(Thing(group, group.kind, *spot))
    return things


def _footprint(x: float, y: float, radius: float) -> list[Cell]:
    def span(middle: float) -> range:
        return range(int((middle - radius) // _FOOTPRINT_CELL), int((middle + radius) // _FOOTPRINT_CELL) + 1)

    return [(column, row) for row in span(y) for column in span(x)]


def _claim_spot(
    file: LevelFile, walls: Walls, scatter: Circle, radius: float, taken: set[Cell], rng: Rng
) -> tuple[float, float] | None:
    """Finds room within `scatter` for a thing of `radius`, and adds its footprint to `taken`."""
    middle_x, middle_y, reach = scatter
    for _ in range(_SCATTER_TRIES):
        dx, dy = 2 * rng.fraction() - 1, 2 * rng.fraction() - 1
        x, y = float(round(middle_x + dx * reach)), float(round(middle_y + dy * reach * _SQUASH))
        in_bounds = MARGIN < x < file.size[0] - MARGIN and MARGIN < y < file.size[1] - MARGIN
        if length(dx, dy) > 1 or not in_bounds:
            continue
        cells = _footprint(x, y, radius)
        if taken.isdisjoint(cells) and not (
            any(walls.within(x, y, CELL)) or _on_road(file, x, y, radius / 2)
        ):
            taken.update(cells)
            return x, y
    return None


def _on_road(file: LevelFile, x: float, y: float, margin: float) -> bool:
    reach = ROAD_WIDTH / 2 + margin
    stretches = (pair for road in file.roads for pair in pairwise(road))
    return any(
        closest_pass(ax - x, ay - y, bx - ax, by - ay, 1.0) < reach for (ax, ay), (bx, by) in stretches
    )
