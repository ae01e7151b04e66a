"""All that is painted once: turf, water, roads, rock and the woods round about."""

from collections.abc import Iterator
from math import atan2, cos, floor, pi, sin
from random import Random
from typing import NamedTuple

from smithereens.games.nightfall.rules.land import ROAD, Land, land_of
from smithereens.games.nightfall.rules.roads import PER_UNIT, cells_touching, middle
from smithereens.games.nightfall.rules.stage import FOREST, GROUND, MARSH, WALL, WATER, Cell, Scenery, Stage
from smithereens.games.nightfall.view.art import LANDMARKS, SCENERY
from smithereens.games.nightfall.view.camera import CELL, DEPTH, SQUASH, place, place_of
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color, fade, lit, mix, shaded
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite


class Palette(NamedTuple):
    turf: Color
    patches: Color
    road: Color
    trees: tuple[str, ...]


_WOODS = ("pine-0", "pine-1", "pine-0", "pine-1", "oak")
PALETTES: dict[Scenery, Palette] = {
    "meadow": Palette(0x608860FF, 0x809C62FF, 0xC0A888FF, _WOODS),
    "farm": Palette(0x6C8858FF, 0x989C5CFF, 0xC8AC84FF, ("oak", "oak", "pine-0")),
    "fen": Palette(0x6C9460FF, 0x88A468FF, 0xB0A080FF, ("oak", "dead-tree", "pine-1")),
    "mine": Palette(0x7C8490FF, 0x909498FF, 0xB8A898FF, ()),
    "graves": Palette(0x60846CFF, 0x80986CFF, 0xB8A490FF, (*_WOODS, "dead-tree")),
    "waste": Palette(0x5C6C70FF, 0x707C78FF, 0xB4A8A4FF, ("dead-tree", "pine-1")),
    "shore": Palette(0x5C8C78FF, 0x84A484FF, 0xD8C8A8FF, ("palm", "palm", "oak")),
    "snow": Palette(0xA8C8F0FF, 0xC8E0FCFF, 0x70687CFF, ("snow-pine-0", "snow-pine-1")),
}
MARSH_COLOR = 0x3E524CFF
_MARSHES: dict[Scenery, Color] = {"shore": 0x48585CFF, "snow": 0x6080B0FF}
_BANK = 0x54483CFF
WATER_COLOR = 0x285488FF
_SHALLOWS = 0x4C8CA4FF
_ROAD_HALF = 27
_COBBLED = 3 * PER_UNIT
_FAR_CELLS = 4000  # Past this many in view, the detail of each could not be made out.

_MARSH_POOL = 0x58848CB0
_SHORE = 0x948C6CFF
_RIPPLE = 0xF0FCFFD8
_PEBBLES = (0xD8C4A4FF, 0xA89A90FF)
_RAIL = 0x8890A8FF
_DAISY = 0xE8E4FFCC
_BURIED_ROCK = 0xB0A8C0FF
_SHADED_TREE = 0xC0D0F0FF


def paint(stage: Stage, layer: Layer, area: Rect) -> None:
    for _ in paint_in_steps(stage, layer, area):
        pass


def paint_in_steps(stage: Stage, layer: Layer, area: Rect) -> Iterator[None]:
    """Paints the ground, and yields often, so that the editor can spread it over several frames."""
    land = land_of(stage)
    yield
    palette = PALETTES[stage.scenery]
    rng = Random(stage.name)
    columns = range(floor(area.x / CELL) - 1, floor(area.right / CELL) + 2)
    rows = range(floor(area.y / DEPTH) - 1, floor(area.bottom / DEPTH) + 3)
    if len(columns) * len(rows) > _FAR_CELLS:
        columns = range(-3, stage.width + 3)
        rows = range(-3, stage.height + 3)
    terrain = {(x, y): _terrain(stage, land, (x, y)) for y in rows for x in columns}
    layer.box(area.grown(4), palette.turf)
    for cell in terrain:
        if rng.random() < 0.3:
            yield
            color = fade(rng.choice((palette.patches, palette.patches, shaded(palette.turf, 0.15))), 0.4)
            layer.sprite(SCENERY["patch"], *_near(cell, rng), rng.uniform(0.6, 1.9), rng.uniform(0, 6), color)
    yield from _paint_wetlands(layer, stage, land, terrain, rng)
    yield from _paint_firm_ground(layer, land, palette)
    yield from _paint_roads(layer, stage, land, palette, rng)
    for cell, kind in terrain.items():
        if kind in (GROUND, FOREST, MARSH):
            _paint_undergrowth(layer, stage, cell, kind, rng)
            yield
    for cell, kind in terrain.items():
        if kind in (WALL, FOREST):
            rng.seed(hash(cell))  # So that a tree stays as it is while the editor changes other cells.
            _paint_rock_or_tree(layer, stage, terrain, cell, kind, rng)
            yield


def _terrain(stage: Stage, land: Land, cell: Cell) -> str:
    """A cell's terrain. Beyond the map, water and rock run on, and all else is woods where trees grow."""
    if cell in land.cells:
        return land.cells[cell]
    edge = land.cells[min(max(cell[0], 0), stage.width - 1), min(max(cell[1], 0), stage.height - 1)]
    if edge in (WATER, WALL):
        return edge
    return FOREST if PALETTES[stage.scenery].trees else WALL


def _tree(name: str) -> Sprite:
    return SCENERY.sprites.get(name) or LANDMARKS[name]


def _near(cell: Cell, rng: Random, reach: float = 0.5) -> tuple[float, float]:
    x, y = middle(cell)
    return place(x + rng.uniform(-reach, reach), y + rng.uniform(-reach, reach))


def _paint_wetlands(
    layer: Layer, stage: Stage, land: Land, terrain: dict[Cell, str], rng: Random
) -> Iterator[None]:
    def lies(kind: str) -> list[Cell]:
        return [
            c for c, top in terrain.items() if (stage.rows[c[1]][c[0]] if c in land.cells else top) == kind
        ]

    marsh = lies(MARSH)
    for cell in marsh:
        layer.disc(*place_of(cell), 42, _MARSHES.get(stage.scenery, MARSH_COLOR), squash=SQUASH, soft=14)
    for cell in marsh:
        if rng.random() < 0.45:
            layer.sprite(
                SCENERY["patch"], *_near(cell, rng), rng.uniform(0.25, 0.6), color=_MARSH_POOL, squash=0.6
            )
    ponds = {cell: _near(cell, rng, 0.1) for cell in lies(WATER)}
    reaches = [
        (at, ponds[column + dx, row + dy])
        for (column, row), at in ponds.items()
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1))
        if (column + dx, row + dy) in ponds
    ]
    for color, width, drop in (
        (_SHORE, 68, 0),
        (_BANK, 59, 0),
        (lit(_SHALLOWS), 53, 3),
        (_SHALLOWS, 49, 4),
        (mix(_SHALLOWS, WATER_COLOR, 0.55), 43, 4),
        (WATER_COLOR, 37, 4),
    ):
        for (x0, y0), (x1, y1) in reaches:
            layer.line((x0, y0 + drop), (x1, y1 + drop), width, color)
        yield
    for x, y in ponds.values():
        dx, dy = rng.uniform(-20, 6), rng.uniform(-10, 14)
        layer.line((x + dx, y + dy), (x + dx + rng.uniform(8, 22), y + dy), 1.8, _RIPPLE)
        if rng.random() < 0.3:
            layer.sprite(SCENERY["lily"], x - dx, y - dy + 6, rng.uniform(0.7, 1.1))


def _paint_firm_ground(layer: Layer, land: Land, palette: Palette) -> Iterator[None]:
    """Plots stand up out of a marsh, and out of water that is on both sides, so that they show at night."""
    for column, row in land.plots + land.beacons:
        around = {cell: land.cells.get(cell) for cell in cells_touching((column, row))}
        is_a_spit = WATER == around[column, row - 1] == around[column, row + 1]
        if is_a_spit or MARSH in around.values():
            plot = Rect.around(*place_of((column, row)), CELL, DEPTH).grown(2)
            layer.box(plot.moved(0, 6 * (around[column, row + 1] in (MARSH, WATER))), _BANK, 9)
            layer.box(plot, palette.patches, 9)
        yield


def _paint_roads(layer: Layer, stage: Stage, land: Land, palette: Palette, rng: Random) -> Iterator[None]:
    dry = [n for n, (x, y) in enumerate(land.points) if stage.rows[int(y)][int(x)] != WATER]
    spots = [(*place(*land.points[n]), rng.uniform(-1.6, 1.6)) for n in dry[::2]]
    verge = fade(mix(palette.patches, palette.road, 0.3), 0.16)
    for color, grown, soft in ((verge, 11, 12), (_BANK, 3, 2), (shaded(palette.road, 0.14), 0, 2)):
        for x, y, rough in spots:
            layer.disc(x, y, _ROAD_HALF + grown + rough, color, squash=0.88, soft=soft)
        yield
    for x, y, rough in spots:
        layer.disc(x, y, _ROAD_HALF - 9 + rough, palette.road, squash=0.88, soft=8)
    for road in land.roads:
        for n in road[:-1]:
            yield
            x, y = place(*land.points[n])
            next_x, next_y = place(*land.points[n + 1])
            heading = atan2(next_y - y, next_x - x)
            across = rng.uniform(-20, 20)
            aside = x - sin(heading) * across, y + cos(heading) * across * SQUASH
            if any(stage.rows[int(b)][int(a)] == WATER for a, b in land.points[max(0, n - 3) : n + 4]):
                if n % 2:
                    layer.sprite(SCENERY["plank"], x, y, 1, heading + rng.uniform(-0.04, 0.04))
            elif road.stop - n < _COBBLED * rng.uniform(0.6, 1):
                for offset in (-15, 0, 15) if n % 2 else ():
                    across = offset + n % 4 * 3 - 6
                    layer.sprite(
                        SCENERY["cobble"], x - sin(heading) * across, y + cos(heading) * across * SQUASH
                    )
            elif stage.scenery == "mine":
                _paint_rails(layer, (x, y), heading, n % 3 == 0)
            elif rng.random() < 0.5:
                tint = rng.choice(_PEBBLES)
                layer.sprite(SCENERY["pebble"], *aside, rng.uniform(0.35, 1), color=tint)


def _paint_rails(layer: Layer, at: tuple[float, float], heading: float, sleeper: bool) -> None:
    if sleeper:
        layer.sprite(SCENERY["sleeper"], *at, 1, heading)
    for side in (-pi / 2, pi / 2):
        x, y = at[0] + 9 * cos(heading + side), at[1] + 9 * sin(heading + side)
        layer.line((x - 7 * cos(heading), y - 7 * sin(heading)), (x, y), 2, _RAIL)


def _paint_undergrowth(layer: Layer, stage: Stage, cell: Cell, kind: str, rng: Random) -> None:
    palette = PALETTES[stage.scenery]
    for _ in range(3):
        tint = rng.choice((shaded(palette.turf, 0.25), lit(palette.patches, 0.1), shaded(palette.turf, 0.12)))
        sprite = SCENERY["pebble" if stage.scenery in ("mine", "snow") else "tuft"]
        layer.sprite(sprite, *_near(cell, rng, 0.45), rng.uniform(0.45, 0.95), color=tint)
    if kind == MARSH and rng.random() < 0.22:
        layer.sprite(SCENERY["reeds"], *_near(cell, rng, 0.3), rng.uniform(0.6, 1))
    elif palette.trees and rng.random() < 0.14:
        x, y = _near(cell, rng, 0.3)
        for _ in range(3):
            layer.disc(x + rng.uniform(-7, 7), y + rng.uniform(-4, 4), 1.4, _DAISY)


def _paint_rock_or_tree(
    layer: Layer, stage: Stage, terrain: dict[Cell, str], cell: Cell, kind: str, rng: Random
) -> None:
    """Paints a rock or a tree. A tree is only as tall as the woods behind it, so it hides no ground."""
    column, row = cell
    if kind == WALL:
        buried = all(
            terrain.get((column + dx, row + dy), WALL) == WALL for dx in (-1, 0, 1) for dy in (-1, 0, 1)
        )
        tint = _BURIED_ROCK if buried else WHITE
        layer.sprite(LANDMARKS[f"crag-{rng.randrange(3)}"], *place_of(cell), color=tint)
    elif kind == FOREST:
        behind = [terrain.get((column, row - n), FOREST) for n in (1, 2)]
        x, y = _near(cell, rng, 0.28)
        tint = mix(WHITE, _SHADED_TREE, rng.randrange(4) / 3)
        trees = PALETTES[stage.scenery].trees or ("dead-tree",)
        if behind[0] in (GROUND, ROAD):
            layer.sprite(_tree(rng.choice(trees)), x, y + 16, rng.uniform(0.48, 0.56), color=tint)
        elif (column + row) % 2 or rng.random() < 0.45:
            scale = rng.uniform(0.68, 0.8) if behind[1] in (GROUND, ROAD) else rng.uniform(0.85, 1.15)
            layer.sprite(_tree(rng.choice(trees)), x, y + 12, scale, color=tint)
