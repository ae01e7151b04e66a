"""How the map lies in the picture: seen from above and in front, so a cell is wider than it is deep."""

from collections.abc import Callable
from math import floor
from pathlib import Path

from smithereens.games.nightfall.rules.land import middle
from smithereens.games.nightfall.rules.site import Cell, Site
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sheet

Standing = tuple[float, Callable[[Layer], None]]
"""How far down the picture a thing stands, and how to draw it."""

CELL, DEPTH = 48, 40
SQUASH = DEPTH / CELL
PLAYER_COLORS = (0x5CC8FFFF, 0xFF7A9CFF, 0x8CE070FF, 0xFFD040FF)

ART = Path(__file__).parent.parent / "art"
TOWER_ART = Sheet(ART / "towers.svg")
ENEMY_ART = Sheet(ART / "enemies.svg")
SCENERY = Sheet(ART / "scenery.svg")
KEEP_ART = Sheet(ART / "keep.svg")

_SIDE, _ABOVE, _BELOW = 16, 96, 104  # What the HUD takes round the map, in the screens' units.
_CLOSEST = 1.6


def place(x: float, y: float) -> tuple[float, float]:
    return x * CELL, y * DEPTH


def place_of(cell: Cell) -> tuple[float, float]:
    return place(*middle(cell))


def camera_for(site: Site, size: tuple[int, int], ui_zoom: float) -> Camera:
    room = Rect(
        _SIDE * ui_zoom,
        _ABOVE * ui_zoom,
        size[0] - 2 * _SIDE * ui_zoom,
        size[1] - (_ABOVE + _BELOW) * ui_zoom,
    )
    width, height = place(site.width, site.height)
    least = room.h / ui_zoom / _CLOSEST
    return Camera.fitting(Rect.around(width / 2, height / 2, width, max(height, least)), room)


def pick(camera: Camera, pixel_x: float, pixel_y: float) -> Cell:
    x, y = camera.to_world(pixel_x, pixel_y)
    return floor(x / CELL), floor(y / DEPTH)
