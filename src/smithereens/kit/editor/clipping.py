"""Parts of a level: which are selected, a copy of them, and a change to them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from smithereens.gfx.camera import Rect
from smithereens.kit.editor.cells import Cell, CellMap, Point
from smithereens.kit.editor.pieces import Piece, box_round, box_round_all, rotated


@dataclass(frozen=True, eq=False)
class Selection:
    """The cells and the pieces that are selected."""

    cells: frozenset[Cell] = frozenset()
    pieces: tuple[int, ...] = ()
    """The indices of the selected pieces, among the level's."""

    def __bool__(self) -> bool:
        return bool(self.cells or self.pieces)

    def __or__(self, other: "Selection") -> "Selection":
        return Selection(self.cells | other.cells, tuple(sorted({*self.pieces, *other.pieces})))


@dataclass(frozen=True, eq=False)
class Change:
    """One step of editing. While a gesture lasts, its change is drawn over the level and not yet made."""

    cells: Mapping[Cell, str] = field(default_factory=dict)
    replaced: Mapping[int, Piece | None] = field(default_factory=dict)
    """What takes the place of some of the level's pieces, by index. None takes one out."""
    added: Sequence[Piece] = ()

    @property
    def pieces(self) -> list[Piece]:
        """The pieces that the change puts in the level."""
        return [*filter(None, self.replaced.values()), *self.added]


@dataclass(frozen=True, eq=False)
class Clipping:
    """Cells and pieces that have been lifted out of a level. `grid` gives the cells their places."""

    grid: CellMap
    cells: Mapping[Cell, str] = field(default_factory=dict)
    pieces: Sequence[Piece] = ()

    @property
    def bounds(self) -> Rect:
        boxes = [piece.bounds for piece in self.pieces]
        if self.cells:
            span = box_round(self.cells)
            corners = (int(span.x), int(span.y)), (int(span.right), int(span.bottom))
            boxes += map(self.grid.rect_of, corners)
        return box_round_all(boxes)

    @property
    def pivot(self) -> Point:
        """The point that the clipping is carried by, and turned about."""
        if not self.cells and len(self.pieces) == 1 and not self.pieces[0].kind.is_path:
            return self.pieces[0].points[0]
        bounds = self.bounds
        return bounds.cx, bounds.cy

    def moved(self, dx: float, dy: float) -> "Clipping":
        """On a map, a clipping moves by whole cells."""
        if not self.grid.rows:
            return Clipping(self.grid, pieces=[piece.moved(dx, dy) for piece in self.pieces])
        size = self.grid.first_cell
        columns = round(dx / size.w)
        rows = round(dy / size.h)
        return Clipping(
            self.grid,
            {(column + columns, row + rows): symbol for (column, row), symbol in self.cells.items()},
            [piece.moved(columns * size.w, rows * size.h) for piece in self.pieces],
        )

    def mirrored(self) -> "Clipping":
        """The clipping with its left and its right swapped."""
        middle, _ = self.pivot
        return self._mapped(lambda point: (2 * middle - point[0], point[1]), lambda angle: -angle)

    def flipped(self) -> "Clipping":
        """The clipping upside down."""
        _, middle = self.pivot
        return self._mapped(lambda point: (point[0], 2 * middle - point[1]), lambda angle: 180 - angle)

    def turned(self, degrees: float) -> "Clipping":
        """The clipping turned clockwise. On a map it turns about a cell, so that cells land on cells."""
        x, y = self.grid.centre_of(self.grid.cell_at(self.pivot)) if self.grid.rows else self.pivot
        aspect = self.grid.first_cell.h / self.grid.first_cell.w

        def move(point: Point) -> Point:
            dx, dy = rotated((point[0] - x, (point[1] - y) / aspect), degrees)
            return x + dx, y + dy * aspect

        return self._mapped(move, lambda angle: angle + degrees)

    def _mapped(self, move: Callable[[Point], Point], turn: Callable[[float], float]) -> "Clipping":
        grid = self.grid
        return Clipping(
            grid,
            {grid.cell_at(move(grid.centre_of(cell))): symbol for cell, symbol in self.cells.items()},
            [piece.mapped(move, turn(piece.angle)) for piece in self.pieces],
        )
