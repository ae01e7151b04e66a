"""The minimap's card."""

from collections.abc import Sequence
from math import sin

import numpy as np

from smithereens.core.geometry import Placed
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level import Layout
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.rules.walls import CELL, Walls
from smithereens.games.eyewall.view.art import MAGIC, SEAT_COLORS, STORM, THINGS
from smithereens.games.eyewall.view.ground import PALETTES
from smithereens.games.eyewall.view.guides import quarry_of
from smithereens.games.eyewall.view.hud_cache import Pens
from smithereens.games.eyewall.view.metronome import Metronome
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, shaded
from smithereens.gfx.layer import Floats, Layer
from smithereens.kit.minimap import Minimap
from smithereens.ui.hud import MARGIN
from smithereens.ui.layout import aligned, inset
from smithereens.ui.theme import ACCENT, DANGER, NAVY, TEXT

_PLAZA = 0x84848CFF
_WALL = 0xC8CCE0FF
_BUILDING = 0xD8A080FF
_RUIN = 0x40343CFF
_RIVER = 0x6C9CB0FF
_SURVEYS_A_SECOND = 1


class MinimapCard:
    """The land is drawn afresh once a second. Markers keep one size."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._file = layout.file
        self._ways = Layer()
        self._land = Layer()
        self._card: Rect | None = None
        self._surveys = Metronome(_SURVEYS_A_SECOND)

    def draw(self, pens: Pens, state: Realm, view: Rect) -> Rect:
        pen = pens.front
        card = aligned(inset(pen.context.area, right=MARGIN, bottom=56), 194, 140, "right", "bottom")
        layer = pen.layer
        time = pen.context.time
        minimap = Minimap(layer, self._file.size, card.grown(-8))
        if card != self._card:
            self._card = card
            self._ways = Layer()
            draw_ways(Minimap(self._ways, self._file.size, minimap.rect), self._layout)
        if self._surveys.is_due(time, card):
            self._land = Layer()
            _draw_land(Minimap(self._land, self._file.size, minimap.rect), state)
        pens.back.card(card, 14)
        pens.back.layer.add(self._ways)
        pens.back.layer.add(self._land)
        _draw_markers(minimap, state, time)
        minimap.outline_view(view)
        for storm in state.storms:
            eye = minimap.point(storm.x, storm.y)
            layer.disc(*eye, 8, NAVY)
            layer.sprite(
                STORM["funnel"], *eye, 0.34, color=SEAT_COLORS[storm.seat] if state.storms[1:] else TEXT
            )
        return card


def draw_ways(minimap: Minimap, layout: Layout) -> None:
    file = layout.file
    roads, streets, rivers = layout.ways
    palette = PALETTES[file.ground]
    minimap.layer.box(minimap.rect, shaded(palette.grass), 6)
    for paths, color in ((rivers, _RIVER), (roads, shaded(palette.road, 0.2)), (streets, _PLAZA)):
        for path in paths:
            minimap.path(path, 3 / minimap.scale, color)
    for x, y, radius in file.plazas:
        minimap.layer.disc(*minimap.point(x, y), min(radius * minimap.scale, 50), _PLAZA, squash=0.68)


def _draw_dots(minimap: Minimap, x: Floats, y: Floats, size: float, color: Color) -> None:
    rect = minimap.rect
    minimap.layer.batch(
        THINGS["cobble"], rect.x + x * minimap.scale, rect.y + y * minimap.scale, size / 18, color
    )


def _draw_walls(minimap: Minimap, walls: Walls) -> None:
    rows, columns = np.divmod(np.flatnonzero(np.frombuffer(walls.tiers, np.uint8)), walls.columns)
    _draw_dots(
        minimap, (columns + 0.5) * CELL, (rows + 0.5) * CELL, max(2, 1.6 * CELL * minimap.scale), _WALL
    )


def _draw_all(minimap: Minimap, things: Sequence[Placed], color: Color) -> None:
    places = np.array([(each.x, each.y) for each in things]).reshape(-1, 2)
    _draw_dots(minimap, places[:, 0], places[:, 1], 2 + 80 * minimap.scale, color)


def _draw_land(minimap: Minimap, state: Realm) -> None:
    _draw_walls(minimap, state.walls)
    _draw_all(minimap, [each for each in state.buildings if not each.stands], _RUIN)
    _draw_all(minimap, [each for each in state.buildings if each.stands], _BUILDING)


def draw_plan(minimap: Minimap, layout: Layout) -> None:
    """A level as it begins, for a menu."""
    draw_ways(minimap, layout)
    _draw_walls(minimap, layout.walls)
    buildings = [each for each in layout.things if KINDS[each.kind].role == "building"]
    _draw_all(minimap, buildings, _BUILDING)
    _draw_all(minimap, [each for each in layout.things if each.group.goal], ACCENT)


def _draw_markers(minimap: Minimap, state: Realm, time: float) -> None:
    blink = 3.2 + 1.3 * sin(time * 5)
    for objective in quarry_of(state):
        minimap.layer.disc(*minimap.point(objective.x, objective.y), blink, ACCENT)
    for each in state.creatures:
        if KINDS[each.kind].role == "defender":
            minimap.layer.disc(*minimap.point(each.x, each.y), 2.1, MAGIC if each.ward else DANGER)
