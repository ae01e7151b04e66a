"""What the editor draws over the game's picture: the grid, the selection, a change under way, and marks."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import radians
from typing import Any

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, fade
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.canvas import Canvas
from smithereens.kit.editor.cells import Cell, CellMap, Point
from smithereens.kit.editor.clipping import Change, Selection
from smithereens.kit.editor.findings import Finding
from smithereens.kit.editor.handles import Handle
from smithereens.kit.editor.pieces import Piece, box_round_all
from smithereens.kit.editor.viewport import Viewport
from smithereens.kit.editor.workbench import Workbench
from smithereens.ui.theme import ACCENT, DANGER, ICONS, INK, TEXT

SELECTED = 0x5CC8FFFF
_GRID = 0x10142838
_MOST_PICTURED = 150
"""Past this many cells or pieces, a change is drawn as a plain shape, so that it costs little."""
_MOST_MARKS = 200
_SMALLEST_RULED_CELL = 9


def draw_grid(layer: Layer, cells: CellMap, bounds: Rect, zoom: float) -> None:
    """`zoom` is how many of the screens' units one of the picture's takes, here and below."""
    area = cells.area
    if cells.rows and cells.first_cell.w * zoom >= _SMALLEST_RULED_CELL:
        for column in range(1, cells.width):
            layer.box(Rect(cells.rect_of((column, 0)).x, area.y, 1 / zoom, area.h), _GRID)
        for row in range(1, cells.height):
            layer.box(Rect(area.x, cells.rect_of((0, row)).y, area.w, 1 / zoom), _GRID)
    draw_frame(layer, bounds, fade(WHITE, 0.4), zoom)


def draw_frame(layer: Layer, box: Rect, color: Color, zoom: float) -> None:
    """Draws the edge of a box as four lines, since one large shape is slow with no GPU."""
    corners = (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom), (box.x, box.y)
    for start, end in pairwise(corners):
        layer.line(start, end, 2 / zoom, color)


@lru_cache(maxsize=1)
def selection_layer(bench: Workbench, selection: Selection, zoom: float) -> Layer:
    layer = Layer()
    if selection.cells:
        box = box_round_all(map(bench.cells.rect_of, selection.cells))
        for run in _runs(bench.cells, selection.cells):
            layer.box(run, fade(SELECTED, 0.3))
        draw_frame(layer, box, SELECTED, zoom)
    _draw_outlines(layer, [bench.pieces[index] for index in selection.pieces], SELECTED, zoom)
    return layer


@lru_cache(maxsize=1)
def change_layer(bench: Workbench, canvas: Canvas[Any], change: Change, zoom: float) -> Layer:
    layer = Layer()
    cells = bench.cells
    changed = {cell: symbol for cell, symbol in change.cells.items() if cell in cells}
    if len(changed) > _MOST_PICTURED:
        for run in _runs(cells, changed):
            layer.box(run, fade(ACCENT, 0.55))
    else:
        for cell, symbol in sorted(changed.items(), key=lambda entry: entry[0][1]):
            _draw_new_cell(layer, bench, cell, symbol)
    removed = [bench.pieces[index] for index, piece in change.replaced.items() if piece is None]
    _draw_outlines(layer, removed, DANGER, zoom)
    pieces = change.pieces
    if len(pieces) <= _MOST_PICTURED:
        for piece in pieces:
            canvas.draw_piece(layer, piece)
    _draw_outlines(layer, pieces, ACCENT, zoom)
    return layer


def _draw_new_cell(layer: Layer, bench: Workbench, cell: Cell, symbol: str) -> None:
    rect = bench.cells.rect_of(cell)
    if symbol == bench.cells.blank:
        is_erased = bench.cells[cell] != symbol
        layer.box(rect, fade(DANGER, 0.55) if is_erased else fade(WHITE, 0.2))
    else:
        layer.box(rect, fade(ACCENT, 0.45))
        if brush := bench.brushes.get(symbol):
            brush.picture(layer, rect)


def _runs(cells: CellMap, chosen: Collection[Cell]) -> Iterator[Rect]:
    """Some cells as a box for each unbroken run along a row."""
    for column, row in chosen:
        if (column - 1, row) not in chosen:
            length = 1
            while (column + length, row) in chosen:
                length += 1
            first = cells.rect_of((column, row))
            yield first._replace(w=first.w * length)


def _draw_outlines(layer: Layer, pieces: Sequence[Piece], color: Color, zoom: float) -> None:
    if len(pieces) > _MOST_PICTURED:
        for piece in pieces[:: len(pieces) // _MOST_PICTURED]:
            layer.disc(*piece.points[0], 4 / zoom, color)
        return
    for piece in pieces:
        width, height = piece.size
        if piece.kind.is_path:
            for start, end in pairwise(piece.points):
                layer.line(start, end, 3 / zoom, color)
            for corner in (piece.points[0], piece.points[-1]):
                layer.disc(*corner, 5 / zoom, color)
        elif piece.kind.is_round:
            layer.arc(*piece.centre, width / 2, 2.5 / zoom, color, squash=height / width if width else 1)
        else:
            box = Rect.around(*piece.centre, width, height)
            layer.box(box, color, stroke=2.5 / zoom, angle=radians(piece.angle))


# What follows is drawn in the screens' units, so that it keeps its size at any zoom.


def draw_handles(layer: Layer, viewport: Viewport, handles: Sequence[Handle]) -> None:
    for handle in handles:
        x, y = viewport.to_screen(handle.place)
        radius = {"new corner": 4, "turn": 10}.get(handle.look, 6)
        layer.disc(x, y, radius + 2, INK)
        layer.disc(x, y, radius, SELECTED if handle.look == "new corner" else TEXT)
        if handle.look == "turn":
            layer.sprite(ICONS["turn"], x, y, 0.65, color=INK)


def draw_findings(layer: Layer, viewport: Viewport, findings: Sequence[Finding]) -> None:
    for finding in findings:
        if finding.place:
            x, y = viewport.to_screen(finding.place)
            color = DANGER if finding.stops_play else ACCENT
            layer.arc(x, y, 20, 6, INK)
            layer.arc(x, y, 20, 3, color)
            layer.disc(x + 16, y - 18, 13, INK)
            layer.sprite(ICONS["warning"], x + 16, y - 19, 0.75, color=color)


def draw_mishaps(layer: Layer, viewport: Viewport, places: Sequence[Point]) -> None:
    for place in places[-_MOST_MARKS:]:
        x, y = viewport.to_screen(place)
        for width, color in ((8, INK), (4, DANGER)):
            layer.line((x - 7, y - 7), (x + 7, y + 7), width, color)
            layer.line((x - 7, y + 7), (x + 7, y - 7), width, color)


def draw_crosshair(layer: Layer, spot: Point) -> None:
    x, y = spot
    for width, color in ((6, INK), (2.5, TEXT)):
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            layer.line((x + 6 * dx, y + 6 * dy), (x + 15 * dx, y + 15 * dy), width, color)
