"""The sky, with a biome's mountains and woods baked into it."""

from random import Random
from typing import NamedTuple

import numpy as np

from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.settings import BiomeName
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.view.art import PROPS, SKY
from smithereens.games.scorched.view.biome_looks import BIOME_LOOKS
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import NIGHT, fade, lit, mix
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.skies.options import SkyKind
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.context import Context

_HORIZON = 300  # Above the bottom of the window.
_AIRLESS_HAZE = 0x585480FF
_CLOUD_SPEED = 2.2  # For each unit of wind.


class _Hill(NamedTuple):
    """A rank of hills between the mountains and the field."""

    drop: float
    """How far its brow is below the horizon."""
    clearness: float
    darkness: float
    plant_size: float


_HILLS = (
    _Hill(drop=15, clearness=0.5, darkness=0.25, plant_size=0.42),
    _Hill(drop=60, clearness=0.8, darkness=0.25, plant_size=0.62),
    _Hill(drop=125, clearness=0.9, darkness=0.42, plant_size=0.85),
    _Hill(drop=195, clearness=1.0, darkness=0.58, plant_size=1.1),
)
"""The nearest two are seen only through a deep crater."""


class _YardBackdrop(Backdrop):
    has_air = True

    @property
    def kind(self) -> SkyKind:
        """Where there is no air, the stars show in place of the Earth's sky."""
        chosen = super().kind
        return "galaxy" if chosen == "earth" and not self.has_air else chosen


class Horizon:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._round = 0
        self._biome: BiomeName = "meadow"
        self.backdrop = _YardBackdrop(context, SKY)
        self._scenery = Scenery(self._paint)

    def draw(self, frame: Frame, yard: Yard) -> None:
        backdrop = self.backdrop
        self._round = yard.round
        self._biome = yard.biome
        backdrop.has_air = BIOMES[yard.biome].has_air
        backdrop.hour = yard.hour
        backdrop.wind = yard.wind * _CLOUD_SPEED
        backdrop.horizon = 1 - _HORIZON / self._context.area.h
        self._scenery.revision = backdrop.revision, yard.round, yard.biome
        camera = Camera(self._context.camera.zoom)
        frame.world.append(Baked(self._scenery, self._context.area, camera, lit=False, opaque=True))
        backdrop.draw_moving(frame.world_layer(camera))

    def _paint(self, layer: Layer, area: Rect) -> None:
        self.backdrop.paint(layer, area)
        if self.backdrop.kind == "none":
            return
        rng = Random(self._round)
        look = BIOME_LOOKS[self._biome]
        haze = mix(self.backdrop.haze, look.distance, look.haze_tint)
        if not self.backdrop.has_air:
            haze = _AIRLESS_HAZE
            layer.sprite(PROPS["planet"], area.x + area.w * 0.3, area.bottom - _HORIZON - 230)
        ground = area.bottom - _HORIZON
        for tint, summit, gap in ((lit(haze, 0.3), 130, 300), (mix(haze, look.distance, 0.45), 75, 260)):
            for left in range(-rng.randrange(gap), round(area.w) + gap, gap):
                peak = rng.choice(look.ridges)
                rise = summit * rng.uniform(0.7, 1.1)
                layer.sprite(peak, left + rng.uniform(-50, 50), ground - rise, scale=1.1, color=tint)
            mist = Rect(area.x - 4, ground - summit * 0.6, area.w + 8, summit * 0.6 + 50)
            layer.box(mist, fade(haze, 0), bottom=haze)
            layer.box(mist._replace(y=mist.bottom - 1, h=_HORIZON), haze)
        for hill in _HILLS:
            color = mix(haze, mix(look.distance, NIGHT, hill.darkness), hill.clearness)
            phase = rng.uniform(0, 6)
            x = np.arange(-8, area.w + 16, 9.0)
            y = ground + hill.drop + 16 * np.sin(x / 85 + phase) + 9 * np.sin(x / 37 + 2 * phase)
            for at, level in zip(x.tolist(), y.tolist(), strict=True):
                layer.box(Rect(at - 7, level - 4, 14, area.bottom - level + 16), color, 6)
            if look.far_plant:
                wooded = (np.sin(x / 48 + phase) > -0.5) & (np.arange(len(x)) % look.far_spacing == 0)
                sizes = hill.plant_size * (1 + 0.3 * np.sin(x[wooded] * 7))
                layer.batch(look.far_plant, x[wooded], y[wooded] + 2, sizes, color)
