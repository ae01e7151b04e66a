"""Guidance that acts in flight. Ballistic Guidance has done its work before the shell leaves."""

from smithereens.core.game import TICK_RATE
from smithereens.core.geometry import length
from smithereens.games.scorched.rules.state import Point, Shell, Yard

HEAT_RANGE = 13.0
_CRUISE = 38.0  # Cells a second.


def steer(yard: Yard, shell: Shell) -> bool:
    """Steers a guided shell. Returns whether guidance took over on this tick."""
    if shell.locked or (toward := _course(yard, shell)) is None:
        return False
    span = length(*toward) or 1.0
    shell.vx, shell.vy = toward[0] / span * _CRUISE, toward[1] / span * _CRUISE
    shell.locked = True
    return True


def _course(yard: Yard, shell: Shell) -> Point | None:
    dx, dy = shell.goal[0] - shell.x, shell.goal[1] - shell.y
    match shell.guidance:
        case "heat_guidance":
            gaps = [
                (tank.centre[0] - shell.x, tank.centre[1] - shell.y) for tank in yard.enemies(shell.owner)
            ]
            nearest = min(gaps, key=lambda gap: length(*gap), default=None)
            return nearest if nearest and length(*nearest) <= HEAT_RANGE else None
        case "horz_guidance" if shell.has_left_owner and _passes(dy, shell.vy):
            return dx, 0.0
        case "vert_guidance" if dy < 0 and _passes(dx, shell.vx):
            return 0.0, -1.0
        case "lazy_boy":
            return dx, dy
    return None


def _passes(gap: float, speed: float) -> bool:
    """Whether this is the tick on which a shell is nearest to closing a gap."""
    return abs(gap) <= max(0.3, 0.55 * abs(speed) / TICK_RATE)


def has_arrived(shell: Shell) -> bool:
    """Whether a guided shell is at its point, where a Lazy Boy goes off even in the open air."""
    ahead = (shell.goal[0] - shell.x) * shell.vx + (shell.goal[1] - shell.y) * shell.vy
    return shell.guidance == "lazy_boy" and shell.locked and ahead <= 0
