"""Which sky is where, and what each is like. The one being adjusted shows behind."""

from functools import partial

from msgspec.structs import replace

from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.profile.skies import SKY_NAMES, SkySlot
from smithereens.ui import layout
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import ON_OFF, Choice, Field, Widget, field_cells, titled

_HEADINGS = ("Which sky, where", "Galaxy", "Earth")
_GALAXY = (
    Field("palette", "Colours", titled(("ocean", "violet", "ember", "aurora"))),
    Field("stars", "Star density"),
    Field("brightness", "Brightness"),
    Field("arms", "Spiral arms", {0: "None"} | {count: str(count) for count in range(1, 7)}),
    Field("centre_x", "Centre, across"),
    Field("centre_y", "Centre, down"),
    Field("nebulae", "Nebulae"),
    Field("dust", "Dust lanes"),
    Field("clusters", "Clusters"),
    Field("distant", "Distant galaxies"),
    Field("glints", "Glints", ON_OFF),
)
_CLOCKS = {
    "board": "The game's own",
    "real": "Real time",
    "quick": "A day in 24 min",
    "fixed": "A fixed hour",
}
_LATITUDES = {n: f"{abs(n)}° {'north' if n > 0 else 'south'}" if n else "Equator" for n in range(-80, 81, 10)}
_EARTH = (
    Field("clock", "Clock", _CLOCKS),
    Field("hour", "Fixed hour", {hour: f"{hour}:00" for hour in range(24)}),
    Field("weather", "Weather", titled(("clear", "rain", "snow", "storm"))),
    Field("clouds", "Cloud cover"),
    Field("latitude", "Latitude", _LATITUDES),
    Field("rays", "Sun rays", ON_OFF),
    Field("rainbow", "Rainbow", ON_OFF),
    Field("shooting_stars", "Shooting stars", ON_OFF),
)


def sky_choice(context: Context, sky: SkySlot, rect: Rect, label: str = "Sky") -> Widget:
    return Choice(rect, label, SKY_NAMES, sky.kind(context.profile), partial(sky.choose, context.profile))


class SkyMenu(Menu):
    heading = "Sky"
    has_world = True
    in_order = True
    veil = 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._previews = {kind: Backdrop(context, SkySlot("", "", kind)) for kind in SKY_NAMES}
        self._scrolls = [ScrollList() for _ in _HEADINGS]

    def _columns(self) -> list[Rect]:
        return layout.split_columns(layout.inset(self.body, top=28, bottom=-6), FILL, FILL, FILL, gap=18)

    def widgets(self) -> list[Widget]:
        context = self.context
        columns: list[list[Cell]] = [
            [partial(sky_choice, context, slot, label=slot.title) for slot in context.sky_slots],
            field_cells(_GALAXY, context.settings.galaxy, partial(self._change, "galaxy")),
            field_cells(_EARTH, context.settings.earth, partial(self._change, "earth")),
        ]
        widgets = []
        for scroll, area, cells in zip(self._scrolls, self._columns(), columns, strict=True):
            widgets += layout.scrolled(scroll, area, cells, height=self.row_height(41), gap=5)
        return [*widgets, self.back_button()]

    def _change(self, sky: str, **changes: object) -> None:
        if "hour" in changes:
            changes["clock"] = "fixed"
        self.context.profile.set(**{sky: replace(getattr(self.context.settings, sky), **changes)})

    @property
    def _preview(self) -> Backdrop:
        sky_slots = self.context.sky_slots
        if self.focus < len(sky_slots):
            return self._previews[sky_slots[self.focus].kind(self.context.profile)]
        return self._previews["galaxy" if self.focus < len(sky_slots) + len(_GALAXY) else "earth"]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._preview.update(seconds)

    def draw_world(self, frame: Frame) -> None:
        self._preview.draw(frame)
        self._preview.draw_weather(frame)

    def decorate(self, pen: Pen) -> None:
        for title, column in zip(_HEADINGS, self._columns(), strict=True):
            pen.text(title, column.x + 6, column.y - 20, 21, ACCENT, outline=2)
        self.draw_hints(pen)
