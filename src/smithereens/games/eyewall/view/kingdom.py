"""Creatures and fires, and the ropes, beams and rubble that reach to the storm."""

from itertools import pairwise
from math import atan2, cos, hypot, pi, sin, tau

from smithereens.core.trig import TURN
from smithereens.games.eyewall.rules.harm import WARD_HITS
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, KINDS, KNIGHT
from smithereens.games.eyewall.rules.knights import CUT_TICKS
from smithereens.games.eyewall.rules.state import Arrow, Building, Calm, Realm, Unit
from smithereens.games.eyewall.rules.towers import ROPE_LENGTH
from smithereens.games.eyewall.view.landmarks import top_of
from smithereens.games.eyewall.view.pictures import (
    BUILDING_SCALE,
    SHADOW,
    STORM,
    THINGS,
    UNIT_SCALE,
    centred,
    is_timber,
)
from smithereens.gfx.color import WHITE, fade, mix, shaded
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import ACCENT, DANGER, INK

TOWER_TOP = 112 * BUILDING_SCALE
_CALM = 0x90F0FFFF

Point = tuple[float, float]


def draw_stream(layer: Layer, building: Building, end: Point, clock: float, strength: float) -> None:
    """Tiles and laths, or stones, pour off what is being torn and into the funnel."""
    names = ("tile", "plank", "tile") if is_timber(building.kind) else ("rock", "tile", "rock")
    radius, top = KINDS[building.kind].radius, building.y + 0.6 * top_of(building)
    for n in range(14):
        gone, name = (clock * 1.3 + n * 0.618) % 1, names[n % 3]
        x, y, drawn_in = building.x + 0.7 * radius * sin(n * 2.4), top + 16 * cos(n * 1.7), gone * gone
        x, y = x + (end[0] - x) * drawn_in, y + (end[1] - y) * drawn_in - (20 + n % 4 * 14) * sin(gone * pi)
        size = strength * min(1, 5 * sin(gone * pi)) * (0.6 if name == "rock" else 1.0)
        layer.sprite(centred(THINGS[name]), x, y, size, n + 9 * gone)


def draw_fire(layer: Layer, lights: Layer, emitters: Layer, building: Building, clock: float) -> None:
    radius, top = KINDS[building.kind].radius, 0.55 * top_of(building)
    lights.glow(building.x, building.y, 110 + 2 * radius, 0x984818FF, squash=0.75)
    for n in range(6):
        up = (clock * 0.45 + n / 6) % 1
        x, y = building.x + 46 * up * up + 12 * sin(n * 2.4), building.y + top - 20 - 110 * up
        layer.sprite(STORM["dust"], x, y, 0.5 + 0.7 * up, 0, fade(0x584858B0, min(6 * up, 1.3 - 1.3 * up)))
    for n in range(5):
        x, y = building.x + radius * 0.36 * (n - 2), building.y + top * (1 - 0.3 * abs(n - 2))
        size, sway = 1.9 - 0.3 * abs(n - 2) + 0.25 * sin(clock * 13 + n * 2), 0.15 * sin(clock * 7 + n)
        layer.sprite(STORM["flame"], x, y, size, sway)
        emitters.sprite(STORM["flame"], x, y, size, sway, 0xFFFFFF70)


def draw_unit(layer: Layer, state: Realm, unit: Unit, at: Point, clock: float, opacity: float) -> None:
    (x, y), kind, moving = at, KINDS[unit.kind], abs(unit.vx) + abs(unit.vy) > 20
    facing = (unit.vx or 1) if kind.role == "beast" else state.storm.x - x
    stride, struck = sin(clock * 16 + unit.id) * moving, state.tick - unit.hurt_at < 8
    cutting = unit.kind == KNIGHT and unit.wait > CUT_TICKS - 14
    tilt = 0.1 * stride + 0.35 * (unit.kind == KNIGHT and unit.staggered > 0) * (-1 if facing > 0 else 1)
    layer.sprite(SPARKS["blob"], x + 4, y + 1, kind.radius / 11, 0, fade(SHADOW | 0x88, opacity), squash=0.5)
    if unit.ward:
        layer.disc(x, y - 36, 55, fade(0xC8F8FF88, opacity), bottom=fade(0x58A8F090, opacity))
    sprite, color = (
        THINGS["knight-cutting" if cutting else unit.kind],
        fade(0xFF9090FF if struck else WHITE, opacity),
    )
    layer.sprite(
        sprite,
        x,
        y - 4 * abs(stride),
        UNIT_SCALE + 0.2 * struck,
        tilt,
        color,
        stretch=1 if facing > 0 else -1,
    )
    if unit.ward:
        layer.arc(x, y - 36, 55, 1.5, fade(0xB8F8FFB0, opacity))
        layer.arc(x, y - 36, 46, 4, fade(0xFFFFFFC0, opacity), start=3.5, sweep=0.9)
        layer.arc(x, y, 36, 2, fade(_CALM, opacity), squash=0.33, start=-clock, sweep=4, dashes=9)
        layer.arc(
            x,
            y - 36,
            55,
            4.5,
            fade(_CALM, opacity),
            start=clock,
            sweep=5,
            dashes=max(1, round(unit.ward + 0.01)) if unit.ward < WARD_HITS else 3,
        )
    if kind.role == "defender" and unit.hp < kind.hp:
        top, half = y + top_of(unit) - 8, 18 + 22 * (unit.kind == ARCHMAGE)
        layer.line((x - half, top), (x + half, top), 8, INK)
        layer.line((x - half, top), (x - half + 2 * half * unit.hp / kind.hp, top), 4.5, DANGER)


def draw_goal_mark(layer: Layer, goal: Unit | Building, clock: float) -> None:
    """A gold chevron bobs over each objective."""
    x, y = goal.x, goal.y + top_of(goal) - 16 + 4 * sin(clock * 4 + goal.id)
    for width, color in ((10, INK), (5, ACCENT)):
        layer.line((x - 9, y - 9), (x, y), width, color)
        layer.line((x + 9, y - 9), (x, y), width, color)


def draw_rope(layer: Layer, tower: Building, end: Point, length: float) -> None:
    """It hangs slack, and straightens and reddens as it nears its breaking length."""
    taut, start = min(1.0, length / ROPE_LENGTH) ** 2, (tower.x, tower.y - TOWER_TOP)
    shares = [n / 12 for n in range(13)]
    points = [
        (
            start[0] + (end[0] - start[0]) * t,
            start[1] + (end[1] - start[1]) * t + 280 * (1 - taut) * t * (1 - t),
        )
        for t in shares
    ]
    color = mix(0xF0C078FF, 0xFF3028FF, round(taut, 1))
    for a, b in pairwise(points):
        layer.line(a, b, 6, INK)
    for a, b in pairwise(points):
        layer.line(a, b, 3.8, color, tail=(2.6, shaded(color, 0.15)))


def draw_arrow(layer: Layer, arrow: Arrow) -> None:
    lift = 30 + (TOWER_TOP - 30) * max(0.0, 1 - arrow.age / 30)
    layer.sprite(THINGS["arrow"], arrow.x, arrow.y - lift, 1.4, arrow.angle * tau / TURN)


def draw_beam(layer: Layer, emitters: Layer, mage: Unit, end: Point, clock: float) -> None:
    start = mage.x + (27 if end[0] > mage.x else -27), mage.y - 68
    dx, dy = end[0] - start[0], end[1] - start[1]
    side_x, side_y = cos(atan2(dy, dx) + pi / 2), sin(atan2(dy, dx) + pi / 2)
    layer.line(start, end, 9 + mage.beam, 0x70D8FF50, tail=(6, 0x70D8FF50))
    for target in (layer, emitters):
        target.line(start, end, 2 + mage.beam / 2, 0xF0FCFFE8, tail=(2, _CALM))
        target.sprite(SPARKS["twinkle"], *start, 1.6, -clock * 4)
        target.sprite(SPARKS["twinkle"], *end, 2.6 + 0.4 * sin(clock * 9), clock * 3, 0xD8F8FFFF)
    steps = max(1, int(hypot(dx, dy) / 20))
    for side in (1, -1):
        waves = [
            (n / steps, side * 13 * sin(pi * n / steps) ** 2 * sin(n * 0.8 + clock * 12))
            for n in range(steps + 1)
        ]
        for a, b in pairwise(
            (start[0] + dx * t + side_x * off, start[1] + dy * t + side_y * off) for t, off in waves
        ):
            layer.line(a, b, 2, 0xB0F0FFD0)


def draw_calm(layer: Layer, calm: Calm, clock: float) -> None:
    layer.disc(calm.x, calm.y, calm.radius, 0x90E0FF30)
    layer.arc(calm.x, calm.y, calm.radius, 4, fade(_CALM, 0.8), start=clock * 0.2, sweep=4.4, dashes=26)
