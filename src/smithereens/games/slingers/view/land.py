"""Fixed rock, drawn as land: joined into crags, textured, turfed on top and held up from behind."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, ceil, cos, dist, radians, sin, tau
from random import Random
from typing import NamedTuple

import pymunk
from msgspec.structs import replace

from smithereens.games.slingers.rules.fort import Block, Fort, Point
from smithereens.games.slingers.rules.kinds import ROCK
from smithereens.games.slingers.rules.pieces import add_terrain
from smithereens.games.slingers.view.art import BITS, GEAR
from smithereens.games.slingers.view.looks import Isle
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade, ink, lit, mix, shaded
from smithereens.gfx.layer import Layer

_STRETCH = 40  # How much of a rock's edge each tuft of turf or lump of stone covers.
_TURF_ART = 44
_OUTLINE = 2.6
_FACING_UP = 0.6
_MOST_STONES = 60
_STACK_STEP = 58
_STACK_SPAN = 400
_WIDEST_STACK = 120.0


class _Edge(NamedTuple):
    """A short stretch of a rock's outline that is open to the air."""

    x: float
    y: float
    length: float
    outward: float
    """The angle that it faces."""


def draw_land(layer: Layer, fort: Fort, isle: Isle, above_ground: bool) -> None:
    for _ in draw_land_in_steps(layer, fort, isle, above_ground):
        pass


def draw_land_in_steps(layer: Layer, fort: Fort, isle: Isle, above_ground: bool) -> Iterator[None]:
    """Draws the rocks coat by coat, so that those which touch become one crag."""
    space = pymunk.Space()
    terrain = add_terrain(space, fort)
    pieces = [piece for piece in terrain if piece.stuff == ROCK]
    rocks = [fort.blocks[piece.number] for piece in pieces]
    if above_ground:
        rocks = [_cut_at_the_ground(rock) for rock in rocks]
    rng = Random(1)
    for piece in pieces:
        if not fort.blocks[piece.number].rope and _needs_holding_up(space, piece.shapes[0], fort):
            _draw_stacks(layer, piece.shapes[0].bb, isle, rng)
            yield
    edges: list[_Edge] = []
    for rock in rocks:
        edges += [edge for edge in _edges(rock) if _is_open(space, edge)]
        yield
    lumps = [_lump(edge, rng) for edge in edges if sin(edge.outward) < _FACING_UP]
    coats = (
        (_OUTLINE, ink(isle.rock), 0),
        (0, shaded(isle.rock, 0.28), 0),
        (-2, lit(isle.rock, 0.3), -2),
        (-3.5, isle.rock, -1),
    )
    for grown, color, shift in coats:
        for mass in rocks + lumps:
            _draw_mass(layer, mass, grown, color, shift)
            yield
    for rock in rocks:
        _draw_face(layer, rock, isle, rng)
        yield
    for edge in edges:
        _draw_growth(layer, edge, isle, rng)
        yield


def draw_bare_rock(layer: Layer, rock: Block, isle: Isle) -> None:
    """Draws a rock with no turf or stones, which is quick enough for one that is being carried."""
    _draw_mass(layer, rock, _OUTLINE, ink(isle.rock), 0)
    _draw_mass(layer, rock, 0, isle.rock, 0)


def _cut_at_the_ground(rock: Block) -> Block:
    top = rock.y + rock.h / 2
    is_sunk_post = rock.shape == "box" and not rock.angle and rock.h - 20 > top > 0
    return replace(rock, y=top / 2 - 10, h=top + 20) if is_sunk_post else rock


def _place(rock: Block, across: float, up: float) -> Point:
    c, s = cos(radians(rock.angle)), sin(radians(rock.angle))
    return rock.x + across * c - up * s, rock.y + across * s + up * c


def _edges(rock: Block) -> Iterator[_Edge]:
    w, h = rock.w / 2, rock.h / 2
    if rock.shape == "circle":
        sides = max(8, round(tau * w / _STRETCH))
        corners = [(w * cos(tau * n / sides), w * sin(tau * n / sides)) for n in range(sides)]
    else:
        corners = [(-w, -h), (w, -h), *([(0.0, h)] if rock.shape == "triangle" else [(w, h), (-w, h)])]
    for start, end in pairwise(_place(rock, *corner) for corner in (*corners, corners[0])):
        count = max(1, round(dist(start, end) / _STRETCH))
        dx, dy = (end[0] - start[0]) / count, (end[1] - start[1]) / count
        for number in range(count):
            along = number + 0.5
            yield _Edge(
                start[0] + along * dx, start[1] + along * dy, dist(start, end) / count, atan2(-dx, dy)
            )


def _is_open(space: pymunk.Space, edge: _Edge) -> bool:
    outside = edge.x + 3 * cos(edge.outward), edge.y + 3 * sin(edge.outward)
    return edge.y > -20 and space.point_query_nearest(outside, 0, pymunk.ShapeFilter()) is None


def _needs_holding_up(space: pymunk.Space, shape: pymunk.Shape, fort: Fort) -> bool:
    """Whether a rock has only air under its middle, and does not hang from a ceiling."""
    box = shape.bb
    hangs = fort.ceiling is not None and box.top >= fort.ceiling
    under = space.point_query_nearest((box.center().x, box.bottom - 4), 0, pymunk.ShapeFilter())
    return box.bottom > 0 and not hangs and under is None


def _draw_stacks(layer: Layer, rock: pymunk.BB, isle: Isle, rng: Random) -> None:
    span = rock.right - rock.left
    count = ceil(span / _STACK_SPAN)
    for number in range(count):
        top = rock.left + span * (number + 0.5) / count, rock.center().y
        _draw_stack(layer, top, min(_WIDEST_STACK, 0.8 * span), isle, rng)


def _draw_stack(layer: Layer, under: Point, widest: float, isle: Isle, rng: Random) -> None:
    """Draws a sea stack from the ground up to a rock. It is hazy, to show that birds pass in front of it."""
    sea = mix(isle.sea[0], isle.sea[1], 0.6)
    x, top = under
    courses = max(1, round(top / _STACK_STEP))
    slabs = []
    for course in range(courses):
        height = (course + 0.5) / courses
        waist = 0.6 + 1.5 * (height - 0.45) ** 2
        width = max(36.0, min(widest, widest * waist)) * rng.uniform(0.92, 1.06)
        slab = Rect.around(x + rng.uniform(-4, 4), -top * height, width, top / courses + 14)
        slabs.append((slab, mix(isle.rock, sea, 0.6 - 0.14 * height), rng.uniform(-0.1, 0.1)))
    for slab, color, tilt in slabs:
        layer.box(slab, shaded(color, 0.14), 7, angle=tilt)
    for slab, color, tilt in slabs:
        sunny_side = slab._replace(w=slab.w * rng.uniform(0.45, 0.7), h=slab.h - 8)
        layer.box(sunny_side, lit(color, 0.08), 7, angle=tilt)


def _lump(edge: _Edge, rng: Random) -> Block:
    """A boulder that breaks the line of a cliff, by too little to mislead a shot."""
    depth = rng.uniform(14, 20)
    sunk = depth / 2 - rng.uniform(1, 6)
    x, y = edge.x - sunk * cos(edge.outward), edge.y - sunk * sin(edge.outward)
    turn = edge.outward * 360 / tau + rng.uniform(-12, 12)
    return Block(ROCK, x, y, depth, edge.length * rng.uniform(0.55, 0.9), turn)


def _draw_mass(layer: Layer, rock: Block, grown: float, color: Color, shift: float) -> None:
    x, y = rock.x + shift, shift - rock.y
    angle = -radians(rock.angle)
    w, h = rock.w + 2 * grown, rock.h + 2 * grown
    if rock.shape == "triangle":
        w, h = w + 2 * grown, h + grown
        layer.sprite(BITS["crag"], x, y, h / 200, angle, color, stretch=w / h)
    else:
        layer.box(Rect.around(x, y, w, h), color, w if rock.shape == "circle" else 7 + grown, angle=angle)


def _draw_face(layer: Layer, rock: Block, isle: Isle, rng: Random) -> None:
    """Draws level strata and embedded stones, wherever they fit inside a rock."""
    for number in range(min(_MOST_STONES, int(rock.w * rock.h / 420))):
        x, y = _place(rock, rock.w * rng.uniform(-0.5, 0.5), rock.h * rng.uniform(-0.5, 0.5))
        size = rng.uniform(0.45, 1.3)
        corners = ((x + 26 * size * across, y + 13 * size * up) for across in (-1, 1) for up in (-1, 1))
        if not all(map(rock.covers, corners)):
            continue
        if number % 4:
            tone = shaded(isle.rock, 0.3) if number % 2 else lit(isle.rock, 0.28)
            layer.sprite(GEAR[f"stratum-{number % 3}"], x, -y, size, 0, fade(tone, 0.8))
        else:
            layer.sprite(isle.art["pebble"], x, -y, 0.75 * size, rng.uniform(-0.5, 0.5))


def _draw_growth(layer: Layer, edge: _Edge, isle: Isle, rng: Random) -> None:
    """Draws turf or snow on an edge that faces up, and roots under one that faces down."""
    if sin(edge.outward) >= _FACING_UP:
        slope = tau / 4 - edge.outward
        if rng.random() < 0.3:
            layer.sprite(isle.art["tuft"], edge.x, 3 - edge.y, 0.6, slope / 2)
        layer.sprite(
            isle.art["turf"], edge.x, -edge.y, 1.15, slope, stretch=(edge.length + 4) / _TURF_ART / 1.15
        )
    elif sin(edge.outward) <= -_FACING_UP and edge.y > 40 and rng.random() < 0.6:
        layer.sprite(GEAR["roots"], edge.x, -edge.y, rng.uniform(0.6, 1), 0, shaded(isle.rock, 0.4))
