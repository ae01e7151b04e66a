"""Laying a plan's roads, as walks on a coarse lattice that keeps them apart."""

from itertools import combinations, pairwise

from smithereens.core.rng import Rng
from smithereens.games.nightfall.generation.parts import Plan
from smithereens.games.nightfall.rules.stage import Cell

Node = tuple[int, int]
"""A column and a row of the lattice."""

_COLUMNS = ((1, 5, 9, 12, 16, 20, 24), (1, 4, 8, 13, 17, 21, 24), (1, 6, 10, 14, 17, 20, 24))
_ROWS = ((1, 4, 8, 11), (1, 5, 8, 11), (1, 4, 7, 11))
_LAST_COLUMN = len(_COLUMNS[0]) - 1
_LAST_ROW = len(_ROWS[0]) - 1
_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_CUT_CORNERS = (0.0, 0.25, 0.6)


def lay_roads(plan: Plan, rng: Rng) -> list[list[Cell]]:
    """The corners of each of a plan's roads, from its gate to its keep."""
    walks = None
    while walks is None:  # Every plan fits the lattice in many ways, and a try is cheap.
        walks = _try_walks(plan, rng)
    columns = rng.choice(_COLUMNS)
    rows = rng.choice(_ROWS)
    cut = _corners_to_cut(walks, rng)
    return [[(columns[x], rows[y]) for x, y in reversed(walk) if (x, y) not in cut] for walk in walks]


def _try_walks(plan: Plan, rng: Rng) -> list[list[Node]] | None:
    """A walk for each road, out from its keep to the edge, or None if one gets stuck."""
    doors = [(rng.between(0, _LAST_COLUMN), rng.between(1, _LAST_ROW)) for _ in range(plan.keeps)]
    if any(abs(one[0] - other[0]) < 2 for one, other in combinations(doors, 2)):
        return None
    taken = {(x, y - above) for x, y in doors for above in (0, 1)}  # A keep hides the node above its door.
    walks: list[list[Node]] = []
    for road in plan.roads:
        walk = walks[0][: road.joins + 1] if road.joins else [doors[road.keep]]
        for _ in range(rng.between(*road.steps)):
            x, y = walk[-1]
            onward = [(x + dx, y + dy) for dx, dy in _DIRECTIONS]
            free = [node for node in onward if node not in taken and _is_on_lattice(node)]
            if not free:
                return None
            walk.append(rng.choice(free))
            taken.add(walk[-1])
        if walk[-1][0] not in (0, _LAST_COLUMN) and walk[-1][1] not in (0, _LAST_ROW):
            return None
        walks.append(walk)
    return walks


def _is_on_lattice(node: Node) -> bool:
    return 0 <= node[0] <= _LAST_COLUMN and 0 <= node[1] <= _LAST_ROW


def _corners_to_cut(walks: list[list[Node]], rng: Rng) -> set[Node]:
    """Some nodes to leave out, so that a road cuts across. None is shared, or next to a keep or another."""
    chance = rng.choice(_CUT_CORNERS)
    cut: set[Node] = set()
    for walk in walks:
        for before, node in pairwise(walk[1:-1]):
            is_shared = sum(node in other for other in walks) > 1
            if not is_shared and before not in cut and rng.chance(chance):
                cut.add(node)
    return cut
