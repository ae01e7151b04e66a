"""A table as the editor shows it."""

from collections.abc import Iterator
from functools import partial
from math import atan2
from operator import itemgetter

from smithereens.core.problems import known_word
from smithereens.games.tanks.rules.bosses import BOSSES, offset_of
from smithereens.games.tanks.rules.kinds import PLAYER, WARD
from smithereens.games.tanks.rules.level import (
    BOSS_MARK,
    ENEMY_MARKS,
    FLAG_MARK,
    PIPE_MARKS,
    PLAYER_MARKS,
    WARD_MARK,
    LevelFile,
    ground_of,
)
from smithereens.games.tanks.rules.state import Boss
from smithereens.games.tanks.rules.table import Table
from smithereens.games.tanks.view import fixtures, ground, tabletop, toys
from smithereens.games.tanks.view.art import KIND_COLORS, PLAYER_COLORS, SKY
from smithereens.games.tanks.view.blocks import Blocks
from smithereens.games.tanks.view.camera import CELL, DEPTH, place, table_rect
from smithereens.games.tanks.view.places import LOOKS, Look
from smithereens.games.tanks.view.toys import Pose
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.frame import Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.canvas import Canvas
from smithereens.kit.editor.cells import CellMap
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.context import Context

_MARGIN = 130  # The rim, and what leans against it.
_THINGS = "".join([*PLAYER_MARKS, *ENEMY_MARKS, FLAG_MARK, WARD_MARK, BOSS_MARK])


def cell_map_of(file: LevelFile) -> CellMap:
    return CellMap.read(file.map, ".", Rect(0, 0, CELL, DEPTH))


class TableCanvas(Canvas[LevelFile]):
    """The bare table is baked apart from what lies on it, since it is slow to paint and seldom changes."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._backdrop = Backdrop(context, SKY)
        self._bare: tuple[int, int, Look] | None = None

    def show(self, file: LevelFile) -> Iterator[None]:
        cells = cell_map_of(file)
        look = LOOKS[known_word(file.place, LOOKS)]
        table = Table.from_rows([[ground_of(row, x) for x in range(len(row))] for row in cells.rows])
        yield
        if self._bare != (table.width, table.height, look):
            self._bare = table.width, table.height, look
            empty = Table(table.width, table.height, bytes(len(table.cells)), {})
            self._table = Scenery(lambda layer, area: tabletop.paint_bare_table(layer, empty, look))
            self._area = table_rect(table).grown(_MARGIN)
            self._blocks = Blocks(table, look)
        self._blocks.update(table)
        yield
        flat = Layer()
        ground.paint_surfaces(flat, table)
        yield
        tabletop.paint_holes_and_shadows(flat, table, look)
        for number, pair in enumerate(PIPE_MARKS):
            for cell in cells.find(pair):
                ground.paint_pipe(flat, *cells.centre_of(cell), number)
        flat.add(self._blocks.shadows)
        yield
        self._layers = flat, self._draw_rows(file, cells, flat)

    def _draw_rows(self, file: LevelFile, cells: CellMap, flat: Layer) -> Layer:
        """The blocks and the tanks, from the back of the table to the front. Shadows go on `flat`."""
        layer = Layer()
        drawings = [(row + 0.2, partial(layer.add, blocks)) for row, blocks in self._blocks.rows.items()]
        for column, row in cells.find(_THINGS):
            x = column + 0.5
            y = row + 0.5
            symbol = cells[column, row]
            if symbol == FLAG_MARK:
                drawings.append((y, partial(fixtures.draw_flag, layer, (x, y), 0.0)))
                continue
            heading = atan2(cells.height / 2 - y, cells.width / 2 - x)
            for kind, across, down in _tanks_of(file, symbol):
                pose = Pose(*place(x + across, y + down), heading, heading)
                toys.draw_shadow(flat, kind, pose)
                drawings.append((y + down, partial(draw_toy, layer, kind, symbol, pose)))
            if symbol == BOSS_MARK and file.boss:
                ground.paint_tracks(Boss(known_word(file.boss, BOSSES), x, y, first_seat=0), flat)
        for _, draw in sorted(drawings, key=itemgetter(0)):
            draw()
        return layer

    def draw(self, frame: Frame, camera: Camera) -> None:
        frame.world.append(self._backdrop.baked(frame))
        self.draw_scenery(frame, camera, self._table, self._area)
        for drawn in self._layers:
            self.layer(frame, camera).add(drawn)


def _tanks_of(file: LevelFile, symbol: str) -> list[tuple[str, float, float]]:
    """The kind of each tank that a symbol stands for, and how far it is from the symbol's cell."""
    if symbol != BOSS_MARK:
        return [(PLAYER if symbol in PLAYER_MARKS else ENEMY_MARKS.get(symbol, WARD), 0, 0)]
    parts = BOSSES[known_word(file.boss, BOSSES)].parts if file.boss else ()
    return [(part.kind, *offset_of(part, 0.0)) for part in parts]


def draw_toy(layer: Layer, kind: str, symbol: str, pose: Pose) -> None:
    if kind == PLAYER:
        toys.draw_tank(layer, kind, PLAYER_COLORS[PLAYER_MARKS.index(symbol)], pose)
    else:
        toys.draw_tank(layer, kind, KIND_COLORS[kind], pose)
