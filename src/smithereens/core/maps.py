"""Maps drawn in text, a symbol to a cell, with the top row first."""

from collections.abc import Iterator
from functools import cached_property

from smithereens.core.problems import Problems


class TextMap:
    """The `drawing` under a level's `map` key. Case and margins are ignored.

    A map with a fault in its shape or its symbols ends the reading of the level.
    """

    def __init__(self, drawing: str, symbols: str, longest_side: int, problems: Problems) -> None:
        self._written = [row.strip() for row in drawing.strip().splitlines()]
        self._problems = problems
        self.rows = [row.lower() for row in self._written]
        if not self._check_size(longest_side) or not self._check_cells(symbols):
            problems.raise_if_any()

    def cells(self) -> Iterator[tuple[int, int, str]]:
        """Each column, row and symbol, in reading order."""
        return ((x, y, symbol) for y, row in enumerate(self.rows) for x, symbol in enumerate(row))

    def add_problem(self, x: int, y: int, message: str) -> None:
        """Notes a problem with one cell."""
        self._problems.add(f"map row {y + 1}, column {x + 1}: {message}", line=self._line_of(y), spot=(x, y))

    def _check_size(self, limit: int) -> bool:
        height = len(self._written)
        width = max(map(len, self._written), default=0)
        if not height:
            self._problems.add("the map is empty", key="map")
        elif max(width, height) > limit:
            self._problems.add(f"the map is {width}×{height}; the limit is {limit}×{limit}", key="map")
        return 0 < max(width, height) <= limit

    def _check_cells(self, symbols: str) -> bool:
        widths = [len(row) for row in self._written]
        usual = max(widths, key=widths.count)
        sound = True
        for y, row in enumerate(self._written):
            if len(row) != usual:
                message = f"map row {y + 1}: {len(row)} cells wide, where others are {usual}"
                self._problems.add(message, line=self._line_of(y), spot=(0, y))
                sound = False
            for x, symbol in enumerate(row):
                if not symbol.isascii() or symbol.lower() not in symbols:
                    self.add_problem(
                        x, y, f"unknown symbol {symbol!r}; a map is drawn with {' '.join(symbols)}"
                    )
                    sound = False
        return sound

    def _line_of(self, y: int) -> int | None:
        return None if self._first_line is None else self._first_line + y

    @cached_property
    def _first_line(self) -> int | None:
        """The line of the file that has the top row, if the map is written a row to a line."""
        rows = self._written
        lines = self._problems.lines
        for first in range(len(lines) - len(rows) + 1):
            if all(row in line for row, line in zip(rows, lines[first : first + len(rows)], strict=True)):
                return first + 1
        return None
