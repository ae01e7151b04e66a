"""Paints dirt as oblique cubes, an array at a time. Arrays are by column, then by row from the bottom."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.dirt import GRASS, HEAPED, MAGMA, ROCK, SNOW, SOIL
from smithereens.games.scorched.rules.settings import BiomeName
from smithereens.games.scorched.view.art import LAND
from smithereens.games.scorched.view.biome_looks import BEDROCK, BIOME_LOOKS
from smithereens.games.scorched.view.camera import CELL, FLOOR
from smithereens.games.scorched.view.options import Grid, Options
from smithereens.gfx.color import Color, fade
from smithereens.gfx.layer import Floats, Layer

Cells = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Whole = NDArray[np.intp]

_SUN = np.array([255, 246, 200], np.float32)
_SOOT = np.array([52, 28, 42], np.float32)
_MOLTEN = np.array([255, 228, 100], np.float32)
_CRUST = np.array([214, 58, 50], np.float32)
_GRID_COLORS: dict[Grid, Color] = {
    "white": 0xFFFFFFFF,
    "cyan": 0x62E4FFFF,
    "gold": 0xFFC247FF,
    "pink": 0xFF7AD8FF,
}
# The cubes are two deep, and are moved so that the field's own plane runs down their middle.
_FORWARD = (-3.6, 5.0)
_VEIL = 0xFFFFFF78  # Keeps a colour, at under half its opacity.
_NOISE = np.random.default_rng(7).random((2, 128, 64), np.float32)


@cache
def _palette(biome: BiomeName) -> Floats:
    """The red, green and blue of each material."""
    colors = BIOME_LOOKS[biome].materials
    return np.array([list(colors.get(n, 0).to_bytes(4)[:3]) for n in range(BEDROCK + 1)], np.float32)


def noise(column: Whole, row: Whole, which: int = 0) -> Floats:
    """Each cell's own number from 0 to 1."""
    return np.asarray(_NOISE[which, column % 128, row % 64])


def corners(column: Whole, row: Whole | Floats) -> tuple[Floats, Floats]:
    """The top left of each cube's face."""
    return column * CELL + _FORWARD[0], FLOOR - (row + 1) * CELL + _FORWARD[1]


def shades(biome: BiomeName, material: Cells, column: Whole, row: Whole) -> Floats:
    """The red, green and blue of each cube, which are all a little different."""
    palette = _palette(biome)
    rgb: Floats = (
        palette[material] * (0.88 + 0.14 * noise(column, row) + 0.012 * np.minimum(row - 10, 0))[:, None]
    )
    molten = (material == MAGMA) & BIOMES[biome].is_molten
    heat = (noise(column, row, 1) * 0.5 + 0.55 * (row == 1))[molten, None]
    rgb[molten] = palette[MAGMA] + (_MOLTEN - palette[MAGMA]) * heat
    return rgb


def packed(rgb: Floats) -> NDArray[np.uint32]:
    whole = np.clip(rgb, 0, 255).astype(np.uint32)
    return np.asarray(whole[:, 0] << 24 | whole[:, 1] << 16 | whole[:, 2] << 8 | 0xFF, np.uint32)


def draw_loose(
    layer: Layer, biome: BiomeName, material: Cells, column: Whole, row: Whole, lifted: Floats, neon: bool
) -> None:
    """Draws cubes in the air, `lifted` above their rows."""
    x, y = corners(column, row + lifted)
    rgb = shades(biome, material, column, row)
    colors = packed(rgb * (0.3 if neon else 1))
    for name in ("side", "top", "face-0"):
        layer.batch(LAND[name], x, y, 1.0, colors)


def draw_over_hull(layer: Layer, biome: BiomeName, cells: Cells, x: int, y: int) -> None:
    """Draws again the dirt around a buried hull at (x, y), and a veil of it over the hull itself."""
    left = max(0, x - 2)
    around = cells[left : x + 3, y : y + 4].copy()
    is_hull = np.zeros(around.shape, np.bool_)
    is_hull[x - 1 - left : x + 2 - left, :2] = True
    around[is_hull] = cells[x, min(y + 2, cells.shape[1] - 1)] or HEAPED
    across, up = np.nonzero(around)
    column, row = across + left, up + y
    colors = packed(shades(biome, around[across, up], column, row))
    colors[is_hull[across, up]] &= _VEIL
    layer.batch(LAND["face-0"], *corners(column, row), 1.0, colors)


def paint(
    layer: Layer,
    biome: BiomeName,
    cells: Cells,
    soot: Floats,
    open_air: Mask,
    first: tuple[int, int],
    within: Mask,
    options: Options,
) -> None:
    """Paints a grid of dirt.

    `first` is the column and row of the arrays' corner. What is not `within` the field is dimmed.
    """
    full = cells > 0
    around = np.pad(full, 1, constant_values=True)
    around[:, -1] = False
    open_above = ~around[1:-1, 2:]
    open_right = ~around[2:, 1:-1]
    exposed = open_above | open_right | ~around[:-2, 1:-1] | ~around[1:-1, :-2]
    across, up = np.nonzero(full)
    column, row = across + first[0], up + first[1]
    material = cells[full]
    over = np.roll(cells, -1, axis=1)[full]
    rgb = shades(biome, material, column, row)
    if BIOMES[biome].is_molten:
        rgb[(material == MAGMA) & (over != MAGMA)] = _CRUST
        rgb[(material == BEDROCK) & (row == -1)] = _CRUST * 0.7
    rgb += (_SOOT - rgb) * soot[full, None]
    dimming = np.where(within[across], 1.0, 0.55)[:, None]
    rgb *= dimming
    x, y = corners(column, row)
    grain = noise(column, row, 1)
    faces = packed(rgb * (0.22 if options.neon else 1))

    def batch(name: str, which: Mask, colors: NDArray[np.uint32]) -> None:
        if which.any():
            layer.batch(LAND[name], x[which], y[which], 1.0, colors[which])

    _paint_caves(layer, biome, cells, open_air, first)
    layer.batch(LAND["outline"], x[exposed[full]], y[exposed[full]])
    batch("side", open_right[full], faces)
    batch("top", open_above[full], packed(rgb + (_SUN - rgb) * (0.0 if options.neon else 0.24)))
    is_plain = (grain > 0.16) | (material <= SNOW) | (material >= MAGMA)
    patterns = np.where(is_plain, 0, np.where(material == ROCK, 3, 1 + (grain < 0.08)))
    for number in range(4):
        batch(f"face-{number}", patterns == number, faces)
    if options.neon:
        batch("grid", material != BEDROCK, packed(rgb * 1.25))
    else:
        turf = packed(_palette(biome)[over] * (1 - 0.8 * soot[full, None]) * dimming)
        for number in range(3):
            batch(f"fringe-{number}", ((over == GRASS) | (over == SNOW)) & (column % 3 == number), turf)
        batch("proud", (grain > 0.972) & ~exposed[full] & (over >= SOIL) & (material < MAGMA), faces)
    if options.grid != "off":
        layer.batch(LAND["grid"], x, y, 1.0, fade(_GRID_COLORS[options.grid], options.grid_brightness / 100))


def _paint_caves(
    layer: Layer, biome: BiomeName, cells: Cells, open_air: Mask, first: tuple[int, int]
) -> None:
    """Air under the land's own dirt has a dark back wall. Under thrown dirt or an island there is sky."""
    native = (cells > 0) & (cells != HEAPED)
    roofed = np.logical_or.accumulate(native[:, ::-1], axis=1)[:, ::-1]
    across, up = np.nonzero(roofed & (cells == 0) & ~open_air)
    column, row = across + first[0], up + first[1]
    x, y = corners(column, row)
    gloom = _SOOT if BIOMES[biome].is_molten else _palette(biome)[ROCK] * 0.42
    layer.batch(LAND["face-0"], x, y, 1.0, packed(gloom * (0.8 + 0.35 * noise(column, row))[:, None]))
