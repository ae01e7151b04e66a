"""The level files in the player's folder."""

from functools import partial
from math import ceil
from pathlib import Path

from smithereens.core.content import read_level
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Level
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.level import Layout, layout_of
from smithereens.games.tanks.screens.crew import CrewMenu
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.gfx.camera import Rect
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Stage
from smithereens.ui.theme import ACCENT, DANGER, MUTED, TEXT
from smithereens.ui.widgets import Button, Choice, Widget

_PER_PAGE = 5
_HOW = "Save a .toml file with a name and a map in this folder, then open this screen again:"


class OwnLevelsMenu(CrewMenu):
    heading = "Your levels"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._paths = stage.profile.own_levels(GAME.id)
        self._read: dict[Path, tuple[Level, Layout] | str] = {}
        self._page = self._shown = 0

    def _level(self, path: Path) -> tuple[Level, Layout] | str:
        """The level in a file, or what is wrong with it. Files are read as their page comes up."""
        if path not in self._read:
            try:
                level = read_level(path)
                self._read[path] = level, layout_of(level)
            except BadInput as error:
                self._read[path] = printable(str(error).replace(str(path), path.name))
        return self._read[path]

    @property
    def _listed(self) -> list[Path]:
        return self._paths[self._page * _PER_PAGE :][:_PER_PAGE]

    def widgets(self) -> list[Widget]:
        rows = self.levels_area._replace(h=49).stacked(_PER_PAGE + 1, 9)
        widgets: list[Widget] = [
            self._entry(path, row) for path, row in zip(self._listed, rows, strict=False)
        ]
        pages = ceil(len(self._paths) / _PER_PAGE)
        if pages > 1:
            numbers = {page: f"{page + 1} of {pages}" for page in range(pages)}
            widgets.append(Choice(rows[-1], "Page", numbers, self._page, self._turn_to))
        return widgets + self.crew_widgets()

    def _turn_to(self, page: int) -> None:
        self._page, self._shown = page, 0
        self.focus = len(self._listed)

    def _entry(self, path: Path, rect: Rect) -> Button:
        found = self._level(path)
        if isinstance(found, str):
            return Button(
                rect,
                printable(path.name),
                partial(self.stage.notify, found, 6),
                "page",
                note="Cannot be played",
            )
        level, layout = found
        if layout.is_arena:
            return Button(rect, layout.name, partial(self._open_arena, level), "duel", note="Arena")
        return Button(
            rect, layout.name, partial(self.start, 1, level, len(layout.starts)), "flag", note="Mission"
        )

    def _open_arena(self, level: Level) -> None:
        self.stage.push(VersusMenu(self.stage, [level]))

    def decorate(self, pen: Pen) -> None:
        panel, listed = self.panel, self._listed
        if self.focus < len(listed):
            self._shown = self.focus
        pen.card(panel, 20)
        if not listed:
            area = self.levels_area
            pen.text("No levels here yet", area.cx, area.cy, 28, TEXT, align="centre", outline=3)
        elif isinstance(found := self._level(listed[self._shown]), str):
            pen.caption("Cannot be played", panel.x + 24, panel.y + 34, DANGER)
            pen.paragraph(found, Rect(panel.x + 24, panel.y + 54, panel.w - 48, 290), 18)
        else:
            self.draw_preview(pen, found[1], printable(found[0].id))
        pen.caption("Make your own", panel.x + 24, panel.y + 376, ACCENT)
        pen.paragraph(_HOW, Rect(panel.x + 24, panel.y + 390, panel.w - 48, 46), 16, MUTED)
        folder = printable(str(self.stage.profile.folders.levels(GAME.id)))
        pen.paragraph(folder, Rect(panel.x + 24, panel.y + 440, panel.w - 48, 72), 16)
        self.draw_hints(pen)
