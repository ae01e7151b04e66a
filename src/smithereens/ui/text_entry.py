"""Asks for a line of text: typed, pasted, or picked key by key with a pad, a mouse or a finger."""

from collections.abc import Callable
from functools import partial

from smithereens.gfx.camera import Rect
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL, CONFIRM
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input, Press, Typed
from smithereens.ui.layout import FILL
from smithereens.ui.line_editor import LineEditor
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, TEXT, WELL
from smithereens.ui.widgets import Button, Tile, Widget

LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm-./")
DIGITS = ("12345", "67890", ".")
_MENU_KEYS = ("key:Return", "key:Keypad Enter", "key:Escape", "key:Up", "key:Down", "key:Left", "key:Right")


class TextEntry(Menu):
    """The text that it opens with is selected, so that typing replaces it. `accept` gets the new one."""

    captures_input = True
    takes_text = True

    def __init__(
        self,
        context: Context,
        question: str,
        text: str,
        accept: Callable[[str], object],
        longest: int,
        keys: tuple[str, ...] = LETTERS,
    ) -> None:
        super().__init__(context)
        self._question = question
        self._accept = accept
        self._keys = keys
        self._line = LineEditor(context, text, longest)

    @property
    def text(self) -> str:
        return self._line.text

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            self.focus = 0
        is_letter = (
            isinstance(event, Press) and event.control.startswith("key:") and event.control not in _MENU_KEYS
        )
        if not (self._line.handle(event) or is_letter):
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._line.update()

    def _done(self) -> None:
        self.context.close(self)
        self._accept(self.text.strip())

    def _areas(self) -> list[Rect]:
        """The places of the text, of the keys, and of the buttons."""
        area = layout.aligned(layout.inset(self.context.page, top=180), 700, FILL)
        row = self.row_height(54)
        return layout.split_rows(area, 66, (row + 8) * len(self._keys) - 8, row, gap=21)

    def widgets(self) -> list[Widget]:
        _, keyboard, buttons = self._areas()
        cancel, erase, space, done = buttons.columns(4, 10)
        widgets: list[Widget] = [Button(done, "Done", self._done, gold=True, shortcut=CONFIRM)]
        keys = [
            partial(Tile, paint=partial(_paint_key, key), act=partial(self._line.type, key))
            for key in "".join(self._keys)
        ]
        widgets += layout.grid(keyboard, keys, columns=len(self._keys[0]), gap=8)
        widgets.append(Button(cancel, "Cancel", self.cancel, shortcut=CANCEL))
        widgets.append(Button(erase, "Erase", self._line.erase))
        if self._keys != DIGITS:
            widgets.append(Button(space, "Space", partial(self._line.type, " ")))
        return widgets

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        field = self._areas()[0]
        pen.text(self._question, page.cx, page.y + 130, 34, align="centre", outline=3, fit=1200)
        pen.card(field, 14, WELL)
        color = MUTED if self._line.selected else TEXT
        width = pen.text(self.text, field.x + 20, field.cy, 28, color, "bold", fit=field.w - 46)
        if self.context.time % 1 < 0.6:
            pen.layer.box(Rect(field.x + 22 + width, field.y + 16, 3, 34), ACCENT)


def _paint_key(key: str, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    pen.text(key, rect.cx, rect.cy, 22, align="centre")
