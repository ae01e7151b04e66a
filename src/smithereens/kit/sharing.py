"""Sending a level or a pack to a friend, and asking for one that a friend has sent."""

from smithereens.core.codes import CHAT_MESSAGE_LENGTH, as_file, code_for
from smithereens.core.errors import BadInput, printable
from smithereens.core.files import safe_stem
from smithereens.core.game import AnyGame, Level
from smithereens.core.packs import SUFFIX as PACK_SUFFIX
from smithereens.core.packs import is_pack, read_pack
from smithereens.gfx.camera import Rect
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, INSET, MUTED, TEXT
from smithereens.ui.widgets import MenuItem, Widget

_CARD_WIDTH = 760
_HEIGHT_OVER_BUTTONS = 214
_LETTERS_SHOWN = 56
_HOW_TO_OPEN = "A friend pastes the code anywhere in Smithereens, or drops the file on it."
_HOW_TO_OPEN_A_LINK = "The link opens it in a friend's browser. Pasted into the desktop game, it works too."


def share_level(context: Context, game: AnyGame, level: Level) -> None:
    """Opens the ways to send a level, or a pack's file. The player is told if it cannot be played."""
    try:
        file = as_file(game, level)
        name = read_pack(file).name if is_pack(file) else game.name_of(level)
    except BadInput as error:
        context.notify(printable(f"It cannot be shared as it is: {error}"), 8)
    else:
        context.push(ShareMenu(context, game, file, name))


def open_code_item(context: Context) -> MenuItem:
    """The button that opens the code on the clipboard, for a finger or a pad, which cannot paste."""
    return MenuItem("Open a code", context.platform.ask_for_paste, "arrow")


class ShareMenu(Menu):
    def __init__(self, context: Context, game: AnyGame, file: Level, name: str) -> None:
        super().__init__(context)
        self.code = code_for(game, file)
        self._file = file
        self._name = printable(name)
        self._page_url = context.platform.page_url

    def _parts(self) -> list[Rect]:
        """The places of the card, the code, the words and the buttons."""
        buttons = self.row_height(56)
        card = layout.aligned(self.context.page, _CARD_WIDTH, _HEIGHT_OVER_BUTTONS + buttons)
        return [card, *layout.split_rows(card.grown(-28), 56, FILL, buttons, gap=16)]

    def widgets(self) -> list[Widget]:
        items = [
            MenuItem("Copy the code", self._copy_code, "page"),
            MenuItem("Save the file", self._save, "arrow"),
        ]
        if self._page_url:
            items.insert(0, MenuItem("Copy the link", self._copy_link, "globe"))
        items[0] = items[0]._replace(gold=True)
        return [*layout.row(self._parts()[3], [item.button for item in items], gap=14), self.back_button()]

    def _copy_code(self) -> None:
        self._copy(self.code)

    def _copy_link(self) -> None:
        self._copy(f"{self._page_url}#{self.code}")

    def _copy(self, text: str) -> None:
        if self.context.copy(text):
            self.context.close(self)
            self.context.notify("Copied. Paste it to a friend.", 4)

    def _save(self) -> None:
        stem = safe_stem(self._file.id.rpartition(".")[0]) or "level"
        name = stem + (PACK_SUFFIX if is_pack(self._file) else ".toml")
        self.context.close(self)
        self.context.give_file(name, (self._file.text or "").encode())

    def decorate(self, pen: Pen) -> None:
        card, code, words, _ = self._parts()
        pen.text(f"Share {self._name}", card.cx, card.y - 48, 44, align="centre", outline=4, fit=1200)
        pen.card(card, 22)
        pen.layer.box(code, INSET, 12)
        length = f"{len(self.code):,} characters"
        taken = pen.text(length, code.right - 16, code.cy, 15, MUTED, "body", "right")
        pen.text(
            f"{self.code[:_LETTERS_SHOWN]}…",
            code.x + 16,
            code.cy,
            17,
            ACCENT,
            "bold",
            fit=code.w - taken - 48,
        )
        advice = _HOW_TO_OPEN_A_LINK if self._page_url else _HOW_TO_OPEN
        if len(self.code) + len(self._page_url) >= CHAT_MESSAGE_LENGTH:
            advice += " This one is too long for some chats, so the file may be easier."
        pen.paragraph(advice, layout.inset(words, top=8), 18, TEXT, "centre")
        self.draw_hints(pen)
