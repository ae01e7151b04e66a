"""Where to be, and how to get there."""

from heapq import heappop, heappush

from smithereens.core.game import ticks
from smithereens.core.geometry import distance, length
from smithereens.core.trig import bearing
from smithereens.games.tanks.bots.aiming import BLAST_MARGIN
from smithereens.games.tanks.bots.mind import Mind, Search, Temper
from smithereens.games.tanks.rules.flight import cast
from smithereens.games.tanks.rules.kinds import KINDS, PLAYER
from smithereens.games.tanks.rules.lamp import from_middle, lamp_radius
from smithereens.games.tanks.rules.mines import TRIP_RADIUS, can_lay
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.rules.table import CORK, FLOOR, WOOD, Table

CELLS_PER_TICK = 14
"""The quota of the search."""

# What a step costs.
_STRAIGHT = 10
_DIAGONAL = 14
_THROUGH_CORK = 110
_UNDER_TANK = 40
_IN_BLAST = 100
_ON_MINE = 600

# What counts against a goal, in cells.
_PER_STEP_COST = 0.012
_NO_SIGHT = 3.0
_HEMMED_IN = 0.5
_WHIM = 2.5

_ROCKET_RESPECT = 1.5  # Cells further off that a player stays from a rocket.
_ARRIVED = 0.45
_PATIENCE_TICKS = ticks(9)
"""A brain that has not fired for this long goes looking for a clear line, however far round."""
_STALL_TICKS = ticks(0.5)
_LAMP_AHEAD_TICKS = ticks(4)


def plan(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> None:
    """Starts a search when the route has run out or gone stale, and does this tick's share of it."""
    if state.mines and state.mines[-1].id > mind.newest_mine:
        if any(
            mine.id > mind.newest_mine and distance(mine, tank) < 3 * BLAST_MARGIN for mine in state.mines
        ):
            mind.search = None
            mind.route = []
            mind.replan_at = 0
        mind.newest_mine = state.mines[-1].id
    if mind.search is None and state.tick >= mind.replan_at:
        mind.search = _begin(mind, temper, state, tank)
    if mind.search and _flood(mind, mind.search, temper, state, tank):
        mind.route = _route(mind.search, state.table, tank)
        mind.search = None
        mind.replan_at = state.tick + ticks(1.0) + mind.rng.below(ticks(1.0))


def _begin(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> Search:
    table = state.table
    hazards = {table.index(t.x, t.y): _UNDER_TANK for t in state.tanks if t.alive and t is not tank}
    span = range(-int(BLAST_MARGIN) - 1, int(BLAST_MARGIN) + 2)
    for mine in state.mines:
        for x, y in ((int(mine.x) + dx + 0.5, int(mine.y) + dy + 0.5) for dy in span for dx in span):
            gap = length(x - mine.x, y - mine.y)
            if gap < BLAST_MARGIN + 0.3 and table.at(x, y) != WOOD:
                cell = table.index(x, y)
                hazards[cell] = hazards.get(cell, 0) + (_ON_MINE if gap < TRIP_RADIUS + 0.5 else _IN_BLAST)
    quarry = state.tanks[mind.foes[0]]
    here = table.index(tank.x, tank.y)
    fighting_range = temper.kind.habits.range
    if tank.kind == PLAYER and KINDS[quarry.kind].rocket:
        fighting_range += _ROCKET_RESPECT
    return Search([(0, here)], {here: here}, hazards, quarry.x, quarry.y, fighting_range, here, 1e9)


def _flood(mind: Mind, search: Search, temper: Temper, state: Battlefield, tank: Tank) -> bool:
    """Dijkstra's flood, scoring each cell as it is reached. Returns whether the best is known."""
    cells = state.table.cells
    stride = state.table.stride
    frontier = search.frontier
    came_from = search.came_from
    hazards = search.hazards
    impatient = state.tick - mind.fired_at > _PATIENCE_TICKS
    digs = temper.kind.mines and not tank.mines_out
    for _ in range(CELLS_PER_TICK):
        if not frontier or frontier[0][0] * _PER_STEP_COST >= search.best_score:
            return True
        cost, cell = heappop(frontier)
        if cells[cell] == FLOOR and cell not in hazards:
            _weigh(mind, search, state, cell, cost * _PER_STEP_COST, impatient)
        for step in (1, -1, stride, -stride):
            near = cell + step
            if near not in came_from and (cells[near] == FLOOR or (digs and cells[near] == CORK)):
                came_from[near] = cell
                toll = hazards.get(near, 0) + (_THROUGH_CORK if cells[near] else 0)
                heappush(frontier, (cost + _STRAIGHT + toll, near))
        for across, down in ((1, stride), (-1, stride), (1, -stride), (-1, -stride)):
            near = cell + across + down
            if near not in came_from and not (cells[near] or cells[cell + across] or cells[cell + down]):
                came_from[near] = cell
                heappush(frontier, (cost + _DIAGONAL + hazards.get(near, 0), near))
    return False


def _weigh(mind: Mind, search: Search, state: Battlefield, cell: int, score: float, impatient: bool) -> None:
    """Keeps `cell` as the goal if it is the best yet. The dear tests come last, and are mostly skipped."""
    table = state.table
    x, y = table.centre(cell)
    dx, dy = search.quarry_x - x, search.quarry_y - y
    gap = length(dx, dy)
    score += abs(gap - search.range) * (1.0 if gap < search.range else 0.6)
    if score >= search.best_score:
        return
    score += mind.rng.fraction() * _WHIM
    for step in (1, -1, table.stride, -table.stride):
        score += _HEMMED_IN * (table.cells[cell + step] != FLOOR)
    if (radius := lamp_radius(state, _LAMP_AHEAD_TICKS)) is not None:
        score += 10 * max(0.0, from_middle(state, x, y) + 1 - radius)
    if score < search.best_score and gap and cast(table, x, y, dx / gap, dy / gap).length < gap:
        score += _NO_SIGHT * (10 if impatient else 1)
    if score < search.best_score:
        search.best = cell
        search.best_score = score


def _route(search: Search, table: Table, tank: Tank) -> list[int]:
    """The way to the goal, from the last cell on it that the tank, which has driven on, stands beside."""
    here = table.index(tank.x, tank.y)
    beside = (here, here + 1, here - 1, here + table.stride, here - table.stride)
    route = [search.best]
    while route[-1] not in beside and search.came_from[route[-1]] != route[-1]:
        route.append(search.came_from[route[-1]])
    return route[:-1] if route[-1] == here and len(route) > 1 else route


def follow(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> int | None:
    """The stick that takes the tank along its route."""
    route = mind.route
    table = state.table
    while route:
        x, y = table.centre(route[-1])
        gap = length(x - tank.x, y - tank.y)
        if gap > _ARRIVED:
            break
        route.pop()
        if not route and temper.skill.wary:
            mind.replan_at = 0
    if not route or table.cells[route[-1]] == CORK:
        return None
    mind.stalled = 0 if abs(tank.vx) + abs(tank.vy) > temper.kind.speed / 4 else mind.stalled + 1
    if mind.stalled > _STALL_TICKS or gap > 2.5:
        mind.route = []
        mind.stalled = 0
        mind.replan_at = 0
        return None
    return bearing(x - tank.x, y - tank.y)


def wants_mine(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> bool:
    """A mine is for cork that blocks the route, or now and then a trap, if it can be left safely."""
    if not mind.route or mind.dodging or not can_lay(tank):
        return False
    blocked = state.table.cells[mind.route[-1]] == CORK
    every = temper.kind.habits.mine_every
    if not blocked and not (every and mind.rng.chance(temper.skill.glance / ticks(every))):
        return False
    if any(distance(mine, tank) < 2 * BLAST_MARGIN for mine in state.mines):
        return False
    friends = (t for t in state.tanks if t.side == tank.side and t.alive and t is not tank)
    return all(distance(friend, tank) > BLAST_MARGIN + 0.5 for friend in friends)
