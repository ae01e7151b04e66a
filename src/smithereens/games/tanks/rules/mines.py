"""Laying mines, what sets them off, and their blast."""

from smithereens.core.game import Event, Refused, ticks
from smithereens.core.geometry import close_pairs, distance, length
from smithereens.games.tanks.rules.events import Arm, Boom, Cork, Lay, Puff, Trip
from smithereens.games.tanks.rules.intents import Refusal
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.shells import retrace_all
from smithereens.games.tanks.rules.state import Battlefield, Mine, Tank
from smithereens.games.tanks.rules.table import CORK, Table
from smithereens.games.tanks.rules.wrecks import destroy, spend

BLAST_RADIUS = 2.5
"""Whatever has its centre this near is destroyed, wall or no wall."""
TRIP_RADIUS = 1.1
"""A tank this near sets an armed mine off."""
ARMING_DISTANCE = 1.6
"""A mine arms once its own tank is this far away."""
FUSE_TICKS = ticks(12)
TRIP_TICKS = ticks(0.5)


def can_lay(tank: Tank) -> bool:
    return tank.mines_out < KINDS[tank.kind].mines


def lay(state: Battlefield, tank: Tank, events: list[Event]) -> None:
    if not can_lay(tank):
        events.append(Refused(tank.seat, Refusal.NO_MINE))
        return
    state.mines.append(Mine(state.new_id(), tank.seat, tank.x, tank.y, FUSE_TICKS))
    tank.mines_out += 1
    events.append(Lay(tank.x, tank.y, tank.seat))


def burn_all(state: Battlefield, events: list[Event]) -> None:
    """Arms, trips and counts down every mine, and sets off those whose time has come."""
    if not state.mines:
        return
    for mine in state.mines:
        owner = state.tanks[mine.owner]
        if mine.armed:
            mine.fuse -= 1
        elif not owner.alive or distance(mine, owner) > ARMING_DISTANCE:
            mine.armed = True
            events.append(Arm(mine.x, mine.y))
    _trip(state, events)
    due = [mine for mine in state.mines if mine.fuse <= 0]
    for mine in due:  # The list grows as blasts reach other mines.
        if mine.alive:
            _explode(state, mine, events)
            due += (other for other in state.mines if other.alive and distance(mine, other) <= BLAST_RADIUS)


def _trip(state: Battlefield, events: list[Event]) -> None:
    bodies: list[Mine | Tank] = [mine for mine in state.mines if mine.armed]
    bodies += (tank for tank in state.tanks if tank.alive)
    for a, b in close_pairs(bodies, TRIP_RADIUS):
        mine, other = (a, b) if isinstance(a, Mine) else (b, a)
        tank_is_near = isinstance(other, Tank) and distance(a, b) <= TRIP_RADIUS
        if tank_is_near and isinstance(mine, Mine) and mine.fuse > TRIP_TICKS:
            mine.fuse = TRIP_TICKS
            events.append(Trip(mine.x, mine.y))


def cork_in_blast(table: Table, x: float, y: float) -> list[tuple[float, float]]:
    """The centres of the cork blocks that a mine at (x, y) would clear."""
    reach = range(-int(BLAST_RADIUS) - 1, int(BLAST_RADIUS) + 2)
    near = ((int(x) + dx + 0.5, int(y) + dy + 0.5) for dy in reach for dx in reach)
    return [
        (cx, cy) for cx, cy in near if table.at(cx, cy) == CORK and length(cx - x, cy - y) <= BLAST_RADIUS
    ]


def _explode(state: Battlefield, mine: Mine, events: list[Event]) -> None:
    mine.alive = False
    state.tanks[mine.owner].mines_out -= 1
    events.append(Boom(mine.x, mine.y))
    for tank in state.tanks:
        if tank.alive and distance(mine, tank) <= BLAST_RADIUS:
            events.append(destroy(state, tank, mine.owner, "mine", [(mine.x, mine.y), (tank.x, tank.y)]))
    for shell in state.shells:
        if shell.alive and distance(mine, shell) <= BLAST_RADIUS:
            spend(state, shell)
            events.append(Puff(shell.x, shell.y))
    if cork := cork_in_blast(state.table, mine.x, mine.y):
        for x, y in cork:
            state.table.clear(x, y)
            events.append(Cork(x, y))
        retrace_all(state)
