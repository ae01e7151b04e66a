"""Menus that choose a level: the choices on the left, a panel about one on the right, options underneath."""

from functools import partial
from math import ceil
from pathlib import Path
from typing import Generic, TypeVar

from smithereens.core.content import read_level
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Level
from smithereens.gfx.camera import Rect
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, SPENT, TEXT
from smithereens.ui.widgets import Choice, MenuItem, Widget

Read = TypeVar("Read")

_PER_PAGE = 5
_HOW = "Save a level's .toml file in this folder, then open this screen again:"


class LevelsMenu(Menu):
    @property
    def levels_area(self) -> Rect:
        page = self.context.page
        return Rect(page.x + 36, page.y + 100, 700, 340)

    @property
    def option_rows(self) -> list[Rect]:
        area = self.levels_area
        return Rect(area.x, area.bottom + 16, area.w, 50).stacked(3, 9)

    @property
    def panel(self) -> Rect:
        page = self.context.page
        return Rect(page.x + 760, page.y + 100, 484, 524)

    def options(self) -> list[Widget]:
        return []


def paint_level_tile(number: int, stars: int | None, pen: Pen, rect: Rect, focus: float) -> None:
    """With so many of three stars, or with None a lock."""
    Widget(rect).draw(pen, focus)
    pen.text(str(number), rect.cx, rect.cy - 11, 28, DIM if stars is None else TEXT, align="centre")
    if stars is None:
        pen.icon("lock", rect.cx, rect.cy + 19, DIM, 0.7)
        return
    for star in range(3):
        pen.icon("star", rect.cx + 20 * (star - 1), rect.cy + 20, ACCENT if star < stars else SPENT, 0.68)


class OwnLevelsMenu(LevelsMenu, Generic[Read]):
    """The level files in the player's folder. `Read` is what the game makes of one."""

    heading = "Your levels"
    game: str

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder, self._paths = (
            context.profile.folders.levels(self.game),
            context.profile.own_levels(self.game),
        )
        self._read: dict[Path, tuple[Level, Read] | str] = {}
        self._page = self._shown = 0

    def read(self, level: Level) -> Read:
        """Raises BadInput for one that cannot be played."""
        raise NotImplementedError

    def entry(self, level: Level, read: Read) -> MenuItem:
        raise NotImplementedError

    def preview(self, pen: Pen, level: Level, read: Read) -> None:
        """In the top 360 of the panel."""
        raise NotImplementedError

    def _level(self, path: Path) -> tuple[Level, Read] | str:
        """The level in a file, or what is wrong with it. Files are read as their page comes up."""
        if path not in self._read:
            try:
                level = read_level(path)
                self._read[path] = level, self.read(level)
            except BadInput as error:
                self._read[path] = printable(str(error).replace(str(path), path.name))
        return self._read[path]

    @property
    def _listed(self) -> list[Path]:
        return self._paths[self._page * _PER_PAGE :][:_PER_PAGE]

    def widgets(self) -> list[Widget]:
        rows = self.levels_area._replace(h=49).stacked(_PER_PAGE + 1, 9)
        widgets: list[Widget] = [
            self._entry(path).button(row) for path, row in zip(self._listed, rows, strict=False)
        ]
        pages = ceil(len(self._paths) / _PER_PAGE)
        if pages > 1:
            numbers = {page: f"{page + 1} of {pages}" for page in range(pages)}
            widgets.append(Choice(rows[-1], "Page", numbers, self._page, self._turn_to))
        return [*widgets, *self.options(), self.back_button()]

    def _turn_to(self, page: int) -> None:
        self._page, self._shown = page, 0
        self.focus = len(self._listed)

    def _entry(self, path: Path) -> MenuItem:
        if isinstance(found := self._level(path), str):
            return MenuItem(
                printable(path.name), partial(self.context.notify, found, 6), "page", "Cannot be played"
            )
        return self.entry(*found)

    def decorate(self, pen: Pen) -> None:
        panel, listed = self.panel, self._listed
        if self.focus < len(listed):
            self._shown = self.focus
        pen.card(panel, 20)
        if not listed:
            pen.icon("page", panel.cx, panel.y + 150, DIM, 2)
            pen.text("No levels here yet", panel.cx, panel.y + 214, 22, MUTED, align="centre")
        elif isinstance(found := self._level(listed[self._shown]), str):
            pen.caption("Cannot be played", panel.x + 24, panel.y + 34, DANGER)
            pen.paragraph(found, Rect(panel.x + 24, panel.y + 54, panel.w - 48, 290), 18)
        else:
            self.preview(pen, *found)
        pen.caption("Make your own", panel.x + 24, panel.y + 376, ACCENT)
        pen.paragraph(_HOW, Rect(panel.x + 24, panel.y + 390, panel.w - 48, 46), 16, MUTED)
        pen.paragraph(printable(str(self._folder)), Rect(panel.x + 24, panel.y + 440, panel.w - 48, 72), 16)
        self.draw_hints(pen)
