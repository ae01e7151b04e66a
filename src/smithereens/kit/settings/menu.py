"""Settings. Each applies and is saved as it changes."""

from collections.abc import Sequence
from functools import partial

from smithereens.kit.settings.controls import ControlsMenu, GameActions
from smithereens.kit.settings.skies import SkyMenu, sky_choice
from smithereens.profile.skies import SkySlot
from smithereens.ui import layout
from smithereens.ui.actions import MUTE
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import ON_OFF, Button, Field, MenuItem, Widget, field_cells

_GAP = 11
_COLUMNS = (slice(0, 7), slice(7, None))
_COLUMNS_FOR_FINGERS = (slice(0, 5), slice(5, 10), slice(10, None))
_AUTOMATIC = {"auto": "Automatic"}
_FIELDS = [
    Field("master", "Master volume"),
    Field("music", "Music"),
    Field("effects", "Effects"),
    Field("ambience", "Ambience"),
    Field("muted", "Mute", ON_OFF),
    Field("rumble", "Gamepad rumble", ON_OFF),
    Field("touch", "Touch controls", _AUTOMATIC | {"on": "On", "off": "Off"}),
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
        cells = field_cells(_FIELDS, context.settings, context.profile.set)
        if self._slot:
            cells.append(partial(sky_choice, context, self._slot))
        _, controls, skies, more = layout.split_columns(self.footer, 150, 170, 170, FILL, gap=12)
        return [
            *self._in_columns(cells),
            self.back_button(),
            Button(controls, "Controls", lambda: context.push(ControlsMenu(context, self._games)), "pad"),
            Button(skies, "All skies", lambda: context.push(SkyMenu(context)), "star"),
            *layout.row(more, [item.button for item in self._more], widths=[170] * len(self._more), gap=12),
        ]

    def _in_columns(self, cells: Sequence[Cell]) -> list[Widget]:
        body = layout.inset(self.body, top=6)
        if self.for_fingers:
            columns = zip(body.columns(len(_COLUMNS_FOR_FINGERS), 10), _COLUMNS_FOR_FINGERS, strict=True)
        else:
            columns = zip(layout.aligned(body, 1100, FILL).columns(len(_COLUMNS), 40), _COLUMNS, strict=True)
        return [
            each for area, part in columns for each in self.column(area, cells[part], height=54, gap=_GAP)
        ]

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen, (MUTE, "Mute"))
