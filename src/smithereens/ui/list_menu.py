"""A menu that is one scrolling list of buttons."""

from collections.abc import Callable
from functools import partial

from smithereens.gfx.camera import Rect
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.widgets import MenuItem, Widget


class ListMenu(Menu):
    """`item` makes the button at an index, and is called only for those in view. Choosing closes the menu."""

    def __init__(
        self, context: Context, heading: str, count: int, item: Callable[[int], MenuItem], first: int = 0
    ) -> None:
        super().__init__(context)
        self.heading = heading
        self.focus = first
        self._count = count
        self._item = item
        self._scroll = ScrollList()

    def widgets(self) -> list[Widget]:
        rows = [partial(self._button, index) for index in range(self._count)]
        area = layout.aligned(self.body, 620, FILL)
        listed = layout.scrolled(self._scroll, area, rows, height=self.row_height(50), gap=8)
        return [*listed, self.back_button()]

    def _button(self, index: int, rect: Rect) -> Widget:
        if not self._scroll.shows(rect):
            return Widget(rect)
        item = self._item(index)
        return item._replace(act=partial(self._choose, item)).button(rect)

    def _choose(self, item: MenuItem) -> None:
        self.context.close(self)
        item.act()
