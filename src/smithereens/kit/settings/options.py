"""Menus of a game's own options and rules."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any

from smithereens.kit.settings.skies import sky_choice
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.skies import SkySlot
from smithereens.ui import layout
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.menu import Menu
from smithereens.ui.widgets import Field, Widget, field_cells

_LONGEST_SINGLE_COLUMN = 5


class RowsMenu(Menu):
    """Rows to adjust: a few in the middle of the page, or more in two columns."""

    in_order = True

    def cells(self) -> list[Cell]:
        raise NotImplementedError

    def widgets(self) -> list[Widget]:
        cells = self.cells()
        if len(cells) <= _LONGEST_SINGLE_COLUMN:
            area = layout.aligned(layout.inset(self.body, top=130), 580, FILL)
            return [*self.column(area, cells, height=56, gap=12), self.back_button()]
        half = ceil(len(cells) / 2)
        body = layout.inset(self.body, top=-6 if self.for_fingers else 30)
        left, right = layout.aligned(body, 1100, FILL).columns(2, gap=40)
        return [
            *self.column(left, cells[:half], height=58, gap=12),
            *self.column(right, cells[half:], height=58, gap=12),
            self.back_button(),
        ]


class GameOptionsMenu(RowsMenu):
    """Shows `fields` of the file of `options_format`, and saves each change at once."""

    options_format: DocumentFormat[Any]
    fields: Sequence[Field]
    sky: SkySlot | None = None

    def cells(self) -> list[Cell]:
        options = self.context.profile.open(self.options_format)
        cells = field_cells(self.fields, options.value, options.set)
        if self.sky:
            cells.append(partial(sky_choice, self.context, self.sky))
        return cells
