"""Rock walls: a grid of cells, each with a tier."""

from collections.abc import Iterator
from math import floor

from msgspec import Struct

from smithereens.core.geometry import length

CELL = 44
_LONGEST_STEP = CELL / 4


class Walls(Struct):
    columns: int
    tiers: bytes
    """Each cell's tier, row by row. It is 0 where there is no wall."""
    wear: dict[int, float] = {}

    def __post_init__(self) -> None:
        if self.columns < 1 or len(self.tiers) % self.columns:
            raise ValueError("the walls are not a whole grid")

    def index(self, x: float, y: float) -> int:
        return floor(y / CELL) * self.columns + floor(x / CELL)

    def centre(self, index: int) -> tuple[float, float]:
        row, column = divmod(index, self.columns)
        return (column + 0.5) * CELL, (row + 0.5) * CELL

    def tier(self, x: float, y: float) -> int:
        index = self.index(x, y)
        return self.tiers[index] if 0 <= x < self.columns * CELL and 0 <= index < len(self.tiers) else 0

    def clear(self, index: int) -> None:
        self.tiers = self.tiers[:index] + b"\0" + self.tiers[index + 1 :]
        self.wear.pop(index, None)

    def within(self, x: float, y: float, reach: float) -> Iterator[int]:
        """The cells of wall whose centres are within `reach` on both axes."""
        left, right = max(0, round((x - reach) / CELL)), min(self.columns, round((x + reach) / CELL))
        for row in range(max(0, round((y - reach) / CELL)), round((y + reach) / CELL)):
            start = row * self.columns
            if any(cells := self.tiers[start + left : start + right]):
                yield from (start + left + n for n, tier in enumerate(cells) if tier)

    def between(self, x: float, y: float, to_x: float, to_y: float, above: int = 0) -> int | None:
        """The first cell on a line whose tier is over `above`. Each step crosses an edge, never a corner."""
        column, row = floor(x / CELL), floor(y / CELL)
        dx, dy = to_x - x, to_y - y
        across, down = floor(to_x / CELL) - column, floor(to_y / CELL) - row
        step_x, step_y = (1 if across > 0 else -1), (1 if down > 0 else -1)
        while across or down:
            edge_x, edge_y = (column + (step_x > 0)) * CELL - x, (row + (step_y > 0)) * CELL - y
            if not down or (across and abs(edge_x * dy) <= abs(edge_y * dx)):
                column += step_x
                across -= step_x
            else:
                row += step_y
                down -= step_y
            index = row * self.columns + column
            if 0 <= column < self.columns and 0 <= index < len(self.tiers) and self.tiers[index] > above:
                return index
        return None

    def slide(
        self, x: float, y: float, dx: float, dy: float, half: float, above: int = 0
    ) -> tuple[float, float]:
        """Where a square of side 2 × `half` gets to: an axis at a time, in short steps, so no corner leaks.

        A square that is inside a wall already, as a storm that has just shrunk may be, is free to leave.
        """
        if self._blocks(x, y, half, above):
            return x + dx, y + dy
        steps = 1 + int(length(dx, dy) / _LONGEST_STEP)
        for _ in range(steps):
            if not self._blocks(x + dx / steps, y, half, above):
                x += dx / steps
            if not self._blocks(x, y + dy / steps, half, above):
                y += dy / steps
        return x, y

    def _blocks(self, x: float, y: float, half: float, above: int) -> bool:
        tiers = self.tiers
        columns = self.columns
        left, right = int((x - half) / CELL), int((x + half) / CELL)
        top, bottom = int((y - half) / CELL) * columns, int((y + half) / CELL) * columns
        if bottom + right >= len(tiers):
            return False
        return (
            tiers[top + left] > above
            or tiers[top + right] > above
            or tiers[bottom + left] > above
            or tiers[bottom + right] > above
        )
