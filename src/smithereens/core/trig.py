"""Angles that give the same bits on every machine.

The C library's sine differs between processors, so these tables are built from + - * / alone.
An angle is a whole number of tenths of a degree: 0 points along +x and 900 along +y.
"""

from bisect import bisect

DEGREE = 10
TURN = 360 * DEGREE
HALF_TURN = TURN // 2
QUARTER_TURN = TURN // 4
_RADIANS = 3.141592653589793 / HALF_TURN


def _sine(angle: float) -> float:
    """Taylor's series, exact to the last bit or two over the first quarter turn."""
    x = angle * _RADIANS
    total = 1.0
    for n in range(22, 0, -2):
        total = 1.0 - total * x * x / (n * (n + 1))
    return x * total


def _unit_vectors() -> tuple[tuple[float, float], ...]:
    sines = [_sine(angle) for angle in range(QUARTER_TURN)] + [1.0]
    quarter = [(sines[QUARTER_TURN - angle], sines[angle]) for angle in range(QUARTER_TURN)]
    half = quarter + [(0.0 - y, x) for x, y in quarter]
    return tuple(half + [(0.0 - x, 0.0 - y) for x, y in half])


_UNITS = _unit_vectors()
# The slope halfway between each angle and the next, so that a search rounds to the nearest.
_SLOPES = tuple(_sine(a + 0.5) / _sine(QUARTER_TURN - a - 0.5) for a in range(QUARTER_TURN))


def unit(angle: int) -> tuple[float, float]:
    """The cosine and sine of `angle`."""
    return _UNITS[angle % TURN]


def bearing(dx: float, dy: float) -> int:
    """The angle nearest to the direction (dx, dy), in [0, TURN)."""
    angle = bisect(_SLOPES, abs(dy / dx)) if dx else QUARTER_TURN
    if dx < 0:
        angle = HALF_TURN - angle
    return -angle % TURN if dy < 0 else angle


def swing(start: int, end: int) -> int:
    """The shortest signed turn from `start` to `end`."""
    return (end - start + HALF_TURN) % TURN - HALF_TURN


def turned(start: int, end: int, limit: int) -> int:
    """`start` turned toward `end` by at most `limit`."""
    turn = swing(start, end)
    return (start + (limit if turn > limit else -limit if turn < -limit else turn)) % TURN
