"""The tabletop: a grid of cells inside a wooden rim."""

from collections.abc import Iterator
from math import floor

from msgspec import Struct

from smithereens.core.geometry import length

# In this order, so that one comparison sorts a cell. A tank drives on those below HOLE, and into a PIPE.
# A shell flies over those below WOOD, and rebounds at a cost from WOOD and CORK alone.
FLOOR, ICE, SAND, HEDGE, BLAZE, HOLE, WOOD, CORK, BUMPER, KEG, LIT_KEG, PIPE = range(12)


class Table(Struct):
    """The grid of cells that a battle is fought on."""

    width: int
    height: int
    cells: bytes
    """The cells row by row, rim included, so that no walk over the grid needs a bounds check."""
    pipes: dict[int, int] = {}
    """The other end of each pipe, both as indexes into `cells`."""

    def __post_init__(self) -> None:
        """A state may come from a file or a server, and a walk over the wrong cells would never end."""
        if min(self.width, self.height) < 1 or len(self.cells) != (self.width + 2) * (self.height + 2):
            raise ValueError("the table is not the size that it says")

    @classmethod
    def from_rows(cls, rows: list[list[int]]) -> "Table":
        rim = [WOOD] * len(rows[0])
        return cls(len(rim), len(rows), b"".join(bytes([WOOD, *row, WOOD]) for row in [rim, *rows, rim]))

    @property
    def stride(self) -> int:
        """The step in `cells` from one row to the next."""
        return self.width + 2

    def index(self, x: float, y: float) -> int:
        """Where in `cells` a point on the table is."""
        return (floor(y) + 1) * (self.width + 2) + floor(x) + 1

    def centre(self, index: int) -> tuple[float, float]:
        row, column = divmod(index, self.width + 2)
        return column - 0.5, row - 0.5

    def at(self, x: float, y: float) -> int:
        """What is at a point. Off the table, it is wood."""
        return self.cells[self.index(x, y)] if 0 <= x < self.width and 0 <= y < self.height else WOOD

    def beside(self, index: int) -> tuple[int, int, int, int]:
        """The four cells that share an edge with one inside the rim."""
        return index + 1, index + self.stride, index - 1, index - self.stride

    def within(self, x: float, y: float, radius: float) -> list[int]:
        """The cells inside the rim whose centres are within `radius` of a point, in reading order."""
        columns = range(max(0, floor(x - radius)), min(self.width, floor(x + radius) + 1))
        rows = range(max(0, floor(y - radius)), min(self.height, floor(y + radius) + 1))
        return [
            self.index(column, row)
            for row in rows
            for column in columns
            if length(column + 0.5 - x, row + 0.5 - y) <= radius
        ]

    def pipe_shift(self, index: int) -> tuple[float, float]:
        """How far it is from one end of a pipe to the other."""
        from_x, from_y = self.centre(index)
        to_x, to_y = self.centre(self.pipes[index])
        return to_x - from_x, to_y - from_y

    def row(self, row: int) -> bytes:
        start = self.index(0, row)
        return self.cells[start : start + self.width]

    def features(self) -> Iterator[tuple[int, int, int]]:
        """The column, row and content of each cell inside the rim that is not floor."""
        for row in range(self.height):
            for column, cell in enumerate(self.row(row)):
                if cell != FLOOR:
                    yield column, row, cell

    def put(self, index: int, content: int) -> None:
        self.cells = self.cells[:index] + bytes([content]) + self.cells[index + 1 :]
