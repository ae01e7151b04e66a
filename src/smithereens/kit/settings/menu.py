"""Settings. Each applies and is saved as it changes."""

from collections.abc import Sequence
from functools import partial

from smithereens.kit.settings.controls import ControlsMenu, GameActions
from smithereens.kit.settings.skies import SkyMenu, sky_choice
from smithereens.profile.skies import SkySlot
from smithereens.ui import layout
from smithereens.ui.actions import MUTE
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import ON_OFF, Button, Field, MenuItem, Widget, field_cells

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

    def __init__(
        self, context: Context, games: GameActions, sky: SkySlot | None = None, more: Sequence[MenuItem] = ()
    ) -> None:
        """Opened from a game, the menu also has the choice of that game's `sky`. `more` joins its footer."""
        super().__init__(context)
        self._games = games
        self._slot = sky
        self._more = more

    def widgets(self) -> list[Widget]:
        context = self.context
        columns = layout.aligned(layout.inset(self.body, top=6), 1100, FILL)
        left, right = layout.split_columns(columns, FILL, FILL, gap=40)
        right_cells = field_cells(_RIGHT, context.settings, context.profile.set)
        if self._slot:
            right_cells.append(partial(sky_choice, context, self._slot))
        _, controls, skies, more = layout.split_columns(self.footer, 150, 170, 170, FILL, gap=12)
        return [
            *layout.column(
                left, field_cells(_LEFT, context.settings, context.profile.set), height=54, gap=_GAP
            ),
            *layout.column(right, right_cells, height=54, gap=_GAP),
            self.back_button(),
            Button(controls, "Controls", lambda: context.push(ControlsMenu(context, self._games)), "pad"),
            Button(skies, "All skies", lambda: context.push(SkyMenu(context)), "star"),
            *layout.row(more, [item.button for item in self._more], widths=[170] * len(self._more), gap=12),
        ]

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen, (MUTE, "Mute"))
