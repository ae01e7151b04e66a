"""Rain round a large storm, embers round an Ashstorm, or hail."""

from math import atan2

import numpy as np

from smithereens.games.eyewall.rules.settings import Form
from smithereens.games.eyewall.view.art import STORM, THINGS
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer

_STREAKS_A_CATEGORY = 9
_STREAKS = np.arange(128)
# Where each streak starts, in widths and heights of the view, and how fast it goes.
_ACROSS = _STREAKS * 0.7549
_DOWN = _STREAKS**2 * 0.5698
_PACE = 1 + _STREAKS % 3 * 0.2


def draw(layer: Layer, form: Form, size: float, view: Rect, clock: float) -> None:
    """Each streak wraps round the view, so it stays put on the ground as the camera moves."""
    count = round(_STREAKS_A_CATEGORY * (size - 1 if form == "wind" else size))
    if count <= 0:
        return
    across, down = (150, -70) if form == "ashstorm" else (260, 760)
    travel = clock * _PACE[:count]
    x = view.x + (_ACROSS[:count] * view.w + across * travel - view.x) % view.w
    y = view.y + (_DOWN[:count] * view.h + down * travel - view.y) % view.h
    if form == "ashstorm":
        layer.batch(
            STORM["ember"], x, y + 14 * np.sin(3 * travel + _STREAKS[:count]), angle=atan2(down, across)
        )
    elif form == "hailstorm":
        layer.batch(THINGS["patch"], x, y, 0.1, squash=1.6)
    else:
        layer.batch(STORM["rain"], x, y, angle=atan2(down, across))
