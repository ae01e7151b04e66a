"""What stands and drifts about a stage without taking part: props, gates, the keep, a mill, the weather."""

from functools import partial
from math import sin

import numpy as np

from smithereens.games.nightfall.rules.land import land_of
from smithereens.games.nightfall.rules.props import PROPS, left_standing, scatter
from smithereens.games.nightfall.rules.site import MILL, Cell, Site
from smithereens.games.nightfall.view.board import KEEP_ART, SCENERY, Standing, place, place_of
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, fade, mix
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer

_GLOWS = {"toadstools": 0xC890FF70, "glowcaps": 0x5CF0D870, "crystals": 0x78C8F070}
_SPECKS = 110
_FIREFLIES, _FOG_BANKS = 36, 7


class Surroundings:
    def __init__(self, site: Site, seed: int) -> None:
        self._site, land = site, land_of(site)
        self._props = scatter(land.plots, PROPS.scatter[site.scenery], seed)
        self._cleared, self._prop_layer, self._prop_glows = -1, Layer(), Layer()
        self._specks = np.random.default_rng(seed).random((3, _SPECKS))
        self.alarm = 0.0
        """Set to 1 when something reaches the keep."""
        self._clock = 0.0
        gates = dict.fromkeys(road[0] for road in site.roads)
        self.standing: list[Standing] = [
            (place_of(site.keep)[1] - 12, self._draw_keep),
            *((place_of(gate)[1] - 16, partial(self._draw_gate, gate)) for gate in gates),
            *(
                (place_of(c)[1], partial(self._draw_mill, c))
                for c, kind in land.cells.items()
                if kind == MILL
            ),
        ]

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.alarm = max(0.0, self.alarm - 2 * seconds)

    def draw_props(self, layer: Layer, cleared: list[Cell]) -> None:
        if len(cleared) != self._cleared:
            self._props = left_standing(self._props, cleared[max(0, self._cleared) :])
            self._cleared, self._prop_layer, self._prop_glows = len(cleared), Layer(), Layer()
            for kind, x, y, scale, flipped in self._props:
                self._prop_layer.lit = 0.3 if kind in _GLOWS else 1.0
                self._prop_layer.sprite(SCENERY[kind], *place(x, y), scale, stretch=-1 if flipped else 1)
                if kind in _GLOWS:
                    self._prop_glows.glow(*place(x, y), 30 * scale, _GLOWS[kind])
        layer.add(self._prop_layer)

    def _draw_keep(self, layer: Layer) -> None:
        x, y = place_of(self._site.keep)
        tint = mix(0xE8D0D0FF, 0xFF7060FF, round(self.alarm, 1))
        layer.sprite(
            KEEP_ART["keep"], x, y - 6, 1, 0, tint, squash=1 - 0.03 * self.alarm * sin(self.alarm * 14)
        )

    def _draw_gate(self, gate: Cell, layer: Layer) -> None:
        x, y = place_of(gate)
        layer.sprite(SCENERY["gate"], x, y + 4, 1, 0, 0xB8B0D8FF)

    def _draw_mill(self, cell: Cell, layer: Layer) -> None:
        x, y = place_of(cell)
        layer.lit = 0.7
        layer.sprite(SCENERY["mill"], x, y + 6)
        layer.sprite(SCENERY["sails"], x - 2, y - 48, 0.9, self._clock * 0.5, WHITE)
        layer.lit = 0.0

    def draw_weather(self, layer: Layer, area: Rect) -> None:
        weather, clock, (a, b, c) = self._site.weather, self._clock, self._specks
        if weather == "rain":
            x, y = (a - clock * 0.16 * (1 + c)) % 1, (b + clock * (1 + c)) % 1
            layer.batch(SPARKS["spark"], area.x + x * area.w, area.y + y * area.h, 0.6, 0x9CB8FF40, 1.85)
            return
        a, b, c = a[:_FIREFLIES], b[:_FIREFLIES], c[:_FIREFLIES]
        x = area.x + a * area.w + 26 * np.sin(clock * (0.3 + 0.4 * c) + b * 40)
        y = area.y + b * area.h + 16 * np.sin(clock * (0.7 - 0.3 * c) + a * 40)
        shine = np.maximum(0, np.sin(clock * (0.6 + c) + c * 40))
        layer.batch(SPARKS["blob"], x, y, 0.4 * shine, 0xB8FF8050)
        layer.batch(SPARKS["blob"], x, y, 0.11 * shine, 0xEAFFB0FF)

    def draw_glows(self, shapes: Layer, area: Rect) -> None:
        (x, y), (starts, _, speeds) = place_of(self._site.keep), self._specks
        shapes.add(self._prop_glows)
        shapes.glow(x, y - 14, 60, 0xFFAC5C70)
        for side in (-53, 53):
            shapes.glow(x + side, y - 76, 30 + 3 * sin(self._clock * 11 + side), 0xFF983890)
        for n in range(_FOG_BANKS if self._site.weather == "fog" else 0):
            drift = (starts[n] + self._clock * 0.012 * (1 + speeds[n])) % 1
            at = area.x + drift * area.w, area.y + (n + 0.5) / _FOG_BANKS * area.h
            shapes.glow(*at, 260, fade(0x9CC8D860, 4 * drift * (1 - drift)), squash=0.22, additive=0)
