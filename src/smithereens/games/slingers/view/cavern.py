"""Underground: the far wall that stands in for the sky, and a fort's ceiling."""

from math import floor, sin
from random import Random

import numpy as np

from smithereens.games.slingers.view.art import BITS, GEAR, GLOW_WORM
from smithereens.games.slingers.view.looks import Isle
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade, mix, shaded
from smithereens.gfx.layer import Layer

_ROOF_ART = (600, 150)
_RANKS = ((0.2, 150), (0.42, 210), (0.66, 300))  # How near each rank of columns is, and how far apart.
_ACROSS, _DOWN, _PHASE = np.random.default_rng(5).random((3, 60))


def paint_far_wall(layer: Layer, area: Rect, horizon: float, isle: Isle) -> None:
    """Paints ranks of dripstone, each darker than the last, against the glow of the lake."""
    rng = Random(2)
    dark = shaded(isle.bedrock, 0.1)
    layer.box(Rect(area.x - 2, area.y - 2, area.w + 4, horizon - area.y + 4), dark, bottom=isle.sea[0])
    layer.glow(area.cx, horizon, 0.6 * area.w, fade(GLOW_WORM, 0.22), squash=0.5)
    height = horizon - area.y
    for nearness, gap in _RANKS:
        color = mix(mix(isle.sea[1], isle.rock, 0.3), dark, nearness)
        for number in range(int(area.w / gap) + 2):
            x = area.x + gap * (number + rng.uniform(-0.4, 0.4))
            hanging = height * rng.uniform(0.5, 0.95) * (1 - nearness / 2)
            layer.sprite(GEAR["dripstone"], x, area.y - 4, hanging / 200, 0, color, stretch=0.7)
            rising = height * rng.uniform(0.15, 0.45) * (1 - nearness)
            layer.sprite(GEAR["dripstone"], x + rng.uniform(-30, 30), horizon + 2, rising / 200, np.pi, color)


def draw_glow_worms(layer: Layer, area: Rect, pan: float, clock: float) -> None:
    x = area.x + (_ACROSS * area.w - 0.04 * pan) % area.w
    twinkle = 0.3 + 0.16 * np.sin(clock * (1 + _PHASE) + 40 * _PHASE)
    layer.batch(BITS["dot"], x, area.y + 60 + _DOWN * 0.45 * area.h, twinkle, GLOW_WORM)


def draw_ceiling(layer: Layer, height: float, isle: Isle, seen: Rect) -> None:
    width, depth = _ROOF_ART
    top = -height - depth
    if seen.y < top + 2:
        layer.box(Rect(seen.x - 4, seen.y - 4, seen.w + 8, top - seen.y + 8), shaded(isle.rock, 0.62))
    for number in range(floor(seen.x / width), floor(seen.right / width) + 1):
        layer.sprite(GEAR["roof"], number * width, -height, 1, 0, isle.rock)
        for across in (110, 390):
            x = number * width + across + 60 * sin(number * 2.1 + across)
            layer.sprite(isle.art["tuft"], x, -height - 8, 1.1, np.pi)
