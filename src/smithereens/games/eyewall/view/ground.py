"""A level's ground: grass, crops, roads and cobbles, painted once."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import atan2, hypot, pi, tau
from typing import NamedTuple, TypeVar

import numpy as np

from smithereens.core.game import Level, Setup
from smithereens.games.eyewall.endless import layout_on
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level import Layout
from smithereens.games.eyewall.rules.level_file import Circle, LevelFile, Path
from smithereens.games.eyewall.rules.scattering import PLAZA_SQUASH
from smithereens.games.eyewall.rules.ways import RIVER_WIDTH, ROAD_WIDTH, STREET_WIDTH
from smithereens.games.eyewall.view import undergrowth
from smithereens.games.eyewall.view.art import FOLK, SHADOW, THINGS
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade, lit, mix, shaded
from smithereens.gfx.frame import Scenery
from smithereens.gfx.layer import Floats, Layer

BORDER = 160
"""The ground runs on this far past the level's bounds."""
MOST_COVER = 36_000_000
"""How many square pixels of crop are painted, and how many of plaza. It is the largest place's area."""
_GRASS_SEED = 7
_WOODS_SEED = 9
_TREES = ("oak", "pine", "yew", "apple")
_FLOWERS = (0xFFF4E0FF, 0xFFC247FF, 0xFF8090FF, 0xC0A8FFFF)
_COBBLES = np.array([0xB0A498FF, 0x9C9890FF, 0xBCB0A0FF, 0x94908CFF, 0xB09C84FF], np.uint32)
_MORTAR = 0x84786CFF
_MUD = 0xC8A878FF
_TRICKLE = 0x7C9C9CFF
_SHOOTS = 0xB8D060FF
_PALE_TREE = 0xC0D0D0FF
_DARK_TREE = 0x8098B0FF

Patch = TypeVar("Patch")


class Palette(NamedTuple):
    """The colours of one kind of ground."""

    grass: Color
    patch: Color
    road: Color
    crop: Color


PALETTES = {
    "meadow": Palette(grass=0x62964EFF, patch=0x82A856FF, road=0xB49C78FF, crop=0x8C6844FF),
    "harvest": Palette(grass=0x869C4CFF, patch=0xA8AC54FF, road=0xBCA078FF, crop=0xD8B450FF),
    "town": Palette(grass=0x568650FF, patch=0x7A9E54FF, road=0xA89478FF, crop=0x8C6844FF),
    "moor": Palette(grass=0x5C7C5CFF, patch=0x80788AFF, road=0x9C9080FF, crop=0x8C6844FF),
    "churchyard": Palette(grass=0x548060FF, patch=0x6C9468FF, road=0xA09C98FF, crop=0x8C6844FF),
}


def area_of(file: LevelFile) -> Rect:
    return Rect(0, 0, *file.size).grown(BORDER)


def scenery_for(setup: Setup) -> Scenery:
    """A match's ground, with no marks on it yet."""
    return Scenery(lambda layer, area: layer.add(_painted(setup.level, setup.seed)))


@lru_cache(maxsize=1)
def _painted(level: Level, seed: int) -> Layer:
    """The last ground is kept, since each seek in a replay opens its scene again."""
    layout = layout_on(level, seed)
    layer = Layer()
    paint(layout, layer, area_of(layout.file))
    layer.quads = [b"".join(layer.quads)]
    return layer


def paint(layout: Layout, layer: Layer, area: Rect) -> None:
    for _ in paint_in_steps(layout, layer, area):
        pass


def paint_in_steps(layout: Layout, layer: Layer, area: Rect, *, plants_only: bool = False) -> Iterator[None]:
    """`plants_only` leaves out the pools and slabs, for a ground that does not know what stands on it."""
    file = layout.file
    rng = np.random.default_rng(_GRASS_SEED)
    palette = PALETTES[file.ground]
    yield from _grass(layer, area, palette, rng)
    fields = [undergrowth.field_of(file, corners) for corners in file.crops]
    for field in _within_cover(fields, lambda each: each.w * each.h):
        yield from _crop(layer, field, palette.crop)
    _river_beds(layer, layout.ways.rivers, palette, rng)
    _yards(layer, layout, palette, rng)
    yield
    _roads(layer, layout.ways.roads, palette, rng)
    yield
    yield from _streets(layer, layout.ways.streets, rng)
    for plaza in _within_cover(file.plazas, lambda each: min(2 * each[2] ** 2, file.size[0] * file.size[1])):
        _plaza(layer, area, plaza, rng)
        yield
    yield from undergrowth.paint_in_steps(layout, layer, plants_only=plants_only)
    for thing in layout.things:
        if KINDS[thing.kind].role == "building" and not thing.group.pressure:
            draw_building_shadow(layer, thing.kind, thing.x, thing.y)
    layer.box(area.grown(-BORDER / 2 + 30), SHADOW | 0x68, 80, stroke=BORDER + 60, soft=90)
    yield from _woods(layer, file, area)


def draw_building_shadow(layer: Layer, kind: str, x: float, y: float) -> None:
    radius = KINDS[kind].radius
    layer.disc(x + 0.75 * radius, y + 10, 1.75 * radius, SHADOW | 0x98, squash=0.45, soft=26)


def _anywhere(area: Rect, per_megapixel: float, rng: np.random.Generator) -> tuple[Floats, Floats]:
    x, y = rng.random((2, round(area.w * area.h * per_megapixel / 1e6)))
    return area.x + x * area.w, area.y + y * area.h


def _grass(layer: Layer, area: Rect, palette: Palette, rng: np.random.Generator) -> Iterator[None]:
    layer.box(area.grown(4), palette.grass)
    for color, density, size in (
        (shaded(palette.grass, 0.1), 14, 2.4),
        (palette.patch, 12, 2.8),
        (palette.patch, 30, 1.0),
    ):
        x, y = _anywhere(area, density, rng)
        sizes = size * rng.uniform(0.5, 1.3, len(x))
        layer.batch(THINGS["patch"], x, y, sizes, fade(color, 0.6), angle=rng.uniform(-0.4, 0.4, len(x)))
    for color, density in ((shaded(palette.grass, 0.25), 420), (lit(palette.patch, 0.25), 330)):
        yield
        x, y = _anywhere(area, density, rng)
        layer.batch(THINGS["tuft"], x, y, rng.uniform(0.6, 1.2, len(x)), color)
    yield
    for color in _FLOWERS[:2]:
        layer.batch(THINGS["patch"], *_anywhere(area, 60, rng), 0.045, color, squash=1.4)


def _within_cover(patches: list[Patch], area_of_patch: Callable[[Patch], float]) -> list[Patch]:
    """The patches in their order, less the largest for as long as they would pass `MOST_COVER`."""
    kept = list(patches)
    while sum(map(area_of_patch, kept)) > MOST_COVER:
        kept.remove(max(kept, key=area_of_patch))
    return kept


def _yards(layer: Layer, layout: Layout, palette: Palette, rng: np.random.Generator) -> None:
    """Draws trodden earth round each building, and darker grass under each tree."""
    for thing in layout.things:
        if (kind := KINDS[thing.kind]).role == "building" and not thing.group.pressure:
            x, y = rng.normal((thing.x, thing.y + 14), (0.5 * kind.radius, 0.2 * kind.radius), (7, 2)).T
            for color, grown in (
                (mix(palette.patch, palette.road, 0.4), 30),
                (shaded(palette.road, 0.1), 38),
            ):
                layer.batch(THINGS["patch"], x, y, kind.radius / grown, color)
            _garden(layer, thing.x - 1.7 * kind.radius, thing.y + 0.5 * kind.radius, palette, rng)
        elif thing.kind in _TREES:
            layer.disc(
                thing.x + 10, thing.y, 52, fade(shaded(palette.grass, 0.4), 0.45), squash=0.55, soft=30
            )


def _garden(layer: Layer, x: float, y: float, palette: Palette, rng: np.random.Generator) -> None:
    """Draws a bed of flowers, too low for the wind to take."""
    layer.sprite(THINGS["patch"], x, y, 0.8, 0, shaded(palette.grass, 0.3))
    xs, ys = rng.normal((x, y), (17, 7), (22, 2)).T
    layer.batch(THINGS["tuft"], xs, ys + 4, 1.2, lit(palette.grass, 0.15))
    layer.batch(THINGS["patch"], xs, ys - 3, 0.06, int(rng.choice(_FLOWERS)), squash=1.4)


def _woods(layer: Layer, file: LevelFile, area: Rect) -> Iterator[None]:
    """Draws trees beyond the bounds, where nothing can go, to show where the level ends."""
    rng = np.random.default_rng(_WOODS_SEED)
    xs, ys = _anywhere(area, 330, rng)
    clearing = Rect(-30, -6, file.size[0] + 60, file.size[1] + 100)
    beyond = (abs(xs - clearing.cx) > clearing.w / 2) | (abs(ys - clearing.cy) > clearing.h / 2)
    for y, x in sorted(zip(ys[beyond].tolist(), xs[beyond].tolist(), strict=True)):
        tree = _TREES[int(rng.random() < (0.8 if file.ground in ("moor", "churchyard") else 0.25))]
        tint = mix(_PALE_TREE, _DARK_TREE, round(rng.random(), 1))
        layer.sprite(THINGS[tree], x, y, rng.uniform(0.95, 1.3), 0, tint)
        yield


def _crop(layer: Layer, field: Rect, color: Color) -> Iterator[None]:
    if min(field.w, field.h) > 0:
        layer.box(field.grown(5), shaded(color, 0.4), 18)
        layer.box(field, color, 14)
        for y in range(int(field.y) + 16, int(field.bottom) - 8, 22):
            layer.line((field.x + 14, y), (field.right - 14, y), 6, shaded(color, 0.2))
            layer.line((field.x + 14, y + 6), (field.right - 14, y + 6), 2.5, lit(color, 0.25))
            x = np.arange(field.x + 18 + y % 3 * 4, field.right - 14, 15.0)
            sizes = 1.15 + 0.25 * np.sin(x * y)
            layer.batch(THINGS["tuft"], x, np.full_like(x, y + 3), sizes, mix(color, _SHOOTS, 0.55))
            yield


def _along(paths: list[Path], spacing: float) -> Floats:
    """The x, the y and the direction of points along some paths, as three rows."""
    points = [np.zeros((0, 3))]
    for path in paths:
        for a, b in pairwise(path if len(path) > 1 else path * 2):
            heading = atan2(b[1] - a[1], b[0] - a[0])
            count = 2 + int(hypot(b[0] - a[0], b[1] - a[1]) / spacing)
            points.append(np.linspace((*a, heading), (*b, heading), count))
    return np.concatenate(points).T


def _river_beds(layer: Layer, rivers: list[Path], palette: Palette, rng: np.random.Generator) -> None:
    """After eleven years of fine weather, a river is cracked mud with a trickle in it."""
    x, y, _ = _along(rivers, spacing=24)
    size = RIVER_WIDTH / 72 * rng.uniform(0.9, 1.05, len(x))
    angle = rng.uniform(0, tau, len(x))
    for color, grown in ((shaded(palette.grass, 0.3), 1.25), (shaded(_MUD, 0.35), 1.08), (_MUD, 0.92)):
        layer.batch(THINGS["patch"], x, y, size * grown, color, angle)
    dx, dy = rng.normal(0, RIVER_WIDTH / 5, (2, len(x)))
    layer.batch(FOLK["crack"], x + dx, y + dy, 1.2, shaded(_MUD, 0.4), angle)
    layer.batch(THINGS["patch"], x + 14 * np.sin(y / 60), y + 14 * np.sin(x / 60), 0.42, _TRICKLE, angle)


def _streets(layer: Layer, streets: list[Path], rng: np.random.Generator) -> Iterator[None]:
    for street in streets:
        for a, b in pairwise(street if len(street) > 1 else street * 2):
            layer.line(a, b, STREET_WIDTH + 8, _MORTAR, soft=10)
    x, y, heading = _along(streets, spacing=21)
    for course, aside in enumerate(range(-STREET_WIDTH // 2 + 8, STREET_WIDTH // 2, 14)):
        ahead = 10 * (course % 2)
        xs = x - aside * np.sin(heading) + ahead * np.cos(heading)
        ys = y + aside * np.cos(heading) + ahead * np.sin(heading)
        layer.batch(THINGS["cobble"], xs, ys, 1.1, rng.choice(_COBBLES, len(x)), heading)
        yield


def _roads(layer: Layer, roads: list[Path], palette: Palette, rng: np.random.Generator) -> None:
    """A road is overlapping blots, so that its edge is ragged."""
    x, y, _ = _along(roads, spacing=13)
    x, y = rng.normal((x, y), 2)
    size = ROAD_WIDTH / 72 * rng.uniform(0.9, 1.02, len(x))
    angle = rng.uniform(0, tau, len(x))
    for color, grown in (
        (mix(palette.patch, palette.road, 0.4), 1.4),
        (shaded(palette.road, 0.2), 1.1),
        (palette.road, 1.0),
    ):
        layer.batch(THINGS["patch"], x, y, size * grown, color, angle)
    for color in (shaded(palette.road, 0.25), lit(palette.road, 0.4)):
        dx, dy = rng.normal(0, ROAD_WIDTH / 5.5, (2, len(x)))
        layer.batch(THINGS["patch"], x + dx, y + dy, rng.uniform(0.02, 0.09, len(x)), color)


def _plaza(layer: Layer, area: Rect, plaza: Circle, rng: np.random.Generator) -> None:
    """Rings of cobbles, of which only those within `area` are drawn."""
    x, y, radius = plaza
    layer.disc(x, y, radius + 10, _MORTAR, squash=PLAZA_SQUASH, soft=24)
    rings = np.arange(16, max(17, min(radius, hypot(area.w, area.h / PLAZA_SQUASH))), 17)
    counts = (rings * tau / 20).astype(int)
    ring = np.repeat(rings, counts)
    angle = np.concatenate([np.linspace(0, tau, count, endpoint=False) for count in counts]) + ring
    xs, ys = x + ring * np.cos(angle), y + PLAZA_SQUASH * ring * np.sin(angle)
    inside = (abs(xs - area.cx) < area.w / 2) & (abs(ys - area.cy) < area.h / 2)
    laid = inside & (rng.random(len(ring)) > (ring - radius + 50) / 70)
    layer.batch(
        THINGS["cobble"],
        xs[laid],
        ys[laid],
        1.15,
        rng.choice(_COBBLES, laid.sum()),
        angle[laid] + pi / 2,
        0.8,
    )
