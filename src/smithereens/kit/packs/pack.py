"""One pack: its levels in order, to be played as a campaign."""

from functools import partial
from pathlib import Path

from smithereens.core.errors import printable
from smithereens.core.game import Level
from smithereens.core.packs import check_pack, read_pack
from smithereens.gfx.camera import Rect
from smithereens.kit.alone import setup_alone
from smithereens.kit.confirm import ConfirmMenu
from smithereens.kit.game_ui import GameUI
from smithereens.kit.packs.maker import PackMaker
from smithereens.kit.sharing import share_level
from smithereens.profile.packs import PACK_PROGRESS, PackProgress, mode_of
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import MenuItem, Tile, Widget

_ART_SCALE = 0.62


class PackMenu(Menu):
    """`path` is where the player keeps the pack, or None for one that has just been sent to them."""

    def __init__(self, context: Context, ui: GameUI, file: Level, path: Path | None = None) -> None:
        """Raises BadInput for a pack that cannot be played."""
        super().__init__(context)
        self.pack = read_pack(file)
        check_pack(ui.game, self.pack)
        self.heading = printable(self.pack.name)
        self._ui = ui
        self._file = file
        self._path = path
        self._names = [printable(ui.game.name_of(level)) for level in self.pack.levels]
        self._scroll = ScrollList()

    @property
    def _progress(self) -> PackProgress:
        return self.context.profile.open(PACK_PROGRESS).value

    def _parts(self) -> list[Rect]:
        """The places of the card, the buttons and the levels."""
        side, levels = layout.split_columns(self.body, 420, FILL, gap=24)
        return [*layout.split_rows(side, 208 if self.for_fingers else 244, FILL, gap=16), levels]

    def widgets(self) -> list[Widget]:
        _, buttons, levels = self._parts()
        index = self._progress.next_index(self.pack)
        items = [MenuItem("Play", partial(self._play, index), "play", f"Level {index + 1}", gold=True)]
        if self._path:
            items += [
                MenuItem("Share", partial(share_level, self.context, self._ui.game, self._file), "globe"),
                MenuItem("Change", self._change, "grid"),
                MenuItem("Delete", partial(self._ask_to_delete, self._path), "power"),
            ]
        else:
            items.append(MenuItem("Keep it", self._keep, "star", "Playing keeps it too"))
        rows = [partial(self._row, number) for number in range(len(self._names))]
        return [
            *self.column(buttons, [item.button for item in items], height=56, gap=12),
            *layout.scrolled(self._scroll, levels, rows, height=self.row_height(50), gap=9),
            self.back_button(),
        ]

    def _row(self, index: int, rect: Rect) -> Tile:
        is_open = self._progress.is_open(self.pack, index)
        return Tile(rect, partial(self._paint_row, index), partial(self._play, index) if is_open else None)

    def _play(self, index: int) -> None:
        """A match that is continued another day finds its next level in the kept file."""
        context = self.context
        screen = self._ui.play_screen
        level = self.pack.levels[index]
        mode = mode_of(self.pack)
        if not self._path:
            self._keep()
        context.profile.refresh()
        for suspended in self._ui.suspended(context.profile):
            if suspended.mode == mode and suspended.match.header.setup.level == level:
                screen.resume(context, suspended)
                return
        screen.start(
            context, mode, screen.sessions.begin(setup_alone(self._ui.game, level, context.fresh_seed()))
        )

    def _keep(self) -> None:
        game = self._ui.game
        try:
            self._path = self.context.profile.keep_pack(
                game.id, self.pack.name, (self._file.text or "").encode()
            )
        except OSError as error:
            self.context.notify(
                f"{self.heading} cannot be saved ({error.strerror}). You can still play it.", 8
            )
        else:
            self.context.notify(f"{self.heading} is among your packs in {game.title}.", 5)

    def _change(self) -> None:
        assert self._path
        self.context.push(
            PackMaker(self.context, self._ui.game, self._show_changed, (self._path, self._file))
        )

    def _show_changed(self, file: Level, path: Path) -> None:
        self.context.replace(self, PackMenu(self.context, self._ui, file, path))

    def _ask_to_delete(self, path: Path) -> None:
        loss = f"{self.heading}, and any level that you have only in it"
        delete = MenuItem("Delete", partial(self._delete, path), "power")
        self.context.push(ConfirmMenu(self.context, "Delete this pack?", [loss], delete))

    def _delete(self, path: Path) -> None:
        try:
            self.context.profile.storage.delete(path)
        except OSError as error:
            self.context.notify(f"{self.heading} cannot be deleted ({error.strerror}).", 8)
        else:
            self.context.close(self)

    def _paint_row(self, index: int, pen: Pen, rect: Rect, focus: float) -> None:
        is_open = self._progress.is_open(self.pack, index)
        record = self._progress.record(self.pack, self.pack.levels[index])
        number, name, best, mark = layout.split_columns(rect, 56, FILL, 200, 52)
        Widget(rect).draw(pen, focus)
        pen.text(str(index + 1), number.cx, rect.cy, 22, ACCENT if is_open else DIM, align="centre")
        pen.text(self._names[index], name.x, rect.cy, 20, TEXT if is_open else DIM, fit=name.w)
        if record.ticks is not None:
            words = f"{record.score:,} points · {clock_text(record.ticks)}"
            pen.text(words, best.right, rect.cy, 16, MUTED, "body", "right", fit=best.w)
        icon = "check" if record.cleared else "play" if is_open else "lock"
        pen.icon(icon, mark.cx, rect.cy, ACCENT if is_open else DIM, 0.8)

    def decorate(self, pen: Pen) -> None:
        ui = self._ui
        card = self._parts()[0]
        cleared = self._progress.count_cleared(self.pack)
        total = len(self._names)
        top, bar = layout.split_rows(card.grown(-22), FILL, 12, gap=22)
        art, words = layout.split_columns(top, 280 * _ART_SCALE, FILL, gap=20)
        pen.card(card, 20)
        pen.layer.sprite(ui.card, art.cx, art.cy, _ART_SCALE)
        pen.caption(ui.game.title, words.x, words.y + 26, ui.color, fit=words.w)
        pen.text(
            f"{cleared} of {total}",
            words.x,
            words.cy - 6,
            44,
            ACCENT if cleared == total else TEXT,
            fit=words.w,
        )
        pen.text("levels cleared", words.x, words.cy + 34, 17, MUTED, "body", fit=words.w)
        pen.bar(bar, cleared / total, ui.color)
        self.draw_hints(pen)
