"""How tanks come back: wrecks that are wound up again, and boxes that let small tanks out."""

from smithereens.core.game import Event, ticks
from smithereens.core.geometry import close_pairs, distance, length
from smithereens.games.tanks.rules.events import Hatch, Wind
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import TANK_RADIUS, Battlefield, Tank
from smithereens.games.tanks.rules.table import HOLE
from smithereens.games.tanks.rules.wrecks import lid_ticks, run_down

WINDING_REACH = 1.8
WINDING_TICKS = ticks(2.0)
_DAZED_TICKS = ticks(1.0)
"""How long a tank that has just come back has to wait before it can fire."""


def run(state: Battlefield, events: list[Event]) -> None:
    enemies = state.enemies
    tended = _tended_wrecks(enemies)
    for tank in enemies:
        if tank.box is not None:
            _keep_to_box(state, tank, state.tanks[tank.box], events)
        elif tank.died_at is not None:
            _wind(state, tank, tank.seat in tended, events)


def can_be_wound(wreck: Tank) -> bool:
    """Whether a winder can bring a tank back. It cannot mend its own kind, a box's tanks or a boss."""
    kind = KINDS[wreck.kind]
    return wreck.died_at is not None and wreck.box is None and not (kind.winds or kind.boss_part)


def _tended_wrecks(enemies: list[Tank]) -> set[int]:
    """The seats of the wrecks that have a winder beside them."""
    wanted = [tank for tank in enemies if (KINDS[tank.kind].winds if tank.alive else can_be_wound(tank))]
    return {
        b.seat if a.alive else a.seat
        for a, b in close_pairs(wanted, WINDING_REACH)
        if a.alive != b.alive and distance(a, b) <= WINDING_REACH
    }


def _wind(state: Battlefield, wreck: Tank, is_tended: bool, events: list[Event]) -> None:
    rewind_ticks = state.mission.rewind_ticks
    winds_itself = rewind_ticks and state.tick - (wreck.died_at or 0) > rewind_ticks - WINDING_TICKS
    wreck.wound_ticks = min(WINDING_TICKS, wreck.wound_ticks + 1) if winds_itself or is_tended else 0
    if wreck.wound_ticks == WINDING_TICKS and _has_room(state, wreck.x, wreck.y):
        _bring_back(wreck)
        events.append(Wind(wreck.x, wreck.y, wreck.seat))


def _keep_to_box(state: Battlefield, tank: Tank, box: Tank, events: list[Event]) -> None:
    """A box lets out one tank each time that it opens, and its tanks stop when it is destroyed."""
    if tank.alive:
        if not box.alive:
            events.append(run_down(state, tank, box.x, box.y))
        return
    is_opening = box.alive and box.guard != "asleep" and lid_ticks(state, box) == 0
    if not is_opening or box.fired_at == state.tick:
        return
    table = state.table
    for cell in reversed(table.beside(table.index(box.x, box.y))):
        x, y = table.centre(cell)
        if table.cells[cell] < HOLE and _has_room(state, x, y):
            tank.x, tank.y = x, y
            box.fired_at = state.tick
            _bring_back(tank)
            events.append(Hatch(x, y, tank.seat))
            return


def _has_room(state: Battlefield, x: float, y: float) -> bool:
    return all(length(tank.x - x, tank.y - y) >= 2 * TANK_RADIUS for tank in state.tanks if tank.alive)


def _bring_back(tank: Tank) -> None:
    tank.alive = True
    tank.died_at = None
    tank.killed_by = None
    tank.wound_ticks = 0
    tank.reload = _DAZED_TICKS
