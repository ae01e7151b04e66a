"""The editor's small buttons."""

from collections.abc import Callable
from dataclasses import dataclass

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, mix
from smithereens.kit.editor.palette import Picture
from smithereens.ui.actions import Action
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DIM, ON_ACCENT, PLATE_BOTTOM, PLATE_TOP, RAISED, TEXT
from smithereens.ui.widgets import Widget

_RADIUS = 10
_NARROWEST_LABELLED = 90
_USUAL_ICON_BUTTON = 48
_ICON_ROOM = 34


@dataclass
class ToolButton(Widget):
    """An icon or a picture, with its label if it is wide enough. With nothing to do, it is dimmed."""

    label: str
    icon: str | Picture | None
    act: Callable[[], object] | None
    shortcut: Action | None = None
    is_on: bool = False
    about: str = ""
    color: Color = ACCENT

    def confirm(self) -> bool:
        if self.act:
            self.act()
        return self.act is not None

    def draw(self, pen: Pen, focus: float) -> None:
        color = self.color if self.act else DIM
        _draw_face(pen, self.rect, self.label, self.icon, color, self.is_on)
        pen.halo(self.rect, _RADIUS, focus)


@cached_draw
def _draw_face(
    pen: Pen, rect: Rect, label: str, icon: str | Picture | None, color: Color, is_on: bool
) -> None:
    if callable(icon):
        pen.layer.box(rect, mix(DIM, PLATE_BOTTOM, 0.55) if is_on else DIM, _RADIUS)
        icon(pen.layer, rect.grown(-7))
        if is_on:
            pen.layer.box(rect.grown(-1.5), PLATE_TOP, _RADIUS, stroke=3)
        return
    pen.layer.box(rect, PLATE_TOP if is_on else RAISED, _RADIUS, bottom=PLATE_BOTTOM if is_on else None)
    icon_color = ON_ACCENT if is_on else color
    text_color = ON_ACCENT if is_on else DIM if color == DIM else TEXT
    if icon is None:
        pen.text(label, rect.cx, rect.cy, 17, text_color, align="centre", fit=rect.w - 12)
    elif rect.w < _NARROWEST_LABELLED:
        pen.icon(icon, rect.cx, rect.cy, icon_color, max(1, min(rect.w, rect.h) / _USUAL_ICON_BUTTON))
    else:
        pen.icon(icon, rect.x + _ICON_ROOM / 2 + 3, rect.cy, icon_color, 0.9)
        pen.text(label, rect.x + _ICON_ROOM + 3, rect.cy, 17, text_color, fit=rect.w - _ICON_ROOM - 9)
