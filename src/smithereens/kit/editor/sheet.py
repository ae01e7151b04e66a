"""Panels at the side of the map. A sheet is one that lists rows of settings."""

from collections.abc import Callable, Sequence
from functools import partial

from smithereens.gfx.camera import Rect
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import MUTED, NAVY
from smithereens.ui.widgets import Button, SettingRow, Widget

PANEL_WIDTH = 480
_ROW_HEIGHT = 46
_FINGER_ROW_HEIGHT = 76
_GAP = 6


class SidePanel(Menu):
    """A panel beside the map, which a press on the map closes."""

    veil = 0

    def __init__(self, context: Context, title: str) -> None:
        super().__init__(context)
        self.title = title

    @property
    def card(self) -> Rect:
        return layout.aligned(self.context.area, PANEL_WIDTH, FILL, "right").grown(-8)

    @property
    def body(self) -> Rect:
        return layout.inset(self.card, 14, 58, 14, 118)

    @property
    def footer(self) -> Rect:
        return layout.aligned(self.card.grown(-14), FILL, 50, down="bottom")

    def handle(self, event: Input) -> None:
        pixel = self.context.clicked_pixel(event)
        if pixel and not self.context.is_over(self.card, pixel):
            self.cancel()
        else:
            super().handle(event)

    def decorate(self, pen: Pen) -> None:
        card = self.card
        pen.card(card, 18, NAVY)
        pen.text(self.title, card.x + 20, card.y + 32, 26, fit=card.w - 40)


class Row:
    """One line of a sheet. `about` is shown while it has the focus."""

    about = ""

    def widgets(self, sheet: "Sheet", rect: Rect) -> list[Widget]:
        raise NotImplementedError


class Sheet(SidePanel):
    """A panel that lists rows of settings.

    `rows` is called afresh whenever the sheet is drawn, so that it shows the level as it is.
    """

    def __init__(self, context: Context, title: str, rows: Callable[[], Sequence[Row]]) -> None:
        super().__init__(context, title)
        self._rows = rows
        self._scroll = ScrollList()
        self._row_height = _FINGER_ROW_HEIGHT if context.by_touch else _ROW_HEIGHT
        self._abouts: list[str] = []

    def widgets(self) -> list[Widget]:
        self._abouts = []
        rows = [partial(self._place, row) for row in self._rows()]
        done = Button(self.footer, "Done", self.cancel, "check", gold=True, shortcut=CANCEL)
        return [*layout.scrolled(self._scroll, self.body, rows, height=self._row_height, gap=_GAP), done]

    def neighbour(self, widgets: list[Widget], index: int, dx: int, dy: int) -> int:
        """A setting keeps left and right for itself, so down leads to any buttons that share its line."""
        focused = widgets[index]
        if dy > 0 and isinstance(focused, SettingRow) and widgets[index + 1].rect.y == focused.rect.y:
            return index + 1
        return super().neighbour(widgets, index, dx, dy)

    def _place(self, row: Row, rect: Rect) -> list[Widget]:
        widgets = row.widgets(self, rect)
        self._abouts += [row.about] * len(widgets)
        return widgets

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        if self.focus < len(self._abouts):
            body = self.body
            pen.paragraph(
                self._abouts[self.focus], Rect(body.x + 6, body.bottom + 4, body.w - 12, 46), 16, MUTED
            )
