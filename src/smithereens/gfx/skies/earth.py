"""The sky over a place on Earth, at an hour: its colours, sun, moon and clouds."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import asin, cos, degrees, pi, radians, sin, tau
from random import Random
from typing import NamedTuple

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, fade, mix
from smithereens.gfx.ease import clamp
from smithereens.gfx.layer import Layer
from smithereens.gfx.skies.options import EarthOptions
from smithereens.gfx.skies.stars import SKY_ART, SKY_HEIGHT, draw_glints, paint_stars, scatter


class _Hues(NamedTuple):
    zenith: Color
    middle: Color
    low: Color
    horizon: Color
    rim: Color
    cloud: Color
    belly: Color
    light: Color


# By the sun's height in degrees.
_HUES = {
    -16: _Hues(
        0x0E1034FF, 0x191C4EFF, 0x272A68FF, 0x3A3C7EFF, 0x8088C8FF, 0x3A3C78FF, 0x2C2E64FF, 0x585C7AFF
    ),
    -4: _Hues(0x15164AFF, 0x3C2878FF, 0x8A3E8EFF, 0xE8707CFF, 0xF0A0A8FF, 0x6C3C8CFF, 0x54307CFF, 0x6E687EFF),
    7: _Hues(0x1E1E5CFF, 0x6A3490FF, 0xE0668EFF, 0xFFB47CFF, 0xFFD8B0FF, 0xB4609CFF, 0x8E4C94FF, 0x847A7CFF),
    17: _Hues(0x2C62C0FF, 0x5C98E0FF, 0xB4C0E0FF, 0xFFE0B0FF, 0xFFFAE8FF, 0xFFEEE0FF, 0xD0C0DCFF, 0x84807CFF),
    30: _Hues(0x2478DCFF, 0x44A8EEFF, 0x8AD6F2FF, 0xE0F4E4FF, 0xFFFFFFFF, 0xFFFDF4FF, 0xC4D8F0FF, 0x808080FF),
}
_OVERCAST = {"clear": 0.0, "snow": 0.35, "rain": 0.5, "storm": 0.75}
_DECLINATION = radians(8)  # It is always April.
_RAINBOW = (0xFF5050FF, 0xFFA040FF, 0xFFF060FF, 0x60E070FF, 0x50A8FFFF, 0xA070F0FF)
_OVERCAST_BY_DAY = 0x707C98FF
_OVERCAST_BY_NIGHT = 0x1C2040FF
_OVERCAST_LIGHT = 0x606478FF
_MOON_GLOW = 0x8890E060
_HIGH_SUN = 0xFFFCE0FF
_LOW_SUN = 0xFFC080FF
_SUN_DISC = 0xFFFDF0FF
_METEOR_TAIL = 0xA0B8FF00
_MOST_CLOUDS = 14
_METEOR_EVERY = 7.0
_METEOR_SECONDS = 0.8


@dataclass(frozen=True)
class Earth:
    options: EarthOptions
    hour: float

    @cached_property
    def sun_height(self) -> float:
        """The sun's height over the horizon, in degrees."""
        north = radians(self.options.latitude)
        turn = (self.hour - 12) / 24 * tau
        return degrees(asin(sin(north) * sin(_DECLINATION) + cos(north) * cos(_DECLINATION) * cos(turn)))

    @cached_property
    def _hues(self) -> _Hues:
        height = clamp(self.sun_height, min(_HUES), max(_HUES))
        low, high = next(pair for pair in pairwise(_HUES) if height <= pair[1])
        hues = [
            mix(a, b, (height - low) / (high - low)) for a, b in zip(_HUES[low], _HUES[high], strict=True)
        ]
        grey = mix(_OVERCAST_BY_DAY, _OVERCAST_BY_NIGHT, self._night)
        *sky, light = hues
        gloom = _OVERCAST[self.options.weather]
        return _Hues._make([*(mix(hue, grey, gloom) for hue in sky), mix(light, _OVERCAST_LIGHT, gloom / 2)])

    @property
    def _night(self) -> float:
        return clamp((14 - self.sun_height) / 24)

    @property
    def _clarity(self) -> float:
        return 1 - _OVERCAST[self.options.weather]

    @property
    def haze(self) -> Color:
        return mix(self._hues.low, self._hues.horizon, 0.5)

    @property
    def light(self) -> Color:
        return self._hues.light

    def _orbit(self, sky: Rect, hour: float, height: float) -> tuple[float, float]:
        """Where the sun is at an hour, or the moon twelve hours later. They cross from right to left."""
        across = 0.5 - 0.3 * sin((hour - 12) / 24 * tau)
        return sky.x + sky.w * across, sky.bottom - sky.h * (
            0.14 + 0.66 * sin(radians(clamp(2 * height, -90, 90)))
        )

    def paint(self, layer: Layer, area: Rect, horizon: float) -> None:
        hues = self._hues
        size = area.h / SKY_HEIGHT
        sky = area._replace(h=area.h * horizon)
        layer.box(area.grown(4), hues.horizon)
        for (top, first), (bottom, last) in pairwise(zip((0, 0.42, 0.76, 1), hues, strict=False)):
            band = Rect(sky.x, sky.y + sky.h * top, sky.w, sky.h * (bottom - top))
            layer.box(band.grown(2 * size), first, bottom=last)
        x, y = scatter(sky, 150, 3)
        paint_stars(layer, x, y, size, (2 * self._night - (y - sky.y) / sky.h * 1.3) * self._clarity / 2, 3)
        if self.sun_height < 0:
            at = self._orbit(sky, self.hour + 12, -self.sun_height)
            layer.glow(*at, 190 * size, fade(_MOON_GLOW, self._clarity))
            layer.sprite(SKY_ART["moon"], *at, size, 0, fade(WHITE, -self.sun_height / 8 * self._clarity))
        if self.sun_height > -8:
            self._paint_sun(layer, sky, size)

    def _paint_sun(self, layer: Layer, sky: Rect, size: float) -> None:
        x, y = self._orbit(sky, self.hour, self.sun_height)
        low = clamp(1 - self.sun_height / 30)
        shown = self._clarity**2 * clamp(self.sun_height / 6 + 1.3)
        warm = mix(_HIGH_SUN, _LOW_SUN, low)
        radius = (34 + 20 * low) * size
        layer.glow(x, y, 380 * size, fade(warm, 0.7 * shown), additive=0.3)
        for ray in range(13 * self.options.rays):
            angle = ray * tau / 13 + 0.2
            reach = (520 + 150 * (ray % 3)) * size
            end = x + cos(angle) * reach, y + sin(angle) * reach
            layer.line(
                (x, y), end, 110 * size, fade(warm, 0), tail=(2, fade(warm, 0.2 * shown)), soft=4 * size
            )
        layer.disc(x, y, radius * 1.3, fade(warm, 0.25 * shown))
        layer.disc(x, y, radius, fade(_SUN_DISC, shown), bottom=fade(mix(WHITE, warm, 0.8), shown))
        if self.options.rainbow and self.sun_height > 0:
            opposite = sky.cx + sky.w * (0.2 if x < sky.cx else -0.2)
            for band, color in enumerate(_RAINBOW):
                reach = sky.h * 0.82 - band * 9 * size
                tint = fade(color, 0.33)
                layer.arc(opposite, sky.bottom, reach, 10 * size, tint, start=pi, sweep=pi, soft=6 * size)

    def draw(self, layer: Layer, area: Rect, horizon: float, clock: float, drift: float) -> None:
        """`drift` is how far the wind has carried the nearest clouds."""
        size = area.h / SKY_HEIGHT
        sky = area._replace(h=area.h * horizon)
        if self._night > 0.3:
            draw_glints(layer, sky._replace(h=sky.h * 0.45), size * 0.7, clock, self._night * self._clarity)
            if self.options.shooting_stars:
                _draw_meteor(layer, sky, size, clock)
        cover = max(self.options.clouds / 100, 1.3 * (1 - self._clarity))
        rng = Random(8)
        span = sky.w + 340 * size
        hues = self._hues
        for number in range(round(cover * _MOST_CLOUDS)):
            scale = size * rng.uniform(0.5, 1.05)
            x = sky.x - 170 * size + (span * (0.2 + number * 0.38) + drift * scale) % span
            y = sky.y + sky.h * (0.24 + 0.36 * (number * 0.29 % 1))
            far = round(0.5 * (1.05 - scale / size), 1)
            for part, color in (("cloud", hues.rim), ("body", hues.cloud), ("belly", hues.belly)):
                layer.sprite(SKY_ART[f"{part}-{number % 3}"], x, y, scale, 0, mix(color, hues.middle, far))


def _draw_meteor(layer: Layer, sky: Rect, size: float, clock: float) -> None:
    number, age = divmod(clock, _METEOR_EVERY)
    if (done := age / _METEOR_SECONDS) < 1:
        rng = Random(number)
        x, y = sky.x + sky.w * rng.uniform(0.1, 0.8), sky.y + sky.h * rng.uniform(0.02, 0.25)
        tail, head = ((x + 300 * size * t, y + 110 * size * t) for t in (done * 0.6, done))
        layer.line(tail, head, 2.6 * size, fade(WHITE, 2 * (1 - done)), tail=(0.4, _METEOR_TAIL))
