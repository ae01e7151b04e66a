"""Curves for things that move on the wall clock. Each takes progress from 0 to 1, and clamps it."""

from math import exp


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def settle(progress: float) -> float:
    """Quick at first, then slowing to a stop."""
    return 1 - (1 - clamp(progress)) ** 3


def pop(progress: float) -> float:
    """Overshoots by a tenth, and comes back."""
    left = clamp(progress) - 1
    return 1 + left * left * (2.7 * left + 1.7)


def approach(value: float, goal: float, rate: float, seconds: float) -> float:
    """`value` after chasing `goal` for `seconds`, the same at any frame rate."""
    return lerp(goal, value, exp(-rate * seconds))
