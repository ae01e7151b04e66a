"""A map being drawn, a symbol to a cell."""

from collections.abc import Sequence
from itertools import pairwise

from smithereens.games.scorched.rules.level import HIGHEST
from smithereens.games.scorched.rules.level_file import AIR, DIRT
from smithereens.games.scorched.rules.state import WIDTH


class Sketch:
    """A trick shot's map as it is being drawn."""

    def __init__(self, skyline: Sequence[tuple[int, int]]) -> None:
        """Starts with ground that joins the points of `skyline`, each a column and a height."""
        self.heights = [0] * WIDTH
        for (left, low), (right, high) in pairwise(skyline):
            for x in range(left, min(WIDTH, right + 1)):
                self.heights[x] = low + round((high - low) * (x - left) / max(1, right - left))
        self.columns = [[DIRT] * height + [AIR] * (HIGHEST - height) for height in self.heights]

    def put(self, symbol: str, x: int, y: int | None = None) -> None:
        """Puts a symbol in a cell, or on the ground."""
        self.columns[x][self.heights[x] if y is None else y] = symbol

    def stamp(self, drawing: str, left: int, bottom: int) -> None:
        """Copies a drawing in, with its bottom left at a cell."""
        for up, row in enumerate(reversed(drawing.split())):
            for across, symbol in enumerate(row):
                self.put(symbol, left + across, bottom + up)

    def mirror(self) -> None:
        self.columns.reverse()
        self.heights.reverse()

    def text(self) -> str:
        rows = ["".join(column[y] for column in self.columns) for y in reversed(range(HIGHEST))]
        first = next(number for number, row in enumerate(rows) if row.strip(AIR))
        return "".join(row + "\n" for row in rows[first:])
