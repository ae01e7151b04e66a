"""Props, walls and buildings. Most keep still, so each is drawn once and then copied."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from math import ceil

from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules.harm import WALL_TOUGHNESS
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.props import WHOLE, Prop, unpacked
from smithereens.games.eyewall.rules.state import Building, Storm, Unit
from smithereens.games.eyewall.rules.walls import CELL, Walls
from smithereens.games.eyewall.view.art import (
    BUILDING_SCALE,
    FOLK,
    SHADOW,
    THINGS,
    UNIT_SCALE,
    draw_loose,
    fragments_of,
    frame_of,
    picture_of,
    ruin_of,
)
from smithereens.games.eyewall.view.uprights import Standing, standing
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Label, Sprite

WOBBLE_PULLS = 1.7
WALL_TINTS = {2: 0xF0D8B0FF, 3: 0xD0D8F0FF, 4: 0xA098C0FF}
_LIT = 0.85
_SMALL_RADIUS = 18
MASONRY_TINTS = {2: 0xF0D8B0FF, 3: 0xFFF0D0FF, 4: 0xD0D4F0FF}
_WALL_RUN = 16
"""Walls are drawn in runs of so many cells, which stay the same as the camera moves."""


def strain_on(storm: Storm, lying: Prop) -> float:
    """How hard a storm tugs at a prop that is too heavy for it, from 0 to 1."""
    if KINDS[lying.kind].tier <= storm.strength:
        return 0.0
    return max(0.0, min(1.0, 2.5 * (1 - distance(storm, lying) / (WOBBLE_PULLS * storm.pull))))


def prop(lying: Prop, lean: float = 0.0, *, from_afar: bool = False) -> Layer:
    """From afar a small thing has no shadow, which would be a few pixels and mostly under it."""
    kind, x, y, cell = lying
    layer = Layer(lit=_LIT)
    if cell == WHOLE:
        if not (from_afar and KINDS[kind].radius <= _SMALL_RADIUS):
            layer.sprite(SPARKS["blob"], x + 7, y + 2, KINDS[kind].radius / 11, 0, SHADOW | 0x78, squash=0.5)
        layer.sprite(picture_of(kind), x, y, 1.05 + x % 7 / 40, lean, stretch=-1 if y % 2 < 1 else 1)
    else:
        draw_loose(layer, kind, cell, x, y - 6, 0.9, x, WHITE)
    return layer


resting_prop = lru_cache(maxsize=2048)(prop)


@lru_cache(maxsize=768)
def resting_plot(
    packed: bytes, kinds: tuple[str, ...], from_afar: bool
) -> tuple[list[tuple[float, Standing]], set[Sprite | Label]]:
    """Each prop of a plot after its x, and the pictures that they use."""
    drawn = [(each, resting_prop(each, from_afar=from_afar)) for each in unpacked(packed, kinds)]
    pictures = {picture for _, layer in drawn for picture in layer.pictures}
    return [(each.x, standing(each.y, layer)) for each, layer in drawn], pictures


def wall_runs(walls: Walls, masonry: bytes, view: Rect) -> Iterator[tuple[float, Layer]]:
    """The runs of wall in view, each after the y of its foot."""
    left = max(0, int(view.x / CELL)) // _WALL_RUN * _WALL_RUN
    right = min(walls.columns, round(view.right / CELL))
    for row in range(max(0, round(view.y / CELL)), round(view.bottom / CELL)):
        start = row * walls.columns
        if not walls.tiers[start + left : start + right].strip(b"\0"):
            continue
        for first in range(start + left, start + right, _WALL_RUN):
            end = min(first + _WALL_RUN, start + walls.columns)
            if (tiers := walls.tiers[first:end]).strip(b"\0"):
                wear = [(cell, round(worn)) for cell, worn in walls.wear.items() if first <= cell < end]
                x, y = walls.centre(first)
                yield y + 12, _wall_run(first, x, y + 12, tiers, masonry[first:end], *wear)


@lru_cache(maxsize=512)
def _wall_run(first: int, x: float, y: float, tiers: bytes, masonry: bytes, *wear: tuple[int, int]) -> Layer:
    """Higher tiers are taller as well as another colour, and a cell sinks as it is worn."""
    layer = Layer(lit=_LIT)
    worn = dict(wear)
    for cell, (tier, is_masonry) in enumerate(zip_longest(tiers, masonry[: len(tiers)]), first):
        if not tier:
            continue
        left = x + (cell - first) * CELL
        tall = 0.3 + 0.27 * tier - 0.3 * worn.get(cell, 0) / (WALL_TOUGHNESS * tier)
        if is_masonry:
            layer.sprite(FOLK["battlement"], left, y, 1.0, 0, MASONRY_TINTS[tier], squash=tall)
        else:
            sprite = THINGS[f"wall-{cell * 7 % 11 % 3}"]
            layer.sprite(sprite, left + cell % 5 - 2, y, 1.05, 0, WALL_TINTS[tier], squash=tall)
    return layer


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
    return frame_of(kind) is not None and pieces_lost < walls_fall_at(kind)


@lru_cache(maxsize=512)
def building(name: str, x: float, y: float, pieces_lost: int, shake: float, night: bool) -> Layer:
    """A building's picture less the fragments that it has lost, over its bare frame or its ruin."""
    layer = Layer(lit=_LIT)
    kind = KINDS[name]
    whole = picture_of(name)
    scale = BUILDING_SCALE
    if not pieces_lost:
        layer.sprite(whole, x + shake, y, scale)
    else:
        if (frame := frame_of(name)) and _is_framed(name, pieces_lost):
            layer.sprite(frame, x + shake, y, scale)
        else:
            ruin, ruin_scale = ruin_of(name)
            layer.sprite(ruin, x, y, scale * ruin_scale)
        left, top = whole.bounds.x - whole.place.x, whole.bounds.y - whole.place.y
        for fragment in fragments_of(name)[pieces_lost:]:
            dx, dy = left + fragment.place.cx, top + fragment.place.cy
            layer.sprite(fragment, x + shake + scale * dx, y + scale * dy, scale)
    if night and pieces_lost < kind.pieces:
        layer.sprite(THINGS["lantern"], x + scale * kind.radius, y + 0.6 * kind.radius)
    return layer
