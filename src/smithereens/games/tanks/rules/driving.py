"""How tanks move: swing the hull, drive, and slide along whatever is in the way."""

from collections.abc import Sequence

from smithereens.core.game import TICK_RATE
from smithereens.core.geometry import close_pairs, length
from smithereens.core.trig import DEGREE, HALF_TURN, QUARTER_TURN, swing, turned, unit
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import TANK_RADIUS, Battlefield, Tank
from smithereens.games.tanks.rules.table import Table

LINED_UP = 20 * DEGREE
"""A hull this near the stick's direction drives while it finishes its swing."""
_APART = 2 * TANK_RADIUS
_SLACK = 1e-9
_NEIGHBOURLY = _APART + 2 * max(kind.speed for kind in KINDS.values()) / TICK_RATE


def per_tick(degrees_a_second: float) -> int:
    return round(degrees_a_second * DEGREE / TICK_RATE)


def drive_all(state: Battlefield, sticks: Sequence[int | None]) -> None:
    """Moves every living tank by its seat's stick."""
    living = [tank for tank in state.tanks if tank.alive]
    neighbours: dict[int, list[Tank]] = {}
    for a, b in close_pairs(living, _NEIGHBOURLY):
        neighbours.setdefault(a.seat, []).append(b)
        neighbours.setdefault(b.seat, []).append(a)
    for tank in living:
        tank.vx = tank.vy = 0.0
        if (stick := sticks[tank.seat]) is not None:
            _drive(state.table, tank, stick, neighbours.get(tank.seat, ()))


def _drive(table: Table, tank: Tank, stick: int, others: Sequence[Tank]) -> None:
    kind = KINDS[tank.kind]
    if not kind.speed:
        return
    in_reverse = abs(swing(tank.hull, stick)) > QUARTER_TURN
    facing = stick + HALF_TURN if in_reverse else stick
    tank.hull = turned(tank.hull, facing, per_tick(kind.hull_turn))
    if abs(swing(tank.hull, facing)) > LINED_UP:
        return
    dx, dy = unit(tank.hull)
    stride = (-kind.speed if in_reverse else kind.speed) / TICK_RATE
    x, y = tank.x + dx * stride, tank.y + dy * stride
    for other in others:
        x, y = _pushed_from(x, y, other.x, other.y, _APART)
    x, y = clear_of_blocks(table, x, y)
    if others and any(length(x - other.x, y - other.y) < _APART - _SLACK for other in others):
        return  # Wedged between a tank and something else.
    tank.vx, tank.vy = (x - tank.x) * TICK_RATE, (y - tank.y) * TICK_RATE
    tank.x, tank.y = x, y


def clear_of_blocks(table: Table, x: float, y: float) -> tuple[float, float]:
    """The nearest place to (x, y), which is over floor, where a tank touches no block, hole or rim.

    A corner pushes only where neither face beside it does, so a row of blocks has no seams.
    """
    cells = table.cells
    stride = table.width + 2
    column, row = int(x), int(y)
    index = (row + 1) * stride + column + 1
    side_x = -1 if x - column < TANK_RADIUS else 1 if column + 1 - x < TANK_RADIUS else 0
    side_y = -1 if y - row < TANK_RADIUS else 1 if row + 1 - y < TANK_RADIUS else 0
    edge_x, edge_y = column + (side_x > 0), row + (side_y > 0)
    face_x = side_x and cells[index + side_x]
    face_y = side_y and cells[index + side_y * stride]
    if face_x or face_y:
        return edge_x - side_x * TANK_RADIUS if face_x else x, edge_y - side_y * TANK_RADIUS if face_y else y
    if side_x and side_y and cells[index + side_x + side_y * stride]:
        return _pushed_from(x, y, edge_x, edge_y, TANK_RADIUS)
    return x, y


def _pushed_from(x: float, y: float, from_x: float, from_y: float, gap: float) -> tuple[float, float]:
    dx, dy = x - from_x, y - from_y
    apart = length(dx, dy)
    if not 0.0 < apart < gap:
        return x, y
    return from_x + dx / apart * gap, from_y + dy / apart * gap
