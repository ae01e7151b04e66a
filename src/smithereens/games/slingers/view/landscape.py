"""The sky, the sea and the isle that a fort stands on."""

from itertools import pairwise
from math import ceil, sin

import numpy as np

from smithereens.games.slingers.rules.level import WORLD_WIDTH
from smithereens.games.slingers.rules.world import SEA_LEVEL
from smithereens.games.slingers.view.isles import BITS, SKY, Isle
from smithereens.games.slingers.view.lens import SOIL, View
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade, mix, shaded
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.context import Context

_SEA_DEPTH = 176  # From the horizon down to the ground, in the screens' units.
_STARLIGHT = 0x585C7AFF
_TILE, _TILE_DEPTH = 600, 160
_ACROSS, _NEAR, _PHASE = np.random.default_rng(3).random((3, 70))
# Each with how far across the screen it is, how far below the horizon, its size and its parallax.
_DISTANCE = (
    ("hills", 0.1, 2, 1.0, 0.03),
    ("hills", 0.95, 2, 1.15, 0.03),
    ("peak", 0.44, 2, 1.0, 0.05),
    ("islet", 0.13, 16, 0.55, 0.08),
    ("islet", 0.53, 72, 1.0, 0.16),
)
_PLANTS = (
    ("tree", -330, 0.8),
    ("tree", 52, 1.0),
    ("shrub", 20, 1.1),
    ("shrub", 620, 0.9),
    ("shrub", 860, 0.6),
    ("shrub", 1480, 0.8),
    ("tree", 2090, 0.7),
    ("shrub", 2040, 1.1),
)


class Landscape:
    def __init__(self, context: Context, isle: Isle, fort: Rect) -> None:
        self._context, self._isle = context, isle
        self.backdrop = Backdrop(context, SKY, hour=isle.hour)
        self._scenery = Scenery(self._paint)
        self._clock = 0.0
        self._plants = [plant for plant in _PLANTS if not fort.x - 70 < plant[1] < fort.right + 70]
        """None grows behind the fort, where it could be taken for part of it."""

    @property
    def _horizon(self) -> float:
        return self._context.area.bottom - SOIL - _SEA_DEPTH

    @property
    def _light(self) -> Color:
        return _STARLIGHT if self.backdrop.kind == "galaxy" else self.backdrop.light

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.backdrop.update(seconds)

    def _water(self, depth: int) -> Color:
        """Under a sky that is not the isle's own, the sea takes some of its colour and its dark."""
        dark = 1 - min(1.0, (self._light >> 16 & 255) / 122)
        return shaded(
            mix(self._isle.sea[depth], self.backdrop.haze, (0.5, 0.1, 0.05, 0.05)[depth] + dark), dark
        )

    def _paint(self, layer: Layer, area: Rect) -> None:
        self.backdrop.paint(layer, area)
        horizon = self._horizon
        for depth, (top, bottom) in enumerate(pairwise((0, 20, 84, _SEA_DEPTH, _SEA_DEPTH + SOIL + 2))):
            band = Rect(area.x - 2, horizon + top, area.w + 4, bottom - top + 1.5)
            layer.box(band, self._water(depth), bottom=self._water(depth + 1 if depth < 3 else 1))
        layer.box(Rect(area.x - 20, horizon - 3, area.w + 40, 6), fade(self.backdrop.haze, 0.7), soft=8)

    def draw_distance(self, frame: Frame, view: View) -> None:
        context, area, horizon, clock = self._context, self._context.area, self._horizon, self._clock
        self.backdrop.horizon = horizon / area.h
        self._scenery.revision = self.backdrop.revision
        frame.ambient = self._light
        frame.world.append(Baked(self._scenery, area, context.camera, lit=False, opaque=True))
        layer, pan = frame.world_layer(context.camera), view.x - 900
        self.backdrop.draw_moving(layer, pan)
        layer.lit = 1.0
        x = (_ACROSS * area.w + 6 * np.sin(clock * 0.7 + 9 * _PHASE) - pan * 0.25 * _NEAR) % area.w
        swell = (0.25 + _NEAR) * (0.65 + 0.35 * np.sin(clock * 1.4 + 40 * _PHASE))
        layer.batch(BITS["ripple"], x, horizon + 6 + _NEAR**1.5 * (_SEA_DEPTH + 60), swell, 0xFFFFFF90)
        for name, across, down, size, parallax in _DISTANCE:
            layer.sprite(self._isle.art[name], across * area.w - pan * parallax, horizon + down, size)
        sailed = (area.w * 0.36 + 3 * clock - pan * 0.12) % (area.w + 80) - 40
        layer.sprite(BITS["boat"], sailed, horizon + 44, 0.8, 0.04 * sin(clock * 1.5))
        for gull in range(3):
            glided = (area.w * 0.38 + 24 * gull + 9 * clock - pan * 0.06) % (area.w + 40) - 20
            flap = 0.8 + 0.35 * sin(clock * 5 + 2 * gull)
            layer.sprite(BITS["gull"], glided, 96 + 14 * (gull % 2), 1 - 0.15 * gull, squash=flap)

    def draw_ground(self, layer: Layer, seen: Rect) -> None:
        art = self._isle.art
        if seen.bottom > _TILE_DEPTH:
            deep = Rect(
                seen.x - 4, _TILE_DEPTH - 2, min(seen.right, WORLD_WIDTH + 24) - seen.x + 4, seen.bottom
            )
            layer.box(deep, self._isle.bedrock)
        for number in range(ceil((WORLD_WIDTH - seen.x) / _TILE), 0, -1):
            if (x := WORLD_WIDTH - number * _TILE) < seen.right:
                layer.sprite(art["ground"], x, 0)
        layer.sprite(art["cliff"], WORLD_WIDTH, 0)
        for name, x, size in self._plants:
            layer.sprite(art[name], x, 1, size, 0.012 * sin(self._clock * 0.9 + x) * (name == "tree"))
        for n in range(14):
            across = 30 + n * 172 + 50 * sin(n * 2.3)
            layer.sprite(art["tuft"], across, 4, 0.85 + 0.2 * sin(n * 5), 0.07 * sin(self._clock * 1.7 + n))

    def draw_surf(self, layer: Layer, seen: Rect) -> None:
        """Under the cliff, and in front of whatever falls off it."""
        if seen.right > WORLD_WIDTH:
            tide = -SEA_LEVEL + 3 * sin(self._clock * 1.6)
            water = Rect(WORLD_WIDTH + 6, tide, seen.right - WORLD_WIDTH + 40, max(60.0, seen.bottom))
            layer.box(water, fade(self._water(2), 0.9), 14, bottom=self._water(1))
            layer.line((water.x + 6, tide), (water.right, tide), 5, 0xFFFFFFC0)

    def draw_frame(self, layer: Layer, view: View) -> None:
        """Plants so near that they slide by faster than the ground, on a layer in the screens' units."""
        area = self._context.area
        for x in (-60, 2050):
            across = area.cx + (x - view.x) * view.zoom * 1.15
            layer.sprite(self._isle.art["front"], across, area.bottom + 22 + view.lift * view.zoom)
