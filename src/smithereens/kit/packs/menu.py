"""The list of a player's packs for one game."""

from functools import partial
from pathlib import Path

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Level
from smithereens.gfx.camera import Rect
from smithereens.kit.game_ui import GameUI
from smithereens.kit.packs.maker import PackMaker
from smithereens.kit.packs.pack import PackMenu
from smithereens.kit.packs.shelf import Shelved, shelf
from smithereens.kit.sharing import open_code_item
from smithereens.profile.packs import PACK_PROGRESS
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED
from smithereens.ui.widgets import MenuItem, Tile, Widget

_ABOUT = (
    "A pack is your levels in an order, played as a campaign. It is one file, so it is easy to send."
    " To play one with friends, choose it as the level of a room."
)


class PacksMenu(Menu):
    heading = "Packs"

    def __init__(self, context: Context, ui: GameUI) -> None:
        super().__init__(context)
        self._ui = ui
        self._scroll = ScrollList()
        self._shelf = shelf(context.profile, ui.game)
        self._read_at = context.changed_at

    def update(self, seconds: float) -> None:
        """A screen that was over this one may have made, changed or deleted a pack."""
        super().update(seconds)
        if self._read_at != self.context.changed_at:
            self._read_at = self.context.changed_at
            self._shelf = shelf(self.context.profile, self._ui.game)

    def _parts(self) -> list[Rect]:
        """The places of the packs, the buttons and the words."""
        packs, side = layout.split_columns(self.body, FILL, 380, gap=24)
        return [packs, *layout.split_rows(side, 3 * self.row_height(56) + 24, 170, gap=16)]

    def widgets(self) -> list[Widget]:
        context = self.context
        packs, buttons, _ = self._parts()
        rows = [partial(self._row, each) for each in self._shelf]
        items = [
            MenuItem("New pack", self.opens(PackMaker, self._ui.game, self._open), "grid", gold=not rows),
            open_code_item(context),
            MenuItem("Open a file", context.ask_for_file, "page"),
        ]
        return [
            *layout.scrolled(self._scroll, packs, rows, height=78, gap=10),
            *layout.column(buttons, [item.button for item in items], gap=12),
            self.back_button(),
        ]

    def _row(self, shelved: Shelved, rect: Rect) -> Tile:
        if shelved.file:
            return Tile(rect, partial(self._paint, shelved), partial(self._open, shelved.file, shelved.path))
        return Tile(rect, partial(self._paint, shelved), partial(self.context.notify, shelved.problem, 8))

    def _open(self, file: Level, path: Path) -> None:
        try:
            self.context.push(PackMenu(self.context, self._ui, file, path))
        except BadInput as error:
            self.context.notify(printable(f"{path.name} cannot be opened: {error}."), 10)

    def _paint(self, shelved: Shelved, pen: Pen, rect: Rect, focus: float) -> None:
        pack = shelved.pack
        name, under = layout.split_rows(layout.inset(rect, 22, 10, 22, 12), 34, FILL)
        Widget(rect).draw(pen, focus)
        if pack is None:
            pen.text(printable(shelved.path.name), name.x, name.cy, 23, MUTED, fit=name.w)
            pen.text(shelved.problem, under.x, under.cy, 15, DANGER, "body", fit=under.w)
            return
        cleared = self.context.profile.open(PACK_PROGRESS).value.count_cleared(pack)
        total = len(pack.levels)
        color = ACCENT if cleared == total else MUTED
        taken = pen.text(f"{cleared} of {total} cleared", name.right, name.cy, 17, color, "body", "right")
        pen.text(printable(pack.name), name.x, name.cy, 23, fit=name.w - taken - 16)
        pen.bar(layout.aligned(under, FILL, 8), cleared / total, self._ui.color)

    def decorate(self, pen: Pen) -> None:
        packs, _, about = self._parts()
        pen.card(about, 16)
        pen.paragraph(_ABOUT, about.grown(-18), 18, MUTED)
        if not self._shelf:
            pen.card(packs, 20)
            pen.icon("grid", packs.cx, packs.cy - 40, DIM, 2)
            pen.text("No packs here yet", packs.cx, packs.cy + 24, 22, MUTED, align="centre")
        self.draw_hints(pen)
