"""The sky, the sea and the isle that a fort stands on."""

from itertools import pairwise
from math import ceil, sin

import numpy as np

from smithereens.games.slingers.rules.fort import WORLD_WIDTH, Fort
from smithereens.games.slingers.rules.world import SEA_LEVEL
from smithereens.games.slingers.view.art import BITS, CAVE_LIGHT, SKY, STARLIGHT
from smithereens.games.slingers.view.camera import SOIL, extent
from smithereens.games.slingers.view.cavern import draw_glow_worms, paint_far_wall
from smithereens.games.slingers.view.looks import LOOKS, Isle
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, fade, mix, shaded
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.kit.cameras import View
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.context import Context

_SEA_DEPTH = 176  # From the horizon down to the ground, in the screens' units.
_TILE_WIDTH, _TILE_DEPTH = 600, 160
_CLOUD_BANKS = ((0.08, 1.0), (0.31, 0.85), (0.66, 0.6), (0.9, 1.1))
"""How far across the screen each bank of cloud is, and its scale."""
_CLOUD_HEAP = (
    (-128, -4, 34),
    (-84, 16, 40),
    (-32, 48, 46),
    (26, 56, 40),
    (30, 8, 52),
    (76, 26, 38),
    (124, -2, 36),
)
"""Each puff of a bank: how far it is aside and up, and its radius."""
_TUFTS = [30 + 172 * n + 50 * sin(2.3 * n) for n in range(14)]
_ACROSS, _NEAR, _PHASE = np.random.default_rng(3).random((3, 70))


class Landscape:
    def __init__(self, context: Context, isle: Isle, fort: Fort, soil: float = SOIL) -> None:
        """`soil` is how far above the bottom of the screen the ground lies."""
        self._context = context
        self._isle = isle
        self._soil = soil
        self.backdrop = Backdrop(context, SKY, hour=isle.hour)
        self.backdrop.wind += fort.wind / 5
        self._scenery = Scenery(self._paint)
        self._clock = 0.0
        self.make_room_for(fort)

    def make_room_for(self, fort: Fort) -> None:
        built_on = extent(fort).grown(70) if fort.enemies else Rect(0, 0, 0, 0)
        dry = [plant for plant in LOOKS.plants if not fort.is_water_at(plant.x)]
        self._tufts = [x for x in _TUFTS if not fort.is_water_at(x)]
        self._plants = [plant for plant in dry if not built_on.x < plant.x < built_on.right]
        """The plants, less any behind the fort, where they could be taken for part of it."""

    @property
    def _horizon(self) -> float:
        return self._context.area.bottom - self._soil - _SEA_DEPTH

    @property
    def _light(self) -> Color:
        if self._isle.is_underground:
            return CAVE_LIGHT
        return STARLIGHT if self.backdrop.kind == "galaxy" else self.backdrop.light

    @property
    def _daylight(self) -> float:
        """How bright the day is, from 0 to 1, by the green in its light."""
        return min(1.0, (self._light >> 16 & 255) / 122)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.backdrop.update(seconds)

    def _water(self, depth: int) -> Color:
        """Under a sky that is not the isle's own, the sea takes some of its colour and its dark."""
        if self._isle.is_underground:
            return self._isle.sea[depth]
        dark = 1 - self._daylight
        haze = (0.5, 0.1, 0.05, 0.05)[depth] + dark
        return shaded(mix(self._isle.sea[depth], self.backdrop.haze, haze), dark)

    def _paint(self, layer: Layer, area: Rect) -> None:
        horizon = self._horizon
        if self._isle.is_underground:
            paint_far_wall(layer, area, horizon, self._isle)
        else:
            self.backdrop.paint(layer, area)
            self._paint_cloud_banks(layer, area)
        for depth, (top, bottom) in enumerate(pairwise((0, 20, 84, _SEA_DEPTH, _SEA_DEPTH + self._soil + 2))):
            band = Rect(area.x - 2, horizon + top, area.w + 4, bottom - top + 1.5)
            layer.box(band, self._water(depth), bottom=self._water(depth + 1 if depth < 3 else 1))
        haze = self._water(0) if self._isle.is_underground else self.backdrop.haze
        layer.box(Rect(area.x - 20, horizon - 3, area.w + 40, 6), fade(haze, 0.7), soft=8)

    def _paint_cloud_banks(self, layer: Layer, area: Rect) -> None:
        """Paints heaps of far cloud along the horizon, in the colour of its haze."""
        if self.backdrop.kind != "earth":
            return
        haze = self.backdrop.haze
        for whiteness, lift in ((0.5, 5), (0.25, 0)):
            color = mix(haze, WHITE, whiteness * self._daylight)
            for across, size in _CLOUD_BANKS:
                for aside, up, radius in _CLOUD_HEAP:
                    x = area.x + across * area.w + size * aside
                    layer.disc(x, self._horizon - size * up - lift, size * radius, color, soft=2)

    def draw_distance(self, frame: Frame, view: View) -> None:
        area = self._context.area
        horizon = self._horizon
        clock = self._clock
        self.backdrop.horizon = horizon / area.h
        self._scenery.revision = self.backdrop.revision
        frame.ambient = self._light
        frame.world.append(Baked(self._scenery, area, self._context.camera, lit=False, opaque=True))
        layer = frame.world_layer(self._context.camera)
        pan = view.x - 900
        if self._isle.is_underground:
            draw_glow_worms(layer, area, pan, clock)
        else:
            self.backdrop.draw_moving(layer, pan)
        layer.lit = 1.0
        x = (_ACROSS * area.w + 6 * np.sin(clock * 0.7 + 9 * _PHASE) - pan * 0.25 * _NEAR) % area.w
        swell = (0.25 + _NEAR) * (0.65 + 0.35 * np.sin(clock * 1.4 + 40 * _PHASE))
        layer.batch(
            BITS["ripple"], x, horizon + 6 + _NEAR**1.5 * (_SEA_DEPTH + 60), swell, fade(WHITE, 0.565)
        )
        for far in LOOKS.distance:
            across = far.x * area.w - pan * far.parallax
            layer.sprite(self._isle.art[far.sprite], across, horizon + far.y, far.size)
        if not self._isle.is_underground:
            self._draw_sea_life(layer, pan)

    def _draw_sea_life(self, layer: Layer, pan: float) -> None:
        area = self._context.area
        horizon = self._horizon
        clock = self._clock
        sailed = (area.w * 0.36 + 3 * clock - pan * 0.12) % (area.w + 80) - 40
        layer.sprite(BITS["boat"], sailed, horizon + 44, 0.8, 0.04 * sin(clock * 1.5))
        for gull in range(3):
            glided = (area.w * 0.38 + 24 * gull + 9 * clock - pan * 0.06) % (area.w + 40) - 20
            flap = 0.8 + 0.35 * sin(clock * 5 + 2 * gull)
            layer.sprite(BITS["gull"], glided, 96 + 14 * (gull % 2), 1 - 0.15 * gull, squash=flap)

    def draw_ground(self, layer: Layer, seen: Rect) -> None:
        art = self._isle.art
        if seen.bottom > _TILE_DEPTH:
            width = min(seen.right, WORLD_WIDTH + 24) - seen.x + 4
            layer.box(Rect(seen.x - 4, _TILE_DEPTH - 2, width, seen.bottom), self._isle.bedrock)
        for number in range(ceil((WORLD_WIDTH - seen.x) / _TILE_WIDTH), 0, -1):
            if (x := WORLD_WIDTH - number * _TILE_WIDTH) < seen.right:
                layer.sprite(art["ground"], x, 0)
        layer.sprite(art["cliff"], WORLD_WIDTH, 0)
        for plant in self._plants:
            sway = plant.sway * sin(self._clock * 0.9 + plant.x)
            layer.sprite(art[plant.sprite], plant.x, 1, plant.size, sway)
        for n, across in enumerate(self._tufts):
            if seen.x - 30 < across < seen.right + 30:
                layer.sprite(
                    art["tuft"], across, 4, 0.85 + 0.2 * sin(n * 5), 0.07 * sin(self._clock * 1.7 + n)
                )

    def draw_surf(self, layer: Layer, seen: Rect) -> None:
        """Draws the sea under the cliff, in front of whatever falls off it."""
        if seen.right > WORLD_WIDTH:
            tide = -SEA_LEVEL + 3 * sin(self._clock * 1.6)
            water = Rect(WORLD_WIDTH + 6, tide, seen.right - WORLD_WIDTH + 40, max(60.0, seen.bottom))
            layer.box(water, fade(self._water(2), 0.9), 14, bottom=self._water(1))
            layer.line((water.x + 6, tide), (water.right, tide), 5, fade(WHITE, 0.753))

    def draw_weather(self, frame: Frame) -> None:
        if not self._isle.is_underground:
            self.backdrop.draw_weather(frame)

    def draw_foreground(self, layer: Layer, view: View) -> None:
        """Draws, in the screens' units, plants so near that they slide by faster than the ground."""
        area = self._context.area
        for x in (-60, 2050):
            across = area.cx + (x - view.x) * view.zoom * 1.15
            layer.sprite(self._isle.art["front"], across, area.bottom + 22 - view.y * view.zoom)
