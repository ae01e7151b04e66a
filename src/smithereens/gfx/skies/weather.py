"""Rain, snow and lightning. Each drop's place follows from the clock, so none is kept."""

from itertools import pairwise
from math import atan2
from random import Random

import numpy as np

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.gfx.layer import Layer
from smithereens.gfx.skies.options import Weather
from smithereens.gfx.skies.stars import SKY_ART, SKY_HEIGHT

BOLT_EVERY = 9.0
BOLT_SECONDS = 0.45
# How many there are, and how fast the nearest fall.
_FALLS = {"rain": (150, 820), "storm": (260, 1100), "snow": (220, 90)}
_ACROSS, _DOWN, _NEAR = np.random.default_rng(4).random((3, 260))
_SNOW = 0xFFFFFFE0
_RAIN = 0xD8E8FF88
_BOLT_GLOW = 0xA8B0FF50
_BOLT = 0xFFFFFFFF


def draw_fall(layer: Layer, area: Rect, weather: Weather, clock: float, drift: float, wind: float) -> None:
    if weather not in _FALLS:
        return
    count, speed = _FALLS[weather]
    size = area.h / SKY_HEIGHT
    near = 0.45 + 0.55 * _NEAR[:count]
    sway = 14 * np.sin(clock * 1.3 + 40 * _DOWN[:count]) if weather == "snow" else 0
    x = area.x + (_ACROSS[:count] * area.w + (4 * drift + sway) * near * size) % area.w
    y = area.y + (_DOWN[:count] * area.h + clock * speed * near * size) % area.h
    if weather == "snow":
        layer.batch(SKY_ART["star"], x, y, 0.9 * near * size, _SNOW)
    else:
        layer.batch(SKY_ART["drop"], x, y, near * size, _RAIN, atan2(speed, 4 * wind))


def draw_bolt(layer: Layer, sky: Rect, clock: float) -> None:
    """A distant stroke, thin enough not to be a flash."""
    number, age = divmod(clock, BOLT_EVERY)
    if age < BOLT_SECONDS and number:
        rng = Random(number)
        left = 1 - age / BOLT_SECONDS
        x = sky.x + sky.w * rng.uniform(0.15, 0.85)
        size = sky.h / SKY_HEIGHT
        corners = [(x := x + rng.uniform(-50, 50) * size, sky.y + sky.h * step / 10) for step in range(3, 11)]
        for width, color in ((22, _BOLT_GLOW), (5, _BOLT)):
            for start, end in pairwise(corners):
                layer.line(start, end, width * size, fade(color, left), soft=width * size / 2)
