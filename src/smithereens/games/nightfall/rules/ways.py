"""A lamplighter's way across the map. Only rock is in the way."""

from functools import lru_cache

from smithereens.games.nightfall.rules.land import Land
from smithereens.games.nightfall.rules.stage import WALL, Cell

_STRAIGHT_THEN_DIAGONAL = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


def way_between(land: Land, start: Cell, goal: Cell) -> list[Cell] | None:
    """The cells to walk through, with the goal first, or None if rock shuts the goal off."""
    if not land.has_walls:
        return [goal]
    next_steps = _steps_toward(land, goal)
    if start not in next_steps:
        return None
    way = [start]
    while way[-1] != goal:
        way.append(next_steps[way[-1]])
    return way[:0:-1] or [goal]


@lru_cache(maxsize=32)
def _steps_toward(land: Land, goal: Cell) -> dict[Cell, Cell]:
    """For each cell that a goal can be reached from, the next cell on the way. A breadth-first search."""

    def is_open(cell: Cell) -> bool:
        return land.cells.get(cell, WALL) != WALL

    steps = {goal: goal}
    frontier = [goal]
    for column, row in frontier:
        for dx, dy in _STRAIGHT_THEN_DIAGONAL:
            cell = column + dx, row + dy
            if cell not in steps and is_open(cell) and is_open((cell[0], row)) and is_open((column, cell[1])):
                steps[cell] = column, row
                frontier.append(cell)
    return steps
