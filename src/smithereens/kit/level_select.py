"""Menus that choose a level: the levels on the left with any options under them, and a panel on the right."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from smithereens.core.game import Level
from smithereens.gfx.camera import Rect
from smithereens.kit.seats import SeatingMenu
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.progress import MOST_STARS, Progress
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT, DIM, MUTED, SPENT, TEXT
from smithereens.ui.widgets import Tile, Widget

_HOW_TO_TAP = "Tap a level to see it, and again to play it."
_OPTION_HEIGHT = 50
_OPTION_GAP = 9


def draw_stars(pen: Pen, x: float, y: float, earned: int, scale: float = 0.68) -> None:
    """A row of a level's stars about (x, y), of which the first `earned` are lit."""
    for star in range(MOST_STARS):
        pen.icon("star", x + 29.4 * scale * (star - 1), y, ACCENT if star < earned else SPENT, scale)


class LevelMenu(SeatingMenu):
    """The frame that both kinds of level menu share. A game's mixin for the two subclasses it."""

    option_columns = 1

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown = 0
        """The index of the level in the panel, which stays while the focus is on the options."""
        self._options_scroll = ScrollList()

    def options(self) -> list[Cell]:
        """The choices under the levels: up to three rows of `option_columns`. For fingers, they scroll."""
        return []

    @property
    def levels_area(self) -> Rect:
        return self._areas()[0]

    @property
    def panel(self) -> Rect:
        return self._areas()[2]

    @property
    def preview_area(self) -> Rect:
        """The top of the panel, for a picture of the level and its name."""
        return layout.aligned(self.panel.grown(-24), FILL, 332, down="top")

    @property
    def picture_area(self) -> Rect:
        return self._preview_rows()[0]

    @property
    def name_row(self) -> Rect:
        return self._preview_rows()[1]

    def _preview_rows(self) -> list[Rect]:
        return layout.split_rows(self.preview_area, 230, 52, FILL)

    @property
    def details_area(self) -> Rect:
        """The rest of the panel, for records."""
        return layout.inset(self.panel, 24, 366, 24, 12)

    def _areas(self) -> tuple[Rect, Rect, Rect]:
        left, panel = layout.split_columns(self.body, 700, FILL, gap=24)
        height, gap = (359, 8) if self.for_fingers else (340, 16)
        levels, options = layout.split_rows(left, height, FILL, gap=gap)
        return levels, options, panel

    def _with_options(self, level_widgets: list[Widget]) -> list[Widget]:
        rows = layout.abreast(self.options(), columns=self.option_columns, gap=_OPTION_GAP)
        height = self.row_height(_OPTION_HEIGHT)
        room = self._areas()[1]
        wanted = (height + _OPTION_GAP) * len(rows) - _OPTION_GAP
        area = layout.aligned(room, FILL, min(wanted, room.h), down="bottom")
        options = layout.scrolled(self._options_scroll, area, rows, height=height, gap=_OPTION_GAP)
        return [*level_widgets, *options, self.back_button()]

    def neighbour(self, widgets: list[Widget], index: int, dx: int, dy: int) -> int:
        """The options keep left and right for themselves, so up and down go through all their columns."""
        first_option = len(widgets) - 1 - len(self.options())
        if dy and index >= first_option and first_option <= index + dy < len(widgets):
            return index + dy
        found = super().neighbour(widgets, index, dx, dy)
        return first_option if dy > 0 and index < first_option < found else found

    def draw_remark(self, pen: Pen, words: str) -> None:
        """Draws a line of advice beside the heading."""
        body = self.body
        pen.text(words, body.right, body.y - 40, 17, TEXT, "body", "right", outline=2, fit=900)

    def draw_name(self, pen: Pen, name: str, about: str, *, spare: float = 0) -> None:
        """Draws a level's name, leaving `spare` free at the end of its row, and under it some words."""
        _, row, rest = self._preview_rows()
        pen.text(name, row.x, row.cy, 25, fit=row.w - spare)
        pen.paragraph(about, rest, 16, MUTED)

    def _draw_empty_panel(self, pen: Pen, icon: str, words: str) -> None:
        area = self.preview_area
        pen.icon(icon, area.cx, area.cy - 40, DIM, 2)
        pen.text(words, area.cx, area.cy + 24, 22, MUTED, align="centre", fit=area.w)


class LevelSelect(LevelMenu):
    """A campaign's levels as tiles, each with its stars or a lock. The focus starts on the next to clear."""

    levels: Sequence[str]
    progress_format: DocumentFormat[Any]
    columns = 6

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._next_to_clear = self.first_shown()
        self.focus_on(self._next_to_clear)

    def update(self, seconds: float) -> None:
        """A player who comes back from clearing levels finds the focus on the next one."""
        if (level := self.first_shown()) != self._next_to_clear:
            self._next_to_clear = level
            self.focus_on(level)
        super().update(seconds)

    @property
    def shown_levels(self) -> Sequence[str]:
        """The levels that have a tile on the screen now."""
        return self.levels

    def focus_on(self, level: str) -> None:
        self.focus = self.shown_levels.index(level)
        self._shown = self.focus

    @property
    def progress(self) -> Progress:
        progress: Progress = self.context.profile.open(self.progress_format).value
        return progress

    def start(self, level: Level) -> None:
        raise NotImplementedError

    def draw_preview(self, pen: Pen, level: str) -> None:
        """Draws an open level in `preview_area`."""
        raise NotImplementedError

    def draw_details(self, pen: Pen, level: str) -> None:
        """Draws a level's records in `details_area`, whether it is open or not."""

    def first_shown(self) -> str:
        return self.progress.first_uncleared(self.levels) or self.levels[-1]

    def is_open(self, level: str) -> bool:
        return self.progress.is_open(level, self.levels)

    def stars(self, level: str) -> int:
        return self.progress.record(level).stars

    def how_to_open(self, level: str) -> str:
        return f"Clear level {self.levels.index(level)} first"

    def draw_locked(self, pen: Pen, level: str) -> None:
        self._draw_empty_panel(pen, "lock", self.how_to_open(level))

    def place_tiles(self, tiles: Sequence[Cell]) -> list[Widget]:
        return layout.grid(self.levels_area, tiles, columns=self.columns, gap=10)

    def paint_tile(self, level: str, pen: Pen, rect: Rect, focus: float) -> None:
        is_open = self.is_open(level)
        Widget(rect).draw(pen, focus)
        number = self.levels.index(level) + 1
        pen.text(str(number), rect.cx, rect.cy - 11, 28, TEXT if is_open else DIM, align="centre")
        if is_open:
            draw_stars(pen, rect.cx, rect.cy + 20, self.stars(level))
        else:
            pen.icon("lock", rect.cx, rect.cy + 19, DIM, 0.7)

    def widgets(self) -> list[Widget]:
        tiles = [partial(self._tile, level) for level in self.shown_levels]
        return self._with_options(self.place_tiles(tiles))

    def takes_two_taps(self, index: int) -> bool:
        return index < len(self.shown_levels)

    def _tile(self, level: str, rect: Rect) -> Tile:
        start = partial(self.start, Level(level)) if self.is_open(level) else None
        return Tile(rect, partial(self.paint_tile, level), start)

    def decorate(self, pen: Pen) -> None:
        if self.focus < len(self.shown_levels):
            self._shown = self.focus
        level = self.shown_levels[self._shown]
        pen.card(self.panel, 20)
        if self.is_open(level):
            self.draw_preview(pen, level)
        else:
            self.draw_locked(pen, level)
        self.draw_details(pen, level)
        self.draw_hints(pen)
        if self.context.by_touch:
            footer = self.footer
            pen.text(_HOW_TO_TAP, footer.right, footer.cy, 18, TEXT, "body", "right", outline=2)
