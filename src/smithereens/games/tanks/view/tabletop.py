"""The mat, the rim, the planks and the blocks, and the light that falls on them."""

from collections import defaultdict
from math import pi
from random import Random

from smithereens.games.tanks.rules.lamp import lamp_radius
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.rules.table import CORK, FLOOR, HOLE, WOOD, Table
from smithereens.games.tanks.view.art import TABLETOP
from smithereens.games.tanks.view.camera import CELL, DEPTH, SQUASH, place, table_rect
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, mix
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite
from smithereens.ui.backdrop import Backdrop

_RIM = 22
_RIM_HEIGHT = 16
_PLANK = 420
_EDGE = 0x3D1D24FF
_SHADE = 0x3A1C4800
_DAYLIGHT = 0x727080FF
_DARK = 0x26284AFF
_BLOCKS_LIT = 0.7  # They stand up into the light, so the shade of the room dims them less.
_PLAIN_BLOCKS = 6
_LETTER_BLOCKS = 4
_INNER_SHINE = 0xFFDCA499
_MAT_TOP = 0x2C5A6BFF
_MAT_BOTTOM = 0x1C3550FF
_MAT_GRID = 0x8FD0D618
_TABLE_SHADOW = 0x0D1024B0
_SIDE_EDGE = 0x2D1522FF
_SIDE = 0x5C2F28FF
_RIM_TOP = 0xC47C48FF
_RIM_BOTTOM = 0x9B5636FF
_RIM_SHINE_TOP = 0xFFDCA4E0
_RIM_SHINE_BOTTOM = 0xFFDCA428
_FAR_WALL_TOP = 0x6E3A2CFF
_FAR_WALL_BOTTOM = 0x53282AFF
_CHEQUER = 0x6B3A2009
_GROOVE = 0x5C2F284C
_GROOVE_SHINE = 0xFFE0A873
_ROOM_LIGHT = 0x82807E00
_WINDOW_LIGHT = 0x9E978600
_LAMP_LIGHT = 0x8E8678FF


def paint(table: Table, backdrop: Backdrop, layer: Layer, area: Rect) -> None:
    """Paints everything that play does not change."""
    top = table_rect(table)
    rng = Random(table.cells.count(WOOD))
    if backdrop.kind == "none":
        _mat(layer, area)
    else:
        backdrop.paint(layer, area)
    _rim(layer, top)
    _planks(layer, table, top, rng)
    for column, row, cell in table.features():
        if cell == HOLE:
            layer.sprite(TABLETOP["hole"], *place(column + 0.5, row + 0.5))
    for column, row, cell in table.features():
        if cell == WOOD:
            _block_shadow(layer, table, column, row)
    layer.box(top._replace(h=12), _SHADE | 0x70, soft=4)
    layer.box(Rect(0, 12, 13, top.h - 12), _SHADE | 0x70, soft=4)
    layer.box(Rect(0, -_RIM_HEIGHT, top.w, top.h + _RIM_HEIGHT), _EDGE, 5, stroke=2.4)
    layer.line((4, top.h + 2.5), (top.w + 2.5, top.h + 2.5), 1.6, _INNER_SHINE)
    layer.line((top.w + 2.5, -10), (top.w + 2.5, top.h + 2.5), 1.6, _INNER_SHINE)


def _mat(layer: Layer, area: Rect) -> None:
    layer.box(area.grown(4), _MAT_TOP, bottom=_MAT_BOTTOM)
    for x in range(int(area.x) // 24 * 24, int(area.right), 24):
        layer.box(Rect(x, area.y, 1, area.h), _MAT_GRID)
    for y in range(int(area.y) // 20 * 20, int(area.bottom), 20):
        layer.box(Rect(area.x, y, area.w, 1), _MAT_GRID)


def _rim(layer: Layer, top: Rect) -> None:
    rim = Rect(-_RIM, -_RIM - _RIM_HEIGHT + 4, top.w + 2 * _RIM, top.h + 2 * _RIM + _RIM_HEIGHT - 6)
    layer.box(rim.moved(10, 20).grown(3), _TABLE_SHADOW, 24, soft=22)
    layer.box(rim.moved(0, 12).grown(1.2), _SIDE_EDGE, 19)
    layer.box(rim.moved(0, 12).grown(-1.2), _SIDE, 17)
    layer.box(rim.grown(1.2), _EDGE, 19)
    layer.box(rim.grown(-1.2), _RIM_TOP, 17, bottom=_RIM_BOTTOM)
    for x, y, span, angle in (
        (0, rim.y, top.w, 0),
        (0, top.h, top.w, 0),
        (-1, 0, top.h, pi / 2),
        (rim.right - 1, 0, top.h, pi / 2),
    ):
        layer.sprite(TABLETOP["rim-grain"], x, y, angle=angle, stretch=span / _PLANK)
    layer.box(rim.grown(-3), _RIM_SHINE_TOP, 15, bottom=_RIM_SHINE_BOTTOM, stroke=2)
    layer.box(Rect(0, -_RIM_HEIGHT, top.w, _RIM_HEIGHT + 8), _FAR_WALL_TOP, 5, bottom=_FAR_WALL_BOTTOM)
    screws = max(1, round(top.h / 130))
    for n in range(screws):
        for x in (-_RIM / 2, top.w + _RIM / 2):
            layer.sprite(TABLETOP["screw"], x, (n + 0.4) * top.h / screws)


def _planks(layer: Layer, table: Table, top: Rect, rng: Random) -> None:
    for row in range(0, table.height, 2):
        x = 0.0
        length = rng.uniform(200, 480)
        rows = min(2, table.height - row)
        while x < top.w:
            if top.w - x - length < 150:
                length = top.w - x
            plank = TABLETOP[f"plank-{rng.randrange(4)}"]
            layer.sprite(plank, x, row * DEPTH, squash=rows / 2, stretch=length / _PLANK)
            x = x + length
            length = rng.uniform(340, 520)
    for row in range(table.height):
        for column in range(row % 2, table.width, 2):
            layer.box(Rect(*place(column, row), CELL, DEPTH), _CHEQUER)
    if min(table.width, table.height) >= 8:
        layer.box(top.grown(-18), _GROOVE, 22, stroke=4)
        layer.box(top.grown(-18).moved(1, 1), _GROOVE_SHINE, 22, stroke=1.3)
        for x, y in ((2, table.height * 0.7), (table.width - 2, table.height - 2)):
            if all(table.at(x + dx, y + dy) == FLOOR for dx in (-0.5, 0.5) for dy in (-0.5, 0.5)):
                layer.sprite(TABLETOP["stamp"], *place(x, y), squash=SQUASH)


def _block_shadow(layer: Layer, table: Table, column: int, row: int) -> None:
    """The block's own square, shifted. Neighbours' shadows tile, so none is darkened twice."""
    top = table_rect(table)
    for reach in (0.45, 1.0):
        x, y = column * CELL + 24 * reach, row * DEPTH + 13 * reach
        layer.box(Rect(x, y, min(CELL, top.w - x), min(DEPTH, top.h - y)), _SHADE | 0x4C, soft=7)


class Blocks:
    """The blocks of a table as it stands, drawn once. Each row is apart, so that tanks can go between."""

    def __init__(self, table: Table) -> None:
        self.rows: defaultdict[int, Layer] = defaultdict(Layer)
        self.cork_shadows = Layer()
        for column, row, cell in table.features():
            if cell >= WOOD:
                self.rows[row].lit = _BLOCKS_LIT
                self.rows[row].sprite(_block_art(table, column, row), *place(column, row))
            if cell == CORK:
                _block_shadow(self.cork_shadows, table, column, row)


def _block_art(table: Table, column: int, row: int) -> Sprite:
    """A block's sprite, which depends only on where it stands."""
    rng = Random(column * 131 + row)
    if table.at(column, row) == CORK:
        return TABLETOP[f"cork-{rng.randrange(2)}"]
    painted = rng.random() < 0.3 and table.at(column, row + 1) < WOOD
    variant = _PLAIN_BLOCKS + rng.randrange(_LETTER_BLOCKS) if painted else rng.randrange(_PLAIN_BLOCKS)
    return TABLETOP[f"wood-{variant}"]


def light(lights: Layer, state: Battlefield, dusk: float) -> Color:
    """Lays the window's light on the table, or the lamp's as `dusk` goes from 0 to 1. Returns the ambient."""
    top = table_rect(state.table)
    day = round(255 * (1 - dusk))
    lights.disc(top.w * 0.45, top.h * 0.45, top.w * 0.52, _ROOM_LIGHT | day, squash=0.7, soft=top.w * 0.55)
    lights.sprite(TABLETOP["window-light"], -40, -50, top.w / 300, color=_WINDOW_LIGHT | int(day * 0.5))
    if (radius := lamp_radius(state)) is not None:
        lights.disc(top.cx, top.cy, radius * CELL, _LAMP_LIGHT, squash=SQUASH, soft=10)
    return mix(_DAYLIGHT, _DARK, round(dusk, 2))
