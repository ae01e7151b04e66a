"""Wind, water and the relic. Places are the world's."""

from functools import lru_cache
from math import copysign, sin
from random import Random

from smithereens.games.slingers.rules.fort import WATER_LEVEL, Fort, Pool, Relic
from smithereens.games.slingers.view.art import BITS, GEAR, WATER
from smithereens.games.slingers.view.looks import Isle
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, fade, ink, lit, mix, shaded
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import ACCENT

_GUSTS = 10
_GUST_SPAN = 3200
_WAVE = 110
_RIPPLE = fade(WHITE, 0.55)
_CLEAR_DEPTH = 96  # Below this, the water hides what has sunk.
_BANK_DEPTH = 330
_BANK_REACH = 130  # How far the foot of a bank lies in from the pool's edge.
_BOULDER = 44


def draw_wind(layer: Layer, fort: Fort, seen: Rect, clock: float) -> None:
    if not fort.wind:
        return
    way = copysign(1, fort.wind)
    for number in range(_GUSTS):
        x = (number * 1237 + clock * (150 * way + 1.6 * fort.wind)) % _GUST_SPAN - 400
        y = -90 - (number * 263) % 760 + 14 * sin(clock + number)
        if seen.x - 100 < x < seen.right + 100:
            color = fade(WHITE, 0.35 + 0.25 * sin(1.3 * clock + 2 * number))
            layer.sprite(GEAR["gust"], x, y, 1.3, 0, color, stretch=way)


def draw_pool_beds(layer: Layer, fort: Fort, isle: Isle, depth: float) -> None:
    """Draws the far bank of each pool over the ground, and a stony lip at each end."""
    for pool in fort.pools:
        bank = shaded(isle.rock, 0.35)
        layer.box(Rect(pool.left, -3, pool.w, max(depth, 200) + 6), bank, bottom=shaded(isle.bedrock))
        for x, way in ((pool.left, 1), (pool.right, -1)):
            layer.sprite(isle.art["cliff"], x, 0, stretch=0.5 * way)


def draw_pools(layer: Layer, fort: Fort, depth: float, clock: float = 0.0) -> None:
    """Draws the water in front of whatever is in it, down to `depth` under the ground."""
    surface = -WATER_LEVEL
    clear = min(depth, _CLEAR_DEPTH)
    for pool in fort.pools:
        layer.box(Rect(pool.left, surface, pool.w, clear - surface + 1), WATER["top"], bottom=WATER["bottom"])
        if depth > clear:
            layer.box(
                Rect(pool.left, clear, pool.w, depth), WATER["bottom"], bottom=shaded(WATER["bottom"], 0.6)
            )
        layer.line((pool.left + 2, surface), (pool.right - 2, surface), 4, WATER["foam"])
        waves = int(pool.w / _WAVE)
        for number in range(waves):
            x = pool.left + pool.w * (number + 0.5) / waves + 9 * sin(clock * 1.3 + number)
            y = surface + (8 + 17 * (number * 2 % 3)) * clear / _CLEAR_DEPTH
            layer.sprite(BITS["ripple"], x, y, 1 + 0.2 * sin(clock * 2 + 2 * number), 0, _RIPPLE)


def draw_pool_banks(layer: Layer, fort: Fort, isle: Isle) -> None:
    """Draws the boulders that slope down from each end of a pool, in front of its water."""
    for pool in fort.pools:
        layer.add(_banks(pool, isle.rock, isle.bedrock))


@lru_cache(maxsize=32)
def _banks(pool: Pool, rock: Color, bedrock: Color) -> Layer:
    """The banks curve in like a bowl. Near the surface, where things float, they keep to the true edge."""
    layer = Layer(lit=1.0)
    rng = Random(round(pool.w))
    foot = min(_BANK_REACH, 0.3 * pool.w)
    for depth in range(_BANK_DEPTH, _BOULDER // 2, -_BOULDER * 2 // 3):
        share = depth / _BANK_DEPTH
        reach = 8 + foot * share**1.6
        color = mix(shaded(rock, 0.1), bedrock, share)
        for edge, way in ((pool.left, 1), (pool.right, -1)):
            for inward in range(round(reach) - _BOULDER // 2, -_BOULDER, -_BOULDER * 3 // 4):
                _draw_boulder(layer, edge + way * inward, depth, color, rng)
    return layer


def _draw_boulder(layer: Layer, x: float, y: float, color: Color, rng: Random) -> None:
    width = _BOULDER * rng.uniform(0.95, 1.3)
    stone = Rect.around(x + rng.uniform(-4, 4), y + rng.uniform(-3, 3), width, 0.8 * width)
    tilt = rng.uniform(-0.4, 0.4)
    layer.box(stone.grown(2), ink(color), 18, angle=tilt)
    layer.box(stone, lit(color, rng.uniform(0.05, 0.25)), 16, bottom=shaded(color, 0.2), angle=tilt)


def draw_relic(layer: Layer, relic: Relic, clock: float) -> None:
    y = 3 * sin(2 * clock) - relic.y
    layer.glow(relic.x, y, 70 + 8 * sin(3 * clock), fade(ACCENT, 0.5))
    layer.sprite(GEAR["relic"], relic.x, y, 1, 0.15 * sin(1.4 * clock))
