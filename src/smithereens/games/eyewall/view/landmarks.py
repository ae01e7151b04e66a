"""Props, walls and buildings. Most keep still, so each is drawn once and then copied."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, sin

from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules.harm import WALL_TOUGHNESS
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.orbit import props_near
from smithereens.games.eyewall.rules.state import WHOLE, Building, Prop, Realm, Unit
from smithereens.games.eyewall.rules.walls import CELL, Walls
from smithereens.games.eyewall.view.art import (
    BUILDING_SCALE,
    BUILDINGS,
    SHADOW,
    THINGS,
    UNIT_SCALE,
    draw_loose,
    fragments_of,
    is_timber,
    picture_of,
)
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer

WOBBLE_PULLS = 1.7
_WALL_TINTS = {2: 0xF0D8B0FF, 3: 0xD0D8F0FF, 4: 0xA098C0FF}
_LIT = 0.85

Upright = tuple[float, Layer]
"""A thing's picture, after the y by which it is sorted."""


def strain_on(state: Realm, prop: Prop) -> float:
    """How hard the storm tugs at a prop that is too heavy for it, from 0 to 1."""
    storm = state.storm
    if KINDS[prop.kind].tier <= storm.category or state.clock < 0:
        return 0.0
    return max(0.0, min(1.0, 2.5 * (1 - distance(storm, prop) / (WOBBLE_PULLS * storm.pull))))


def props_in(state: Realm, view: Rect, clock: float) -> Iterator[Upright]:
    near = props_near(state, view.cx, view.w / 2)
    storm = state.storm
    top = view.y
    bottom = view.bottom
    reach = WOBBLE_PULLS * storm.pull
    for prop in state.props[near.start : near.stop]:
        x, y = prop.x, prop.y
        if top < y < bottom:
            if abs(x - storm.x) < reach and (strain := strain_on(state, prop)):
                lean = strain * (0.1 * sin(clock * 19 + x) + (0.14 if x < storm.x else -0.14))
                yield _prop(prop.kind, prop.cell, x, y, lean)
            else:
                yield _resting_prop(prop.kind, prop.cell, x, y)


def _prop(kind: str, cell: int, x: float, y: float, lean: float = 0.0) -> Upright:
    layer = Layer(lit=_LIT)
    if cell == WHOLE:
        layer.sprite(SPARKS["blob"], x + 7, y + 2, KINDS[kind].radius / 11, 0, SHADOW | 0x78, squash=0.5)
        layer.sprite(THINGS[kind], x, y, 1.05 + x % 7 / 40, lean, stretch=-1 if y % 2 < 1 else 1)
    else:
        draw_loose(layer, kind, cell, x, y - 6, 0.9, x, WHITE)
    return y, layer


_resting_prop = lru_cache(maxsize=1024)(_prop)


def walls_in(walls: Walls, view: Rect) -> Iterator[Upright]:
    """The walls in view, a row at a time."""
    left, right = max(0, round(view.x / CELL)), min(walls.columns, round(view.right / CELL))
    for row in range(max(0, round(view.y / CELL)), round(view.bottom / CELL)):
        first = row * walls.columns + left
        end = row * walls.columns + right
        if (tiers := walls.tiers[first:end]).strip(b"\0"):
            wear = [(cell, worn) for cell, worn in walls.wear.items() if first <= cell < end]
            yield _wall_row(first, *walls.centre(first), tiers, *wear)


@lru_cache(maxsize=128)
def _wall_row(first: int, x: float, y: float, tiers: bytes, *wear: tuple[int, float]) -> Upright:
    """Higher tiers are taller as well as another colour, and a cell sinks as it is worn."""
    layer = Layer(lit=_LIT)
    worn = dict(wear)
    for cell, tier in enumerate(tiers, first):
        if tier:
            sprite = THINGS[f"wall-{cell * 7 % 11 % 3}"]
            left = x + (cell - first) * CELL + cell % 5 - 2
            tall = 0.3 + 0.27 * tier - 0.3 * worn.get(cell, 0.0) / (WALL_TOUGHNESS * tier)
            layer.sprite(sprite, left, y + 12, 1.05, 0, _WALL_TINTS[tier], squash=tall)
    return y + 12, layer


def walls_fall_at(kind: str) -> int:
    """The pieces lost by the time that a timber building's frame gives way."""
    return ceil(0.7 * KINDS[kind].pieces)


def top_of(body: Unit | Building) -> float:
    """The y of the top of what is left of a body's picture, measured from its foot, and so negative."""
    top = picture_of(body.kind).bounds.y
    kind = KINDS[body.kind]
    if isinstance(body, Unit):
        return UNIT_SCALE * top
    left = 1 if _is_framed(body.kind, body.pieces_lost) else 1 - body.pieces_lost // kind.columns / kind.rows
    return BUILDING_SCALE * top * left


def _is_framed(kind: str, pieces_lost: int) -> bool:
    return f"{kind}-frame" in BUILDINGS.sprites and pieces_lost < walls_fall_at(kind)


@lru_cache(maxsize=128)
def building(name: str, x: float, y: float, pieces_lost: int, shake: float, night: bool) -> Upright:
    """A building's picture less the fragments that it has lost, over its bare frame or its ruin."""
    layer = Layer(lit=_LIT)
    kind = KINDS[name]
    whole = picture_of(name)
    scale = BUILDING_SCALE
    if not pieces_lost:
        layer.sprite(whole, x + shake, y, scale)
    else:
        if _is_framed(name, pieces_lost):
            layer.sprite(BUILDINGS[f"{name}-frame"], x + shake, y, scale)
        elif is_timber(name):
            layer.sprite(BUILDINGS["ruin"], x, y, scale * kind.radius / 52)
        else:
            layer.sprite(BUILDINGS["rubble"], x, y, scale * kind.radius / 40)
        left, top = whole.bounds.x - whole.place.x, whole.bounds.y - whole.place.y
        for fragment in fragments_of(name)[pieces_lost:]:
            dx, dy = left + fragment.place.cx, top + fragment.place.cy
            layer.sprite(fragment, x + shake + scale * dx, y + scale * dy, scale)
    if pieces_lost >= kind.pieces:
        return y - kind.radius, layer
    if night:
        layer.sprite(THINGS["lantern"], x + scale * kind.radius, y + 0.6 * kind.radius)
    return y, layer
