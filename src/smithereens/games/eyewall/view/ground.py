"""A node's ground: grass, crops, roads and cobbles, painted once. And the light that falls on it."""

from itertools import pairwise
from math import pi, sin, tau
from typing import NamedTuple

import numpy as np

from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.node import ROAD_WIDTH, Layout, Node
from smithereens.games.eyewall.rules.state import Form, Realm
from smithereens.games.eyewall.view import undergrowth
from smithereens.games.eyewall.view.pictures import SHADOW, THINGS
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade, lit, mix, shaded
from smithereens.gfx.layer import Floats, Layer

BORDER = 160
"""The ground runs on this far past the node's bounds."""
NIGHT = 0x2E364FFF
"""An ambient of 0.42, and blue: the light map doubles it."""
_TREES = ("oak", "pine")
_FLOWERS = (0xFFF4E0FF, 0xFFC247FF, 0xFF8090FF, 0xC0A8FFFF)
_DAY = 0x545C74FF
_GRADES: dict[Form, Color] = {"wind": _DAY, "thunderhead": 0x484C78FF, "ashstorm": 0x6C5458FF}


class Land(NamedTuple):
    grass: Color
    patch: Color
    road: Color
    crop: Color


LANDS = {
    "meadow": Land(0x62964EFF, 0x82A856FF, 0xB49C78FF, 0x8C6844FF),
    "harvest": Land(0x869C4CFF, 0xA8AC54FF, 0xBCA078FF, 0xD8B450FF),
    "town": Land(0x568650FF, 0x7A9E54FF, 0xA89478FF, 0x8C6844FF),
    "moor": Land(0x5C7C5CFF, 0x80788AFF, 0x9C9080FF, 0x8C6844FF),
    "churchyard": Land(0x548060FF, 0x6C9468FF, 0xA09C98FF, 0x8C6844FF),
}


def area_of(node: Node) -> Rect:
    return Rect(0, 0, *node.size).grown(BORDER)


def paint(layout: Layout, layer: Layer, area: Rect) -> None:
    node, rng = layout.node, np.random.default_rng(7)
    land = LANDS[node.ground]

    def anywhere(per_megapixel: float) -> tuple[Floats, Floats]:
        x, y = rng.random((2, round(area.w * area.h * per_megapixel / 1e6)))
        return area.x + x * area.w, area.y + y * area.h

    layer.box(area.grown(4), land.grass)
    for color, density, size in (
        (shaded(land.grass, 0.1), 14, 2.4),
        (land.patch, 12, 2.8),
        (land.patch, 30, 1.0),
    ):
        x, y = anywhere(density)
        layer.batch(
            THINGS["patch"],
            x,
            y,
            size * rng.uniform(0.5, 1.3, len(x)),
            fade(color, 0.6),
            rng.uniform(-0.4, 0.4, len(x)),
        )
    for color, density in ((shaded(land.grass, 0.25), 420), (lit(land.patch, 0.25), 330)):
        x, y = anywhere(density)
        layer.batch(THINGS["tuft"], x, y, rng.uniform(0.6, 1.2, len(x)), color)
    for color in (0xFFF4E0FF, 0xFFC247FF):
        layer.batch(THINGS["patch"], *anywhere(60), 0.045, color, squash=1.4)
    for (left, top), (right, bottom) in node.crops:
        _crop(layer, Rect(left, top, right - left, bottom - top), land.crop)
    _yards(layer, layout, land, rng)
    _roads(layer, node, land, rng)
    for plaza in node.plazas:
        _plaza(layer, *plaza, rng)
    undergrowth.paint(layout, layer, rng)
    for thing in layout.placed:
        if (kind := KINDS[thing.kind]).role == "building" and not thing.group.pressure:
            at = thing.x + 0.75 * kind.radius, thing.y + 10
            layer.disc(*at, 1.75 * kind.radius, SHADOW | 0x98, squash=0.45, soft=26)
    layer.box(area.grown(-BORDER / 2 + 30), SHADOW | 0x68, 80, stroke=BORDER + 60, soft=90)
    _woods(layer, node, *anywhere(330), rng)


def _yards(layer: Layer, layout: Layout, land: Land, rng: np.random.Generator) -> None:
    """Trodden earth round each building, and darker grass under each tree."""
    for thing in layout.placed:
        if (kind := KINDS[thing.kind]).role == "building" and not thing.group.pressure:
            x, y = rng.normal((thing.x, thing.y + 14), (0.5 * kind.radius, 0.2 * kind.radius), (7, 2)).T
            for color, grown in ((mix(land.patch, land.road, 0.4), 30), (shaded(land.road, 0.1), 38)):
                layer.batch(THINGS["patch"], x, y, kind.radius / grown, color)
            _garden(layer, thing.x - 1.7 * kind.radius, thing.y + 0.5 * kind.radius, land, rng)
        elif thing.kind in _TREES:
            layer.disc(thing.x + 10, thing.y, 52, fade(shaded(land.grass, 0.4), 0.45), squash=0.55, soft=30)


def _garden(layer: Layer, x: float, y: float, land: Land, rng: np.random.Generator) -> None:
    """A bed of flowers, too low for the wind to take."""
    layer.sprite(THINGS["patch"], x, y, 0.8, 0, shaded(land.grass, 0.3))
    xs, ys = rng.normal((x, y), (17, 7), (22, 2)).T
    layer.batch(THINGS["tuft"], xs, ys + 4, 1.2, lit(land.grass, 0.15))
    layer.batch(THINGS["patch"], xs, ys - 3, 0.06, int(rng.choice(_FLOWERS)), squash=1.4)


def _woods(layer: Layer, node: Node, xs: Floats, ys: Floats, rng: np.random.Generator) -> None:
    """They stand beyond the bounds, where nothing can go, and show where the node ends."""
    clearing = Rect(-30, -6, node.size[0] + 60, node.size[1] + 100)
    for y, x in sorted(zip(ys, xs, strict=True)):
        if not clearing.contains(x, y):
            tree = _TREES[int(rng.random() < (0.8 if node.ground in ("moor", "churchyard") else 0.25))]
            tint = mix(0xC0D0D0FF, 0x8098B0FF, round(rng.random(), 1))
            layer.sprite(THINGS[tree], x, y, rng.uniform(0.95, 1.3), 0, tint)


def _crop(layer: Layer, field: Rect, color: Color) -> None:
    if min(field.w, field.h) > 0:
        layer.box(field.grown(5), shaded(color, 0.4), 18)
        layer.box(field, color, 14)
        for y in range(int(field.y) + 16, int(field.bottom) - 8, 22):
            layer.line((field.x + 14, y), (field.right - 14, y), 6, shaded(color, 0.2))
            layer.line((field.x + 14, y + 6), (field.right - 14, y + 6), 2.5, lit(color, 0.25))
            x = np.arange(field.x + 18 + y % 3 * 4, field.right - 14, 15.0)
            layer.batch(
                THINGS["tuft"],
                x,
                np.full_like(x, y + 3),
                1.15 + 0.25 * np.sin(x * y),
                mix(color, 0xB8D060FF, 0.55),
            )


def _roads(layer: Layer, node: Node, land: Land, rng: np.random.Generator) -> None:
    """A road is overlapping blots, so that its edge is ragged."""
    stretches = [
        np.linspace(a, b, 2 + int(np.hypot(b[0] - a[0], b[1] - a[1]) / 11))
        for road in node.roads
        for a, b in pairwise(road)
    ]
    if not stretches:
        return
    x, y = (np.concatenate(stretches) + rng.normal(0, 2, (sum(map(len, stretches)), 2))).T
    size, angle = ROAD_WIDTH / 72 * rng.uniform(0.9, 1.02, len(x)), rng.uniform(0, tau, len(x))
    for color, grown in (
        (mix(land.patch, land.road, 0.4), 1.4),
        (shaded(land.road, 0.2), 1.1),
        (land.road, 1.0),
    ):
        layer.batch(THINGS["patch"], x, y, size * grown, color, angle)
    for color in (shaded(land.road, 0.25), lit(land.road, 0.4)):
        dx, dy = rng.normal(0, ROAD_WIDTH / 5.5, (2, len(x)))
        layer.batch(THINGS["patch"], x + dx, y + dy, rng.uniform(0.02, 0.09, len(x)), color)


def _plaza(layer: Layer, x: float, y: float, radius: float, rng: np.random.Generator) -> None:
    layer.disc(x, y, radius + 10, 0x80808AFF, squash=0.68, soft=24)
    for ring in range(16, int(min(radius, 900)), 17):
        angle = np.linspace(0, tau, int(ring * tau / 20), endpoint=False) + ring
        angle = angle[rng.random(len(angle)) > (ring - radius + 50) / 70]
        greys = np.array([0x9CA0A8FF, 0x8C94A0FF, 0xACACACFF, 0x848CA0FF, 0xA09890FF], np.uint32)
        places = x + ring * np.cos(angle), y + 0.68 * ring * np.sin(angle)
        layer.batch(THINGS["cobble"], *places, 1.15, rng.choice(greys, len(angle)), angle + pi / 2, 0.8)


def light(lights: Layer, state: Realm, night: bool, view: Rect, clock: float, grown: float) -> Color:
    """Sun between the clouds, the storm's shade or its glow, and a vignette. Returns the ambient."""
    storm = state.storm
    if night:
        lights.glow(storm.x, storm.y - 40, (360 + 2 * storm.pull) * grown + 200, 0x3C5884FF, squash=0.8)
        for building in state.buildings:
            if building.standing and view.grown(200).contains(building.x, building.y):
                flicker = 0.9 + 0.1 * sin(clock * 5 + building.id)
                lights.glow(
                    building.x,
                    building.y + 10,
                    170 + 2 * KINDS[building.kind].radius,
                    fade(0x986020FF, flicker),
                    squash=0.75,
                )
    else:
        # The gaps in the cloud are nearer the viewer than the ground, so they slide past faster.
        drift_x, drift_y = clock * 26 - 0.25 * view.x, -0.25 * view.y
        for column in range(int((view.x - drift_x) // 760) - 1, int((view.right - drift_x) // 760) + 2):
            for row in range(int((view.y - drift_y) // 560), int((view.bottom - drift_y) // 560) + 2):
                x, y = column * 760 + row % 2 * 330 + drift_x, row * 560 + column % 3 * 90 + drift_y
                lights.disc(x, y, 300, 0xA8987CFF, squash=0.66, soft=240)
        lights.disc(
            storm.x + 30, storm.y + 8, 1.5 * storm.size.orbit * grown, 0x343C5C90, squash=0.55, soft=170
        )
    lights.box(view.grown(view.h * 0.1), 0x202844C8, view.h / 2, stroke=view.h * 0.42, soft=view.h * 0.4)
    return mix(NIGHT, _GRADES[storm.form], 0.15 * (storm.form != "wind")) if night else _GRADES[storm.form]
