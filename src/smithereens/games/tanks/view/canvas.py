"""A table as the editor shows it."""

from functools import partial
from math import atan2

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

    def show(self, file: LevelFile) -> None:
        cells = cell_map_of(file)
        look = LOOKS.get(file.place.strip().lower()) or next(iter(LOOKS.values()))
        table = Table.from_rows([[ground_of(row, x) for x in range(len(row))] for row in cells.rows])
        if self._bare != (table.width, table.height, look):
            self._bare = table.width, table.height, look
            empty = Table(table.width, table.height, bytes(len(table.cells)), {})
            self._scenery = Scenery(lambda layer, area: tabletop.paint_bare_table(layer, empty, look))
            self._blocks = Blocks(table, look)
        self._area = table_rect(table).grown(_MARGIN)
        self._blocks.update(table)
        self._flat = Layer()
        tabletop.paint_features(self._flat, table, look)
        for number, pair in enumerate(PIPE_MARKS):
            for cell in cells.find(pair):
                ground.paint_pipe(self._flat, *cells.centre_of(cell), number)
        self._flat.add(self._blocks.shadows)
        self._standing = self._draw_rows(file, cells)

    def _draw_rows(self, file: LevelFile, cells: CellMap) -> Layer:
        """The blocks and the tanks, from the back of the table to the front."""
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
            for kind, across, down in self._tanks_of(file, symbol, x, y):
                pose = Pose(*place(x + across, y + down), heading, heading)
                toys.draw_shadow(self._flat, kind, pose)
                drawings.append((y + down, partial(draw_toy, layer, kind, symbol, pose)))
        for _, draw in sorted(drawings, key=lambda drawing: drawing[0]):
            draw()
        return layer

    def _tanks_of(self, file: LevelFile, symbol: str, x: float, y: float) -> list[tuple[str, float, float]]:
        """The kind of each tank that a symbol stands for, and how far it is from the symbol's cell."""
        if symbol != BOSS_MARK:
            return [(PLAYER if symbol in PLAYER_MARKS else ENEMY_MARKS.get(symbol, WARD), 0, 0)]
        name = (file.boss or "").strip().lower()
        if name not in BOSSES:
            return []
        ground.paint_tracks(Boss(name, x, y, first_seat=0), self._flat)
        return [(part.kind, *offset_of(part, 0.0)) for part in BOSSES[name].parts]

    def draw(self, frame: Frame, camera: Camera) -> None:
        frame.world.append(self._backdrop.baked(frame))
        self.draw_scenery(frame, camera, self._scenery, self._area)
        self.layer(frame, camera).add(self._flat)
        self.layer(frame, camera).add(self._standing)


def draw_toy(layer: Layer, kind: str, symbol: str, pose: Pose) -> None:
    if kind == PLAYER:
        toys.draw_tank(layer, kind, PLAYER_COLORS[PLAYER_MARKS.index(symbol)], pose)
    else:
        toys.draw_tank(layer, kind, KIND_COLORS[kind], pose)
