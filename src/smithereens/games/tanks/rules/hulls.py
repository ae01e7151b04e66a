"""The shape that a shell hits, which is the tank as it is drawn.

The table is seen from a little in front, so what is higher is drawn further up it. Against a shell,
a tank's tracks are therefore a little down the table from its centre, and its turret a little up.
The view draws tanks and shells at these heights, which are in cells of depth.
"""

from smithereens.core.geometry import length
from smithereens.core.trig import unit
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import SHELL_RADIUS, Tank

SHELL_HEIGHT = 0.3
TRACKS_FOOT = 0.075
TRACKS_TOP = 0.225
TURRET_TOP = 0.55
HALF_WIDTH = 0.4
_CORNER = 0.13
REACH = 0.93
"""No shell further than this from the centre of a tank of the usual size can touch it."""


def touches(tank: Tank, x: float, y: float) -> bool:
    """Whether a shell at (x, y) touches a tank."""
    kind = KINDS[tank.kind]
    size = kind.size
    across = (x - tank.x) / size
    down = (y - SHELL_HEIGHT - tank.y) / size
    radius = SHELL_RADIUS / size
    if length(across, down + TURRET_TOP) <= kind.turret_radius + radius:
        return True
    ahead_x, ahead_y = unit(tank.hull)
    for height in (TRACKS_FOOT, TRACKS_TOP):
        past_end = abs(across * ahead_x + (down + height) * ahead_y) - (kind.half_length - _CORNER)
        past_side = abs((down + height) * ahead_x - across * ahead_y) - (HALF_WIDTH - _CORNER)
        if length(max(past_end, 0.0), max(past_side, 0.0)) <= _CORNER + radius:
            return True
    return False
