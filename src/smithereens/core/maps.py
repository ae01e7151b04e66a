"""Maps drawn in text, a symbol to a cell, with the top row first."""

from collections.abc import Iterator

from smithereens.core.errors import BadInput


class TextMap:
    """`drawing` is the map, out of the `text` of the file named `source`. Case and margins are ignored."""

    def __init__(self, drawing: str, symbols: str, longest_side: int, text: str, source: str) -> None:
        self._written = [row.strip() for row in drawing.strip().splitlines()]
        self._text, self._source = text, source
        self._check_shape(longest_side)
        for y, row in enumerate(self._written):
            for x, symbol in enumerate(row):
                if not symbol.isascii() or symbol.lower() not in symbols:
                    raise self.fault(
                        x, y, f"unknown symbol {symbol!r}; a map is drawn with {' '.join(symbols)}"
                    )
        self.rows = [row.lower() for row in self._written]

    def cells(self) -> Iterator[tuple[int, int, str]]:
        """Each column, row and symbol, in reading order."""
        return ((x, y, symbol) for y, row in enumerate(self.rows) for x, symbol in enumerate(row))

    def fault(self, x: int, y: int, problem: str) -> BadInput:
        return BadInput(f"{self._place(y)}, column {x + 1}: {problem}")

    def _check_shape(self, limit: int) -> None:
        widths = [len(row) for row in self._written]
        if not widths:
            raise BadInput(f"{self._source}: the map is empty")
        if max(len(widths), *widths) > limit:
            size = f"{max(widths)}×{len(widths)}"
            raise BadInput(f"{self._source}: the map is {size}; the limit is {limit}×{limit}")
        usual = max(widths, key=widths.count)
        for y, width in enumerate(widths):
            if width != usual:
                raise BadInput(f"{self._place(y)}: {width} cells wide, where others are {usual}")

    def _place(self, y: int) -> str:
        """Names row `y`, with its line in the file if the map is written a row to a line."""
        rows, lines = self._written, self._text.split("\n")
        for first in range(len(lines) - len(rows) + 1):
            if all(row in line for row, line in zip(rows, lines[first : first + len(rows)], strict=True)):
                return f"{self._source}, line {first + y + 1}: map row {y + 1}"
        return f"{self._source}: map row {y + 1}"
