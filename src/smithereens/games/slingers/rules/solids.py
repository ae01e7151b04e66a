"""A fort's pieces as plain geometry, for a builder's questions: what overlaps, and what would rest where.

Every solid is convex, so two of them overlap only if their shadows overlap on each of their axes. This is
known as the separating axis test.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from smithereens.core.geometry import length
from smithereens.core.trig import DEGREE, HALF_TURN, unit
from smithereens.games.slingers.rules.fort import FRAME_BAR, Block, Enemy, Point, Pool
from smithereens.games.slingers.rules.kinds import ENEMIES, ROCK
from smithereens.games.slingers.rules.pieces import LAND_DEPTH, shores

_CIRCLE_AXES = frozenset(unit(angle) for angle in range(0, HALF_TURN, 10 * DEGREE))
_UPRIGHT_AXES = frozenset([(1, 0), (0, 1)])
_TOUCH = 0.05  # Two things that share no more than this slide past each other.
_LEVEL = 1e-6


class Solid(NamedTuple):
    """A polygon; or a circle, which is one corner and a radius."""

    left: float
    right: float
    bottom: float
    top: float
    corners: Sequence[Point]
    radius: float
    axes: frozenset[Point]
    full_from: float
    """From here across to `full_to`, the solid reaches from `bottom` to `top`. Few shapes do anywhere."""
    full_to: float

    def shadow(self, axis: Point) -> tuple[float, float]:
        across, up = axis
        spans = [x * across + y * up for x, y in self.corners]
        return min(spans) - self.radius, max(spans) + self.radius


def _circle(x: float, y: float, radius: float) -> Solid:
    return Solid(x - radius, x + radius, y - radius, y + radius, [(x, y)], radius, _CIRCLE_AXES, x, x)


def _polygon(corners: Sequence[Point], axes: frozenset[Point]) -> Solid:
    xs, ys = zip(*corners, strict=True)
    left, right = min(xs), max(xs)
    full = (left + _TOUCH, right - _TOUCH) if axes == _UPRIGHT_AXES else (inf, -inf)
    return Solid(left, right, min(ys), max(ys), corners, 0.0, axes, *full)


@lru_cache(maxsize=2048)
def solids_of(plan: Block | Enemy) -> tuple[Solid, ...]:
    """One solid for most pieces, and one for each side of a frame."""
    if isinstance(plan, Enemy):
        return (_circle(plan.x, plan.y, ENEMIES[plan.kind].radius),)
    if plan.shape == "circle":
        return (_circle(plan.x, plan.y, plan.w / 2),)
    cosine, sine = unit(round(plan.angle * DEGREE))

    def turned(across: float, up: float) -> Point:
        return across * cosine - up * sine, across * sine + up * cosine

    slope = length(plan.h, plan.w / 2)
    flanks = [(side * plan.h / slope, plan.w / 2 / slope) for side in (-1, 1)]
    axes = frozenset(turned(*axis) for axis in [(0, 1), *(flanks if plan.shape == "triangle" else [(1, 0)])])
    outlines = ([turned(*corner) for corner in outline] for outline in _outlines(plan))
    return tuple(_polygon([(plan.x + x, plan.y + y) for x, y in outline], axes) for outline in outlines)


def _outlines(block: Block) -> list[list[Point]]:
    """The corners of each part of a block that is not round, from its centre and along its own sides."""
    w, h = block.w / 2, block.h / 2
    if block.shape == "triangle":
        return [[(-w, -h), (w, -h), (0, h)]]
    boxes = [(-w, -h, w, h)]
    if block.shape == "frame":
        inner_w, inner_h = w - FRAME_BAR, h - FRAME_BAR
        boxes = [(-w, -h, w, -inner_h), (-w, inner_h, w, h), (-w, -h, -inner_w, h), (inner_w, -h, w, h)]
    return [[(left, low), (right, low), (right, high), (left, high)] for left, low, right, high in boxes]


def ground_between(pools: Sequence[Pool]) -> Iterator[Block]:
    """The dry ground, as blocks of rock."""
    for left, right in shores(pools):
        yield Block(ROCK, (left + right) / 2, -LAND_DEPTH / 2, right - left, LAND_DEPTH)


def depth_of_overlap(first: Solid, second: Solid, drop: float = 0.0) -> float:
    """How much two solids share once the first is let down by `drop`. It is negative if they are apart."""
    depth = inf
    for axis in first.axes | second.axes:
        low, high = first.shadow(axis)
        other_low, other_high = second.shadow(axis)
        shift = drop * axis[1]
        depth = min(depth, high - shift - other_low, other_high - low + shift)
    return depth


def blocked_rises(mover: Solid, obstacle: Solid) -> tuple[float, float] | None:
    """The least and the most that one solid could be raised by and be in another, if it ever would be."""
    if max(mover.full_from, obstacle.full_from) <= min(mover.full_to, obstacle.full_to):
        return obstacle.bottom - mover.top, obstacle.top - mover.bottom
    least, most = -inf, inf
    for axis in mover.axes | obstacle.axes:
        low, high = mover.shadow(axis)
        other_low, other_high = obstacle.shadow(axis)
        if abs(axis[1]) > _LEVEL:
            start, end = sorted(((other_low - high) / axis[1], (other_high - low) / axis[1]))
            least = max(least, start)
            most = min(most, end)
        elif min(high - other_low, other_high - low) <= _TOUCH:
            return None
    return (least, most) if most - least > _TOUCH else None
