"""The tabletop: a grid of cells inside a wooden rim."""

from collections.abc import Iterator
from math import floor

from msgspec import Struct

# In this order, so that any cell but 0 stops a tank and any from WOOD up stops a shell.
FLOOR, HOLE, WOOD, CORK = range(4)


class Table(Struct):
    width: int
    height: int
    cells: bytes
    """The cells row by row, rim included, so that no walk over the grid needs a bounds check."""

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

    def features(self) -> Iterator[tuple[int, int, int]]:
        """The column, row and content of each cell inside the rim that is not floor."""
        for row in range(self.height):
            start = self.index(0, row)
            for column, cell in enumerate(self.cells[start : start + self.width]):
                if cell != FLOOR:
                    yield column, row, cell

    def clear(self, x: float, y: float) -> None:
        index = self.index(x, y)
        self.cells = self.cells[:index] + bytes([FLOOR]) + self.cells[index + 1 :]
