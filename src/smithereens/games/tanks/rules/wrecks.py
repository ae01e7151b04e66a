"""The end of a tank or a shell, however it comes."""

from smithereens.core.game import Event
from smithereens.core.trig import bearing
from smithereens.games.tanks.rules.events import Cause, Kill
from smithereens.games.tanks.rules.state import Battlefield, Shell, Tank


def destroy(
    state: Battlefield, tank: Tank, by: int | None, cause: Cause, path: list[tuple[float, float]]
) -> Event:
    """Wrecks `tank`. `path` is the way that the blow came, and ends where it landed."""
    tank.alive = False
    tank.died_at = state.tick
    tank.killed_by = by
    tank.vx = tank.vy = 0.0
    (from_x, from_y), (to_x, to_y) = path[-2:]
    return Kill(tank.x, tank.y, tank.seat, tank.kind, by, cause, bearing(to_x - from_x, to_y - from_y), path)


def spend(state: Battlefield, shell: Shell) -> None:
    shell.alive = False
    state.tanks[shell.owner].shells_out -= 1
