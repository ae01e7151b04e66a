"""The light that falls on a level, by day and by night."""

from collections.abc import Sequence
from math import sin

from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.settings import Form
from smithereens.games.eyewall.rules.state import Building
from smithereens.games.eyewall.view.funnel import Funnel
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade, mix
from smithereens.gfx.layer import Layer

_DAY_AMBIENTS: dict[Form, Color] = {
    "wind": 0x565C6CFF,
    "thunderhead": 0x4C4E70FF,
    "ashstorm": 0x6C5458FF,
    "hailstorm": 0x506478FF,
}
_NIGHT_AMBIENT = 0x2E364FFF  # An ambient of 0.42, and blue: the light map doubles it.
_STORM_GLOW = 0x3C5884FF
_STORM_SHADE = 0x343C5C90
_LANTERN = 0x986020FF
_SUN = 0xA8987CFF
_VIGNETTE = 0x202844C8


def light(lights: Layer, funnels: Sequence[Funnel], lanterns: Sequence[Building] | None, view: Rect) -> Color:
    """Draws lanterns if it is night or else sunshine, the storms' glow or their shade, and a vignette.

    Returns the ambient.
    """
    form = funnels[0].form
    ambient = _DAY_AMBIENTS[form]
    if lanterns is None:
        _draw_sunshine(lights, view, funnels[0].clock)
    else:
        _draw_lanterns(lights, lanterns, funnels[0].clock)
        ambient = _NIGHT_AMBIENT if form == "wind" else mix(_NIGHT_AMBIENT, ambient, 0.15)
    for each in funnels:
        if lanterns is None:
            lights.disc(
                each.x + 30, each.y + 8, 1.5 * each.orbit * each.grown, _STORM_SHADE, squash=0.55, soft=170
            )
        else:
            lights.glow(
                each.x, each.y - 40, (300 + 3 * each.orbit) * each.grown + 200, _STORM_GLOW, squash=0.8
            )
    lights.box(view.grown(view.h * 0.1), _VIGNETTE, view.h / 2, stroke=view.h * 0.42, soft=view.h * 0.4)
    return ambient


def _draw_lanterns(lights: Layer, buildings: Sequence[Building], clock: float) -> None:
    for building in buildings:
        if building.stands:
            color = fade(_LANTERN, 0.9 + 0.1 * sin(clock * 5 + building.id))
            lights.glow(
                building.x, building.y + 10, 170 + 2 * KINDS[building.kind].radius, color, squash=0.75
            )


def _draw_sunshine(lights: Layer, view: Rect, clock: float) -> None:
    """The gaps in the cloud are nearer the viewer than the ground, so they slide past faster."""
    drift_x, drift_y = clock * 26 - 0.25 * view.x, -0.25 * view.y
    for column in range(int((view.x - drift_x) // 760) - 1, int((view.right - drift_x) // 760) + 2):
        for row in range(int((view.y - drift_y) // 560), int((view.bottom - drift_y) // 560) + 2):
            x, y = column * 760 + row % 2 * 330 + drift_x, row * 560 + column % 3 * 90 + drift_y
            lights.disc(x, y, 300, _SUN, squash=0.66, soft=240)
