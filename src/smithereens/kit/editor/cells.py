"""A level's map of cells, as the editor holds it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from math import floor
from typing import Self

from smithereens.core.errors import BadInput
from smithereens.gfx.camera import Rect

Cell = tuple[int, int]
"""A column and a row, counted from 0 at the top left."""
Point = tuple[float, float]
"""A place in the game's picture, with y running down."""

_MOST_CELLS = 100_000


@dataclass(frozen=True)
class CellMap:
    """A level's map, as rows of symbols.

    The rows are all one width. A game that has no map has one with no rows.
    """

    rows: tuple[str, ...] = ()
    blank: str = "."
    first_cell: Rect = Rect(0, 0, 1, 1)  # noqa: RUF009 (A Rect cannot be changed.)
    """Where the top left cell is in the picture."""

    @classmethod
    def read(cls, drawing: str, blank: str, first_cell: Rect) -> Self:
        """The map in a level file. Rows that are too short are filled out."""
        rows = [row.strip().lower() for row in drawing.strip().splitlines()] or [blank]
        width = max(map(len, rows))
        if width * len(rows) > _MOST_CELLS:
            raise BadInput(f"the map is {width}×{len(rows)}, which is far past the limit")
        return cls(tuple(row.ljust(width, blank) for row in rows), blank, first_cell)

    @property
    def drawing(self) -> str:
        return "".join(f"{row}\n" for row in self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def area(self) -> Rect:
        first = self.first_cell
        return first._replace(w=first.w * self.width, h=first.h * self.height)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[1] < len(self.rows) and 0 <= cell[0] < len(self.rows[0])

    def __getitem__(self, cell: Cell) -> str:
        return self.rows[cell[1]][cell[0]]

    def cell_at(self, point: Point) -> Cell:
        """The cell that a point would be in, if the map went on for ever."""
        first = self.first_cell
        return floor((point[0] - first.x) / first.w), floor((point[1] - first.y) / first.h)

    def rect_of(self, cell: Cell) -> Rect:
        first = self.first_cell
        return first.moved(cell[0] * first.w, cell[1] * first.h)

    def centre_of(self, cell: Cell) -> Point:
        rect = self.rect_of(cell)
        return rect.cx, rect.cy

    def cells_between(self, corner: Point, opposite: Point) -> list[Cell]:
        """The map's cells in a box."""
        columns, rows = map(sorted, zip(self.cell_at(corner), self.cell_at(opposite), strict=True))
        return [
            (column, row)
            for row in range(max(0, rows[0]), min(self.height, rows[1] + 1))
            for column in range(max(0, columns[0]), min(self.width, columns[1] + 1))
        ]

    def find(self, symbols: str) -> list[Cell]:
        """The cells that have any of some symbols, in reading order."""
        return [
            (column, row)
            for row, line in enumerate(self.rows)
            if any(symbol in line for symbol in symbols)
            for column, symbol in enumerate(line)
            if symbol in symbols
        ]

    def flood(self, start: Cell) -> set[Cell]:
        """The cells that have the symbol of `start`, and are joined to it edge to edge."""
        alike = set(self.find(self[start]))
        reached = {start}
        waiting = [start]
        while waiting:
            column, row = waiting.pop()
            for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
                if cell in alike and cell not in reached:
                    reached.add(cell)
                    waiting.append(cell)
        return reached

    def painted(self, symbols: Mapping[Cell, str]) -> Self:
        """The map with other symbols in some cells. Those that are off it are left out."""
        rows = [list(row) for row in self.rows]
        width = self.width
        for (column, row), symbol in symbols.items():
            if 0 <= row < len(rows) and 0 <= column < width:
                rows[row][column] = symbol
        return replace(self, rows=tuple(map("".join, rows)))

    def resized(self, width: int, height: int) -> Self:
        """The map cut or filled out at its right and its bottom."""
        rows = [*self.rows, *[""] * height][:height]
        return replace(self, rows=tuple(row[:width].ljust(width, self.blank) for row in rows))


def line_of_cells(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells along a straight line, with both its ends."""
    across = end[0] - start[0]
    down = end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    for step in range(steps + 1):
        yield start[0] + round(across * step / steps), start[1] + round(down * step / steps)
