"""Rebinding. Choose a cell, then press the new control."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp
from smithereens.ui.actions import (
    APP_ACTIONS,
    LAYOUTS,
    MATCH_ACTIONS,
    MENU_ACTIONS,
    Action,
    Layout,
    bound,
    rebinding,
    stranded,
)
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input, Press, is_pad
from smithereens.ui.layout import FILL, inset, split_columns, split_rows
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT, CARD, DIM, TEXT
from smithereens.ui.widgets import Button, Choice, Tile, Widget

GameActions = Mapping[str, tuple[Action, ...]]
"""Each game's actions, under its title."""

_WAIT_SECONDS = 4.0  # Any control may be the one wanted, so only waiting can cancel.
_MENUS = "Menus"
_EVERY_GAME = "Every game"
_LABEL_WIDTH = 360
_LOWEST_ROW = 31
_HIGHEST_ROW = 44
_ROW_GAP = 4


def _cells(row: Rect) -> list[Rect]:
    """A row's cell for each layout. Its label stands left of them."""
    return inset(row, left=_LABEL_WIDTH).columns(len(LAYOUTS), 8)


class ControlsMenu(Menu):
    heading = "Controls"

    def __init__(
        self, context: Context, games: GameActions, alongside: tuple[Action, ...] = MATCH_ACTIONS
    ) -> None:
        """`alongside` has the shared actions that are heard at the same time as those of `games`."""
        super().__init__(context)
        self._games = games
        self._alongside = alongside
        self._pages = {**games, _EVERY_GAME: MATCH_ACTIONS + APP_ACTIONS, _MENUS: MENU_ACTIONS}
        self._page = next(iter(self._pages))
        self._scroll = ScrollList()
        self._asking: tuple[Action, Layout] | None = None
        self._wait_left = 0.0

    def _areas(self) -> list[Rect]:
        """The places of the choice of page, and of the table."""
        return split_rows(inset(self.context.page, 50, 28, 110, 92), self.row_height(50), FILL, gap=50)

    def _rows(self) -> list[tuple[Action, Rect]]:
        """Each action of the page, and its row. The rows shrink a little before they scroll."""
        actions = self._pages[self._page]
        table = self._areas()[1]
        height = self.row_height(clamp(table.h / len(actions) - _ROW_GAP, _LOWEST_ROW, _HIGHEST_ROW))
        return list(zip(actions, self._scroll.rows(table, len(actions), height, _ROW_GAP), strict=True))

    def widgets(self) -> list[Widget]:
        titles = {title: title for title in self._pages}
        choice = inset(self._areas()[0], left=_LABEL_WIDTH)
        widgets: list[Widget] = [Choice(choice, "", titles, self._page, self._turn_to)]
        for action, row in self._rows():
            for layout, cell in zip(LAYOUTS, _cells(row), strict=True):
                paint = partial(self._paint_cell, action, layout)
                ask = partial(self._ask, action, layout)
                widgets.append(Tile(cell, paint, ask, scroll_list=self._scroll))
        _, reset = split_columns(self.footer, 150, 220, gap=12)
        return [*widgets, self.back_button(), Button(reset, "Reset this page", self._reset, "restart")]

    def _turn_to(self, title: str) -> None:
        self._page = title
        self._scroll = ScrollList()

    def _ask(self, action: Action, layout: Layout) -> None:
        self._asking = (action, layout)
        self._wait_left = _WAIT_SECONDS
        self.captures_input = True

    def _stop_asking(self) -> None:
        self._asking = None
        self.captures_input = False

    def _reset(self) -> None:
        self.context.profile.rebind(
            {a.slot(layout): None for a in self._pages[self._page] for layout in LAYOUTS}
        )

    def _rivals(self, action: Action) -> tuple[Action, ...]:
        """The actions that can be wanted at the same moment."""
        in_play = MATCH_ACTIONS + APP_ACTIONS
        if action in MENU_ACTIONS:
            return MENU_ACTIONS + APP_ACTIONS
        for actions in self._games.values():
            if action in actions:
                return actions + self._alongside + APP_ACTIONS
        in_games = tuple(each for actions in self._games.values() for each in actions)
        return in_play + in_games + (MENU_ACTIONS if action in APP_ACTIONS else ())

    def _bind(self, action: Action, layout: Layout, control: str) -> bool:
        context = self.context
        changes = rebinding(context.settings, action, layout, control, self._rivals(action))
        if needy := stranded(context.settings, changes):
            context.notify(f"{needy.label} needs that one. Give it another first.", 4)
        else:
            context.profile.rebind(changes)
        return needy is None

    def handle(self, event: Input) -> None:
        if self._asking is None:
            super().handle(event)
        elif isinstance(event, Press):
            action, layout = self._asking
            context = self.context
            # The left button always works the menus, so it cannot be given to anything that works in them.
            reserved = event.control == "mouse:left" and action in MENU_ACTIONS + APP_ACTIONS
            suits = is_pad(event.device) == (layout == "pad") and not reserved
            context.play_ui_cue(
                "confirm" if suits and self._bind(action, layout, event.control) else "cancel"
            )
            self._stop_asking()
        elif self.context.clicked_pixel(event):  # A finger has nothing to bind.
            self.context.play_ui_cue("cancel")
            self._stop_asking()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._wait_left -= seconds
        if self._wait_left <= 0:
            self._stop_asking()

    def decorate(self, pen: Pen) -> None:
        rows = self._rows()
        table = self._areas()[1]
        for name, column in zip(LAYOUTS.values(), _cells(rows[0][1]), strict=True):
            pen.caption(name, column.cx, table.y - 18, ACCENT, "centre")
        room = _LABEL_WIDTH - 20
        for action, row in rows:
            if self._scroll.shows(row):
                pen.text(action.label, row.x + room, row.cy, 18, TEXT, "body", "right", outline=2, fit=room)
        self.draw_hints(pen)

    def _paint_cell(self, action: Action, layout: Layout, pen: Pen, rect: Rect, focus: float) -> None:
        pen.layer.box(rect, CARD, 9)
        pen.halo(rect, 9, focus)
        controls = bound(self.context.settings, action, layout)[:3]
        if self._asking == (action, layout):
            words = f"Press a {'button' if layout == 'pad' else 'key'}… {ceil(self._wait_left)}"
            pen.text(words, rect.cx, rect.cy, 16, ACCENT, "bold", "centre")
        elif not controls:
            pen.text("none", rect.cx, rect.cy, 15, DIM, "body", "centre")
        else:
            x = rect.cx - (sum(pen.cap_width(control) + 6 for control in controls) - 6) / 2
            for control in controls:
                x += pen.cap(control, x, rect.cy) + 6
