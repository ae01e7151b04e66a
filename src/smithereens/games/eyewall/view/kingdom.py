"""Creatures and fires, and the ropes, beams and rubble that reach to the storm."""

from functools import cache
from itertools import pairwise
from math import atan2, ceil, cos, hypot, pi, sin, tau

from smithereens.core.trig import TURN
from smithereens.games.eyewall.rules.cavalry import is_charging
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, KINDS, KNIGHT, VILLAGER
from smithereens.games.eyewall.rules.knights import CUT_TICKS
from smithereens.games.eyewall.rules.state import Arrow, Building, Realm, Unit
from smithereens.games.eyewall.rules.towers import ROPE_LENGTH
from smithereens.games.eyewall.view.art import (
    BUILDING_SCALE,
    FOLK,
    MAGIC,
    SHADOW,
    STORM,
    THINGS,
    UNIT_SCALE,
    centred,
    is_timber,
    picture_of,
)
from smithereens.games.eyewall.view.landmarks import top_of
from smithereens.gfx.color import WHITE, fade, mix, shaded
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite
from smithereens.ui.theme import ACCENT, DANGER, INK

TOWER_TOP = 112 * BUILDING_SCALE
_FIRELIGHT = 0x984818FF
_SMOKE = 0x584858B0
_STRUCK = 0xFF9090FF
_SLACK_ROPE = 0xF0C078FF
_TAUT_ROPE = 0xFF3028FF
_BEAM_HAZE = 0x70D8FF50
_BEAM_CORE = 0xF0FCFFE8
_BEAM_TIP = 0xD8F8FFFF
_BEAM_WAVE = 0xB0F0FFD0
_GUARD_TOP = 0xFFF0B870
_GUARD_BOTTOM = 0xFFB03070

Point = tuple[float, float]


def draw_stream(layer: Layer, building: Building, end: Point, clock: float, strength: float) -> None:
    """Tiles and laths, or stones, pour off what is being torn and into the funnel."""
    scraps = _scraps_of(building.kind)
    top = building.y + 0.6 * top_of(building)
    for n, (sprite, size, dx, dy, arc) in enumerate(scraps):
        gone = (clock * 1.3 + n * 0.618) % 1
        risen = sin(gone * pi)
        x, y = building.x + dx, top + dy
        drawn_in = gone * gone
        x, y = x + (end[0] - x) * drawn_in, y + (end[1] - y) * drawn_in - arc * risen
        layer.sprite(sprite, x, y, strength * size * (1 if risen > 0.2 else 5 * risen), n + 9 * gone)


@cache
def _scraps_of(kind: str) -> list[tuple[Sprite, float, float, float, float]]:
    """Each scrap of a building's stream: its picture and size, where it starts, and how high it arcs."""
    names = 3 * (("tile", "plank", "tile") if is_timber(kind) else ("rock", "tile", "rock"))
    return [
        (
            centred(THINGS[name]),
            0.6 if name == "rock" else 1.0,
            0.7 * KINDS[kind].radius * sin(n * 2.4),
            16 * cos(n * 1.7),
            20 + n % 4 * 14,
        )
        for n, name in enumerate(names)
    ]


def draw_fire(layer: Layer, lights: Layer, emitters: Layer, building: Building, clock: float) -> None:
    radius = KINDS[building.kind].radius
    top = 0.55 * top_of(building)
    lights.glow(building.x, building.y, 110 + 2 * radius, _FIRELIGHT, squash=0.75)
    for n in range(6):
        up = (clock * 0.45 + n / 6) % 1
        x, y = building.x + 46 * up * up + 12 * sin(n * 2.4), building.y + top - 20 - 110 * up
        layer.sprite(STORM["dust"], x, y, 0.5 + 0.7 * up, 0, fade(_SMOKE, min(6 * up, 1.3 - 1.3 * up)))
    for n in range(5):
        x, y = building.x + radius * 0.36 * (n - 2), building.y + top * (1 - 0.3 * abs(n - 2))
        size = 1.9 - 0.3 * abs(n - 2) + 0.25 * sin(clock * 13 + n * 2)
        sway = 0.15 * sin(clock * 7 + n)
        layer.sprite(STORM["flame"], x, y, size, sway)
        emitters.sprite(STORM["flame"], x, y, size, sway, fade(WHITE, 0.44))


def _sprite_of(state: Realm, unit: Unit) -> Sprite:
    if unit.kind == KNIGHT and unit.ready_at - state.clock > CUT_TICKS - 14:
        return THINGS["knight-cutting"]
    if unit.kind == VILLAGER and unit.id % 3:
        return FOLK[f"villager-{unit.id % 3}"]
    return picture_of(unit.kind)


def draw_unit(layer: Layer, state: Realm, unit: Unit, at: Point, clock: float, opacity: float) -> None:
    x, y = at
    kind = KINDS[unit.kind]
    moving = abs(unit.vx) + abs(unit.vy) > 20
    looks_ahead = kind.role == "beast" or is_charging(state, unit)
    facing = 1 if (unit.vx >= 0 if looks_ahead else state.storms[unit.seat].x > x) else -1
    stride = sin(clock * 16 + unit.id) if moving else 0.0
    struck = state.clock - unit.hurt_at < 8
    tilt = 0.1 * stride
    if (unit.kind == KNIGHT and state.clock < unit.staggered_until) or state.clock < unit.charges_at:
        tilt -= 0.35 * facing
    layer.sprite(SPARKS["blob"], x + 4, y + 1, kind.radius / 11, 0, fade(SHADOW | 0x88, opacity), squash=0.5)
    if unit.ward and unit.kind == ARCHMAGE:
        layer.disc(x, y - 58, 84, fade(_GUARD_TOP, opacity), bottom=fade(_GUARD_BOTTOM, opacity))
        layer.arc(x, y - 58, 84, 5, fade(ACCENT, opacity))
    elif unit.ward:
        layer.sprite(STORM["ward"], x, y - 36, 1.0, 0, fade(WHITE, opacity))
    color = fade(_STRUCK if struck else WHITE, opacity)
    scale = UNIT_SCALE + 0.2 if struck else UNIT_SCALE
    layer.sprite(_sprite_of(state, unit), x, y - 4 * abs(stride), scale, tilt, color, stretch=facing)
    if state.clock < unit.frozen_until:
        layer.sprite(FOLK["ice"], x, y, 1.3)
    if unit.ward and unit.kind != ARCHMAGE:
        _draw_ward_rim(layer, at, unit.ward, clock, opacity)
    if unit.hp < kind.hp and (kind.role == "defender" or unit.goal is not None):
        top = y + top_of(unit) - 8
        half = 40 if unit.kind == ARCHMAGE else 18
        layer.line((x - half, top), (x + half, top), 8, INK)
        layer.line((x - half, top), (x - half + 2 * half * unit.hp / kind.hp, top), 4.5, DANGER)


def _draw_ward_rim(layer: Layer, foot: Point, hits_left: float, clock: float, opacity: float) -> None:
    """The rim of a ward has a dash for each hit that it will take."""
    x, y = foot
    color = fade(MAGIC, opacity)
    layer.arc(x, y, 36, 2, color, squash=0.33, start=-clock, sweep=4, dashes=9)
    layer.arc(x, y - 36, 55, 4.5, color, start=clock, sweep=5, dashes=ceil(hits_left))


def draw_goal_mark(layer: Layer, goal: Unit | Building, clock: float, size: float) -> None:
    """A gold chevron bobs over each objective."""
    x, y = goal.x, goal.y + top_of(goal) - 16 + 4 * sin(clock * 4 + goal.id)
    for width, color in ((10, INK), (5, ACCENT)):
        for side in (-9, 9):
            layer.line((x + side * size, y - 9 * size), (x, y), width * size, color)


def draw_rope(layer: Layer, tower: Building, end: Point, length: float) -> None:
    """A rope hangs slack, and straightens and reddens as it nears its breaking length."""
    taut = min(1.0, length / ROPE_LENGTH) ** 2
    start = (tower.x, tower.y - TOWER_TOP)
    shares = [n / 7 for n in range(8)]
    dx, dy = end[0] - start[0], end[1] - start[1]
    points = [(start[0] + dx * t, start[1] + dy * t + 280 * (1 - taut) * t * (1 - t)) for t in shares]
    color = mix(_SLACK_ROPE, _TAUT_ROPE, round(taut, 1))
    for a, b in pairwise(points):
        layer.line(a, b, 6, INK)
    for a, b in pairwise(points):
        layer.line(a, b, 3.8, color, tail=(2.6, shaded(color, 0.15)))


def draw_arrow(layer: Layer, arrow: Arrow) -> None:
    """Draws an archer's arrow, which drops from the tower's height as it flies."""
    lift = 30 + (TOWER_TOP - 30) * max(0.0, 1 - arrow.age / 30)
    layer.sprite(THINGS["arrow"], arrow.x, arrow.y - lift, 1.4, arrow.angle * tau / TURN)


def draw_beam(layer: Layer, emitters: Layer, mage: Unit, end: Point, clock: float, *, wavy: bool) -> None:
    start = mage.x + (27 if end[0] > mage.x else -27), mage.y - 68
    dx, dy = end[0] - start[0], end[1] - start[1]
    layer.line(start, end, 9 + mage.drain_rate, _BEAM_HAZE, tail=(6, _BEAM_HAZE))
    glowing = Layer()
    glowing.line(start, end, 2 + mage.drain_rate / 2, _BEAM_CORE, tail=(2, MAGIC))
    glowing.sprite(SPARKS["twinkle"], *start, 1.6, -clock * 4)
    glowing.sprite(SPARKS["twinkle"], *end, 2.6 + 0.4 * sin(clock * 9), clock * 3, _BEAM_TIP)
    layer.add(glowing)
    emitters.add(glowing)
    if not wavy:
        return
    side_x, side_y = cos(atan2(dy, dx) + pi / 2), sin(atan2(dy, dx) + pi / 2)
    steps = max(1, int(hypot(dx, dy) / 36))
    for side in (1, -1):
        waves = [
            (n / steps, side * 13 * sin(pi * n / steps) ** 2 * sin(n * 1.3 + clock * 12))
            for n in range(steps + 1)
        ]
        points = ((start[0] + dx * t + side_x * off, start[1] + dy * t + side_y * off) for t, off in waves)
        for a, b in pairwise(points):
            layer.line(a, b, 2, _BEAM_WAVE)
