"""Bolts of lightning."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import ceil
from random import Random

from smithereens.gfx.color import fade
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer

BOLT_SECONDS = 0.28
_STAGES = 4
"""A bolt thins in so many stages, each of which is drawn once."""
_CORE = 0xF0F4FFFF
_FORK = 0xD8E0FFFF
_GLOW = 0x7890FFFF
_FLASH = 0x607098FF


@dataclass
class Bolt:
    x: float
    y: float
    flashes: bool

    def draw(self, layer: Layer, lights: Layer, emitters: Layer, strength: float) -> None:
        strokes, glow = _strokes(self.x, self.y, ceil(strength * _STAGES) / _STAGES)
        layer.add(strokes)
        emitters.add(glow)
        layer.sprite(SPARKS["twinkle"], self.x, self.y, 4 * strength, angle=self.x)
        if self.flashes:
            lights.glow(self.x, self.y, 460, fade(_FLASH, strength), squash=0.7)


@lru_cache(maxsize=32)
def _strokes(foot_x: float, foot_y: float, strength: float) -> tuple[Layer, Layer]:
    """A bolt's lines, and their glow."""
    strokes = Layer()
    glow = Layer()
    rng = Random(foot_x)  # A bolt keeps its shape from stage to stage.
    corners = [(foot_x + rng.uniform(-26, 26) * min(n, 2), foot_y - 60 * n) for n in range(16)]
    for a, b in pairwise(corners):
        strokes.line(a, b, 5 * strength + 1, _CORE)
        glow.line(a, b, 14 * strength, _GLOW)
    for x, y in corners[2::3]:
        side = rng.choice((-1, 1))
        for a, b in pairwise(((x, y), (x + 34 * side, y + 14), (x + 46 * side, y + 56))):
            strokes.line(a, b, 2.5 * strength + 0.5, _FORK)
    return strokes, glow
