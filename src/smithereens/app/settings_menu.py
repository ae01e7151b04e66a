"""Settings. Each applies and is saved as it changes."""

from smithereens.app.controls_menu import ControlsMenu, GameActions
from smithereens.app.sky_menu import SkyMenu, sky_choice
from smithereens.gfx.camera import Rect
from smithereens.profile.boards import Board
from smithereens.ui.actions import MUTE
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Stage
from smithereens.ui.widgets import ON_OFF, Button, Field, Widget, field_rows

_GAP = 11
_AUTOMATIC = {"auto": "Automatic"}
_LEFT = [
    Field("master", "Master volume"),
    Field("music", "Music"),
    Field("effects", "Effects"),
    Field("ambience", "Ambience"),
    Field("muted", "Mute", ON_OFF),
    Field("rumble", "Gamepad rumble", ON_OFF),
    Field("touch", "Touch controls", _AUTOMATIC | {"on": "On", "off": "Off"}),
]
_RIGHT = [
    Field("quality", "Quality", _AUTOMATIC | {"high": "High", "medium": "Medium", "low": "Low"}),
    Field("fullscreen", "Full screen", ON_OFF),
    Field("text_size", "Text size", {100: "Normal", 115: "Large", 130: "Larger"}),
    Field("speed", "Game speed", {percent: f"{percent}%" for percent in range(50, 101, 10)}),
    Field("shake", "Screen shake", ON_OFF),
    Field("hit_stop", "Stop on big hits", ON_OFF),
    Field("flashes", "Flashes", ON_OFF),
]


class SettingsMenu(Menu):
    heading = "Settings"
    in_order = True

    def __init__(self, stage: Stage, games: GameActions, board: Board | None = None) -> None:
        """Opened from a game, it has that `board`'s choice of sky too."""
        super().__init__(stage)
        self._games, self._board = games, board

    def widgets(self) -> list[Widget]:
        stage, page, back = self.stage, self.stage.page, self.back_button()
        left, right = Rect(page.x + 90, page.y + 106, 1100, 54).columns(2, 40)
        widgets = field_rows(_LEFT, left, _GAP, stage.settings, stage.profile.set)
        widgets += field_rows(_RIGHT, right, _GAP, stage.settings, stage.profile.set)
        if self._board:
            widgets.append(sky_choice(stage, self._board, right.stacked(len(_RIGHT) + 1, _GAP)[-1]))
        controls, sky = back.rect._replace(x=back.rect.right + 12, w=352).columns(2, 12)
        return [
            *widgets,
            back,
            Button(controls, "Controls", lambda: stage.push(ControlsMenu(stage, self._games)), "pad"),
            Button(sky, "All skies", lambda: stage.push(SkyMenu(stage)), "star"),
        ]

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen, (MUTE, "Mute"))
