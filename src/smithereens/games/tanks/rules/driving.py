"""How tanks move: swing the hull, drive, and slide along whatever is in the way."""

from collections.abc import Sequence
from functools import cache

from smithereens.core.game import TICK_RATE, Event
from smithereens.core.geometry import close_pairs, length
from smithereens.core.trig import DEGREE, HALF_TURN, QUARTER_TURN, TURN, swing, turned, unit
from smithereens.games.tanks.rules.events import Pipe
from smithereens.games.tanks.rules.kinds import KINDS, Kind
from smithereens.games.tanks.rules.state import TANK_RADIUS, Battlefield, Tank
from smithereens.games.tanks.rules.table import FLOOR, HOLE, ICE, PIPE, SAND, Table
from smithereens.games.tanks.rules.upgrades import kind_of

LINED_UP = 20 * DEGREE
"""A hull this near the stick's direction drives while it finishes its swing."""
SAND_PACE = 0.5
ICE_GRIP = 0.045
"""On ice, the share of the way from its velocity to the one it wants that a tank gets in a tick."""
SLIDE_SECONDS = 1 / (ICE_GRIP * TICK_RATE)
"""A tank that lets go on ice slides as far as it would have driven in this time."""
_STOPPED = 0.12  # Cells a second. Any slower, and a slide ends.
_APART = 2 * TANK_RADIUS
_SLACK = 1e-9
_LONGEST_STRIDE = 0.1  # No tank goes further in a tick.
_NEIGHBOURLY = _APART + 2 * _LONGEST_STRIDE
_BOSS_GIRTH = TANK_RADIUS * (max(kind.size for kind in KINDS.values()) - 1)


@cache
def per_tick(degrees_a_second: float) -> int:
    return round(degrees_a_second * DEGREE / TICK_RATE)


def surface_under(table: Table, tank: Tank, kind: Kind) -> int:
    """What a tank drives on, as its tracks feel it."""
    return FLOOR if kind.grips else table.cells[(int(tank.y) + 1) * (table.width + 2) + int(tank.x) + 1]


def drive_all(state: Battlefield, sticks: Sequence[int | None], events: list[Event]) -> None:
    """Moves every living tank by its seat's stick."""
    living = [tank for tank in state.tanks if tank.alive]
    neighbours: dict[int, list[Tank]] = {}
    for a, b in close_pairs(living, _NEIGHBOURLY + _BOSS_GIRTH if state.boss else _NEIGHBOURLY):
        neighbours.setdefault(a.seat, []).append(b)
        neighbours.setdefault(b.seat, []).append(a)
    entering = []
    for tank in living:
        stick = sticks[tank.seat]
        is_moving = stick is not None or tank.vx or tank.vy
        if is_moving and _drive(state.table, tank, stick, neighbours.get(tank.seat, ())):
            entering.append(tank)
    for tank in entering:
        _go_through_pipe(state.table, tank, living, events)


def _drive(table: Table, tank: Tank, stick: int | None, others: Sequence[Tank]) -> bool:
    """Returns whether the tank has driven into a pipe."""
    kind = kind_of(tank)
    if not kind.speed:
        return False
    vx, vy = (0.0, 0.0) if stick is None else _steer(tank, kind, stick)
    surface = surface_under(table, tank, kind)
    if surface == SAND:
        vx, vy = vx * SAND_PACE, vy * SAND_PACE
    elif surface == ICE and (vx or vy or length(tank.vx, tank.vy) > _STOPPED):
        vx, vy = tank.vx + (vx - tank.vx) * ICE_GRIP, tank.vy + (vy - tank.vy) * ICE_GRIP
    tank.vx = tank.vy = 0.0
    if not (vx or vy):
        return False
    x, y = tank.x + vx / TICK_RATE, tank.y + vy / TICK_RATE
    for other in others:
        x, y = _pushed_from(x, y, other.x, other.y, _gap(tank, other))
    x, y = clear_of_blocks(table, x, y)
    if others and any(length(x - other.x, y - other.y) < _gap(tank, other) - _SLACK for other in others):
        return False  # Wedged between a tank and something else.
    enters_pipe = (
        bool(table.pipes) and table.index(x, y) != table.index(tank.x, tank.y) and table.at(x, y) == PIPE
    )
    tank.vx, tank.vy = (x - tank.x) * TICK_RATE, (y - tank.y) * TICK_RATE
    tank.x, tank.y = x, y
    return enters_pipe


def _steer(tank: Tank, kind: Kind, stick: int) -> tuple[float, float]:
    """Swings the hull toward the stick, and returns the velocity that the tracks then give."""
    in_reverse = abs(swing(tank.hull, stick)) > QUARTER_TURN
    facing = (stick + HALF_TURN) % TURN if in_reverse else stick
    if tank.hull != facing:
        tank.hull = turned(tank.hull, facing, per_tick(kind.hull_turn))
        if abs(swing(tank.hull, facing)) > LINED_UP:
            return 0.0, 0.0
    dx, dy = unit(tank.hull)
    speed = -kind.speed if in_reverse else kind.speed
    return dx * speed, dy * speed


def _gap(tank: Tank, other: Tank) -> float:
    """How near a tank can come to another. Only the large parts of a boss keep it further off than usual."""
    return _APART if KINDS[tank.kind].boss_part else TANK_RADIUS * (1 + max(1.0, KINDS[other.kind].size))


def _go_through_pipe(table: Table, tank: Tank, living: list[Tank], events: list[Event]) -> None:
    """Moves a tank to the far end of its pipe. While another tank is there, the pipe is only floor."""
    near_end = table.index(tank.x, tank.y)
    x, y = table.centre(table.pipes[near_end])
    if all(other is tank or length(other.x - x, other.y - y) >= _gap(tank, other) for other in living):
        events.append(Pipe(*table.centre(near_end), x, y, tank.seat))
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
    face_x = side_x and HOLE <= cells[index + side_x] < PIPE
    face_y = side_y and HOLE <= cells[index + side_y * stride] < PIPE
    if face_x or face_y:
        return edge_x - side_x * TANK_RADIUS if face_x else x, edge_y - side_y * TANK_RADIUS if face_y else y
    if side_x and side_y and HOLE <= cells[index + side_x + side_y * stride] < PIPE:
        return _pushed_from(x, y, edge_x, edge_y, TANK_RADIUS)
    return x, y


def _pushed_from(x: float, y: float, from_x: float, from_y: float, gap: float) -> tuple[float, float]:
    dx, dy = x - from_x, y - from_y
    apart = length(dx, dy)
    if not 0.0 < apart < gap:
        return x, y
    return from_x + dx / apart * gap, from_y + dy / apart * gap
