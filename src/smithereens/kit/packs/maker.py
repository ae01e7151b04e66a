"""Making a pack from the player's own levels: pick them, order them, and name it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import pi
from pathlib import Path

from smithereens.core.content import read_level
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import AnyGame, Level
from smithereens.core.packs import LONGEST_NAME, MOST_LEVELS, key_of, read_pack, write_pack
from smithereens.gfx.camera import Rect
from smithereens.kit.confirm import ConfirmMenu
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.text_entry import TextEntry
from smithereens.ui.theme import ACCENT, DIM, TEXT
from smithereens.ui.widgets import Button, MenuItem, Tile, Widget

_USUAL_NAME = "My pack"
_ROW_HEIGHT = 50
_GAP = 8
_WIDGETS_IN_A_ROW = 3
_NO_LEVELS = (
    "A pack is made from your own levels. Make one in the editor, or keep one that a friend has sent."
)


class PackMaker(Menu):
    """`saved` hears of the pack's file. Given an `old` pack, this changes that one."""

    def __init__(
        self,
        context: Context,
        game: AnyGame,
        saved: Callable[[Level, Path], object],
        old: tuple[Path, Level] | None = None,
    ) -> None:
        super().__init__(context)
        self.heading = "Change a pack" if old else "New pack"
        self._game = game
        self._saved = saved
        self._old = old
        self._name = read_pack(old[1]).name if old else _USUAL_NAME
        self._chosen = list(read_pack(old[1]).levels) if old else []
        self._as_opened = self._name, list(self._chosen)
        # A level that is only in the pack is offered too, so that taking it out can be undone.
        self._offered = list(
            {key_of(level): level for level in [*self._chosen, *self._own_levels()]}.values()
        )
        self._names = {key_of(level): printable(game.name_of(level)) for level in self._offered}
        self._offered_scroll = ScrollList()
        self._chosen_scroll = ScrollList()

    def _own_levels(self) -> list[Level]:
        """The player's levels that can be played."""
        levels = []
        for path in self.context.profile.own_levels(self._game.id):
            with suppress(BadInput):
                level = read_level(path)
                self._game.name_of(level)
                levels.append(level)
        return levels

    def _columns(self) -> list[Rect]:
        return layout.split_columns(layout.inset(self.body, top=30), 500, FILL, gap=36)

    def widgets(self) -> list[Widget]:
        offered_area, chosen_area = self._columns()
        offered = [partial(self._offered_row, level) for level in self._offered]
        chosen = [partial(self._chosen_row, index) for index in range(len(self._chosen))]
        _, _, name, save = layout.split_columns(self.footer, 150, FILL, 420, 240, gap=12)
        height = self.row_height(_ROW_HEIGHT)
        return [
            *layout.scrolled(self._offered_scroll, offered_area, offered, height=height, gap=_GAP),
            *layout.scrolled(self._chosen_scroll, chosen_area, chosen, height=height, gap=_GAP),
            Button(name, "Name", self._ask_name, "page", note=printable(self._name)),
            Button(save, "Save the pack", self._save, "check", gold=True),
            self.back_button(),
        ]

    def _index_of(self, level: Level) -> int | None:
        return next((n for n, each in enumerate(self._chosen) if key_of(each) == key_of(level)), None)

    def _offered_row(self, level: Level, rect: Rect) -> Button:
        index = self._index_of(level)
        icon, note = ("arrow", "Add") if index is None else ("check", f"Number {index + 1}")
        return Button(rect, self._names[key_of(level)], partial(self._toggle, level), icon, note=note)

    def _chosen_row(self, index: int, rect: Rect) -> list[Widget]:
        level = self._chosen[index]
        name, up, down = layout.split_columns(rect, FILL, 60, 60, gap=_GAP)
        label = f"{index + 1}.  {self._names[key_of(level)]}"
        return [
            Button(name, label, partial(self._toggle, level), note="Take out"),
            self._arrow(up, index, -1),
            self._arrow(down, index, 1),
        ]

    def _arrow(self, rect: Rect, index: int, step: int) -> Tile:
        can_move = 0 <= index + step < len(self._chosen)
        move = partial(self._move, index, step) if can_move else None
        return Tile(rect, partial(_paint_arrow, step, can_move), move)

    def _toggle(self, level: Level) -> None:
        if (index := self._index_of(level)) is not None:
            del self._chosen[index]
        elif len(self._chosen) < MOST_LEVELS:
            self._chosen.append(level)
        else:
            self.context.notify(f"A pack holds {MOST_LEVELS} levels at the most.", 4)

    def _move(self, index: int, step: int) -> None:
        """The focus goes with the level, so that another press moves it further."""
        self._chosen.insert(index + step, self._chosen.pop(index))
        self.focus += step * _WIDGETS_IN_A_ROW

    def _ask_name(self) -> None:
        self.context.push(TextEntry(self.context, "The pack's name", self._name, self._rename, LONGEST_NAME))

    def _rename(self, name: str) -> None:
        self._name = name or self._name

    def _save(self) -> None:
        if not self._chosen:
            self.context.notify("Add a level first.", 4)
            return
        try:
            file = write_pack(self._game.id, self._name, self._chosen)
            path = self._write((file.text or "").encode())
        except BadInput as error:
            self.context.notify(printable(f"The pack cannot be saved: {error}."), 8)
        except OSError as error:
            self.context.notify(f"The pack cannot be saved ({error.strerror}).", 8)
        else:
            self.context.close(self)
            self._saved(file, path)

    def _write(self, content: bytes) -> Path:
        """A pack that has been changed outside in the meantime is left as it is, beside the new one."""
        profile = self.context.profile
        if self._old:
            path, file = self._old
            with suppress(BadInput):
                if read_level(path).text == file.text:
                    profile.storage.write(path, content)
                    return path
            self.context.notify(
                "That pack's file has changed since it was opened, so this is saved beside it.", 8
            )
        return profile.keep_pack(self._game.id, self._name, content)

    def cancel(self) -> None:
        if (self._name, self._chosen) == self._as_opened:
            super().cancel()
        else:
            leave = MenuItem("Leave", partial(self.context.close, self), "power")
            self.context.push(
                ConfirmMenu(self.context, "Leave unsaved?", ["Your changes to this pack"], leave)
            )

    def decorate(self, pen: Pen) -> None:
        offered, chosen = self._columns()
        pen.caption("Your levels", offered.x + 6, offered.y - 18, ACCENT)
        pen.caption("The pack, in order", chosen.x + 6, chosen.y - 18, ACCENT)
        if not self._offered:
            pen.paragraph(_NO_LEVELS, offered.grown(-6), 20, TEXT)
        elif not self._chosen:
            pen.paragraph("Choose levels on the left, in the order to play them.", chosen.grown(-6), 20, TEXT)


def _paint_arrow(step: int, can_move: bool, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    pen.icon("chevron", rect.cx, rect.cy, ACCENT if can_move else DIM, angle=step * pi / 2)
