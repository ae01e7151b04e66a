"""The sky, with mountains and woods baked into it."""

from random import Random

import numpy as np

from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.view.art import LAND, PEAKS, SKY
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import NIGHT, fade, lit, mix
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.context import Context

_HORIZON = 300  # Above the bottom of the window.
_DUSK = 0x5D4690FF
_CLOUD_SPEED = 2.2  # For each unit of wind.


class Horizon:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._round = 0
        self.backdrop = Backdrop(context, SKY)
        self._scenery = Scenery(self._paint)

    def draw(self, frame: Frame, yard: Yard) -> None:
        backdrop = self.backdrop
        self._round = yard.round
        backdrop.hour = yard.hour
        backdrop.wind = yard.wind * _CLOUD_SPEED
        backdrop.horizon = 1 - _HORIZON / self._context.area.h
        self._scenery.revision = backdrop.revision, yard.round
        camera = Camera(self._context.camera.zoom)
        frame.world.append(Baked(self._scenery, self._context.area, camera, lit=False, opaque=True))
        backdrop.draw_moving(frame.world_layer(camera))

    def _paint(self, layer: Layer, area: Rect) -> None:
        self.backdrop.paint(layer, area)
        if self.backdrop.kind == "none":
            return
        rng = Random(self._round)
        haze = self.backdrop.haze
        ground = area.bottom - _HORIZON
        for tint, summit, gap in ((lit(haze, 0.3), 130, 300), (mix(haze, _DUSK, 0.45), 75, 260)):
            for left in range(-rng.randrange(gap), round(area.w) + gap, gap):
                peak = PEAKS[f"peak-{rng.randrange(2)}"]
                rise = summit * rng.uniform(0.7, 1.1)
                layer.sprite(peak, left + rng.uniform(-50, 50), ground - rise, scale=1.1, color=tint)
            mist = Rect(area.x - 4, ground - summit * 0.6, area.w + 8, summit * 0.6 + 50)
            layer.box(mist, fade(haze, 0), bottom=haze)
            layer.box(mist._replace(y=mist.bottom - 1, h=_HORIZON), haze)
        for depth, below, size in ((0.5, 15, 0.42), (0.8, 60, 0.62)):
            color = mix(haze, mix(_DUSK, NIGHT, 0.25), depth)
            phase = rng.uniform(0, 6)
            x = np.arange(-8, area.w + 16, 9.0)
            y = ground + below + 16 * np.sin(x / 85 + phase) + 9 * np.sin(x / 37 + 2 * phase)
            for at, level in zip(x.tolist(), y.tolist(), strict=True):
                layer.box(Rect(at - 7, level - 4, 14, area.bottom - level + 16), color, 6)
            wooded = np.sin(x / 48 + phase) > -0.5
            layer.batch(
                LAND["far-pine"], x[wooded], y[wooded] + 2, size * (1 + 0.3 * np.sin(x[wooded] * 7)), color
            )
