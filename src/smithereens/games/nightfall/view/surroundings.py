"""What stands and drifts about a stage without taking part: props, mills and the weather."""

from collections.abc import Callable
from functools import partial

import numpy as np

from smithereens.games.nightfall.rules.land import land_of
from smithereens.games.nightfall.rules.stage import MILL, Cell, Stage
from smithereens.games.nightfall.view.art import SCENERY
from smithereens.games.nightfall.view.camera import Upright, place, place_of
from smithereens.games.nightfall.view.props import PROPS, left_standing, scatter
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer

_GLOWS = {"toadstools": 0xC890FF70, "glowcaps": 0x5CF0D870, "crystals": 0x78C8F070}
_SPECKS = 110
_FIREFLIES = 36
_FOG_BANKS = 7

_SNOW = 0xE8F0FFB0
_RAIN = 0x9CB8FF40
_FIREFLY_HALO = 0xB8FF8050
_FIREFLY = 0xEAFFB0FF
_FOG = 0x9CC8D860


class Surroundings:
    def __init__(self, stage: Stage, seed: int) -> None:
        self._stage = stage
        land = land_of(stage)
        self._props = scatter(land.plots, PROPS.scatter[stage.scenery], seed)
        self._cells_cleared = -1
        self._prop_layer = Layer()
        self._prop_glows = Layer()
        self._specks = np.random.default_rng(seed).random((3, _SPECKS))
        self._clock = 0.0
        self.uprights = mills(stage, clock=lambda: self._clock)

    def update(self, seconds: float) -> None:
        self._clock += seconds

    def draw_props(self, layer: Layer, cleared: list[Cell]) -> None:
        if len(cleared) != self._cells_cleared:
            self._props = left_standing(self._props, cleared[max(0, self._cells_cleared) :])
            self._cells_cleared = len(cleared)
            self._prop_layer = Layer()
            self._prop_glows = Layer()
            for kind, x, y, scale, flipped in self._props:
                self._prop_layer.lit = 0.3 if kind in _GLOWS else 1.0
                self._prop_layer.sprite(SCENERY[kind], *place(x, y), scale, stretch=-1 if flipped else 1)
                if kind in _GLOWS:
                    self._prop_glows.glow(*place(x, y), 30 * scale, _GLOWS[kind])
        layer.add(self._prop_layer)

    def draw_weather(self, layer: Layer, area: Rect) -> None:
        weather = self._stage.weather
        clock = self._clock
        across, down, speed = self._specks
        if weather == "rain":
            x = (across - clock * 0.16 * (1 + speed)) % 1
            y = (down + clock * (1 + speed)) % 1
            layer.batch(SPARKS["spark"], area.x + x * area.w, area.y + y * area.h, 0.6, _RAIN, angle=1.85)
            return
        if weather == "snow":
            x = (across - clock * 0.02 + 0.01 * np.sin(clock + down * 40)) % 1
            y = (down + clock * 0.05 * (1 + speed)) % 1
            layer.batch(SPARKS["blob"], area.x + x * area.w, area.y + y * area.h, 0.1 + 0.12 * speed, _SNOW)
            return
        across, down, speed = self._specks[:, :_FIREFLIES]
        x = area.x + across * area.w + 26 * np.sin(clock * (0.3 + 0.4 * speed) + down * 40)
        y = area.y + down * area.h + 16 * np.sin(clock * (0.7 - 0.3 * speed) + across * 40)
        brightness = np.maximum(0, np.sin(clock * (0.6 + speed) + speed * 40))
        layer.batch(SPARKS["blob"], x, y, 0.4 * brightness, _FIREFLY_HALO)
        layer.batch(SPARKS["blob"], x, y, 0.11 * brightness, _FIREFLY)

    def draw_glows(self, shapes: Layer, area: Rect) -> None:
        starts, _, speeds = self._specks
        shapes.add(self._prop_glows)
        for n in range(_FOG_BANKS if self._stage.weather == "fog" else 0):
            drift = (starts[n] + self._clock * 0.012 * (1 + speeds[n])) % 1
            at = area.x + drift * area.w, area.y + (n + 0.5) / _FOG_BANKS * area.h
            shapes.glow(*at, 260, fade(_FOG, 4 * drift * (1 - drift)), squash=0.22, additive=0)


def mills(stage: Stage, clock: Callable[[], float]) -> list[Upright]:
    """The stage's windmills, whose sails turn by a `clock` in seconds."""

    def draw(cell: Cell, layer: Layer) -> None:
        x, y = place_of(cell)
        layer.lit = 0.7
        layer.sprite(SCENERY["mill"], x, y + 6)
        layer.sprite(SCENERY["sails"], x - 2, y - 48, 0.9, angle=clock() * 0.5)
        layer.lit = 0.0

    cells = land_of(stage).cells
    return [(place_of(cell)[1], partial(draw, cell)) for cell, terrain in cells.items() if terrain == MILL]
