"""Finds the shots that reach a point, trying every time of flight at once."""

import numpy as np

from smithereens.core.trig import DEGREE, bearing
from smithereens.games.scorched.bots.mind import Aim
from smithereens.games.scorched.rules.ballistics import SPEED_PER_POWER, Air, launches, power_for, responses
from smithereens.games.scorched.rules.dirt import solid
from smithereens.games.scorched.rules.flight import cells_crossed
from smithereens.games.scorched.rules.state import HALF_CIRCLE, HEIGHT, WIDTH, Point, Tank, Yard

_FLIGHT_TICKS = np.arange(5, 420, 5)
_SAMPLES = np.arange(1, 96)
_ARRIVED = 2.2  # Within so many cells of the goal, dirt is no longer in the way.
_HEADROOM = 0.45


def steepness(angle: int) -> int:
    """How far a barrel is raised, whichever way it faces."""
    return min(angle, HALF_CIRCLE - angle)


def clear_angles(yard: Yard, tank: Tank, target: Tank, air: Air, goal: Point) -> list[int]:
    """The angles at which the gun reaches `goal` over the land and the other tanks, the flattest first."""
    x0, y0 = tank.pivot
    by_speed, by_force = responses(air.drag)
    vx, vy = (speeds[_FLIGHT_TICKS] for speeds in launches(air, tank.pivot, goal))
    able = (vy >= 0) & (np.sqrt(vx * vx + vy * vy) <= yard.most_power(tank) * SPEED_PER_POWER)
    vx, vy = vx[able], vy[able]
    when = _FLIGHT_TICKS[able, None] * _SAMPLES // (len(_SAMPLES) + 1)
    x = x0 + vx[:, None] * by_speed[when] + air.push * by_force[when]
    y = y0 + vy[:, None] * by_speed[when] - air.gravity * by_force[when]
    dx, dy = x - goal[0], y - goal[1]
    ground = _skyline(yard, tank, target)[np.clip(x, 0, WIDTH - 1).astype(int)]
    stopped = ((y < ground + _HEADROOM) | (x < 0) | (x >= WIDTH)) & (dx * dx + dy * dy > _ARRIVED * _ARRIVED)
    clear = ~stopped.any(axis=1)
    return [
        round(2 * bearing(a, b) / DEGREE) for a, b in zip(vx[clear].tolist(), vy[clear].tolist(), strict=True)
    ]


def _skyline(yard: Yard, tank: Tank, target: Tank) -> np.ndarray:
    filled = np.frombuffer(yard.dirt, np.uint8).reshape(WIDTH, HEIGHT) > 0
    heights: np.ndarray = (filled * np.arange(1, HEIGHT + 1)).max(axis=1)
    for other in yard.living:
        if other is not tank and other is not target:
            columns = slice(max(0, other.x - 2), other.x + 3)
            heights[columns] = np.maximum(heights[columns], other.y + (4 if other.shield else 2))
    return heights


def aim_at(yard: Yard, tank: Tank, air: Air, angle: int, goal: Point) -> Aim:
    """The aim at `goal` for an angle, with as much of the power needed as the tank has."""
    power = power_for(air, tank.pivot, angle, goal)
    most = yard.most_power(tank)
    return angle, most if power is None else min(power, most)


def in_sight(yard: Yard, tank: Tank, target: Tank) -> bool:
    x, y = tank.pivot
    to_x, to_y = target.pivot
    return not any(
        solid(yard.dirt, column, row) for _, column, row in cells_crossed(x, y, to_x - x, to_y - y)
    )
