"""The pause menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from smithereens.app.controls_menu import ControlsMenu
from smithereens.app.settings_menu import SettingsMenu
from smithereens.gfx.camera import Rect
from smithereens.ui.actions import PAUSE, Action
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Stage
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from smithereens.app.match_screen import MatchScreen


class PauseMenu(Menu):
    def __init__(self, stage: Stage, paused: "MatchScreen[Any, Any]", why: str) -> None:
        super().__init__(stage)
        self._paused, self._why = paused, why

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {PAUSE: self.cancel}

    def widgets(self) -> list[Widget]:
        stage, paused = self.stage, self._paused
        games = {paused.match.game.title: paused.actions}
        entries: list[tuple[str, Callable[[], object], str]] = [
            ("Resume", self.cancel, "play"),
            ("Restart", paused.restart, "restart"),
            *(
                (self._hand_over_label(seat), partial(paused.hand_over, seat), "bot")
                for seat in paused.people
            ),
            ("Controls", lambda: stage.push(ControlsMenu(stage, games)), "pad"),
            ("Settings", lambda: stage.push(SettingsMenu(stage, games)), "gear"),
            ("Save and quit" if paused.people else "Quit", lambda: stage.close(paused), "power"),
        ]
        page, height = stage.page, 52 if len(entries) < 8 else 46
        rows = Rect(page.cx - 180, page.y + 190, 360, height).stacked(len(entries), 11)
        return [Button(rect, *entry, gold=rect is rows[0]) for rect, entry in zip(rows, entries, strict=True)]

    def _hand_over_label(self, seat: int) -> str:
        taken = self._paused.handed_over(seat)
        if len(self._paused.people) == 1:
            return "Take back control" if taken else "Let the bot play"
        return f"Player {seat + 1}: take back" if taken else f"Player {seat + 1}: let the bot play"

    def decorate(self, pen: Pen) -> None:
        page = self.stage.page
        pen.text("Paused", page.cx, page.y + 104, 56, align="centre", outline=4)
        pen.text(self._why, page.cx, page.y + 158, 19, TEXT, "body", "centre", outline=2)
