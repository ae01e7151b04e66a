"""The light map: the ambient, plus the rules' own pools."""

from functools import lru_cache
from math import radians, tau

import numpy as np

from smithereens.core.trig import DEGREE
from smithereens.games.nightfall.rules.land import Land, Stretches, flags_of, land_of
from smithereens.games.nightfall.rules.light import (
    BEAM_SPREAD,
    BURNING_LIGHT,
    VEIL_RADIUS,
    Pool,
    fire_pool,
    fires,
    hero_pools,
    passing_pools,
    tower_pools,
    veil_bearers,
)
from smithereens.games.nightfall.rules.stage import Scenery, Stage
from smithereens.games.nightfall.rules.state import BEAT, Siege
from smithereens.games.nightfall.view.camera import CELL, SQUASH, place
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import clamp, lerp
from smithereens.gfx.layer import Layer

Light = tuple[float, float, float]
"""What the scenery's red, green and blue are multiplied by."""

_DAY = (1.08, 0.98, 0.86)
_SUNSET = (0.86, 0.6, 0.62)
_DAWN = (1.0, 0.8, 0.74)
_POOL = (0.76, 0.48, 0.05)
_POOLS: dict[Scenery, Light] = {"snow": (0.8, 0.58, 0.24)}  # In the usual light, snow would look like sand.
_HEARTS: dict[str, Light] = {
    "coil": (0.35, 1.0, 1.3),
    "prism": (1.1, 0.45, 1.4),
    "brazier": (1.9, 0.8, -0.2),
    "puddle": (0.4, 1.3, 0.3),
    "flare": (1.6, 0.6, 0.5),
    "star": (1.2, 1.2, 0.9),
    "moon": (0.8, 1.0, 1.0),
    "dawn": (1.3, 1.0, 0.6),
}
_MOONLIGHT = (0.55, 0.6, 0.45)
_WARM_HEART = (1.7, 1.0, 0.05)
_CURSOR = (0.55, 0.55, 0.2)
_EDGE = 20  # A pool's edge is blurred over about this far, half to each side of its true radius.
_RAYS = 120
_WALLED_HEART = 1.6  # A heart takes no notice of walls, so among them it is kept small.


def ambient_of(siege: Siege) -> Light:
    """The ambient light. Day fades wave by wave into the stage's own night, and a win brings the dawn."""
    stage = siege.stage
    if siege.won:
        return _DAWN
    if siege.wave >= stage.dusk:
        return stage.ambient
    return blended(_DAY, _SUNSET, siege.wave / max(1, stage.dusk - 1))


def blended(start: Light, end: Light, share: float) -> Light:
    red, green, blue = (lerp(a, b, share) for a, b in zip(start, end, strict=True))
    return red, green, blue


@lru_cache(maxsize=64)
def as_color(ambient: Light, added: Light = (0.0, 0.0, 0.0)) -> Color:
    """A light as a colour of the light map, which doubles it. Less is `added` to a brighter ambient."""
    strength = clamp(1.4 - 1.2 * ambient[1])
    levels = (round(255 * clamp((a + b * strength) / 2)) for a, b in zip(ambient, added, strict=True))
    return int.from_bytes(bytes((*levels, 255)))


class LightMap:
    """First every pool in one flat colour, which shows just what is lit, then a brighter heart in each.

    Pools change only on a beat or an intent, so what was drawn is kept until the next of those.
    """

    def __init__(self) -> None:
        self._drawn_for: object = None
        self._layer = Layer()
        self._towers_drawn_for: object = None
        self._tower_quads: list[tuple[bytes, bytes]] = []
        self._outshone: Stretches = 0
        self._fires_drawn_for: object = None
        self._quads_by_fire: dict[int, bytes] = {}

    def draw(self, lights: Layer, siege: Siege, ambient: Light) -> None:
        looks = [(tower.id, tower.tier, tower.snuffed_until) for tower in siege.towers.values()]
        towers = looks, siege.eclipse_phase, siege.perks, ambient
        if towers != self._towers_drawn_for:
            pools = tower_pools(siege)
            self._towers_drawn_for = towers
            self._tower_quads = [_pool_quads(siege.stage, pool, ambient) for pool in pools]
            self._outshone = _deep_in(siege.land, pools)
        if (moment := (self._towers_drawn_for, siege.clock // BEAT, len(siege.glows))) != self._drawn_for:
            self._drawn_for = moment
            self._layer = self._drawn_afresh(siege, ambient)
        for pool in hero_pools(siege):  # These move between beats. They have no heart, so they go under all.
            lights.quads.append(_pool_quads(siege.stage, pool, ambient)[0])
        lights.add(self._layer)

    def _drawn_afresh(self, siege: Siege, ambient: Light) -> Layer:
        layer = Layer()
        parts = self._tower_quads + [_pool_quads(siege.stage, pool, ambient) for pool in passing_pools(siege)]
        flats = [flat for flat, _ in parts]
        hearts = [heart for _, heart in parts]
        layer.quads = [b"".join(flats + self._fire_quads(siege, ambient) + hearts)]
        for stretch in veil_bearers(siege):
            x, y = place(*siege.land.points[stretch])
            layer.disc(x, y, VEIL_RADIUS * CELL, as_color(ambient), squash=SQUASH, soft=_EDGE)
        return layer

    def _fire_quads(self, siege: Siege, ambient: Light) -> list[bytes]:
        if self._fires_drawn_for != (siege.eclipse_phase, ambient):
            self._fires_drawn_for = siege.eclipse_phase, ambient
            self._quads_by_fire = {}
        known = self._quads_by_fire
        outshone = flags_of(siege.land, self._outshone)
        burning = [stretch for stretch in fires(siege) if not outshone[stretch]]
        for stretch in set(burning).difference(known):
            known[stretch] = _pool_quads(
                siege.stage, fire_pool(siege.land, stretch, siege.eclipse_phase), ambient
            )[0]
        return [known[stretch] for stretch in burning]


def _deep_in(land: Land, pools: list[Pool]) -> Stretches:
    """The stretches where a fire's pool would lie wholly in one of `pools`, and so need not be drawn."""
    deep = 0
    for pool in () if land.has_walls else pools:
        deep |= land.within(pool.x, pool.y, pool.radius - BURNING_LIGHT)
    return deep


@lru_cache(maxsize=2048)
def _pool_quads(stage: Stage, pool: Pool, ambient: Light) -> tuple[bytes, bytes]:
    """The quads of a pool's flat colour, and those of its brighter heart."""
    land = land_of(stage)
    flat = Layer()
    heart = Layer()
    x, y = place(pool.x, pool.y)
    color = as_color(ambient, _MOONLIGHT if pool.source == "moon" else _POOLS.get(stage.scenery, _POOL))
    is_walled = land.has_walls and pool.is_stopped_by_rock
    if is_walled or pool.bearing is not None:
        _draw_rays(flat, land, pool, color)
    else:
        flat.disc(x, y, pool.radius * CELL, color, squash=SQUASH, soft=_EDGE)
    if pool.bearing is None and pool.source != "fire":
        reach = min(pool.radius, _WALLED_HEART) if is_walled else pool.radius
        color = as_color(ambient, _HEARTS.get(pool.source, _WARM_HEART))
        heart.glow(x, y, 0.95 * reach * CELL, color, squash=SQUASH, additive=0)
    return b"".join(flat.quads), b"".join(heart.quads)


def draw_cursor_lantern(lights: Layer, ambient: Light, x: float, y: float, radius: float) -> None:
    """Draws a cursor's light, paler than a pool and with no edge, so that it is not taken for one."""
    color = fade(as_color(ambient, _CURSOR), 0.85)
    lights.disc(x, y, radius * CELL * 0.8, color, squash=SQUASH, soft=radius * CELL * 0.4)


def _draw_rays(layer: Layer, land: Land, pool: Pool, color: Color) -> None:
    """A pool as a fan of wedges, each as long as the rules' own line of sight."""
    centre = place(pool.x, pool.y)
    if pool.bearing is None:
        count = min(_RAYS, round(pool.radius * 24))
        angles = np.arange(count) * tau / count
        step = tau / count
    else:
        step = radians(2 * BEAM_SPREAD / DEGREE) / 12
        angles = radians(pool.bearing / DEGREE) + (np.arange(12) - 5.5) * step
    ux, uy = np.cos(angles), np.sin(angles)
    for x, y, span in zip(ux, uy, land.sight(pool.x, pool.y, ux, uy, pool.radius), strict=True):
        width = 1.5 * span * step * CELL + 5
        span = span * (1 - 0.6 * step)
        layer.line(centre, place(pool.x + x * span, pool.y + y * span), width, color, tail=(8, color), soft=7)
