"""The land: baked while it is still, with its falling cubes, its soot, and what grows on it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor, sin, sqrt
from random import Random

import numpy as np

from smithereens.core.game import TICK_RATE
from smithereens.games.scorched.rules.dirt import CLAY, GRASS, HEAPED, SNOW, buried, top
from smithereens.games.scorched.rules.state import HEIGHT, SKY, WIDTH, DrawnLand, Point, Yard
from smithereens.games.scorched.view import cubes
from smithereens.games.scorched.view.art import LAND, SHELLS
from smithereens.games.scorched.view.biome_looks import BEDROCK, BIOME_LOOKS
from smithereens.games.scorched.view.camera import CELL, FLOOR, place
from smithereens.games.scorched.view.options import Options
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import fade
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite

FALL_RATE = 70.0
"""How fast dirt and tanks gather speed as they fall, in cells a second squared."""
_BOUNCE_SECONDS = 0.18
_BOUNCE_CELLS = 0.3
_STRIPS = 6
_HIDDEN_TICKS = 12  # A crater is behind its fireball for this long, so a volley of them is painted once.
_OVERHANG = 5  # Columns. A fossil or a tree can reach this far into the next strip.
_BEDROCK_ROWS = 8
_EMBER_SECONDS = 12
_EMBER_LIGHT = 0xFF7A2050
_SHAKE_ROOM = 16
_TREE_ROOM = 64
_FOSSIL_HALF_WIDTH = 3
_PLANT_ODDS = 20


def _grid(dirt: bytes) -> cubes.Cells:
    return np.frombuffer(dirt, np.uint8).reshape(WIDTH, HEIGHT)


def _open_air(yard: Yard) -> cubes.Mask:
    """What was drawn as sky, even if there is dirt over it."""
    drawn = (
        b"".join(yard.landscape.columns) if isinstance(yard.landscape, DrawnLand) else bytes(WIDTH * HEIGHT)
    )
    return np.asarray(_grid(drawn) == SKY)


@dataclass
class _Strip:
    """The land is baked in strips that take turns, so that no frame has all of it to paint."""

    columns: range
    scenery: Scenery
    height: int = 0
    """The most rows that the strip has reached."""
    content: bytes = b""


class Land:
    """The land of one round."""

    def __init__(self, yard: Yard) -> None:
        self._cells = _grid(yard.dirt)
        self._biome = yard.biome
        self._options = Options()
        self._edges = self._cells[[0, -1]]
        self._open_air = _open_air(yard)
        self._soot = np.zeros((WIDTH, HEIGHT), np.float32)
        self._embers: deque[tuple[int, int]] = deque(maxlen=6)
        self._falls = np.zeros((0, 3), np.intp)
        self._fallen = np.zeros(0, np.uint8)
        self._fell_at = -_STRIPS
        self._lands_at = -_STRIPS
        self._held_until = -_STRIPS
        rng = Random(yard.round + yard.tanks[0].x)
        self._plants = _plant(rng, yard)
        self._fossil = _fossil_place(rng, yard)
        width = WIDTH // _STRIPS
        self._strips = [_Strip(range(x, x + width), Scenery(self._paint)) for x in range(0, WIDTH, width)]
        for strip in self._strips:
            self._refresh(strip)

    def reshape(self, yard: Yard) -> Iterator[None]:
        """Takes on another land of the same biome. It yields after each strip, which is then repainted."""
        self._cells = _grid(yard.dirt)
        self._edges = self._cells[[0, -1]]
        self._open_air = _open_air(yard)
        self._plants = _plant(Random(0), yard)
        for strip in self._strips:
            self._refresh(strip)
            yield

    @property
    def height(self) -> int:
        return max(strip.height for strip in self._strips)

    @property
    def lowest(self) -> int:
        """No sky shows below this row. It can show under thrown dirt, which has no wall behind it."""
        cells = np.vstack([self._cells, self._edges])
        tops = ((cells > 0) & (cells != HEAPED)) * np.arange(1, HEIGHT + 1)
        return int(min([tops.max(axis=1).min(), *np.flatnonzero(self._open_air.any(axis=0))]))

    def scorch(self, tick: int, x: float, y: float, radius: float) -> None:
        if tick > self._held_until + _STRIPS:
            self._held_until = tick + _HIDDEN_TICKS
        out = np.hypot(np.arange(WIDTH)[:, None] + 0.5 - x, np.arange(HEIGHT) + 0.5 - y) - radius
        self._soot = np.maximum(self._soot, np.where(out < -0.01, 0, np.clip(0.7 - 0.3 * out, 0, 0.55)))

    def kindle(self, yard: Yard, x: float, y: float, radius: float) -> None:
        """A crater smoulders for a while, if the blast reached the ground."""
        column = min(WIDTH - 1, max(0, int(x)))
        if top(yard.dirt, column) >= y - radius - 1:
            self._embers.append((column, yard.tick))

    def draw_embers(self, layer: Layer, lights: Layer, yard: Yard, clock: float) -> None:
        for column, lit_at in self._embers:
            age = (yard.tick - lit_at) / TICK_RATE
            if (size := min(1.0, age - 1.2, (_EMBER_SECONDS - age) / 3)) > 0:
                x, y = place(column + 0.5, top(yard.dirt, column))
                lights.glow(x, y, 70, fade(_EMBER_LIGHT, size))
                for aside, share in ((-7, 0.6), (7, 0.5), (0, 0.9)):
                    flicker = 1 + 0.2 * sin(clock * 12 + aside + column)
                    layer.sprite(SHELLS["flame"], x + aside, y, size * share * flicker)

    def let_fall(self, yard: Yard, falls: tuple[tuple[int, int, int], ...]) -> list[tuple[Point, float]]:
        """Starts cubes falling. Returns where dust will rise, and in how many seconds."""
        self._falls = np.array(falls, np.intp)
        self._fell_at = yard.tick
        column, row, drop = self._falls.T
        self._fallen = _grid(yard.dirt)[column, row]
        self._lands_at = yard.tick + ceil(TICK_RATE * (sqrt(2 * drop.max() / FALL_RATE) + _BOUNCE_SECONDS))
        self._soot[column, row] = self._soot[column, row + drop]
        lowest = {x: (y, height) for x, y, height in reversed(falls)}
        return [(place(x + 0.5, y), sqrt(2 * height / FALL_RATE)) for x, (y, height) in lowest.items()]

    def observe(self, yard: Yard) -> None:
        self._cells = _grid(yard.dirt)
        if yard.tick < self._lands_at:
            self._cells = self._cells.copy()
            self._cells[self._falls[:, 0], self._falls[:, 1]] = 0
        if yard.tick >= self._held_until:
            self._refresh(self._strips[yard.tick % _STRIPS])

    def _refresh(self, strip: _Strip) -> None:
        near = slice(max(0, strip.columns.start - _OVERHANG), strip.columns.stop + _OVERHANG)
        content = b"".join(each[near].tobytes() for each in (self._cells, self._soot, self._open_air))
        if content != strip.content:
            strip.content = content
            strip.height = max(strip.height, int(np.nonzero(self._cells[near])[1].max(initial=0)) + 1)

    def draw(
        self, frame: Frame, yard: Yard, steady: Camera, camera: Camera, blend: float, options: Options
    ) -> None:
        self._options = options
        seen = steady.sees(frame.rect).grown(_SHAKE_ROOM)
        zoom = steady.zoom
        # Strips meet on whole pixels, and overlap by one so that no seam opens in a close-up.
        joins = [seen.x, *(strip.columns.start * CELL for strip in self._strips[1:]), seen.right]
        for strip, (left, right) in zip(self._strips, pairwise(joins), strict=True):
            strip.scenery.revision = strip.content, options
            left, sky = (round(at * zoom) / zoom for at in (left, FLOOR - strip.height * CELL - _TREE_ROOM))
            area = Rect(left, sky, right - left + 1 / zoom, seen.bottom - sky)
            frame.world.append(Baked(strip.scenery, area, camera, art_zoom=zoom))
        if yard.tick < self._lands_at + _STRIPS:
            column, row, drop = self._falls.T
            seconds = (yard.tick - self._fell_at + blend) / TICK_RATE
            rested = np.clip((seconds - np.sqrt(2 * drop / FALL_RATE)) / _BOUNCE_SECONDS, 0, 1)
            lifted = np.maximum(drop - FALL_RATE * seconds**2 / 2, 0) + _BOUNCE_CELLS * np.sin(np.pi * rested)
            layer = frame.world_layer(camera, steady.zoom)
            layer.lit = 1.0
            cubes.draw_loose(layer, self._biome, self._fallen, column, row, lifted, options.neon)

    def draw_over_buried(self, layer: Layer, yard: Yard) -> None:
        """Puts each buried tank behind the dirt, once that has come to rest."""
        for tank in yard.living if yard.tick >= self._lands_at else ():
            if buried(yard.dirt, tank):
                cubes.draw_over_hull(layer, self._biome, self._cells, tank.x, tank.y)

    def _paint(self, layer: Layer, area: Rect) -> None:
        columns = np.arange(floor(area.x / CELL) - 2, ceil(area.right / CELL) + 2)
        inside = np.clip(columns, 0, WIDTH - 1)
        cells = np.full((len(columns), _BEDROCK_ROWS + HEIGHT), BEDROCK, np.uint8)
        soot = np.zeros(cells.shape, np.float32)
        cells[:, _BEDROCK_ROWS:] = self._cells[inside]
        soot[:, _BEDROCK_ROWS:] = self._soot[inside]
        cells[columns < 0, _BEDROCK_ROWS:], cells[columns >= WIDTH, _BEDROCK_ROWS:] = self._edges
        soot[columns != inside] = 0
        open_air = np.pad(self._open_air[inside], ((0, 0), (_BEDROCK_ROWS, 0)))
        within = abs(columns - inside) < 2
        cubes.paint(
            layer, self._biome, cells, soot, open_air, (columns[0], -_BEDROCK_ROWS), within, self._options
        )
        if not self._options.neon:
            self._paint_plants_and_fossil(layer, range(columns[0], columns[-1] + 1))

    def _paint_plants_and_fossil(self, layer: Layer, columns: range) -> None:
        for plant, column, row, scale in self._plants:
            has_turf = column in columns and self._cells[column, row] in (GRASS, SNOW)
            if has_turf and not (self._cells[column, row + 1] or self._soot[column, row]):
                x, y = place(column + 0.6, row + 1)
                layer.sprite(plant, x, y - 1, scale)
        column, row = self._fossil
        half = _FOSSIL_HALF_WIDTH
        if row and self._cells[column - half : column + half + 1, row - 1 : row + 2].all():
            layer.sprite(LAND["fossil"], *place(column + 0.5, row), scale=0.9, angle=0.1 * (column % 3 - 1))


def _plant(rng: Random, yard: Yard) -> list[tuple[Sprite, int, int, float]]:
    """Trees keep away from tanks and finds, so that they hide nothing."""
    look = BIOME_LOOKS[yard.biome]
    keep_clear = [tank.x for tank in yard.tanks] + [find.x for find in yard.finds]
    plants = []
    for column in range(WIDTH):
        row = top(yard.dirt, column) - 1
        room = min(abs(x - column) for x in keep_clear)
        if yard.water <= row < HEIGHT - 1 and room > 1:
            low = look.low_plants if yard.dirt[column * HEIGHT + row] == GRASS else ()
            kinds = low + (look.tall_plants if room > 4 else ())
            if (lot := rng.randrange(_PLANT_ODDS)) < len(kinds):
                plants.append((kinds[lot], column, row, rng.uniform(0.65, 1.1)))
    return plants


def _fossil_place(rng: Random, yard: Yard) -> tuple[int, int]:
    """A cell in the clay, clear of any find. Its row is 0 if there is no room."""
    column = rng.randrange(8, WIDTH - 8)
    rows = np.flatnonzero(_grid(yard.dirt)[column, 1:-1] == CLAY)
    has_room = len(rows) > 2 and all(abs(find.x - column) > 2 * _FOSSIL_HALF_WIDTH for find in yard.finds)
    return column, int(rows[len(rows) // 2]) if has_room else 0
