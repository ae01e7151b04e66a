"""The menu that the pause key opens."""

from collections.abc import Callable
from math import ceil

from smithereens.ui import layout
from smithereens.ui.actions import PAUSE, Action
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import MenuItem, Widget

_LONGEST_COLUMN = 9
_LONGEST_FOR_FINGERS = 6
_ROW_HEIGHT = 53
_COLUMN_WIDTH = 370
_GAP = 10


class PauseMenu(Menu):
    """A way back into the match, and under it the buttons that `items` gives."""

    title = "Paused"
    resume_label = "Resume"

    def __init__(self, context: Context, items: Callable[[], list[MenuItem]], remark: str) -> None:
        super().__init__(context)
        self._items = items
        self._remark = remark

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {PAUSE: self.cancel}

    def widgets(self) -> list[Widget]:
        items = [MenuItem(self.resume_label, self.cancel, "play", gold=True), *self._items()]
        columns = ceil(len(items) / (_LONGEST_FOR_FINGERS if self.for_fingers else _LONGEST_COLUMN))
        rows = ceil(len(items) / columns)
        under_title = layout.inset(self.context.page, top=190)
        wanted = (self.row_height(_ROW_HEIGHT) + _GAP) * rows
        area = layout.aligned(under_title, _COLUMN_WIDTH * columns, min(wanted, 500), down="top")
        height = (area.h + _GAP) / rows - _GAP
        widgets = []
        for number, part in enumerate(layout.split_columns(area, *[FILL] * columns, gap=_GAP)):
            buttons = [item.button for item in items[number * rows :][:rows]]
            widgets += layout.column(part, buttons, height=height, gap=_GAP)
        return widgets

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        pen.text(self.title, page.cx, page.y + 104, 56, align="centre", outline=4)
        pen.text(self._remark, page.cx, page.y + 158, 19, TEXT, "body", "centre", outline=2)
