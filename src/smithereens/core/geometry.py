"""Distances and contacts in the plane, from exact operations only."""

from collections.abc import Iterable
from math import sqrt
from operator import attrgetter
from typing import Protocol, TypeVar


class Placed(Protocol):
    """Anything that has a position."""

    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


P = TypeVar("P", bound=Placed)
_BY_X = attrgetter("x")


def length(dx: float, dy: float) -> float:
    return sqrt(dx * dx + dy * dy)


def distance(a: Placed, b: Placed) -> float:
    dx, dy = a.x - b.x, a.y - b.y
    return sqrt(dx * dx + dy * dy)


def closest_pass(x: float, y: float, vx: float, vy: float, duration: float) -> float:
    """How near the origin a point comes that starts at (x, y) and moves at (vx, vy) for `duration`.

    Given one body's position and velocity relative to another, this is a swept contact test.
    """
    closing = -(x * vx + y * vy)
    if closing > 0.0:
        when = closing / (vx * vx + vy * vy)
        if when > duration:
            when = duration
        x += vx * when
        y += vy * when
    return sqrt(x * x + y * y)


def close_pairs(things: Iterable[P], reach: float) -> list[tuple[P, P]]:
    """Every pair within `reach` on both axes, found by a sweep so that crowds stay cheap."""
    row = sorted(things, key=_BY_X)
    pairs = []
    for index, right in enumerate(row):
        while index and right.x - (left := row[index - 1]).x <= reach:
            if -reach <= left.y - right.y <= reach:
                pairs.append((left, right))
            index -= 1
    return pairs
