"""A bird with nothing solid in its way. The preview, the bots and the live shot all fly by this."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from smithereens.core.game import TICK_RATE
from smithereens.core.trig import DEGREE, unit
from smithereens.games.slingers.rules.fort import WATER_LEVEL, Fort, Point
from smithereens.games.slingers.rules.kinds import Trick

GRAVITY = 1500.0
STEPS_PER_TICK = 2
STEP = 1 / (TICK_RATE * STEPS_PER_TICK)
AIR = 0.95
"""The share of its speed that anything keeps through a second of air."""
_AIR_A_STEP = 0.9995726472213267  # The 120th root, written out because a power is not portable.
SLING_X, SLING_Y = 260.0, 150.0
LEAST_PULL = 150
FULL_PULL = 1000
TOP_SPEED = 1705.0
_TRICK_SPEEDS = {"fury": 2000.0, "dive": 2100.0, "loft": 1500.0, "drop": 700.0, "wheel": 1800.0}
DIVE_ANGLE = -72 * DEGREE
WHEEL_ANGLE = -12 * DEGREE
_SCATTER_ANGLE = 9 * DEGREE
_WATER_DRAG = 5.0  # A second.
_DRAUGHT_SPEED = 1400.0  # A fan cannot hurry what already goes its way this fast.
_HOVER = 0.12  # The share of her speed that a magpie keeps as she snatches, and a dipper as he kicks up.


class Shot(Struct, frozen=True, forbid_unknown_fields=True):
    angle: int
    """The angle above level, in tenths of a degree."""
    pull: int
    tap: int | None = None
    """How many ticks after the launch the trick is played."""


class Flight(NamedTuple):
    x: float
    y: float
    vx: float
    vy: float


def launched(shot: Shot) -> Flight:
    dx, dy = unit(shot.angle)
    speed = TOP_SPEED * shot.pull / FULL_PULL
    return Flight(SLING_X, SLING_Y, dx * speed, dy * speed)


def draught_at(fort: Fort, x: float, y: float, velocity: Point = (0.0, 0.0)) -> Point:
    """The acceleration that the fans give at a point."""
    ax = ay = 0.0
    for fan in fort.fans:
        dx, dy = fan.heading
        if fan.blows_on((x, y)) and dx * velocity[0] + dy * velocity[1] < _DRAUGHT_SPEED:
            ax += dx * fan.strength
            ay += dy * fan.strength
    return ax, ay


def push_on(flight: Flight, fort: Fort) -> Point:
    """The acceleration that wind, fans and water give a bird. It is sampled once a tick."""
    if flight.y < WATER_LEVEL and fort.is_water_at(flight.x):
        return -_WATER_DRAG * flight.vx, -_WATER_DRAG * flight.vy
    ax, ay = draught_at(fort, flight.x, flight.y, flight[2:])
    return ax + fort.wind, ay


def flown(flight: Flight, fort: Fort) -> Flight:
    """The flight a tick later, integrated as pymunk does, so that handing the bird over leaves no kink."""
    x, y, vx, vy = flight
    ax, ay = push_on(flight, fort)
    for _ in range(STEPS_PER_TICK):
        x, y = x + vx * STEP, y + vy * STEP
        vx, vy = vx * _AIR_A_STEP + ax * STEP, vy * _AIR_A_STEP - (GRAVITY - ay) * STEP
    return Flight(x, y, vx, vy)


def tapped(flight: Flight, trick: Trick) -> Flight:
    x, y, vx, vy = flight
    way = -1.0 if vx < 0 else 1.0
    match trick:
        case "fury":
            return Flight(x, y, way * _TRICK_SPEEDS[trick], 0.0)
        case "dive":
            dx, dy = unit(DIVE_ANGLE)
            return Flight(x, y, way * dx * _TRICK_SPEEDS[trick], dy * _TRICK_SPEEDS[trick])
        case "loft":
            return Flight(x, y, vx * _HOVER, _TRICK_SPEEDS[trick])
        case "snatch":
            return Flight(x, y, vx * _HOVER, vy * _HOVER)
        case "drop":
            return Flight(x, y, vx, _TRICK_SPEEDS[trick])
        case "wheel":
            dx, dy = unit(WHEEL_ANGLE)
            return Flight(x, y, -way * dx * _TRICK_SPEEDS[trick], dy * _TRICK_SPEEDS[trick])
    return flight


def scattered(flight: Flight) -> list[Flight]:
    """The two more that a starling becomes, one to each side of his line."""
    x, y, vx, vy = flight
    turns = unit(_SCATTER_ANGLE), unit(-_SCATTER_ANGLE)
    return [Flight(x, y, vx * cosine - vy * sine, vx * sine + vy * cosine) for cosine, sine in turns]


def path(shot: Shot, trick: Trick, fort: Fort) -> Iterator[Flight]:
    """The bird after each tick, for ever, with nothing in its way."""
    flight = launched(shot)
    for age in count():
        flight = flown(tapped(flight, trick) if age == shot.tap else flight, fort)
        yield flight
