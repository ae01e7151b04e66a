"""A level's three goals, as the menus and the results show them."""

from collections.abc import Sequence

from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, SPENT, TEXT

_SECONDS_BETWEEN_STARS = 0.3
_POP_SECONDS = 0.25


def draw_goals(
    pen: Pen, area: Rect, goals: Sequence[str], met: Sequence[bool], age: float | None = None
) -> None:
    """Draws a row for each goal, its star lit if it is met. Given an `age`, the stars pop in by turns."""
    rows = area.grid(1, len(goals), 0)
    for number, (words, is_met, row) in enumerate(zip(goals, met, rows, strict=True), 1):
        pen.icon("star", row.x + 12, row.cy, SPENT, 0.85)
        size = 1.0 if age is None else pop((age - number * _SECONDS_BETWEEN_STARS) / _POP_SECONDS)
        if is_met and size > 0:
            pen.icon("star", row.x + 12, row.cy, ACCENT, 0.85 * size)
        pen.text(words, row.x + 34, row.cy, 18, TEXT if is_met else MUTED, "body", fit=row.w - 34)
