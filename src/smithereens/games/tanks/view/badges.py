"""Small pictures for the HUD and the menus."""

from smithereens.games.tanks.rules.level import Layout
from smithereens.games.tanks.rules.table import CORK, HOLE, WOOD
from smithereens.games.tanks.view.board import BITS, KIND_ART, KIND_COLORS, PLAYER_COLORS
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, ink, lit, shaded
from smithereens.ui.pen import Pen
from smithereens.ui.theme import SPENT

_MAP_COLORS = {HOLE: 0x33192CFF, WOOD: 0xFFE3ACFF, CORK: 0x9A4A2AFF}


def draw_badge(pen: Pen, kind: str, x: float, y: float, scale: float = 1.0, *, alive: bool = True) -> None:
    """A kind's emblem on its colour, or a tick once it is destroyed."""
    color = KIND_COLORS[kind] if alive else SPENT
    pen.layer.disc(x, y + 2 * scale, 16.5 * scale, shaded(color, 0.5))
    pen.layer.disc(x, y, 16.5 * scale, lit(color, 0.2 if alive else 0.0), bottom=color)
    if alive:
        pen.layer.sprite(KIND_ART[kind]["emblem"], x, y, 1.2 * scale)
    else:
        pen.icon("check", x, y, 0x8D94B3FF, scale)


def draw_tank_icon(pen: Pen, x: float, y: float, color: Color, scale: float = 1.1) -> None:
    pen.layer.sprite(BITS["hud-tank"], x, y, scale, color=lit(color, 0.15))
    pen.layer.sprite(BITS["hud-tracks"], x, y, scale)


def draw_map(pen: Pen, layout: Layout, area: Rect) -> None:
    """A level from straight above, as large as fits."""
    table, layer = layout.table, pen.layer
    cell = min(area.w / table.width, area.h / table.height)
    top = Rect.around(area.cx, area.cy, cell * table.width, cell * table.height)
    layer.box(top.grown(3), 0x6E3A2CFF, 5)
    layer.box(top, 0xC8945CFF, 2, bottom=0xB27B4AFF)
    for column, row, what in table.features():
        square = Rect(top.x + column * cell, top.y + row * cell, cell, cell)
        layer.box(square.grown(-cell / 16), _MAP_COLORS[what], cell / 2 if what == HOLE else cell / 6)
    tanks = [(PLAYER_COLORS[seat], x, y) for seat, (x, y) in enumerate(layout.starts)]
    for color, x, y in tanks + [(KIND_COLORS[kind], x, y) for kind, x, y in layout.enemies]:
        layer.disc(top.x + x * cell, top.y + y * cell, cell * 0.55 + 1, ink(color))
        layer.disc(top.x + x * cell, top.y + y * cell, cell * 0.55, color)
