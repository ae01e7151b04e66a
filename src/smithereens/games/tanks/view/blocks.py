"""What stands on the table: blocks, cork, bumpers, kegs and hedges."""

from random import Random

from smithereens.games.tanks.rules.table import BUMPER, CORK, HEDGE, KEG, LIT_KEG, WOOD, Table
from smithereens.games.tanks.view.art import SHADE, TERRAIN
from smithereens.games.tanks.view.camera import CELL, DEPTH, place, table_rect
from smithereens.games.tanks.view.places import Look
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer

LOW_BLOCK = 12.0
"""The height of a block that a tank can get behind. Any taller, and it would hide over a quarter of one."""
_LIT = 0.7  # Blocks stand up into the light, so the shade of the room dims them less.
_SPRITE_MARGIN = 2
_LOW_BLOCKS = 3
_PLAIN_BLOCKS = 6
_PAINTED_BLOCKS = 4


class Blocks:
    """The blocks of a table as it stands, drawn once. Each row is apart, so that tanks can go between."""

    def __init__(self, table: Table, look: Look) -> None:
        self._look = look
        self._drawn_from: dict[int, bytes] = {}
        self._shadows: dict[int, Layer] = {}
        self.rows: dict[int, Layer] = {}
        self.shadows = Layer()
        """The shadows of what can be destroyed. Those of the rest are part of the scenery."""
        self.update(table)

    def update(self, table: Table) -> None:
        """Draws afresh the rows that have changed."""
        for row in range(table.height):
            if self._drawn_from.get(row) != table.row(row):
                self._drawn_from[row] = table.row(row)
                self._draw_row(table, row)
        self.shadows = Layer()
        for shadows in self._shadows.values():
            self.shadows.add(shadows)

    def _draw_row(self, table: Table, row: int) -> None:
        layer = self.rows[row] = Layer(lit=_LIT)
        shadows = self._shadows[row] = Layer()
        for column, cell in enumerate(table.row(row)):
            x, y = place(column + 0.5, row + 0.5)
            if cell in (WOOD, CORK):
                self._draw_block(layer, table, column, row)
            elif cell == BUMPER:
                layer.sprite(TERRAIN["bumper"], x, y)
            elif cell in (KEG, LIT_KEG):
                layer.sprite(TERRAIN["keg"], x, y)
            elif cell == HEDGE:
                layer.sprite(self._look.sprite(f"hedge-{(column * 7 + row * row) % 3}"), x, y)
            if cell == CORK:
                draw_shadow(shadows, table, column, row)
            elif cell in (KEG, LIT_KEG, HEDGE):
                shadows.disc(x + 8, y + 8, 25, SHADE | 0x60, squash=0.75, soft=7)
        if not layer.quads:
            del self.rows[row]

    def _draw_block(self, layer: Layer, table: Table, column: int, row: int) -> None:
        """A block's looks depend only on where it stands. It is tall only if wood or the rim is behind it."""
        rng = Random(column * 131 + row)
        is_cork = table.at(column, row) == CORK
        is_low = is_cork or table.at(column, row - 1) != WOOD
        if is_cork:
            name = f"cork-{rng.randrange(2)}"
        elif is_low:
            name = f"wood-{rng.randrange(_LOW_BLOCKS)}"
        elif rng.random() < 0.7 and table.at(column, row + 1) != WOOD:
            name = f"wood-{_PLAIN_BLOCKS + rng.randrange(_PAINTED_BLOCKS)}"
        else:
            name = f"wood-{rng.randrange(_PLAIN_BLOCKS)}"
        sprite = self._look.sprite(name)
        height = -sprite.bounds.y - _SPRITE_MARGIN
        squash = (DEPTH + LOW_BLOCK) / (DEPTH + height) if is_low else 1.0
        layer.sprite(sprite, column * CELL, (row + 1 - squash) * DEPTH, squash=squash)


def draw_shadow(layer: Layer, table: Table, column: int, row: int) -> None:
    """The block's own square, shifted. Neighbours' shadows tile, so none is darkened twice."""
    top = table_rect(table)
    for reach in (0.45, 1.0):
        x, y = column * CELL + 20 * reach, row * DEPTH + 12 * reach
        layer.box(Rect(x, y, min(CELL, top.w - x), min(DEPTH, top.h - y)), SHADE | 0x4C, soft=7)
