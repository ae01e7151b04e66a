"""A game's title screen."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from smithereens.gfx.camera import Rect
from smithereens.gfx.pictures import Sprite
from smithereens.kit.dailies import (
    FACTS_HEIGHT,
    copy_items,
    draw_facts,
    has_earned_dailies,
    start_daily,
    today,
)
from smithereens.kit.game_ui import GameUI
from smithereens.kit.settings.menu import SettingsMenu
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.suspended import Suspended
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import MenuItem, Tile, Widget

_MENU_WIDTH = 460
_ROW_HEIGHT = 50
_GAP = 9
_DAILY_WIDTH = 260
_DAILY_GAP = 24
_MOST_ROWS_SHOWN = 5
_WIDTH_FOR_FINGERS = 900
_SHARED_WIDTH = 200


class TitleScreen(Menu):
    """A Continue for each suspended match, then the game's own `items`. Its demo plays behind."""

    logo: Sprite | None = None
    """The logo, drawn a fifth larger than it is, about its middle. Without one, the title is written."""
    tagline = ""
    progress_format: ClassVar[DocumentFormat[Any] | None] = None
    """The game's `Progress`, if its title has more to show after a first win."""

    def __init__(self, context: Context, ui: GameUI) -> None:
        super().__init__(context)
        self.ui = ui
        self._scroll = ScrollList()
        self._labels: list[str] = []

    def items(self) -> list[MenuItem]:
        """The game's own buttons. With nothing to continue, the first is the gold one, and starts play."""
        raise NotImplementedError

    @property
    def is_new_player(self) -> bool:
        """Whether the player has yet to win a level, in a game whose title has more to show after that."""
        if self.progress_format is None:
            return False
        return not self.context.profile.open(self.progress_format).value.has_cleared_any

    def once_earned(self, *items: MenuItem) -> list[MenuItem]:
        """Buttons that would only be in a new player's way."""
        return [] if self.is_new_player else list(items)

    def has_suspended(self, mode: str | None = None) -> bool:
        """Whether there is a match to continue in `mode`, or in any mode."""
        return any(mode in (None, each.mode) for each in self.ui.suspended(self.context.profile))

    def play_items(self, mode: str, play: Callable[[], object], note: str) -> list[MenuItem]:
        """The button that goes straight into the campaign's `mode`, unless there is a Continue for that."""

        def start() -> None:
            self.focus = 0
            play()

        label = "Play the campaign" if self.has_suspended() else "Play"
        return [] if self.has_suspended(mode) else [MenuItem(label, start, "play", note)]

    def _continue_items(self) -> list[MenuItem]:
        summary = self.ui.play_screen.sessions.summary
        return [
            MenuItem("Continue", partial(self._continue, each), "play", summary(each).words)
            for each in reversed(self.ui.suspended(self.context.profile))
        ]

    def _continue(self, suspended: Suspended) -> None:
        self.focus = 0
        self.ui.play_screen.resume(self.context, suspended)

    def _open_settings(self) -> None:
        ui = self.ui
        self.context.push(SettingsMenu(self.context, {ui.game.title: ui.actions}, ui.sky))

    def widgets(self) -> list[Widget]:
        lead, *others = self._continue_items() + self.items()
        self._refocus_if_changed([item.label for item in (lead, *others)])
        shared = [
            MenuItem("Watch", partial(self.ui.open_watch, self.context), "eye"),
            MenuItem("Settings", self._open_settings, "gear"),
        ]
        place = self._place_for_fingers if self.for_fingers else self._place_in_a_column
        buttons = place(lead._replace(gold=True), others, shared)
        beside = Rect(buttons[0].rect.right + _DAILY_GAP, self._area.y, _DAILY_WIDTH, self._area.h)
        return [*buttons, *self._daily_widgets(beside), self.back_button()]

    @property
    def _area(self) -> Rect:
        """The part of the page between the tagline and the footer."""
        return layout.inset(self.body, top=136)

    def _place_in_a_column(
        self, lead: MenuItem, others: list[MenuItem], shared: list[MenuItem]
    ) -> list[Widget]:
        area = layout.aligned(self._area, _MENU_WIDTH, FILL)
        list_height = min(len(others), _MOST_ROWS_SHOWN) * (_ROW_HEIGHT + _GAP) - _GAP
        lead_area, under_lead = layout.split_rows(area, 58, FILL, gap=14)
        list_area, shared_area = layout.split_rows(under_lead, list_height, _ROW_HEIGHT, gap=_GAP)
        buttons = [item.button for item in others]
        return [
            lead.button(lead_area),
            *layout.scrolled(self._scroll, list_area, buttons, height=_ROW_HEIGHT, gap=_GAP),
            *layout.row(shared_area, [item.button for item in shared], gap=10),
        ]

    def _place_for_fingers(
        self, lead: MenuItem, others: list[MenuItem], shared: list[MenuItem]
    ) -> list[Widget]:
        """The rows are taller, so the buttons go two to a row, and the shared ones into the footer."""
        beside = _DAILY_GAP + _DAILY_WIDTH if has_earned_dailies(self.context, self.ui) else 0
        area = layout.aligned(layout.inset(self._area, right=beside, bottom=-4), _WIDTH_FOR_FINGERS, FILL)
        height = self.row_height(_ROW_HEIGHT)
        lead_area, list_area = layout.split_rows(area, height, FILL, gap=8)
        rows = layout.abreast([item.button for item in others], columns=2, gap=_GAP)
        shared_area = layout.aligned(self.footer, len(shared) * _SHARED_WIDTH, FILL, "right")
        return [
            lead.button(lead_area),
            *layout.scrolled(self._scroll, list_area, rows, height=height, gap=4),
            *layout.row(shared_area, [item.button for item in shared], gap=10),
        ]

    def _refocus_if_changed(self, labels: list[str]) -> None:
        """When the buttons change, the focus might be left on a neighbour. It goes to the gold one."""
        if labels != self._labels:
            self._labels = labels
            self.focus = 0

    def _daily_widgets(self, column: Rect) -> list[Widget]:
        context = self.context
        if not has_earned_dailies(context, self.ui):
            return []
        card, under = layout.split_rows(column, FACTS_HEIGHT + 62, self.row_height(_ROW_HEIGHT), gap=_GAP)
        copies = copy_items(context, self.ui.game, today(context))
        tile = Tile(card, self._paint_daily, partial(start_daily, context, self.ui))
        return [tile, *(item.button(under) for item in copies)]

    def _paint_daily(self, pen: Pen, rect: Rect, focus: float) -> None:
        caption, facts = layout.split_rows(rect.grown(-18), 20, FACTS_HEIGHT, gap=6)
        Widget(rect).draw(pen, focus)
        pen.caption("Today's daily", caption.x, caption.cy, ACCENT, fit=caption.w - 24)
        pen.icon("play", caption.right - 8, caption.cy, ACCENT, 0.8)
        draw_facts(pen, facts, self.ui.game)

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        if self.logo:
            pen.layer.sprite(self.logo, page.cx, page.y + 112, 1.2)
        else:
            pen.text(self.ui.game.title, page.cx, page.y + 122, 84, self.ui.color, align="centre", outline=6)
        pen.text(self.tagline, page.cx, page.y + 200, 20, align="centre", outline=3)
        if self.is_new_player:
            x = self.back_button().rect.right + 20
            pen.text("Win a level, and more appears here.", x, self.footer.cy, 17, face="body", outline=2)
        self.draw_hints(pen)
