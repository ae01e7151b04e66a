"""Your levels: the files in the player's folder and their drafts, to play, edit, share and tidy."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Generic

from msgspec.structs import replace

from smithereens.core.content import MAX_TEXT_BYTES, read_bytes, read_level
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Level
from smithereens.core.level_format import Built
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.buttons import ToolButton
from smithereens.kit.editor.document import Origin, drafts_of
from smithereens.kit.editor.opening import NewLevelMenu, edit_draft, edit_file, open_or_explain
from smithereens.kit.editor.saving import Question
from smithereens.kit.editor.screen import LONGEST_NAME
from smithereens.kit.game_ui import GameUI
from smithereens.kit.level_select import LevelMenu
from smithereens.kit.packs.menu import PacksMenu
from smithereens.kit.sharing import open_code_item, share_level
from smithereens.profile.drafts import Draft
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.text_entry import TextEntry
from smithereens.ui.theme import ACCENT, DANGER, MUTED
from smithereens.ui.widgets import MenuItem, Widget

_WHERE_THEY_ARE = "Each is a text file that you can also write by hand, in this folder:"
_ROW_HEIGHT = 60
_THUMBNAIL_WIDTH = 96
_WIDGETS_IN_A_ROW = 3
_BIN = ".deleted"


class OwnLevelSelect(LevelMenu, Generic[Built]):
    """A level that cannot be played says why."""

    heading = "Your levels"

    def __init__(self, context: Context, ui: GameUI) -> None:
        super().__init__(context)
        assert ui.toolset
        self._ui = ui
        self._toolset = ui.toolset
        self.level_format = ui.toolset.level_format
        self._scroll = ScrollList()
        self._deleted: list[Path] = []
        """Where the levels that have been deleted here are now."""
        self._read_folder()

    def item(self, level: Level, built: Built) -> MenuItem:
        """The button that starts a level."""
        raise NotImplementedError

    def draw_thumbnail(self, pen: Pen, level: Level, built: Built, area: Rect) -> None:
        """Draws a level small. It is called once, and what it draws is kept."""
        raise NotImplementedError

    def draw_own_preview(self, pen: Pen, level: Level, built: Built) -> None:
        """Draws a level in `preview_area`."""
        raise NotImplementedError

    def _read_folder(self) -> None:
        profile = self.context.profile
        game = self._ui.game.id
        self._entries: list[Draft | Path] = [*reversed(drafts_of(profile, game)), *profile.own_levels(game)]
        self._read: dict[Path, tuple[Level, Built] | str] = {}
        self._read_at = self.context.changed_at
        self._shown = 0

    def poll(self) -> None:
        if self.is_on_top and self._read_at != self.context.changed_at:
            self._read_folder()

    def _level(self, path: Path) -> tuple[Level, Built] | str:
        """The level in a file, or what is wrong with it."""
        if path not in self._read:
            try:
                level = read_level(path)
                self._read[path] = level, self.level_format.read(level)
            except BadInput as error:
                self._read[path] = printable(str(error).replace(str(path), path.name))
        return self._read[path]

    # The list.

    def widgets(self) -> list[Widget]:
        rows = [partial(self._row, entry) for entry in self._entries]
        listed = layout.scrolled(self._scroll, self.levels_area, rows, height=_ROW_HEIGHT, gap=9)
        new = MenuItem("New level", self.opens(NewLevelMenu, self._toolset), "plus", gold=not self._entries)
        others = [
            new,
            MenuItem("Packs", self.opens(PacksMenu, self._ui), "grid"),
            open_code_item(self.context),
        ]
        if self._deleted:
            others.append(MenuItem("Undo delete", self._restore, "undo"))
        area = layout.inset(self.footer, left=162)
        buttons = layout.row(area, [item.button for item in others], widths=[200] * len(others), gap=12)
        return self._with_options([*listed, *buttons])

    def _row(self, entry: Draft | Path, rect: Rect) -> list[Widget]:
        _, main, edit, more = layout.split_columns(rect, _THUMBNAIL_WIDTH, FILL, 92, 52, gap=6)
        if not self._scroll.shows(rect):  # A file is not read until it is scrolled into view.
            return [Widget(main), Widget(edit), Widget(more)]
        open_editor = partial(self._edit, entry)
        open_more = partial(self._open_more, entry) if isinstance(entry, Path) else None
        return [
            self._main_item(entry)._replace(icon=None).button(main),
            ToolButton(edit, "Edit", "draw", open_editor),
            ToolButton(more, "More", "more", open_more),
        ]

    def _main_item(self, entry: Draft | Path) -> MenuItem:
        if isinstance(entry, Draft):
            return MenuItem(printable(entry.name), partial(self._edit, entry), note="Draft, not saved")
        found = self._level(entry)
        if isinstance(found, str):
            return MenuItem(
                printable(entry.name), partial(self.context.notify, found, 6), note="Cannot be played"
            )
        return self.item(*found)

    # What the buttons do.

    def _edit(self, entry: Draft | Path) -> None:
        if isinstance(entry, Draft):
            open_or_explain(self.context, partial(edit_draft, self.context, self._toolset, entry))
        else:
            open_or_explain(self.context, partial(edit_file, self.context, self._toolset, entry))

    def _open_more(self, path: Path) -> None:
        found = self._level(path)
        name = printable(path.stem) if isinstance(found, str) else self.item(*found).label
        rename = self.opens(TextEntry, "Name", name, partial(self._attempt, self._rename, path), LONGEST_NAME)
        items = [
            MenuItem("Rename", rename, "draw"),
            MenuItem("Duplicate", partial(self._attempt, self._duplicate, path), "copy"),
            MenuItem("Delete", partial(self._attempt, self._delete, path), "bin", "You can undo it"),
        ]
        if not isinstance(found, str):
            items.insert(
                0, MenuItem("Share", partial(share_level, self.context, self._ui.game, found[0]), "share")
            )
        self.context.push(Question(self.context, name[:LONGEST_NAME], printable(path.name), "Back", *items))

    def _attempt(self, act: Callable[..., None], *arguments: object) -> None:
        try:
            act(*arguments)
        except (OSError, BadInput) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            self.context.notify(printable(f"That cannot be done: {cause}."), 8)
        self._read_folder()

    def _origin(self, path: Path) -> Origin:
        return Origin.read(self._toolset, path.name, read_bytes(path, MAX_TEXT_BYTES))

    def _rename(self, path: Path, name: str) -> None:
        if name:
            origin = self._origin(path)
            self.context.profile.storage.write(path, origin.changed_to(replace(origin.file, name=name)))

    def _duplicate(self, path: Path) -> None:
        origin = self._origin(path)
        name = f"{origin.file.name[: LONGEST_NAME - 5]} copy"
        self.context.profile.add_level(
            self._ui.game.id, name, origin.changed_to(replace(origin.file, name=name))
        )

    def _delete(self, path: Path) -> None:
        """Moves a level to a hidden folder, where it can be found even after this screen has closed."""
        profile = self.context.profile
        self._deleted.append(profile.add_level(f"{self._ui.game.id}/{_BIN}", path.stem, path.read_bytes()))
        profile.storage.delete(path)

    def _restore(self) -> None:
        self._attempt(self._move_back, self._deleted[-1])

    def _move_back(self, deleted: Path) -> None:
        profile = self.context.profile
        profile.add_level(self._ui.game.id, deleted.stem, deleted.read_bytes())
        self._deleted.remove(deleted)
        profile.storage.delete(deleted)

    # Drawing.

    def decorate(self, pen: Pen) -> None:
        if self.focus < len(self._entries) * _WIDGETS_IN_A_ROW:
            self._shown = self.focus // _WIDGETS_IN_A_ROW
        pen.card(self.panel, 20)
        self._draw_thumbnails(pen)
        self._draw_shown(pen)
        caption, how, folder = layout.split_rows(self.details_area, 20, 46, FILL, gap=4)
        pen.caption("Where they are", caption.x, caption.cy, ACCENT)
        pen.paragraph(_WHERE_THEY_ARE, how, 16, MUTED)
        pen.paragraph(printable(str(self.context.profile.folders.levels(self._ui.game.id))), folder, 16)

    def _draw_thumbnails(self, pen: Pen) -> None:
        rows = self._scroll.rows(self.levels_area, len(self._entries), _ROW_HEIGHT, 9)
        for entry, row in zip(self._entries, rows, strict=True):
            if not self._scroll.shows(row):
                continue
            area = row._replace(w=_THUMBNAIL_WIDTH)
            pen.card(area, 10)
            if isinstance(entry, Draft) or isinstance(found := self._level(entry), str):
                pen.icon("draw" if isinstance(entry, Draft) else "warning", area.cx, area.cy, MUTED)
            else:
                _draw_thumbnail(pen, self, found[0], area.grown(-6))

    def _draw_shown(self, pen: Pen) -> None:
        if not self._entries:
            self._draw_empty_panel(pen, "page", "No levels here yet")
        elif isinstance(entry := self._entries[self._shown], Draft):
            self._draw_empty_panel(pen, "draw", "Open it to go on, or to throw it away")
        elif isinstance(found := self._level(entry), str):
            caption, problems = layout.split_rows(self.preview_area, 20, FILL, gap=10)
            pen.caption("Cannot be played", caption.x, caption.cy, DANGER)
            pen.paragraph(found, problems, 18)
        else:
            self.draw_own_preview(pen, *found)


@cached_draw
def _draw_thumbnail(pen: Pen, menu: OwnLevelSelect[Any], level: Level, area: Rect) -> None:
    menu.draw_thumbnail(pen, level, menu.level_format.read(level), area)
