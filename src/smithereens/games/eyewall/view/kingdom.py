"""Props, walls, buildings and creatures, and the ropes and beams that reach from them."""

from itertools import pairwise
from math import atan2, cos, hypot, pi, sin, tau

from smithereens.core.geometry import distance
from smithereens.core.trig import TURN
from smithereens.games.eyewall.rules.harm import WALL_TOUGHNESS, WARD_HITS
from smithereens.games.eyewall.rules.kinds import ARCHMAGE, KINDS, KNIGHT
from smithereens.games.eyewall.rules.knights import CUT_TICKS
from smithereens.games.eyewall.rules.state import WHOLE, Arrow, Building, Calm, Prop, Realm, Unit
from smithereens.games.eyewall.rules.towers import ROPE_LENGTH
from smithereens.games.eyewall.view.pictures import (
    BUILDINGS,
    SHADOW,
    STORM,
    THINGS,
    draw_loose,
    fragments_of,
    is_timber,
    picture_of,
)
from smithereens.gfx.color import WHITE, fade, mix
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import ACCENT, DANGER, INK

WOBBLE_PULLS = 1.7
TOWER_TOP = 112
_WALL_TINTS = {2: 0xF0D8B0FF, 3: 0xD0D8F0FF, 4: 0xA098C0FF}
_CALM = 0x90F0FFFF

Point = tuple[float, float]


def strain_on(state: Realm, prop: Prop) -> float:
    """How hard the storm tugs at a prop that is too heavy for it, from 0 to 1."""
    storm = state.storm
    if KINDS[prop.kind].tier <= storm.category or state.clock < 0:
        return 0.0
    return max(0.0, min(1.0, 2.5 * (1 - distance(storm, prop) / (WOBBLE_PULLS * storm.pull))))


def draw_prop(layer: Layer, state: Realm, prop: Prop, clock: float) -> None:
    x, y = prop.x, prop.y
    if prop.cell != WHOLE:
        draw_loose(layer, prop.kind, prop.cell, x, y - 6, 0.9, x, WHITE)
        return
    strain = strain_on(state, prop) if abs(x - state.storm.x) < 420 else 0.0
    lean = strain * (0.1 * sin(clock * 19 + x) + (0.14 if x < state.storm.x else -0.14)) if strain else 0.0
    layer.sprite(SPARKS["blob"], x + 7, y + 2, KINDS[prop.kind].radius / 13, 0, SHADOW | 0x78, squash=0.5)
    layer.sprite(THINGS[prop.kind], x, y, 0.94 + x % 7 / 50, lean, stretch=-1 if y % 2 < 1 else 1)


def draw_wall(layer: Layer, state: Realm, cell: int) -> None:
    """Higher tiers are taller as well as another colour, and a cell sinks as it is worn."""
    walls = state.walls
    (x, y), tier = walls.centre(cell), walls.tiers[cell]
    worn = walls.wear.get(cell, 0.0) / (WALL_TOUGHNESS * tier)
    layer.sprite(
        THINGS[f"wall-{cell * 7 % 11 % 3}"],
        x + cell % 5 - 2,
        y + 12,
        1.05,
        0,
        _WALL_TINTS[tier],
        squash=0.3 + 0.27 * tier - 0.3 * worn,
    )


def draw_building(layer: Layer, building: Building, shake: float, night: bool) -> None:
    """Its picture less the fragments that it has lost, over its bare frame or its ruin."""
    name, kind, x, y = building.kind, KINDS[building.kind], building.x, building.y
    whole = picture_of(name)
    if not building.lost:
        layer.sprite(whole, x + shake, y)
    else:
        framed = f"{name}-frame" in BUILDINGS.sprites and building.lost < 0.7 * kind.pieces
        if framed:
            layer.sprite(BUILDINGS[f"{name}-frame"], x + shake, y)
        else:
            layer.sprite(
                BUILDINGS["ruin" if is_timber(name) else "rubble"],
                x,
                y,
                kind.radius / (52 if is_timber(name) else 40),
            )
        for fragment in fragments_of(name)[building.lost :]:
            dx, dy = (
                fragment.place.cx - whole.place.x + whole.bounds.x,
                fragment.place.cy - whole.place.y + whole.bounds.y,
            )
            layer.sprite(fragment, x + dx + shake, y + dy)
    if night and building.standing:
        layer.sprite(THINGS["lantern"], x + kind.radius, y + 0.6 * kind.radius)


def draw_fire(layer: Layer, emitters: Layer, building: Building, clock: float) -> None:
    radius = KINDS[building.kind].radius
    for n in range(4):
        x, y = building.x + radius * 0.45 * (n - 1.5), building.y - radius * (0.25 + 0.5 * (n % 2))
        for target in (layer, emitters):
            target.sprite(
                STORM["flame"], x, y, 1.3 + 0.3 * sin(clock * 13 + n * 2), 0.15 * sin(clock * 7 + n)
            )


def draw_unit(layer: Layer, state: Realm, unit: Unit, at: Point, clock: float, opacity: float) -> None:
    (x, y), kind, moving = at, KINDS[unit.kind], abs(unit.vx) + abs(unit.vy) > 20
    facing = (unit.vx or 1) if kind.role == "beast" else state.storm.x - x
    stride, struck = sin(clock * 16 + unit.id) * moving, state.tick - unit.hurt_at < 8
    cutting = unit.kind == KNIGHT and unit.wait > CUT_TICKS - 14
    tilt = 0.1 * stride + 0.35 * (unit.kind == KNIGHT and unit.staggered > 0) * (-1 if facing > 0 else 1)
    layer.sprite(SPARKS["blob"], x + 4, y + 1, kind.radius / 13, 0, fade(SHADOW | 0x88, opacity), squash=0.5)
    sprite, color = (
        THINGS["knight-cutting" if cutting else unit.kind],
        fade(0xFF9090FF if struck else WHITE, opacity),
    )
    layer.sprite(
        sprite, x, y - 4 * abs(stride), 1 + 0.15 * struck, tilt, color, stretch=1 if facing > 0 else -1
    )
    if unit.ward:
        layer.disc(x, y - 30, 46, fade(0x60C0F030, opacity), bottom=fade(0x3870D870, opacity))
        layer.arc(x, y - 30, 46, 1.5, fade(0xB8F8FFB0, opacity))
        layer.arc(
            x,
            y - 30,
            46,
            4.5,
            fade(_CALM, opacity),
            start=clock,
            sweep=5,
            dashes=max(1, round(unit.ward + 0.01)) if unit.ward < WARD_HITS else 3,
        )
    if kind.role == "defender" and unit.hp < kind.hp:
        top, half = y + sprite.bounds.y - 8, 18 + 22 * (unit.kind == ARCHMAGE)
        layer.line((x - half, top), (x + half, top), 8, INK)
        layer.line((x - half, top), (x - half + 2 * half * unit.hp / kind.hp, top), 4.5, DANGER)


def draw_goal_mark(layer: Layer, goal: Unit | Building, clock: float) -> None:
    """A gold chevron bobs over each objective."""
    top = picture_of(goal.kind).bounds.y
    if isinstance(goal, Building):
        top *= 1 - goal.lost // KINDS[goal.kind].columns / KINDS[goal.kind].rows
    x, y = goal.x, goal.y + top - 16 + 4 * sin(clock * 4 + goal.id)
    for width, color in ((10, INK), (5, ACCENT)):
        layer.line((x - 9, y - 9), (x, y), width, color)
        layer.line((x + 9, y - 9), (x, y), width, color)


def draw_rope(layer: Layer, tower: Building, end: Point, length: float) -> None:
    """It hangs slack, and straightens and reddens as it nears its breaking length."""
    taut, start = min(1.0, length / ROPE_LENGTH) ** 2, (tower.x, tower.y - TOWER_TOP)
    shares = [n / 8 for n in range(9)]
    points = [
        (
            start[0] + (end[0] - start[0]) * t,
            start[1] + (end[1] - start[1]) * t + 280 * (1 - taut) * t * (1 - t),
        )
        for t in shares
    ]
    for width, color in ((6, INK), (3.2, mix(0xF0B070FF, 0xFF3028FF, round(taut, 1)))):
        for a, b in pairwise(points):
            layer.line(a, b, width, color)


def draw_arrow(layer: Layer, arrow: Arrow) -> None:
    lift = 30 + (TOWER_TOP - 30) * max(0.0, 1 - arrow.age / 30)
    layer.sprite(THINGS["arrow"], arrow.x, arrow.y - lift, 1.4, arrow.angle * tau / TURN)


def draw_beam(layer: Layer, emitters: Layer, mage: Unit, end: Point, clock: float) -> None:
    start = mage.x + (22 if end[0] > mage.x else -22), mage.y - 54
    dx, dy = end[0] - start[0], end[1] - start[1]
    side_x, side_y = cos(atan2(dy, dx) + pi / 2), sin(atan2(dy, dx) + pi / 2)
    for target in (layer, emitters):
        target.line(start, end, 3 + mage.beam / 2, 0xC8F8FFD0, tail=(2, _CALM))
        target.sprite(SPARKS["flash"], *end, 0.9, clock * 5, _CALM)
    steps = int(hypot(dx, dy) / 26)
    waves = [(n / steps, (4 + 7 * n / steps) * sin(n * 1.1 - clock * 14)) for n in range(steps + 1)]
    for a, b in pairwise(
        (start[0] + dx * t + side_x * off, start[1] + dy * t + side_y * off) for t, off in waves
    ):
        layer.line(a, b, 1.8, 0xA0F0FFB0)


def draw_calm(layer: Layer, calm: Calm, clock: float) -> None:
    layer.disc(calm.x, calm.y, calm.radius, 0x90E0FF30)
    layer.arc(calm.x, calm.y, calm.radius, 4, fade(_CALM, 0.8), start=clock * 0.2, sweep=4.4, dashes=26)
