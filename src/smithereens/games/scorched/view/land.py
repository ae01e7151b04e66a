"""The land: baked while it is still, with its falling cubes, its soot, and what grows on it."""

from collections import deque
from math import ceil, sin, sqrt
from random import Random

import numpy as np

from smithereens.core.game import TICK_RATE
from smithereens.games.scorched.rules.dirt import CLAY, GRASS, ROCK, SNOW, SOIL, top
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH, Point, Yard
from smithereens.games.scorched.view import cubes
from smithereens.games.scorched.view.board import CELL, FIELD_WIDTH, FLOOR, LAND, SHELLS, place
from smithereens.games.scorched.view.options import Options
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import fade
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer

FALL_RATE = 70.0
"""Cells a second squared, for dirt and for tanks."""
_BOUNCE_SECONDS, _BOUNCE_CELLS = 0.18, 0.3
_REPAINT_TICKS = 7  # A burst of craters is painted once, behind its fireballs.
_BEDROCK_ROWS = 8
_EMBER_SECONDS = 12
_SHAKE_ROOM, _TREE_ROOM = 16, 64
_FINDS = (
    ("fossil", CLAY, 3),
    ("chest", CLAY, 1),
    ("crystal-blue", ROCK, 1),
    ("crystal-pink", ROCK, 1),
    ("crystal-pink", ROCK, 1),
    ("crystal-blue", SOIL, 1),
)


def _grid(dirt: bytes) -> cubes.Cells:
    return np.frombuffer(dirt, np.uint8).reshape(WIDTH, HEIGHT)


class Land:
    """One round's."""

    def __init__(self, yard: Yard) -> None:
        self._scenery = Scenery(self._paint)
        self._dirt, self._cells, self._painted_at = yard.dirt, _grid(yard.dirt), yard.tick
        self._edges = self._cells[[0, -1]]
        self._soot = np.zeros((WIDTH, HEIGHT), np.float32)
        self._embers: deque[tuple[int, int]] = deque(maxlen=6)
        self._options, self._version = Options(), 0
        self._falls, self._fell_at, self._fall_ticks = np.zeros((0, 3), np.intp), 0, 0
        self.height = max(top(yard.dirt, column) for column in range(WIDTH))
        """The most rows that it has reached."""
        rng = Random(yard.round + yard.tanks[0].x)
        self._plants = _plant(rng, yard)
        self._finds = _bury(rng, self._cells)

    def scorch(self, x: float, y: float, radius: float) -> None:
        out = np.hypot(np.arange(WIDTH)[:, None] + 0.5 - x, np.arange(HEIGHT) + 0.5 - y) - radius
        self._soot = np.maximum(self._soot, np.where(out < -0.01, 0, np.clip(0.7 - 0.3 * out, 0, 0.55)))
        self._dirt = b""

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
                lights.glow(x, y, 70, fade(0xFF7A2050, size))
                for aside, share in ((-7, 0.6), (7, 0.5), (0, 0.9)):
                    flicker = 1 + 0.2 * sin(clock * 12 + aside + column)
                    layer.sprite(SHELLS["flame"], x + aside, y, size * share * flicker)

    def let_fall(self, yard: Yard, falls: tuple[tuple[int, int, int], ...]) -> list[tuple[Point, float]]:
        """Returns where dust will rise, and in how many seconds."""
        self._falls, self._fell_at = np.array(falls, np.intp), yard.tick
        column, row, drop = self._falls.T
        self._fall_ticks = ceil(TICK_RATE * (sqrt(2 * drop.max() / FALL_RATE) + _BOUNCE_SECONDS))
        self._soot[column, row] = self._soot[column, row + drop]
        self._show(yard)
        lowest = {x: (y, height) for x, y, height in reversed(falls)}
        return [(place(x + 0.5, y), sqrt(2 * height / FALL_RATE)) for x, (y, height) in lowest.items()]

    def observe(self, yard: Yard) -> None:
        if len(self._falls) and yard.tick - self._fell_at >= self._fall_ticks:
            self._falls = self._falls[:0]
            self._show(yard)
        elif yard.dirt != self._dirt and yard.tick - self._painted_at >= _REPAINT_TICKS:
            self._show(yard)

    def _show(self, yard: Yard) -> None:
        self._dirt, self._painted_at, self._version = yard.dirt, yard.tick, self._version + 1
        self._cells = _grid(yard.dirt).copy()
        self.height = max(self.height, len(np.trim_zeros(self._cells.any(axis=0), "b")))
        self._cells[self._falls[:, 0], self._falls[:, 1]] = 0

    def draw(
        self, frame: Frame, yard: Yard, steady: Camera, camera: Camera, blend: float, options: Options
    ) -> None:
        self._options, self._scenery.revision = options, (self._version, options)
        seen = steady.sees(frame.rect).grown(_SHAKE_ROOM)
        sky = round(FLOOR - self.height * CELL - _TREE_ROOM)
        area = Rect(seen.x, sky, seen.w, seen.bottom - sky)
        frame.world.append(Baked(self._scenery, area, camera, art_zoom=steady.zoom))
        if len(self._falls):
            (column, row, drop), seconds = self._falls.T, (yard.tick - self._fell_at + blend) / TICK_RATE
            rested = np.clip((seconds - np.sqrt(2 * drop / FALL_RATE)) / _BOUNCE_SECONDS, 0, 1)
            lifted = np.maximum(drop - FALL_RATE * seconds**2 / 2, 0) + _BOUNCE_CELLS * np.sin(np.pi * rested)
            layer = frame.world_layer(camera, steady.zoom)
            layer.lit = 1.0
            cubes.draw_loose(layer, _grid(yard.dirt)[column, row], column, row, lifted, options.neon)

    def _paint(self, layer: Layer, area: Rect) -> None:
        beside = ceil((area.right - FIELD_WIDTH) / CELL) + 1
        left, right = (np.repeat(edge[None], beside, axis=0) for edge in self._edges)
        cells = np.pad(
            np.vstack([left, self._cells, right]), ((0, 0), (_BEDROCK_ROWS, 0)), constant_values=cubes.BEDROCK
        )
        soot = np.pad(self._soot, ((beside, beside), (_BEDROCK_ROWS, 0)))
        within = np.pad(np.ones(WIDTH + 2, bool), beside - 1)
        cubes.paint(layer, cells, soot, (-beside, -_BEDROCK_ROWS), within, self._options)
        if self._options.neon:
            return
        for name, column, row, scale in self._plants:
            if (
                self._cells[column, row] in (GRASS, SNOW)
                and not self._cells[column, row + 1]
                and not self._soot[column, row]
            ):
                x, y = place(column + 0.6, row + 1)
                layer.sprite(LAND[name], x, y - 1, scale)
        for name, column, row, half in self._finds:
            if self._cells[column - half : column + half + 1, row - 1 : row + 2].all():
                layer.sprite(LAND[name], *place(column + 0.5, row), 0.9, 0.1 * (column % 3 - 1))


def _plant(rng: Random, yard: Yard) -> list[tuple[str, int, int, float]]:
    """Trees keep away from tanks, so that they hide nothing."""
    plants = []
    for column in range(WIDTH):
        row, room = top(yard.dirt, column) - 1, min(abs(tank.x - column) for tank in yard.tanks)
        if 0 <= row < HEIGHT - 1 and room > 1:
            names = (
                ["tuft"] * 8 + ["daisy", "poppy"] + [""] * 10 + ["pine", "pine", "pine", "bush"] * (room > 4)
            )
            if (name := rng.choice(names)) and (name == "pine" or yard.dirt[column * HEIGHT + row] == GRASS):
                plants.append((name, column, row, rng.uniform(0.65, 1.1)))
    return plants


def _bury(rng: Random, cells: cubes.Cells) -> list[tuple[str, int, int, int]]:
    finds, lots = [], rng.sample(range(8, WIDTH - 4, 11), len(_FINDS))
    for (name, material, half), column in zip(_FINDS, lots, strict=True):
        if len(rows := np.flatnonzero(cells[column, 1:-1] == material)) > 2:
            finds.append((name, column, int(rows[len(rows) // 2]), half))
    return finds
