"""From cells to the picture and back.

The table is seen from a little in front, so a cell is wider than it is deep, and height is a shift up.
"""

from math import tau
from pathlib import Path

from smithereens.core.trig import TURN
from smithereens.games.tanks.rules.campaign import GAME_ID
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import Tank
from smithereens.games.tanks.rules.table import Table
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import Color
from smithereens.gfx.pictures import Sheet
from smithereens.profile.skies import SkySlot

SKY = SkySlot(GAME_ID, "Toy Tanks", "galaxy")
ART = Path(__file__).parent.parent / "art"
BITS = Sheet(ART / "bits.svg")
TABLETOP = Sheet(ART / "table.svg")
KIND_ART = {kind: Sheet(ART / "kinds" / f"{kind}.svg") for kind in KINDS}

CELL = 50.0
SQUASH = 0.8
DEPTH = CELL * SQUASH
GUN_HEIGHT = 17.0
"""Shells fly at this height, and the pointer aims at it."""
SHADOW = 0x2A123800

PLAYER_COLORS = (0x2F8CF5FF, 0xF0483EFF, 0xFF9A26FF, 0x35C98AFF)
KIND_COLORS = {
    "player": PLAYER_COLORS[0],
    "brown": 0xA4683CFF,
    "ash": 0x929AACFF,
    "teal": 0x16C2B0FF,
    "yellow": 0xFFCC2AFF,
    "pink": 0xFF6699FF,
    "green": 0x62C43AFF,
    "violet": 0x9A5CF0FF,
    "white": 0xEEEAF4FF,
    "black": 0x45405EFF,
}

# The room left round the table for its rim and the HUD, in the screens' units.
_SIDES, _ABOVE, _BELOW = 38, 82, 52
_SMALLEST_VIEW = (16 * CELL, 10 * DEPTH)


def color_of(tank: Tank) -> Color:
    return PLAYER_COLORS[tank.seat] if tank.kind == "player" else KIND_COLORS[tank.kind]


def place(x: float, y: float) -> tuple[float, float]:
    return x * CELL, y * DEPTH


def aloft(x: float, y: float) -> tuple[float, float]:
    """A point at the height of the guns."""
    return x * CELL, y * DEPTH - GUN_HEIGHT


def pick(camera: Camera, pixel_x: float, pixel_y: float) -> tuple[float, float]:
    """The point, at the height of the guns, that is drawn at a pixel."""
    x, y = camera.to_world(pixel_x, pixel_y)
    return x / CELL, (y + GUN_HEIGHT) / DEPTH


def radians(angle: float) -> float:
    return angle * (tau / TURN)


def table_rect(table: Table) -> Rect:
    return Rect(0, 0, *place(table.width, table.height))


def camera_for(table: Table, size: tuple[int, int], hud_zoom: float) -> Camera:
    """Shows the whole table clear of the HUD. A tiny one is not blown up to fill the window."""
    top = table_rect(table)
    view = Rect.around(top.cx, top.cy, max(top.w, _SMALLEST_VIEW[0]), max(top.h, _SMALLEST_VIEW[1]))
    side, above, below = _SIDES * hud_zoom, _ABOVE * hud_zoom, _BELOW * hud_zoom
    return Camera.fitting(view, Rect(side, above, size[0] - 2 * side, size[1] - above - below))
