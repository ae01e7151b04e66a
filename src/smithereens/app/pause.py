"""The pause menu."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any

from smithereens.app.controls_menu import ControlsMenu
from smithereens.app.live import WATCH_SPEEDS
from smithereens.app.settings_menu import SettingsMenu
from smithereens.gfx.camera import Rect
from smithereens.profile.boards import SKY_NAMES
from smithereens.ui.actions import PAUSE, Action
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Stage
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import Entry, Widget

if TYPE_CHECKING:
    from smithereens.app.match_screen import MatchScreen

_LONGEST_COLUMN = 9


class PauseMenu(Menu):
    def __init__(self, stage: Stage, paused: "MatchScreen[Any, Any]", why: str) -> None:
        super().__init__(stage)
        self._paused, self._why = paused, why

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {PAUSE: self.cancel}

    def widgets(self) -> list[Widget]:
        stage, paused = self.stage, self._paused
        games, board = {paused.match.game.title: paused.actions}, paused.board
        entries = [
            Entry("Resume", self.cancel, "play"),
            Entry("Restart", paused.restart, "restart"),
            *paused.pause_entries(),
            *(
                Entry(self._hand_over_label(seat), partial(paused.hand_over, seat), "bot")
                for seat in paused.people
            ),
            Entry("Controls", lambda: stage.push(ControlsMenu(stage, games)), "pad"),
            Entry("Settings", lambda: stage.push(SettingsMenu(stage, games, board)), "gear"),
            Entry("Save and quit" if paused.people else "Quit", lambda: stage.close(paused), "power"),
        ]
        if not paused.people:
            entries.insert(2, Entry(f"Watch at {paused.watch_speed:g}×", self._next_speed, "clock"))
        if board:
            sky = SKY_NAMES[board.sky(stage.profile)]
            entries.insert(-1, Entry(f"Sky: {sky}", partial(board.cycle_sky, stage.profile), "star"))
        columns = 1 if len(entries) <= _LONGEST_COLUMN else 2
        rows, page = ceil(len(entries) / columns), stage.page
        cells = Rect(page.cx - 185 * columns, page.y + 190, 370 * columns, min(63 * rows, 500)).grid(
            columns, rows, 10
        )
        cells.sort()
        return [
            entry.button(rect, gold=entry is entries[0]) for entry, rect in zip(entries, cells, strict=False)
        ]

    def _next_speed(self) -> None:
        following = WATCH_SPEEDS.index(self._paused.watch_speed) + 1
        self._paused.watch_speed = WATCH_SPEEDS[following % len(WATCH_SPEEDS)]

    def _hand_over_label(self, seat: int) -> str:
        taken = self._paused.handed_over(seat)
        if len(self._paused.people) == 1:
            return "Take back control" if taken else "Let the bot play"
        return f"Player {seat + 1}: take back" if taken else f"Player {seat + 1}: let the bot play"

    def decorate(self, pen: Pen) -> None:
        page = self.stage.page
        pen.text("Paused", page.cx, page.y + 104, 56, align="centre", outline=4)
        pen.text(self._why, page.cx, page.y + 158, 19, TEXT, "body", "centre", outline=2)
