"""A level menu for a long campaign, which shows one world at a time under a row of tabs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color
from smithereens.kit.level_select import LevelSelect
from smithereens.profile.progress import MOST_STARS
from smithereens.ui import layout
from smithereens.ui.actions import NEXT_TAB, PREVIOUS_TAB, Action
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import Tile, Widget

_TAB_HEIGHT = 54
_GAP = 8


class World(NamedTuple):
    """A stretch of a campaign that has its own scenery."""

    name: str
    levels: Sequence[str]
    color: Color = ACCENT


class WorldSelect(LevelSelect):
    """`levels` is still the whole campaign, in order. `worlds` shares it out."""

    worlds: Sequence[World]
    tallest_tile: float = 88

    def __init__(self, context: Context) -> None:
        self._world = 0
        super().__init__(context)

    def focus_on(self, level: str) -> None:
        self._world = next(number for number, world in enumerate(self.worlds) if level in world.levels)
        super().focus_on(level)

    @property
    def shown_levels(self) -> Sequence[str]:
        return self.worlds[self._world].levels

    def place_tiles(self, tiles: Sequence[Cell]) -> list[Widget]:
        gap = 6 if self.for_fingers else 12
        tabs_area, tiles_area = layout.split_rows(
            self.levels_area, self.row_height(_TAB_HEIGHT), FILL, gap=gap
        )
        rows = -(-len(tiles) // self.columns)
        height = min(tiles_area.h, rows * (self.tallest_tile + _GAP) - _GAP)
        tabs = [partial(self._tab, number) for number in range(len(self.worlds))]
        return [
            *layout.grid(
                layout.aligned(tiles_area, FILL, height, down="top"), tiles, columns=self.columns, gap=_GAP
            ),
            *layout.row(tabs_area, tabs, gap=6),
        ]

    def _tab(self, number: int, rect: Rect) -> Tile:
        return Tile(rect, partial(self._paint_tab, number), partial(self._turn_to, number))

    def _paint_tab(self, number: int, pen: Pen, rect: Rect, focus: float) -> None:
        world = self.worlds[number]
        is_open = any(map(self.is_open, world.levels))
        is_shown = number == self._world
        Widget(rect).draw(pen, focus)
        if is_shown:
            pen.layer.box(Rect(rect.x + 12, rect.bottom - 6, rect.w - 24, 4), world.color, 2)
        color = world.color if is_shown else TEXT if is_open else DIM
        pen.text(world.name, rect.cx, rect.cy - 11, 17, color, align="centre", fit=rect.w - 12)
        if is_open:
            stars = f"{sum(map(self.stars, world.levels))} / {MOST_STARS * len(world.levels)}"
            width = pen.text(stars, rect.cx + 8, rect.cy + 9, 14, MUTED, "body", "centre")
            pen.icon("star", rect.cx - width / 2 - 3, rect.cy + 9, ACCENT, 0.5)
        else:
            pen.icon("lock", rect.cx, rect.cy + 9, DIM, 0.55)

    def _turn_to(self, number: int) -> None:
        """Shows a world, with the focus on its next level to clear."""
        levels = self.worlds[number % len(self.worlds)].levels
        self.focus_on(self.progress.first_uncleared(levels) or levels[0])

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {
            PREVIOUS_TAB: partial(self._turn_to, self._world - 1),
            NEXT_TAB: partial(self._turn_to, self._world + 1),
        }

    def draw_hints(self, pen: Pen, *extra: tuple[Action, str]) -> None:
        super().draw_hints(pen, *extra, (PREVIOUS_TAB, "Previous"), (NEXT_TAB, "Next"))
