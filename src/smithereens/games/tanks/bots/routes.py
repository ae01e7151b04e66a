"""Keeping to a route, and the mines that are laid along it. `search.py` finds the route."""

from smithereens.core.game import ticks
from smithereens.core.geometry import distance, length
from smithereens.core.trig import bearing
from smithereens.games.tanks.bots import search
from smithereens.games.tanks.bots.hazards import BLAST_MARGIN
from smithereens.games.tanks.bots.mind import Mind, Temper
from smithereens.games.tanks.bots.targets import needs_a_blast
from smithereens.games.tanks.rules.blasts import BLAST_RADIUS
from smithereens.games.tanks.rules.driving import SLIDE_SECONDS, surface_under
from smithereens.games.tanks.rules.mines import can_lay
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.rules.table import BLAZE, CORK, ICE, PIPE

_ARRIVED = 0.45
_ARRIVED_ON_ICE = 0.7
_CELLS_PER_RESTING_TICK = 4
_CLEAR_OF_SHELLS = 3.0
_LOST = 2.5
_STALL_TICKS = ticks(0.5)


def plan(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> None:
    """Starts a search when the route has run out or gone stale, and does this tick's share of it."""
    if state.mines and state.mines[-1].id > mind.newest_mine:
        if any(
            mine.id > mind.newest_mine and distance(mine, tank) < 3 * BLAST_MARGIN for mine in state.mines
        ):
            mind.search = None
            _drop_route(mind)
        mind.newest_mine = state.mines[-1].id
    if mind.search is None and state.tick >= mind.replan_at:
        mind.search = search.begin(mind, temper, state, tank)
    if mind.search and search.flood(mind, mind.search, temper, state, tank):
        mind.route = search.route(mind.search, state.table, tank)
        # A long search earns a long rest, so that a tank costs no more on a large table than on a small one.
        earned = 0 if temper.is_player else len(mind.search.came_from) // _CELLS_PER_RESTING_TICK
        rest = max(ticks(1.0), earned)
        mind.search = None
        mind.replan_at = state.tick + rest + mind.rng.below(ticks(1.0))


def _drop_route(mind: Mind) -> None:
    mind.route = []
    mind.stalled = 0
    mind.replan_at = 0


def follow(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> int | None:
    """The stick that takes the tank along its route."""
    route = mind.route
    if not route:
        return None
    table = state.table
    on_ice = surface_under(table, tank, temper.kind) == ICE
    while route:
        x, y = table.centre(route[-1])
        gap = length(x - tank.x, y - tank.y)
        is_through = route[-1] in table.pipes and table.pipes[route[-1]] == table.index(tank.x, tank.y)
        near_enough = _ARRIVED_ON_ICE if on_ice and table.cells[route[-1]] != PIPE else _ARRIVED
        if not is_through and gap > near_enough:
            break
        route.pop()
        if not route and temper.skill.wary:
            mind.replan_at = 0
    if not route or table.cells[route[-1]] in (CORK, BLAZE):
        return None
    if route[-1] in table.pipes and _is_under_fire(state, table.pipes[route[-1]]):
        return None
    mind.stalled = 0 if abs(tank.vx) + abs(tank.vy) > temper.kind.speed / 4 else mind.stalled + 1
    if mind.stalled > _STALL_TICKS or gap > _LOST:
        if mind.search and gap > _LOST:
            mind.search = None
        _drop_route(mind)
        return None
    if on_ice:  # Steer against the slide.
        x, y = x - tank.vx * SLIDE_SECONDS / 2, y - tank.vy * SLIDE_SECONDS / 2
    return bearing(x - tank.x, y - tank.y)


def _is_under_fire(state: Battlefield, cell: int) -> bool:
    """Whether a shell is near the far end of a pipe, or is yet to come out of it."""
    x, y = state.table.centre(cell)
    return any(
        length(shell.x - x, shell.y - y) < _CLEAR_OF_SHELLS
        or any(leg.miss(x, y) < 1 for leg in shell.path[shell.leg + 1 :])
        for shell in state.shells
    )


def wants_mine(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> bool:
    """Whether to lay a mine: for cork in the way, a foe that needs a blast, or a trap, if it is safe."""
    if mind.dodging or not can_lay(tank) or not _has_use_for_mine(mind, temper, state, tank):
        return False
    if any(distance(mine, tank) < 2 * BLAST_MARGIN for mine in state.mines):
        return False
    friends = (t for t in state.tanks if t.side == tank.side and t.alive and t is not tank)
    return all(distance(friend, tank) > BLAST_MARGIN + 0.5 for friend in friends)


def _has_use_for_mine(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> bool:
    for foe in (state.tanks[seat] for seat in mind.foes):
        if needs_a_blast(mind, temper, state, foe) and distance(foe, tank) < BLAST_RADIUS - 0.25:
            return True
    if not mind.route:
        return False
    if state.table.cells[mind.route[-1]] == CORK:
        return True
    every = temper.mine_every
    return bool(every) and mind.rng.chance(temper.skill.glance / ticks(every))
