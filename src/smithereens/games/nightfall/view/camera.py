"""The projection from cells to the picture and back, and the camera.

The map is seen from in front, so a cell is wider than it is deep.
"""

from collections.abc import Callable
from math import floor

from smithereens.games.nightfall.rules.roads import middle
from smithereens.games.nightfall.rules.stage import Cell, Stage
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.layer import Layer
from smithereens.kit.cameras import Margins, fitted_camera
from smithereens.ui.context import Context

Upright = tuple[float, Callable[[Layer], None]]
"""A thing that has height: how far down the picture it stands, and how to draw it."""

CELL = 48
DEPTH = 40
SQUASH = DEPTH / CELL

_HUD = Margins(sides=16, top=96, bottom=104)
_CLOSEST_ZOOM = 1.6


def place(x: float, y: float) -> tuple[float, float]:
    """Where a point of the map is in the picture."""
    return x * CELL, y * DEPTH


def place_of(cell: Cell) -> tuple[float, float]:
    """Where the middle of a cell is in the picture."""
    return place(*middle(cell))


def pick(camera: Camera, pixel_x: float, pixel_y: float) -> Cell:
    """The cell that is drawn at a pixel."""
    x, y = camera.to_world(pixel_x, pixel_y)
    return floor(x / CELL), floor(y / DEPTH)


def camera_for(context: Context, stage: Stage) -> Camera:
    """Shows the whole map. A tiny one is not blown up to fill the window."""
    width, height = place(stage.width, stage.height)
    least_height = (context.size[1] / context.camera.zoom - _HUD.top - _HUD.bottom) / _CLOSEST_ZOOM
    return fitted_camera(context, Rect.around(width / 2, height / 2, width, max(height, least_height)), _HUD)
