"""Where to be: a flood outward from the tank, a few cells a tick, that scores each cell it reaches."""

from heapq import heappop, heappush

from smithereens.core.game import ticks
from smithereens.core.geometry import length
from smithereens.games.tanks.bots.errands import errands
from smithereens.games.tanks.bots.hazards import passing_tolls, standing_tolls
from smithereens.games.tanks.bots.mind import Mind, Search, Temper
from smithereens.games.tanks.bots.targets import (
    can_see,
    is_impatient,
    keeps_to_habit,
    kegs_for,
    needs_a_blast,
)
from smithereens.games.tanks.rules.flight import cast
from smithereens.games.tanks.rules.hedges import SEEN_WITHIN
from smithereens.games.tanks.rules.kinds import KINDS, PLAYER
from smithereens.games.tanks.rules.lamp import from_middle, lamp_radius
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.rules.table import BLAZE, CORK, FLOOR, HEDGE, HOLE, ICE, PIPE, SAND, Table

CELLS_PER_TICK = 14
"""The quota of the search."""
USUAL_CELLS = 200
"""An enemy looks no further than this many cells until it is impatient, however large the table."""

# What a step costs. A cell that has no toll cannot be entered.
_STRAIGHT = 10
_DIAGONAL = 14
_TOLLS = {FLOOR: 0, ICE: 2, SAND: 10, HEDGE: 0, BLAZE: 600, PIPE: 0}
_TOLLS_WITH_A_MINE = _TOLLS | {CORK: 110}

# What counts against a goal, in cells.
_PER_STEP_COST = 0.012
_PER_STANDING_TOLL = 0.15
_NO_SIGHT = 3.0
_HEMMED_IN = 0.5
_JITTER = 2.5
_FOOTING = {FLOOR: 1.0, ICE: 2.0, SAND: 3.0, HEDGE: 0.0}
_PER_CELL_FROM_WARD = 0.5
_GUARDING_RANGE = 6.0

_ROCKET_RESPECT = 1.5  # Cells further off that a player stays from a rocket.
_KEG_RANGE = 5.5
_MINING_RANGE = 1.4
_LONGEST_SIGHT = 18.0
_SIGHT_SLACK = 0.75  # A line that ends this near its quarry has reached it, as it must for a keg.
_LAMP_AHEAD_TICKS = ticks(4)


def begin(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> Search:
    here = state.table.index(tank.x, tank.y)
    x, y, fighting_range = _quarry(mind, temper, state, tank)
    hazards = passing_tolls(state, tank)
    wanted = [cell for cell in errands(temper, state, tank) if cell not in hazards]
    return Search([(0, here)], {here: here}, hazards, x, y, fighting_range, here, 1e9, wanted)


def _quarry(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> tuple[float, float, float]:
    """What the tank wants a line on, and from how far."""
    if not mind.foes:
        return tank.x, tank.y, 0.0
    foe = state.tanks[mind.foes[0]]
    to_blast = needs_a_blast(mind, temper, state, foe)
    is_sheltered = temper.is_player and not KINDS[foe.kind].speed and is_impatient(mind, state)
    if (to_blast or is_sheltered) and keeps_to_habit(mind, state) and (kegs := kegs_for(state, tank, foe)):
        return kegs[0].x, kegs[0].y, _KEG_RANGE
    if to_blast:
        return foe.x, foe.y, _KEG_RANGE if tank.mines_out else _MINING_RANGE
    if is_impatient(mind, state) and not can_see(mind, state, tank, foe):
        return foe.x, foe.y, SEEN_WITHIN / 2
    respect = _ROCKET_RESPECT if tank.kind == PLAYER and KINDS[foe.kind].rocket else 0.0
    return foe.x, foe.y, temper.kind.habits.range + respect


def flood(mind: Mind, search: Search, temper: Temper, state: Battlefield, tank: Tank) -> bool:
    """Does one tick's share of Dijkstra's flood. Returns whether the best cell is known."""
    table = state.table
    frontier = search.frontier
    standing = standing_tolls(state)
    tolls = _TOLLS_WITH_A_MINE if temper.kind.mines and not tank.mines_out else _TOLLS
    is_content = not (temper.is_player or search.errands or is_impatient(mind, state))
    if is_content and len(search.came_from) > USUAL_CELLS:
        return True
    for _ in range(CELLS_PER_TICK):
        if not frontier or (frontier[0][0] * _PER_STEP_COST >= search.best_score and not search.errands):
            return True
        cost, cell = heappop(frontier)
        if cell in search.errands:
            search.best = cell
            return True
        ground = table.cells[cell]
        if ground in _FOOTING and cell not in search.hazards:
            score = cost * _PER_STEP_COST + _FOOTING[ground] + standing.get(cell, 0) * _PER_STANDING_TOLL
            _weigh(mind, search, temper, state, cell, score)
        if ground == PIPE and search.came_from[cell] not in (cell, table.pipes[cell]):
            _go_through(search, table.pipes[cell], cell, cost)
        else:
            _spread(search, table, cell, cost + standing.get(cell, 0), tolls)
    return False


def _go_through(search: Search, far_end: int, near_end: int, cost: int) -> None:
    """A tank that has driven into a pipe goes on from its far end."""
    if far_end not in search.came_from:
        search.came_from[far_end] = near_end
        heappush(search.frontier, (cost + search.hazards.get(far_end, 0), far_end))


def _spread(search: Search, table: Table, cell: int, cost: int, tolls: dict[int, int]) -> None:
    cells = table.cells
    stride = table.width + 2
    came_from = search.came_from
    hazards = search.hazards
    for near in (cell + 1, cell - 1, cell + stride, cell - stride):
        if near not in came_from and cells[near] in tolls:
            came_from[near] = cell
            heappush(search.frontier, (cost + _STRAIGHT + tolls[cells[near]] + hazards.get(near, 0), near))
    for across, down in ((1, stride), (-1, stride), (1, -stride), (-1, -stride)):
        near = cell + across + down
        if near not in came_from and max(cells[near], cells[cell + across], cells[cell + down]) < BLAZE:
            came_from[near] = cell
            heappush(search.frontier, (cost + _DIAGONAL + tolls[cells[near]] + hazards.get(near, 0), near))


def _weigh(mind: Mind, search: Search, temper: Temper, state: Battlefield, cell: int, score: float) -> None:
    """Keeps `cell` as the goal if it is the best yet. The dear tests come last, and are mostly skipped."""
    table = state.table
    x, y = table.centre(cell)
    dx, dy = search.quarry_x - x, search.quarry_y - y
    gap = length(dx, dy)
    must_close = search.range < SEEN_WITHIN
    score += abs(gap - search.range) * (4.0 if must_close else 1.0 if gap < search.range else 0.6)
    if score >= search.best_score:
        return
    score += mind.rng.fraction() * _JITTER
    for near in table.beside(cell):
        score += _HEMMED_IN * (table.cells[near] >= HOLE)
    if (radius := lamp_radius(state, _LAMP_AHEAD_TICKS)) is not None:
        score += 10 * max(0.0, from_middle(state, x, y) + 1 - radius)
    if temper.is_player and (ward := state.ward) and not is_impatient(mind, state):
        score += _PER_CELL_FROM_WARD * max(0.0, length(ward.x - x, ward.y - y) - _GUARDING_RANGE)
    if score < search.best_score and gap and not must_close:
        is_in_sight = (
            gap < _LONGEST_SIGHT and cast(table, x, y, dx / gap, dy / gap).length >= gap - _SIGHT_SLACK
        )
        if is_in_sight == temper.shuns_sight:
            score += _NO_SIGHT * (10 if is_impatient(mind, state) else 1)
    if score < search.best_score:
        search.best = cell
        search.best_score = score


def route(search: Search, table: Table, tank: Tank) -> list[int]:
    """The way to the goal, from the last cell on it that the tank, which has driven on, stands beside."""
    here = table.index(tank.x, tank.y)
    beside = (here, *table.beside(here))
    cells = [search.best]
    while search.came_from[cells[-1]] != cells[-1]:
        is_far_end = table.pipes.get(cells[-1]) == search.came_from[cells[-1]]
        if cells[-1] == here or (cells[-1] in beside and not is_far_end):
            break
        cells.append(search.came_from[cells[-1]])
    return cells[:-1] if cells[-1] == here and len(cells) > 1 else cells
