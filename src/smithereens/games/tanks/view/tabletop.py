"""All that play does not change: the mat, the rim, the floor, and what lies flat on it."""

from math import pi
from random import Random

from smithereens.games.tanks.rules.table import BUMPER, FLOOR, HOLE, WOOD, Table
from smithereens.games.tanks.view import blocks, ground
from smithereens.games.tanks.view.art import SHADE, TABLETOP
from smithereens.games.tanks.view.camera import CELL, DEPTH, SQUASH, place, table_rect
from smithereens.games.tanks.view.places import Look
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade, ink, lit, shaded
from smithereens.gfx.layer import Layer
from smithereens.ui.backdrop import Backdrop

RIM = 22
RIM_HEIGHT = 16
_PLANK = 420
_MAT_GRID = 0x8FD0D618
_TABLE_SHADOW = 0x0D1024B0
_CHEQUER = 0x6B3A2009
_GROOVE = 0x5C2F284C
_GROOVE_SHINE = 0xFFE0A873
_CELLS_PER_DECAL = 45
_PROP_SPACING = 190


def paint(table: Table, look: Look, backdrop: Backdrop, layer: Layer, area: Rect) -> None:
    if backdrop.kind == "none":
        _mat(layer, look, area)
    else:
        backdrop.paint(layer, area)
    _floor(layer, table, look)
    ground.paint_surfaces(layer, table)
    paint_holes_and_shadows(layer, table, look)
    _edges(layer, table, look)


def paint_bare_table(layer: Layer, table: Table, look: Look) -> None:
    """Paints a table with nothing behind it and nothing on it."""
    _floor(layer, table, look)
    _edges(layer, table, look)


def paint_holes_and_shadows(layer: Layer, table: Table, look: Look) -> None:
    """Paints the holes, and the shadows of the blocks that cannot be destroyed."""
    for column, row, cell in table.features():
        if cell == HOLE:
            layer.sprite(look.sprite("hole"), *place(column + 0.5, row + 0.5))
    for column, row, cell in table.features():
        if cell in (WOOD, BUMPER):
            blocks.draw_shadow(layer, table, column, row)


def _floor(layer: Layer, table: Table, look: Look) -> None:
    rng = Random(table.cells.count(WOOD))
    _rim(layer, look, table_rect(table))
    if look.planks:
        _planks(layer, table, look.planks, rng)
    else:
        _tiles(layer, table, look, rng)
    if look.sprites("decal"):
        _decals(layer, table, look, rng)
    elif min(table.width, table.height) >= 8:
        _carving(layer, table)


def _edges(layer: Layer, table: Table, look: Look) -> None:
    _inner_edge(layer, look, table_rect(table))
    _props(layer, look, table_rect(table))


def _mat(layer: Layer, look: Look, area: Rect) -> None:
    layer.box(area.grown(4), look.mat, bottom=shaded(look.mat))
    for x in range(int(area.x) // 24 * 24, int(area.right), 24):
        layer.box(Rect(x, area.y, 1, area.h), _MAT_GRID)
    for y in range(int(area.y) // 20 * 20, int(area.bottom), 20):
        layer.box(Rect(area.x, y, area.w, 1), _MAT_GRID)


def _rim(layer: Layer, look: Look, top: Rect) -> None:
    color = look.rim
    shine = lit(color, 0.7)
    rim = Rect(-RIM, -RIM - RIM_HEIGHT + 4, top.w + 2 * RIM, top.h + 2 * RIM + RIM_HEIGHT - 6)
    layer.box(rim.moved(10, 20).grown(3), _TABLE_SHADOW, 24, soft=22)
    layer.box(rim.moved(0, 12).grown(1.2), shaded(color, 0.88), 19)
    layer.box(rim.moved(0, 12).grown(-1.2), shaded(color, 0.64), 17)
    layer.box(rim.grown(1.2), ink(color), 19)
    layer.box(rim.grown(-1.2), color, 17, bottom=shaded(color, 0.26))
    for x, y, span, angle in (
        (0, rim.y, top.w, 0),
        (0, top.h, top.w, 0),
        (-1, 0, top.h, pi / 2),
        (rim.right - 1, 0, top.h, pi / 2),
    ):
        layer.sprite(TABLETOP["rim-grain"], x, y, angle=angle, stretch=span / _PLANK)
    layer.box(rim.grown(-3), fade(shine, 0.88), 15, bottom=fade(shine, 0.16), stroke=2)
    layer.box(Rect(0, -RIM_HEIGHT, top.w, RIM_HEIGHT + 8), shaded(color, 0.54), 5, bottom=shaded(color, 0.7))
    screws = max(1, round(top.h / 130))
    for n in range(screws):
        for x in (-RIM / 2, top.w + RIM / 2):
            layer.sprite(TABLETOP["screw"], x, (n + 0.4) * top.h / screws)


def _inner_edge(layer: Layer, look: Look, top: Rect) -> None:
    shine = fade(lit(look.rim, 0.7), 0.6)
    layer.box(top._replace(h=12), SHADE | 0x70, soft=4)
    layer.box(Rect(0, 12, 13, top.h - 12), SHADE | 0x70, soft=4)
    layer.box(Rect(0, -RIM_HEIGHT, top.w, top.h + RIM_HEIGHT), ink(look.rim), 5, stroke=2.4)
    layer.line((4, top.h + 2.5), (top.w + 2.5, top.h + 2.5), 1.6, shine)
    layer.line((top.w + 2.5, -10), (top.w + 2.5, top.h + 2.5), 1.6, shine)


def _planks(layer: Layer, table: Table, tint: int, rng: Random) -> None:
    width = table.width * CELL
    for row in range(0, table.height, 2):
        x = 0.0
        length = rng.uniform(200, 480)
        rows = min(2, table.height - row)
        while x < width:
            if width - x - length < 150:
                length = width - x
            plank = TABLETOP[f"plank-{rng.randrange(4)}"]
            layer.sprite(plank, x, row * DEPTH, color=tint, squash=rows / 2, stretch=length / _PLANK)
            x = x + length
            length = rng.uniform(340, 520)
    for row in range(table.height):
        for column in range(row % 2, table.width, 2):
            layer.box(Rect(*place(column, row), CELL, DEPTH), _CHEQUER)


def _tiles(layer: Layer, table: Table, look: Look, rng: Random) -> None:
    """Each sprite covers two cells by two. On a table of odd size, the last overlap those before them."""
    tiles = look.sprites("floor")
    layer.box(table_rect(table), look.floor_color)
    for row in reversed(range(0, table.height, 2)):
        for column in reversed(range(0, table.width, 2)):
            x, y = place(max(0, min(column, table.width - 2)), max(0, min(row, table.height - 2)))
            layer.sprite(
                rng.choice(tiles), x, y, squash=min(1, table.height / 2), stretch=min(1, table.width / 2)
            )


def _carving(layer: Layer, table: Table) -> None:
    top = table_rect(table)
    layer.box(top.grown(-18), _GROOVE, 22, stroke=4)
    layer.box(top.grown(-18).moved(1, 1), _GROOVE_SHINE, 22, stroke=1.3)
    for x, y in ((2, table.height * 0.7), (table.width - 2, table.height - 2)):
        if all(table.at(x + dx, y + dy) == FLOOR for dx in (-0.5, 0.5) for dy in (-0.5, 0.5)):
            layer.sprite(TABLETOP["stamp"], *place(x, y), squash=SQUASH)


def _decals(layer: Layer, table: Table, look: Look, rng: Random) -> None:
    """Scatters stains and scraps, each in a strip of the table of its own and well inside the rim."""
    decals = look.sprites("decal")
    top = table_rect(table)
    strips = top.columns(max(1, table.width * table.height // _CELLS_PER_DECAL), 0)
    for number, strip in enumerate(strips):
        decal = decals[(number + 1) % len(decals)]
        y = top.h * ((number * 0.38 + rng.uniform(0.1, 0.25)) % 1)
        bounds = decal.bounds.moved(strip.cx, y)
        if top.contains(bounds.x, bounds.y) and top.contains(bounds.right, bounds.bottom):
            layer.sprite(decal, strip.cx, y)


def _props(layer: Layer, look: Look, top: Rect) -> None:
    """Leans the place's odds and ends against the outside of the rim."""
    props = look.sprites("prop")
    for number in range(int(top.h // _PROP_SPACING) if props else 0):
        y = (number + 0.55) * _PROP_SPACING
        for side, x in enumerate((-RIM - 8, top.w + RIM + 8)):
            prop = props[(number + side) % len(props)]
            tilt = 0.05 if (number + side) % 2 else -0.04
            layer.sprite(prop, x + 4, y + 5, angle=tilt, color=SHADE | 0x70)
            layer.sprite(prop, x, y, angle=tilt)
