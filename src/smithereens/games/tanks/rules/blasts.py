"""Blasts, and those that come at a set time: lobbed bombs, lit kegs and blasting caps."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import distance, length
from smithereens.core.trig import bearing, swing, unit
from smithereens.games.tanks.rules.events import Boom, Cause, Cork, Lob, Puff
from smithereens.games.tanks.rules.flight import FREE_TURNS, fly
from smithereens.games.tanks.rules.hedges import ignite
from smithereens.games.tanks.rules.state import Battlefield, Bomb, Tank
from smithereens.games.tanks.rules.table import CORK, FLOOR, KEG, LIT_KEG
from smithereens.games.tanks.rules.upgrades import kind_of
from smithereens.games.tanks.rules.wrecks import spend, strike

BLAST_RADIUS = 2.5
"""Whatever has its centre this near a mine or a keg is destroyed, wall or no wall."""
BOMB_RADIUS = 1.4
CAP_RADIUS = 1.3
KEG_FUSE_TICKS = ticks(0.3)
"""How long after a blast reaches a keg it goes off. One that is shot goes off at once."""
LOB_TICKS = ticks(1.8)
SHORTEST_LOB = 3.0
LONGEST_LOB = 20.0


def explode(
    state: Battlefield,
    x: float,
    y: float,
    radius: float,
    owner: int | None,
    cause: Cause,
    events: list[Event],
) -> None:
    events.append(Boom(x, y, radius, cause))
    for tank in state.tanks:
        if tank.alive and length(tank.x - x, tank.y - y) <= radius and not kind_of(tank).blast_proof:
            events.append(strike(state, tank, owner, cause, [(x, y), (tank.x, tank.y)]))
    for shell in state.shells:
        if shell.alive and length(shell.x - x, shell.y - y) <= radius:
            spend(state, shell)
            events.append(Puff(shell.x, shell.y))
    for mine in state.mines:
        if length(mine.x - x, mine.y - y) <= radius:
            mine.fuse = 0
    _wreck_table(state, state.table.within(x, y, radius), owner, events)


def _wreck_table(state: Battlefield, cells: list[int], owner: int | None, events: list[Event]) -> None:
    table = state.table
    cleared = [cell for cell in cells if table.cells[cell] == CORK]
    for cell in cleared:
        table.put(cell, FLOOR)
        events.append(Cork(*table.centre(cell)))
    _retrace(state, cleared)
    for cell in cells:
        light_keg(state, cell, owner, KEG_FUSE_TICKS)
        ignite(state, cell, owner, events)


def _retrace(state: Battlefield, cleared: list[int]) -> None:
    """Works out again the rest of each flight that would have met a cell which is now floor."""
    if not cleared:
        return
    for shell in state.shells:
        if any(leg.cell in cleared for leg in shell.path[shell.leg :]):
            leg = shell.path[shell.leg]
            free_turns = FREE_TURNS - (shell.leg - shell.bounced)
            shell.path[shell.leg :] = fly(
                state.table, leg.x, leg.y, leg.dx, leg.dy, shell.bounces, free_turns
            )


def light_keg(state: Battlefield, cell: int, owner: int | None, fuse: int) -> None:
    """Lights a cell, if it is a keg."""
    if state.table.cells[cell] == KEG:
        state.table.put(cell, LIT_KEG)
        x, y = state.table.centre(cell)
        state.bombs.append(Bomb("keg", owner, x, y, BLAST_RADIUS, fuse, x, y))


def landing_place(state: Battlefield, tank: Tank, angle: int) -> tuple[float, float]:
    """Where a bomb lobbed at `angle` lands: as far off as the foe who is most nearly in line."""
    foes = [other for other in state.tanks if other.alive and other.side != tank.side]
    in_line = min(
        foes, key=lambda foe: abs(swing(angle, bearing(foe.x - tank.x, foe.y - tank.y))), default=tank
    )
    reach = min(LONGEST_LOB, max(SHORTEST_LOB, distance(tank, in_line)))
    dx, dy = unit(angle)
    x = min(state.table.width - 0.5, max(0.5, tank.x + dx * reach))
    y = min(state.table.height - 0.5, max(0.5, tank.y + dy * reach))
    return x, y


def lob(state: Battlefield, tank: Tank, events: list[Event]) -> None:
    x, y = landing_place(state, tank, tank.turret)
    state.bombs.append(Bomb("bomb", tank.seat, x, y, BOMB_RADIUS, LOB_TICKS, tank.x, tank.y))
    events.append(Lob(tank.x, tank.y, tank.seat, tank.turret))


def count_down(state: Battlefield, events: list[Event]) -> None:
    """Runs every bomb's fuse, and sets off those whose time has come."""
    for bomb in state.bombs:
        bomb.fuse -= 1
    due = [bomb for bomb in state.bombs if bomb.fuse <= 0]
    state.bombs = [bomb for bomb in state.bombs if bomb.fuse > 0]
    for bomb in due:
        if bomb.cause == "keg":
            cell = state.table.index(bomb.x, bomb.y)
            state.table.put(cell, FLOOR)
            _retrace(state, [cell])
        explode(state, bomb.x, bomb.y, bomb.radius, bomb.owner, bomb.cause, events)
