"""Layout: cutting an area into rows, columns and grids, and filling those with widgets."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Literal

from smithereens.gfx.camera import Rect
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.widgets import Widget

FILL = None
"""The size of a row or column that takes an equal share of whatever the others leave."""
Size = float | None
Cell = Callable[[Rect], Widget]
"""A widget that has yet to be given its place, such as `item.button` or `partial(Tile, paint=...)`."""
Row = Callable[[Rect], Widget | list[Widget]]
"""A row of a list that has yet to be given its place."""
Across = Literal["left", "centre", "right"]
Down = Literal["top", "middle", "bottom"]

_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}


def inset(area: Rect, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Rect:
    return Rect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)


def aligned(area: Rect, width: Size, height: Size, across: Across = "centre", down: Down = "middle") -> Rect:
    """A box of the given size inside `area`."""
    width = area.w if width is FILL else width
    height = area.h if height is FILL else height
    x = area.x + (area.w - width) * _SHARES[across]
    y = area.y + (area.h - height) * _SHARES[down]
    return Rect(x, y, width, height)


def split_columns(area: Rect, *widths: Size, gap: float = 0) -> list[Rect]:
    """Cuts `area` into columns, from the left."""
    return [area._replace(x=x, w=width) for x, width in _spans(area.x, area.w, widths, gap)]


def split_rows(area: Rect, *heights: Size, gap: float = 0) -> list[Rect]:
    """Cuts `area` into rows, from the top."""
    return [area._replace(y=y, h=height) for y, height in _spans(area.y, area.h, heights, gap)]


def _spans(start: float, length: float, sizes: Sequence[Size], gap: float) -> list[tuple[float, float]]:
    spare = length - gap * (len(sizes) - 1) - sum(size for size in sizes if size is not FILL)
    share = spare / max(1, sizes.count(FILL))
    spans = []
    for size in sizes:
        taken = share if size is FILL else size
        spans.append((start, taken))
        start += taken + gap
    return spans


def column(area: Rect, cells: Sequence[Cell], *, height: Size = FILL, gap: float = 0) -> list[Widget]:
    """Widgets one under another, from the top of `area`."""
    return _placed(cells, split_rows(area, *[height] * len(cells), gap=gap))


def row(area: Rect, cells: Sequence[Cell], *, widths: Sequence[Size] = (), gap: float = 0) -> list[Widget]:
    """Widgets side by side, from the left of `area`. Without `widths`, they share it equally."""
    return _placed(cells, split_columns(area, *(widths or [FILL] * len(cells)), gap=gap))


def grid(area: Rect, cells: Sequence[Cell], *, columns: int, gap: float = 0) -> list[Widget]:
    """Widgets in reading order, filling `area`."""
    return _placed(cells, area.grid(columns, ceil(len(cells) / columns), gap)[: len(cells)])


def abreast(cells: Sequence[Cell], *, columns: int, gap: float = 0) -> list[Row]:
    """The rows of a grid that have yet to be placed, as by `scrolled`."""

    def place(first: int, area: Rect) -> list[Widget]:
        in_row = cells[first : first + columns]
        return _placed(in_row, area.columns(columns, gap)[: len(in_row)])

    return [partial(place, first) for first in range(0, len(cells), columns)]


def scrolled(
    scroll: ScrollList, area: Rect, rows: Sequence[Row], *, height: float, gap: float = 0
) -> list[Widget]:
    """A column that scrolls if it has more rows than fit in `area`. A row may hold several widgets."""
    widgets = []
    for place, rect in zip(rows, scroll.rows(area, len(rows), height, gap), strict=True):
        placed = place(rect)
        widgets += placed if isinstance(placed, list) else [placed]
    for widget in widgets:
        widget.scroll_list = scroll
    return widgets


def _placed(cells: Sequence[Cell], rects: Sequence[Rect]) -> list[Widget]:
    return [place(rect) for place, rect in zip(cells, rects, strict=True)]
