"""Small pictures for the HUD and the menus."""

from collections.abc import Sequence

from smithereens.games.tanks.rules.kinds import WARD
from smithereens.games.tanks.rules.layout import Layout
from smithereens.games.tanks.rules.table import BUMPER, CORK, HEDGE, HOLE, ICE, KEG, PIPE, SAND, WOOD
from smithereens.games.tanks.view.art import BITS, KIND_ART, KIND_COLORS, PLAYER_COLORS, UPGRADE_ART
from smithereens.games.tanks.view.places import LOOKS
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, ink, lit, shaded
from smithereens.kit.minimap import Minimap
from smithereens.ui.pen import Pen
from smithereens.ui.theme import SPENT, TEXT

_MAP_COLORS = {
    HOLE: 0x33192CFF,
    WOOD: 0xFFE3ACFF,
    CORK: 0x9A4A2AFF,
    ICE: 0xA8DCF8FF,
    SAND: 0xF0D490FF,
    HEDGE: 0x4FAE46FF,
    BUMPER: 0xE0409CFF,
    KEG: 0xE03028FF,
    PIPE: 0x3A4A70FF,
}
_FLAT = (ICE, SAND)
_ROUND = (HOLE, KEG, PIPE, HEDGE)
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


def draw_upgrades(pen: Pen, upgrades: Sequence[str], x: float, y: float, pitch: float = 32) -> None:
    """A row of upgrades, from `x` rightward."""
    for number, name in enumerate(upgrades):
        pen.layer.sprite(UPGRADE_ART[f"{name}-badge"], x + (number + 0.5) * pitch, y, min(1.0, pitch / 28))


def draw_tank_icon(pen: Pen, x: float, y: float, color: Color, scale: float = 1.1) -> None:
    pen.layer.sprite(BITS["hud-tank"], x, y, scale, color=lit(color, 0.15))
    pen.layer.sprite(BITS["hud-tracks"], x, y, scale)


def draw_map(pen: Pen, layout: Layout, area: Rect) -> None:
    """A level from straight above, as large as fits."""
    table = layout.table
    minimap = Minimap(pen.layer, (table.width, table.height), area)
    look = LOOKS[layout.place]
    pen.layer.box(minimap.rect.grown(3), shaded(look.rim), 5)
    pen.layer.box(minimap.rect, shaded(look.floor_color, 0.05), 2, bottom=shaded(look.floor_color, 0.18))
    for column, row, what in table.features():
        if what in _FLAT:
            minimap.cell(column, row, _MAP_COLORS[what], grow=1 / 32)
        else:
            minimap.cell(
                column, row, _MAP_COLORS[what], grow=-1 / 16, radius=1 / 2 if what in _ROUND else 1 / 6
            )
    for flag in layout.flags:
        pen.icon("flag", *minimap.point(*flag), TEXT, minimap.scale / 18)
    tanks = [(PLAYER_COLORS[seat], x, y) for seat, (x, y) in enumerate(layout.starts)]
    tanks += [(KIND_COLORS[kind], x, y) for kind, x, y in layout.enemies]
    tanks += [(KIND_COLORS[WARD], *layout.ward)] if layout.ward else []
    for color, x, y in tanks:
        minimap.disc(x, y, 0.55 + 1 / minimap.scale, ink(color))
        minimap.disc(x, y, 0.55, color)
