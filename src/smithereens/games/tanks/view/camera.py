"""The projection from cells to the picture and back, and the camera.

The table is seen from a little in front, so a cell is wider than it is deep, and height is a shift up.
"""

from math import tau

from smithereens.core.trig import TURN
from smithereens.games.tanks.rules.hulls import SHELL_HEIGHT
from smithereens.games.tanks.rules.table import Table
from smithereens.gfx.camera import Camera, Rect
from smithereens.kit.cameras import Margins, fitted_camera
from smithereens.ui.context import Context

CELL = 50.0
SQUASH = 0.8
DEPTH = CELL * SQUASH
GUN_HEIGHT = SHELL_HEIGHT * DEPTH
"""The height at which shells fly, and at which the pointer aims."""

_RIM_AND_HUD = Margins(sides=38, top=82, bottom=52)
_NARROWEST_VIEW = 16 * CELL
_SHALLOWEST_VIEW = 10 * DEPTH


def place(x: float, y: float) -> tuple[float, float]:
    """Where a point of the table is in the picture."""
    return x * CELL, y * DEPTH


def aloft(x: float, y: float) -> tuple[float, float]:
    """Where a point at the height of the guns is in the picture."""
    return x * CELL, y * DEPTH - GUN_HEIGHT


def pick(camera: Camera, pixel_x: float, pixel_y: float) -> tuple[float, float]:
    """The point, at the height of the guns, that is drawn at a pixel."""
    x, y = camera.to_world(pixel_x, pixel_y)
    return x / CELL, (y + GUN_HEIGHT) / DEPTH


def radians(angle: float) -> float:
    return angle * (tau / TURN)


def table_rect(table: Table) -> Rect:
    return Rect(0, 0, *place(table.width, table.height))


def camera_for(context: Context, table: Table) -> Camera:
    """Shows the whole table. A tiny one is not blown up to fill the window."""
    top = table_rect(table)
    view = Rect.around(top.cx, top.cy, max(top.w, _NARROWEST_VIEW), max(top.h, _SHALLOWEST_VIEW))
    return fitted_camera(context, view, _RIM_AND_HUD)
