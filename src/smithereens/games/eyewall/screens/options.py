"""Eyewall's own options, and the question before a campaign is erased."""

from collections.abc import Callable

from msgspec.structs import replace

from smithereens.games.eyewall.screens.records import options_of
from smithereens.gfx.camera import Rect
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import ON_OFF, Button, Field, Widget, field_rows

_FIELDS = (
    Field("assist", "Aim assist", ON_OFF),
    Field("reticle", "Reticle", ON_OFF),
    Field("story", "Opening exchanges", {"once": "The first time", "full": "Always", "off": "Never"}),
)


class OptionsMenu(Menu):
    heading = "Aim and story"
    in_order = True

    def widgets(self) -> list[Widget]:
        page, options = self.context.page, options_of(self.context.profile)

        def change(**changes: object) -> None:
            options.update(lambda old: replace(old, **changes))

        return [
            *field_rows(_FIELDS, Rect(page.cx - 290, page.y + 230, 580, 56), 12, options.value, change),
            self.back_button(),
        ]

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen)


class EraseMenu(Menu):
    def __init__(self, context: Context, erase: Callable[[], None]) -> None:
        super().__init__(context)
        self._erase = erase

    def _go_ahead(self) -> None:
        self.context.close(self)
        self._erase()

    def widgets(self) -> list[Widget]:
        page = self.context.page
        keep, erase = Rect(page.cx - 300, page.y + 400, 600, 56).columns(2, 16)
        return [
            Button(keep, "Keep it", self.cancel, "check", gold=True),
            Button(erase, "Erase it", self._go_ahead, "restart"),
        ]

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        pen.text("Erase your campaign?", page.cx, page.y + 270, 48, align="centre", outline=4)
        words = "Its places, cards, tribute and best scores will go. The almanac is kept."
        pen.text(words, page.cx, page.y + 336, 20, TEXT, "body", "centre", outline=2)
