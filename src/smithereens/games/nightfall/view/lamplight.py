"""The light map: the ambient, plus the rules' own pools."""

from functools import lru_cache
from math import radians, tau

import numpy as np

from smithereens.core.trig import DEGREE
from smithereens.games.nightfall.rules.land import Land, Stretches, flags_of
from smithereens.games.nightfall.rules.light import (
    BEAM_SPREAD,
    BURNING_LIGHT,
    VEIL_RADIUS,
    Pool,
    fire_pool,
    fires,
    passing_pools,
    tower_pools,
    veil_bearers,
)
from smithereens.games.nightfall.rules.state import BEAT, Siege
from smithereens.games.nightfall.view.board import CELL, SQUASH, place
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import clamp, lerp
from smithereens.gfx.layer import Layer

Light = tuple[float, float, float]
"""What the scenery's red, green and blue are multiplied by."""

_DAY, _SUNSET, _DAWN = (1.08, 0.98, 0.86), (0.86, 0.6, 0.62), (1.0, 0.8, 0.74)
_POOL = (0.8, 0.42, -0.12)  # It takes out a little of the night's blue.
_HEARTS: dict[str, Light] = {
    "coil": (0.35, 1.0, 1.3),
    "prism": (1.1, 0.45, 1.4),
    "brazier": (1.9, 0.8, -0.2),
    "puddle": (0.4, 1.3, 0.3),
    "flare": (1.6, 0.6, 0.5),
    "star": (1.2, 1.2, 0.9),
}
_WARM_HEART = (1.7, 1.0, 0.05)
_CURSOR = (0.55, 0.55, 0.2)
_EDGE = 20  # A pool's edge is blurred over about this far, half to each side of its true radius.
_RAYS = 120
_WALLED_HEART = 1.6  # A heart takes no notice of walls, so among them it is kept small.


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
    strength = clamp(1.4 - 1.2 * ambient[1])
    levels = (round(255 * clamp((a + b * strength) / 2)) for a, b in zip(ambient, added, strict=True))
    return int.from_bytes(bytes((*levels, 255)))


class Lamplight:
    """First every pool in one flat colour, which shows just what is lit, then a brighter heart in each.

    Pools change only on a beat or an order, so what was drawn is kept until the next of those.
    """

    def __init__(self) -> None:
        self._drawn_for: object = None
        self._layer = Layer()
        self._steady: tuple[object, list[tuple[bytes, bytes]]] = None, []
        self._outshone: Stretches = 0
        self._fires: tuple[object, dict[int, bytes]] = None, {}

    def draw(self, lights: Layer, siege: Siege, ambient: Light) -> None:
        towers = [(t.id, t.tier, t.snuffed_until) for t in siege.towers.values()], siege.phase, ambient
        if towers != self._steady[0]:
            pools = tower_pools(siege)
            self._steady = towers, [_pool(siege.land, pool, ambient) for pool in pools]
            self._outshone = _deep_in(siege.land, pools)
        if (moment := (self._steady, siege.clock // BEAT, len(siege.glows))) != self._drawn_for:
            self._drawn_for, self._layer = moment, Layer()
            parts = self._steady[1] + [_pool(siege.land, pool, ambient) for pool in passing_pools(siege)]
            flats, hearts = [flat for flat, _ in parts], [heart for _, heart in parts]
            self._layer.quads = [b"".join(flats + self._fire_quads(siege, ambient) + hearts)]
            for at in veil_bearers(siege):
                x, y = place(*siege.land.points[at])
                self._layer.disc(x, y, VEIL_RADIUS * CELL, as_color(ambient), squash=SQUASH, soft=_EDGE)
        lights.add(self._layer)

    def _fire_quads(self, siege: Siege, ambient: Light) -> list[bytes]:
        if self._fires[0] != (siege.phase, ambient):
            self._fires = (siege.phase, ambient), {}
        known, outshone = self._fires[1], flags_of(siege.land, self._outshone)
        burning = [at for at in fires(siege) if not outshone[at]]
        for at in set(burning).difference(known):
            known[at] = _pool(siege.land, fire_pool(siege.land, at, siege.phase), ambient)[0]
        return [known[at] for at in burning]


def _deep_in(land: Land, pools: list[Pool]) -> Stretches:
    """Where a fire's own pool would lie wholly in one of these, and so need not be drawn."""
    deep = 0
    for pool in () if land.has_walls else pools:
        deep |= land.within(pool.x, pool.y, pool.radius - BURNING_LIGHT)
    return deep


@lru_cache(maxsize=2048)
def _pool(land: Land, pool: Pool, ambient: Light) -> tuple[bytes, bytes]:
    """The quads of its flat colour, and of its heart."""
    flat, heart, (x, y), color = Layer(), Layer(), place(pool.x, pool.y), as_color(ambient, _POOL)
    if land.has_walls or pool.bearing is not None:
        _draw_rays(flat, land, pool, color)
    else:
        flat.disc(x, y, pool.radius * CELL, color, squash=SQUASH, soft=_EDGE)
    if pool.bearing is None and pool.source != "fire":
        reach = min(pool.radius, _WALLED_HEART) if land.has_walls else pool.radius
        color = as_color(ambient, _HEARTS.get(pool.source, _WARM_HEART))
        heart.glow(x, y, 0.95 * reach * CELL, color, squash=SQUASH, additive=0)
    return b"".join(flat.quads), b"".join(heart.quads)


def draw_cursor_lantern(lights: Layer, ambient: Light, x: float, y: float, radius: float) -> None:
    """It is paler than a pool and has no edge, so that it is not taken for one."""
    color = fade(as_color(ambient, _CURSOR), 0.85)
    lights.disc(x, y, radius * CELL * 0.8, color, squash=SQUASH, soft=radius * CELL * 0.4)


def _draw_rays(layer: Layer, land: Land, pool: Pool, color: Color) -> None:
    """A pool as a fan of wedges, each as long as the rules' own line of sight."""
    centre = place(pool.x, pool.y)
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
