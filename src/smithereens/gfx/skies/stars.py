"""What both skies have at night."""

from math import sin
from pathlib import Path
from random import Random

import numpy as np

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.layer import Floats, Layer
from smithereens.gfx.pictures import Sheet

SKY_ART = Sheet(Path(__file__).parent.parent / "art" / "sky.svg")
SKY_HEIGHT = 720
"""The height of the sky that sizes are given for."""
_TINTS = np.array([0xFFFFFF00, 0xFFFFFF00, 0xCFE0FF00, 0xFFE9C400, 0xFFD0E000], np.uint32)
_GLINTS = 14


def paint_stars(
    layer: Layer, x: Floats, y: Floats, size: float, brightness: Floats | float, seed: int
) -> None:
    """Paints stars. Most are faint, and the fainter are the smaller."""
    rng = np.random.default_rng([seed, len(x)])
    rank = rng.random(len(x)) ** 3
    alphas = (255 * np.clip((0.4 + 0.9 * rank) * brightness, 0, 1)).astype(np.uint32)
    layer.batch(SKY_ART["star"], x, y, size * (0.22 + 0.36 * rank), rng.choice(_TINTS, len(x)) | alphas)


def scatter(area: Rect, density: float, seed: int) -> tuple[Floats, Floats]:
    """`density` points to each square of the area's height."""
    x, y = np.random.default_rng(seed).random((2, round(density * area.w / area.h)))
    return area.x + x * area.w, area.y + y * area.h


def draw_glints(layer: Layer, area: Rect, size: float, clock: float, brightness: float) -> None:
    rng = Random(5)
    for _ in range(_GLINTS):
        x, y = area.x + rng.random() * area.w, area.y + rng.random() * area.h
        pulse = 0.6 + 0.4 * sin(clock * rng.uniform(0.7, 1.9) + rng.uniform(0, 7))
        layer.sprite(
            SKY_ART["glint"], x, y, size * pulse * rng.uniform(0.25, 0.6), 0, fade(WHITE, brightness)
        )
