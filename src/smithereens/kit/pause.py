"""The pause menu."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any

from smithereens.gfx.camera import Rect
from smithereens.kit.live import WATCH_SPEEDS
from smithereens.kit.settings.controls import ControlsMenu
from smithereens.kit.settings.menu import SettingsMenu
from smithereens.profile.skies import SKY_NAMES
from smithereens.ui.actions import PAUSE, Action
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import MenuItem, Widget

if TYPE_CHECKING:
    from smithereens.kit.play import PlayScreen

_LONGEST_COLUMN = 9


class PauseMenu(Menu):
    def __init__(self, context: Context, paused: "PlayScreen[Any, Any]", why: str) -> None:
        super().__init__(context)
        self._paused, self._why = paused, why

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {PAUSE: self.cancel}

    def widgets(self) -> list[Widget]:
        context, paused = self.context, self._paused
        games, sky = {paused.match.game.title: paused.actions}, paused.sky
        entries = [
            MenuItem("Resume", self.cancel, "play"),
            MenuItem("Restart", paused.restart, "restart"),
            *paused.pause_entries(),
            *(
                MenuItem(self._hand_over_label(seat), partial(paused.hand_over, seat), "bot")
                for seat in paused.people
            ),
            MenuItem("Controls", lambda: context.push(ControlsMenu(context, games)), "pad"),
            MenuItem("Settings", lambda: context.push(SettingsMenu(context, games, sky)), "gear"),
            MenuItem("Save and quit" if paused.people else "Quit", lambda: context.close(paused), "power"),
        ]
        if not paused.people:
            entries.insert(2, MenuItem(f"Watch at {paused.watch_speed:g}×", self._next_speed, "clock"))
        if sky:
            name = SKY_NAMES[sky.kind(context.profile)]
            entries.insert(-1, MenuItem(f"Sky: {name}", partial(sky.cycle, context.profile), "star"))
        columns = 1 if len(entries) <= _LONGEST_COLUMN else 2
        rows, page = ceil(len(entries) / columns), context.page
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
        page = self.context.page
        pen.text("Paused", page.cx, page.y + 104, 56, align="centre", outline=4)
        pen.text(self._why, page.cx, page.y + 158, 19, TEXT, "body", "centre", outline=2)
