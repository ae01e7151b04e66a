"""Settings. Each applies and is saved as it changes."""

from smithereens.gfx.camera import Rect
from smithereens.kit.settings.controls import ControlsMenu, GameActions
from smithereens.kit.settings.skies import SkyMenu, sky_choice
from smithereens.profile.skies import SkySlot
from smithereens.ui.actions import MUTE
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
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

    def __init__(self, context: Context, games: GameActions, sky: SkySlot | None = None) -> None:
        """Opened from a game, it has that `board`'s choice of sky too."""
        super().__init__(context)
        self._games, self._slot = games, sky

    def widgets(self) -> list[Widget]:
        context, page, back = self.context, self.context.page, self.back_button()
        left, right = Rect(page.x + 90, page.y + 106, 1100, 54).columns(2, 40)
        widgets = field_rows(_LEFT, left, _GAP, context.settings, context.profile.set)
        widgets += field_rows(_RIGHT, right, _GAP, context.settings, context.profile.set)
        if self._slot:
            widgets.append(sky_choice(context, self._slot, right.stacked(len(_RIGHT) + 1, _GAP)[-1]))
        controls, sky = back.rect._replace(x=back.rect.right + 12, w=352).columns(2, 12)
        return [
            *widgets,
            back,
            Button(controls, "Controls", lambda: context.push(ControlsMenu(context, self._games)), "pad"),
            Button(sky, "All skies", lambda: context.push(SkyMenu(context)), "star"),
        ]

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen, (MUTE, "Mute"))
