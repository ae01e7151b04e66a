"""Settings. Each applies and is saved as it changes."""

from collections.abc import Mapping
from typing import Any

from smithereens.app.controls_menu import ControlsMenu, GameActions
from smithereens.gfx.camera import Rect
from smithereens.ui.actions import MUTE
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Stage
from smithereens.ui.widgets import ON_OFF, Button, Choice, Slider, Widget

_PERCENT = None
_AUTOMATIC = {"auto": "Automatic"}
# Each row is a setting, its label, and its choices.
_LEFT: list[tuple[str, str, Mapping[Any, str] | None]] = [
    ("master", "Master volume", _PERCENT),
    ("music", "Music", _PERCENT),
    ("effects", "Effects", _PERCENT),
    ("ambience", "Ambience", _PERCENT),
    ("muted", "Mute", ON_OFF),
    ("rumble", "Gamepad rumble", ON_OFF),
    ("touch", "Touch controls", _AUTOMATIC | {"on": "On", "off": "Off"}),
]
_RIGHT: list[tuple[str, str, Mapping[Any, str] | None]] = [
    ("quality", "Quality", _AUTOMATIC | {"high": "High", "medium": "Medium", "low": "Low"}),
    ("fullscreen", "Full screen", ON_OFF),
    ("text_size", "Text size", {100: "Normal", 115: "Large", 130: "Larger"}),
    ("speed", "Game speed", {percent: f"{percent}%" for percent in range(50, 101, 10)}),
    ("shake", "Screen shake", ON_OFF),
    ("hit_stop", "Stop on big hits", ON_OFF),
    ("flashes", "Flashes", ON_OFF),
]


class SettingsMenu(Menu):
    heading = "Settings"
    in_order = True

    def __init__(self, stage: Stage, games: GameActions) -> None:
        super().__init__(stage)
        self._games = games

    def widgets(self) -> list[Widget]:
        stage, page = self.stage, self.stage.page
        widgets = []
        for column, rows in zip(
            Rect(page.x + 90, page.y + 116, 1100, 56).columns(2, 40), (_LEFT, _RIGHT), strict=True
        ):
            widgets += [
                self._row(rect, *row) for rect, row in zip(column.stacked(len(rows), 14), rows, strict=True)
            ]
        back = self.back_button()
        beside = back.rect._replace(x=back.rect.right + 12, w=170)
        return [
            *widgets,
            back,
            Button(beside, "Controls", lambda: stage.push(ControlsMenu(stage, self._games)), "pad"),
        ]

    def _row(self, rect: Rect, name: str, label: str, choices: Mapping[Any, str] | None) -> Widget:
        def choose(value: object) -> None:
            self.stage.profile.set(**{name: value})

        value = getattr(self.stage.settings, name)
        return (
            Slider(rect, label, value, choose)
            if choices is None
            else Choice(rect, label, choices, value, choose)
        )

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen, (MUTE, "Mute"))
