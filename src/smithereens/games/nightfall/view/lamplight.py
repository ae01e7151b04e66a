"""The light map: the ambient, plus the rules' own pools."""

from collections.abc import Sequence
from functools import lru_cache
from math import radians, tau

import numpy as np

from smithereens.core.trig import DEGREE
from smithereens.games.nightfall.rules.land import Land
from smithereens.games.nightfall.rules.light import BEAM_SPREAD, Pool
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view.board import CELL, SQUASH, place
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import lerp
from smithereens.gfx.layer import Layer

Light = tuple[float, float, float]
"""What the scenery's red, green and blue are multiplied by."""

_DAY, _SUNSET, _DAWN = (1.08, 0.98, 0.86), (0.86, 0.6, 0.62), (1.0, 0.8, 0.74)
_POOL = (0.6, 0.4, 0.0)
_HEARTS: dict[str, Light] = {
    "coil": (0.35, 1.0, 1.3),
    "prism": (1.1, 0.45, 1.4),
    "brazier": (1.7, 0.8, 0.0),
    "fire": (1.5, 0.6, 0.0),
    "puddle": (0.4, 1.3, 0.3),
    "flare": (1.6, 0.6, 0.5),
    "star": (1.2, 1.2, 0.9),
}
_WARM_HEART = (1.3, 0.85, 0.2)
_CURSOR = (0.55, 0.55, 0.2)
_EDGE = 20  # A pool's edge is blurred over about this far, half to each side of its true radius.
_RAYS = 120


def ambient_of(siege: Siege) -> Light:
    """The day fades wave by wave until the stage's own night, and a win brings the dawn."""
    site = siege.site
    if siege.won:
        return _DAWN
    if siege.wave >= site.dusk:
        return site.ambient
    return blended(_DAY, _SUNSET, siege.wave / max(1, site.dusk - 1))


def blended(start: Light, end: Light, share: float) -> Light:
    red, green, blue = (lerp(a, b, share) for a, b in zip(start, end, strict=True))
    return red, green, blue


@lru_cache(maxsize=64)
def as_color(ambient: Light, added: Light = (0.0, 0.0, 0.0)) -> Color:
    """The light map doubles what it holds. A lamp adds less the brighter it is already."""
    strength = min(1.0, max(0.0, 1.35 - 1.2 * ambient[1]))
    levels = (min(255, round(127.5 * (a + b * strength))) for a, b in zip(ambient, added, strict=True))
    return int.from_bytes(bytes((*levels, 255)))


def draw_pools(lights: Layer, land: Land, ambient: Light, pools: Sequence[Pool]) -> None:
    """First every pool in one flat colour, which shows just what is lit, then a brighter heart in each."""
    flat = as_color(ambient, _POOL)
    for pool in pools:
        if land.has_walls or pool.bearing is not None:
            lights.add(_rays(land, pool, flat))
        else:
            lights.disc(*place(pool.x, pool.y), pool.radius * CELL, flat, squash=SQUASH, soft=_EDGE)
    for source, x, y, radius, bearing in pools:
        if bearing is None:
            heart = as_color(ambient, _HEARTS.get(source, _WARM_HEART))
            reach = min(radius, 1.6) if land.has_walls else radius
            lights.glow(*place(x, y), 1.05 * reach * CELL, heart, squash=SQUASH, additive=0)


def draw_cursor_lantern(lights: Layer, ambient: Light, x: float, y: float, radius: float) -> None:
    """It is paler than a pool and has no edge, so that it is not taken for one."""
    color = fade(as_color(ambient, _CURSOR), 0.85)
    lights.disc(x, y, radius * CELL * 0.8, color, squash=SQUASH, soft=radius * CELL * 0.4)


@lru_cache(maxsize=256)
def _rays(land: Land, pool: Pool, color: Color) -> Layer:
    """A pool as a fan of wedges, each as long as the rules' own line of sight."""
    layer, centre = Layer(), place(pool.x, pool.y)
    if pool.bearing is None:
        count = min(_RAYS, round(pool.radius * 24))
        angles, step = np.arange(count) * tau / count, tau / count
    else:
        step = radians(2 * BEAM_SPREAD / DEGREE) / 12
        angles = radians(pool.bearing / DEGREE) + (np.arange(12) - 5.5) * step
    ux, uy = np.cos(angles), np.sin(angles)
    for x, y, span in zip(ux, uy, land.sight(pool.x, pool.y, ux, uy, pool.radius), strict=True):
        width, span = 1.5 * span * step * CELL + 5, span * (1 - 0.6 * step)
        layer.line(centre, place(pool.x + x * span, pool.y + y * span), width, color, tail=(8, color), soft=7)
    return layer
