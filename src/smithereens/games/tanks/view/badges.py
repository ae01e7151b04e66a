"""Small pictures for the HUD and the menus."""

from smithereens.games.tanks.rules.level import Layout
from smithereens.games.tanks.rules.table import CORK, HOLE, WOOD
from smithereens.games.tanks.view.art import BITS, KIND_ART, KIND_COLORS, PLAYER_COLORS
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, ink, lit, shaded
from smithereens.kit.minimap import Minimap
from smithereens.ui.pen import Pen
from smithereens.ui.theme import SPENT

_RIM = 0x6E3A2CFF
_FAR_WOOD = 0xC8945CFF
_NEAR_WOOD = 0xB27B4AFF
_MAP_COLORS = {HOLE: 0x33192CFF, WOOD: 0xFFE3ACFF, CORK: 0x9A4A2AFF}
_TICK = 0x8D94B3FF


def draw_badge(pen: Pen, kind: str, x: float, y: float, scale: float = 1.0, *, alive: bool = True) -> None:
    """A kind's emblem on its colour, or a tick once it is destroyed."""
    color = KIND_COLORS[kind] if alive else SPENT
    pen.layer.disc(x, y + 2 * scale, 16.5 * scale, shaded(color, 0.5))
    pen.layer.disc(x, y, 16.5 * scale, lit(color, 0.2 if alive else 0.0), bottom=color)
    if alive:
        pen.layer.sprite(KIND_ART[kind]["emblem"], x, y, 1.2 * scale)
    else:
        pen.icon("check", x, y, _TICK, scale)


def draw_tank_icon(pen: Pen, x: float, y: float, color: Color, scale: float = 1.1) -> None:
    pen.layer.sprite(BITS["hud-tank"], x, y, scale, color=lit(color, 0.15))
    pen.layer.sprite(BITS["hud-tracks"], x, y, scale)


def draw_map(pen: Pen, layout: Layout, area: Rect) -> None:
    """A level from straight above, as large as fits."""
    table = layout.table
    minimap = Minimap(pen.layer, (table.width, table.height), area)
    pen.layer.box(minimap.rect.grown(3), _RIM, 5)
    pen.layer.box(minimap.rect, _FAR_WOOD, 2, bottom=_NEAR_WOOD)
    for column, row, what in table.features():
        minimap.cell(column, row, _MAP_COLORS[what], grow=-1 / 16, radius=1 / 2 if what == HOLE else 1 / 6)
    tanks = [(PLAYER_COLORS[seat], x, y) for seat, (x, y) in enumerate(layout.starts)]
    tanks += [(KIND_COLORS[kind], x, y) for kind, x, y in layout.enemies]
    for color, x, y in tanks:
        minimap.disc(x, y, 0.55 + 1 / minimap.scale, ink(color))
        minimap.disc(x, y, 0.55, color)
