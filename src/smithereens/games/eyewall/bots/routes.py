"""Finding a way round the walls that a storm is too small for, or the best place to break through."""

from heapq import heappop, heappush

from smithereens.core.geometry import Placed
from smithereens.games.eyewall.rules.state import Realm, Storm
from smithereens.games.eyewall.rules.walls import CELL

_BREACH_COST = 16
"""Throwing a way through a cell of wall is worth a detour of so many cells."""
_MOST_CELLS_TRIED = 260
_GREED = 2


def find_route(state: Realm, storm: Storm, target: Placed) -> list[int]:
    """The cells from the eye toward a target, as far as a short search gets."""
    walls = state.walls
    columns = walls.columns
    rows = len(walls.tiers) // columns
    strength = storm.strength
    to_column, to_row = int(target.x) // CELL, int(target.y) // CELL
    first = walls.index(storm.x, storm.y)
    came_from = {first: first}
    frontier = [(0, 0, first)]
    nearest = (columns + rows, first)
    for _ in range(_MOST_CELLS_TRIED):
        if not frontier or not nearest[0]:
            break
        _, cost, cell = heappop(frontier)
        row, column = divmod(cell, columns)
        for x, y in ((column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)):
            beside = y * columns + x
            if 0 < x < columns - 1 and 0 < y < rows - 1 and beside not in came_from:
                came_from[beside] = cell
                further = cost + (_BREACH_COST if walls.tiers[beside] > strength else 1)
                left = abs(x - to_column) + abs(y - to_row)
                heappush(frontier, (further + _GREED * left, further, beside))
        nearest = min(nearest, (abs(column - to_column) + abs(row - to_row), cell))
    route = [nearest[1]]
    while route[-1] != first:
        route.append(came_from[route[-1]])
    return route[::-1]


def is_clear(state: Realm, storm: Storm, x: float, y: float) -> bool:
    """Whether the eye can go straight to a point, with room on both sides."""
    walls = state.walls
    strength = storm.strength
    if walls.between(storm.x, storm.y, x, y, strength) is not None:
        return False
    corners = ((-15, -15), (15, -15), (-15, 15), (15, 15))
    return all(
        walls.between(storm.x + dx, storm.y + dy, x + dx, y + dy, strength) is None for dx, dy in corners
    )


def follow(state: Realm, storm: Storm, route: list[int]) -> tuple[tuple[float, float], int | None]:
    """The furthest point of a route's start that can be steered for, and any wall that comes next."""
    walls = state.walls
    here = min(route, key=lambda cell: _gap(walls.centre(cell), storm))
    ahead = route[route.index(here) :][:8]
    breach = next((cell for cell in ahead if walls.tiers[cell] > storm.strength), None)
    if breach is not None:
        ahead = ahead[: ahead.index(breach)]
    for cell in reversed(ahead):
        if is_clear(state, storm, *walls.centre(cell)):
            return walls.centre(cell), breach
    return walls.centre(ahead[0] if ahead else route[0]), breach


def _gap(point: tuple[float, float], storm: Storm) -> float:
    return abs(point[0] - storm.x) + abs(point[1] - storm.y)
