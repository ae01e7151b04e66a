"""Carrying things in and out: a whole profile as one file, and asking for a file or a code."""

from collections.abc import Sequence
from typing import Any

from smithereens.core.errors import printable
from smithereens.gfx.camera import Rect
from smithereens.kit.game_ui import GameUI
from smithereens.kit.sharing import open_code_item
from smithereens.profile import bundle
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.formats import ENGINE_FORMATS
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import MenuItem, Widget

_SAVING = "One file with your settings, progress, suspended matches, replays, levels and packs."
_OPENING = "A saved profile is merged with this one, and you lose nothing. A replay, a level or a pack opens."
_PASTING = "Opens the level or the pack whose code you have copied. Pasting anywhere does the same."


def carried_formats(uis: Sequence[GameUI]) -> list[DocumentFormat[Any]]:
    """The documents that a profile's file holds. A room's seat tokens are secrets, and stay behind."""
    suspended = [ui.play_screen.sessions.suspended_format for ui in uis]
    return [*ENGINE_FORMATS, *suspended, *(each for ui in uis for each in ui.documents)]


class FilesMenu(Menu):
    heading = "Your files"

    def __init__(self, context: Context, uis: Sequence[GameUI]) -> None:
        super().__init__(context)
        self._uis = uis

    def _rows(self) -> list[Rect]:
        area = layout.aligned(layout.inset(self.context.page, top=170), 520, FILL)
        return layout.split_rows(area, *[self.row_height(60)] * 3, gap=76)

    def widgets(self) -> list[Widget]:
        save, load, code = self._rows()
        return [
            MenuItem("Save your profile", self._save, "page", gold=True).button(save),
            MenuItem("Open a file", self.context.ask_for_file, "arrow").button(load),
            open_code_item(self.context).button(code),
            self.back_button(),
        ]

    def _save(self) -> None:
        context = self.context
        try:
            packed = bundle.pack(
                context.profile, carried_formats(self._uis), [ui.game.id for ui in self._uis]
            )
        except OSError as error:
            context.notify(printable(f"Your profile cannot be read ({error})."), 8)
        else:
            context.give_file(f"smithereens-{context.platform.now():%Y-%m-%d}.zip", packed)

    def decorate(self, pen: Pen) -> None:
        for words, row in zip((_SAVING, _OPENING, _PASTING), self._rows(), strict=True):
            pen.text(words, row.cx, row.bottom + 26, 17, TEXT, "body", "centre", outline=2, fit=1200)
        self.draw_hints(pen)
