"""Deep space: a spiral, its dust, and what lies beyond it."""

from dataclasses import dataclass
from math import tau
from random import Random

import numpy as np

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade, mix
from smithereens.gfx.frame import NEUTRAL_LIGHT
from smithereens.gfx.layer import Floats, Layer
from smithereens.gfx.skies.options import GalaxyOptions, Palette
from smithereens.gfx.skies.stars import SKY_HEIGHT, draw_glints, paint_stars, scatter

# The top and the bottom of the void, and two colours of gas.
_PALETTES: dict[Palette, tuple[Color, Color, Color, Color]] = {
    "violet": (0x120E36FF, 0x2E1856FF, 0x9A4CF0FF, 0xF0589CFF),
    "ocean": (0x101A44FF, 0x143A58FF, 0x3D7CFFFF, 0x28C8C8FF),
    "ember": (0x1C0E2CFF, 0x40182EFF, 0xF0583CFF, 0xFFB040FF),
    "aurora": (0x0C1830FF, 0x123838FF, 0x30D890FF, 0x8C6CF8FF),
}
_WINDING = 5.2  # Radians that an arm turns through on its way out.
_FLATTENING = 0.48
_TILT = -0.35
_REACH = 470
_CLUSTER_GLOW = 0xB0C8FF48
_DISTANT_DISC = 0xE0D4FF70
_DISTANT_CORE = 0xFFF0D0E0
_BULGE = 0xFFD8A8A0
_DUST = 0x140C2AFF
_CORE = 0xFFF6E0FF


@dataclass(frozen=True)
class Galaxy:
    options: GalaxyOptions
    light = NEUTRAL_LIGHT

    @property
    def haze(self) -> Color:
        _, bottom, gas, _ = _PALETTES[self.options.palette]
        return mix(bottom, gas, 0.25)

    def paint(self, layer: Layer, area: Rect, horizon: float) -> None:
        options = self.options
        size = area.h / SKY_HEIGHT
        rng = Random(11)
        top, bottom, *gases = _PALETTES[options.palette]
        bright = 0.3 + options.brightness / 100

        def anywhere() -> tuple[float, float]:
            return area.x + rng.random() * area.w, area.y + rng.random() * area.h

        layer.box(area.grown(4), top, bottom=bottom)
        for x, y in [anywhere() for _ in range(10)][: round(options.nebulae / 10)]:
            for wisp in range(6):
                dx, dy = rng.gauss(0, 110), rng.gauss(0, 55)
                radius = rng.uniform(120, 280)
                layer.glow(
                    x + dx * size, y + dy * size, radius * size, fade(gases[wisp % 2], 0.13), squash=0.7
                )
        paint_stars(layer, *scatter(area, 9 * options.stars, 1), size, bright, 1)
        if options.arms:
            self._paint_spiral(layer, area, size, bright, gases)
        rng.seed(12)
        for number in range(round(options.clusters / 12)):
            x, y = anywhere()
            spread = np.random.default_rng(number).normal(0, 11 * size, (2, 60))
            layer.glow(x, y, 42 * size, _CLUSTER_GLOW)
            paint_stars(layer, x + spread[0], y + spread[1], size * 0.85, bright, number)
        rng.seed(13)
        for _ in range(round(options.distant / 8)):
            x, y = anywhere()
            dx, dy = (rng.uniform(4, 10) * size, rng.uniform(-6, 6) * size)
            layer.line((x - dx, y - dy), (x + dx, y + dy), 4 * size, _DISTANT_DISC, soft=5 * size)
            layer.glow(x, y, 7 * size, _DISTANT_CORE)

    def _paint_spiral(self, layer: Layer, area: Rect, size: float, bright: float, gases: list[Color]) -> None:
        options = self.options
        rng = np.random.default_rng(2)
        centre = complex(area.x + area.w * options.centre_x / 100, area.y + area.h * options.centre_y / 100)

        def along_arms(out: Floats, scatter: float, lag: float = 0.0) -> tuple[Floats, Floats]:
            """Points `out` of the way along the arms, which take them in turn."""
            angle = np.arange(len(out)) * tau / options.arms + _WINDING * out**0.7 - lag
            flat = out * np.exp(1j * angle) + rng.normal(0, scatter, (len(out), 2)) @ (1, 1j) * (0.5 + out)
            points = centre + (flat.real + 1j * _FLATTENING * flat.imag) * np.exp(1j * _TILT) * _REACH * size
            return points.real, points.imag

        out = np.linspace(0.06, 1, 50 * options.arms)
        for x, y, far in zip(*along_arms(out, 0.01), out, strict=True):
            gas = mix(gases[1], gases[0], round(far, 1))
            layer.glow(x, y, (50 + 45 * far) * size, fade(gas, 0.3 * (1.1 - far)), squash=0.7)
        layer.glow(centre.real, centre.imag, 190 * size, _BULGE, squash=0.6)
        paint_stars(layer, *along_arms(rng.random(40 * options.stars) ** 1.3, 0.04), size * 0.8, bright, 2)
        out = np.linspace(0.16, 0.85, 60 * options.arms)
        for x, y in zip(*along_arms(out, 0.008, lag=0.45), strict=True):
            layer.glow(x, y, 30 * size, fade(_DUST, options.dust / 130), squash=0.6, additive=0)
        layer.glow(centre.real, centre.imag, 60 * size, _CORE, squash=0.65)

    def draw(self, layer: Layer, area: Rect, horizon: float, clock: float, drift: float) -> None:
        if self.options.glints:
            draw_glints(layer, area, area.h / SKY_HEIGHT, clock, 0.3 + self.options.brightness / 140)
