"""Motion through the air, and its inverse: the launch that reaches a point.

Motion is linear in the launch velocity, even in thick air. So two tables, made by the same function that
moves a live shell, give every path at once.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smithereens.core.game import TICK_RATE, ticks
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.state import Point, Yard, heading

GRAVITY = 30.0
"""The usual gravity, in cells a second squared."""
SPEED_PER_POWER = 0.08
"""The speed that one point of power gives a shell, in cells a second."""
STRONGEST_WIND = 20
_PUSH_PER_WIND = 0.15
_DRAG_PER_VISCOSITY = 0.02  # The share of its speed that a shell loses in a second.
_LONGEST_SOLVED_TICKS = ticks(11)

Floats = NDArray[np.float64]


class Air(NamedTuple):
    push: float
    gravity: float
    drag: float


def air_of(yard: Yard) -> Air:
    settings = yard.settings
    biome = BIOMES[yard.biome]
    return Air(
        push=yard.wind * _PUSH_PER_WIND,
        gravity=GRAVITY * (settings.gravity * biome.gravity // 100) / 100,
        drag=settings.viscosity * _DRAG_PER_VISCOSITY,
    )


def integrate(speed: float, force: float, drag: float) -> tuple[float, float]:
    """One tick along one axis: how far a shell goes, and its speed after."""
    after = speed + (force - drag * speed) / TICK_RATE
    return (speed + after) / (2 * TICK_RATE), after


def muzzle_velocity(angle: int, power: int) -> Point:
    ux, uy = heading(angle)
    return ux * power * SPEED_PER_POWER, uy * power * SPEED_PER_POWER


@cache
def responses(drag: float) -> tuple[Floats, Floats]:
    """How far a shell has gone after each tick, for a unit of launch speed, and for a unit of force."""

    def travel(speed: float, force: float) -> Floats:
        gone = 0.0
        path = []
        for _ in range(_LONGEST_SOLVED_TICKS):
            step, speed = integrate(speed, force, drag)
            gone += step
            path.append(gone)
        return np.array(path)

    return travel(1.0, 0.0), travel(0.0, 1.0)


def launches(air: Air, start: Point, goal: Point) -> tuple[Floats, Floats]:
    """The launch velocity that arrives at `goal`, for each time of flight."""
    by_speed, by_force = responses(air.drag)
    return (
        (goal[0] - start[0] - air.push * by_force) / by_speed,
        (goal[1] - start[1] + air.gravity * by_force) / by_speed,
    )


def power_for(air: Air, start: Point, angle: int, goal: Point) -> int | None:
    """The power that passes through `goal` at this angle, if any does. A gun may not have that much."""
    ux, uy = heading(angle)
    vx, vy = launches(air, start, goal)
    aside = vx * uy - vy * ux
    along = vx * ux + vy * uy
    crossings = np.flatnonzero(((aside[:-1] > 0) != (aside[1:] > 0)) & (along[1:] > 0))
    if not len(crossings):
        return None
    n = crossings[0]
    share = aside[n] / (aside[n] - aside[n + 1])
    return round(float(along[n] + (along[n + 1] - along[n]) * share) / SPEED_PER_POWER)
