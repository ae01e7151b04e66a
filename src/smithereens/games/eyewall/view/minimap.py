"""The minimap's card."""

from math import sin

from smithereens.games.eyewall.rules.kinds import KINDS, KNIGHT
from smithereens.games.eyewall.rules.level_file import LevelFile
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.rules.walls import CELL
from smithereens.games.eyewall.view.art import MAGIC, STORM
from smithereens.games.eyewall.view.ground import LANDS
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import shaded
from smithereens.gfx.layer import Layer
from smithereens.kit.minimap import Minimap
from smithereens.ui.hud import MARGIN
from smithereens.ui.layout import aligned, inset
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, NAVY

_PLAZA = 0x84848CFF
_WALL = 0xC8CCE0FF
_BUILDING = 0xD8A080FF
_RUIN = 0x40343CFF


class MinimapCard:
    """The land is drawn once, and again when a wall or a building falls. Markers keep one size."""

    def __init__(self, file: LevelFile) -> None:
        self._file = file
        self._land = Layer()
        self._land_key: object = None

    def draw(self, pen: Pen, state: Realm, view: Rect) -> Rect:
        card = aligned(inset(pen.context.area, right=MARGIN, bottom=56), 194, 140, "right", "bottom")
        layer = pen.layer
        minimap = Minimap(layer, self._file.size, card.grown(-8))
        key = card, state.walls.tiers, [building.stands for building in state.buildings]
        if key != self._land_key:
            self._land_key = key
            self._land = Layer()
            self._draw_land(Minimap(self._land, self._file.size, minimap.rect), state)
        pen.card(card, 14)
        layer.add(self._land)
        blink = 3.2 + 1.3 * sin(pen.context.time * 5)
        for body in state.bodies:
            if body.goal is not None:
                layer.disc(*minimap.point(body.x, body.y), blink, ACCENT)
            if KINDS[body.kind].role == "defender":
                layer.disc(*minimap.point(body.x, body.y), 2.1, DANGER if body.kind == KNIGHT else MAGIC)
        minimap.outline_view(view)
        eye = minimap.point(state.storm.x, state.storm.y)
        layer.disc(*eye, 8, NAVY)
        layer.sprite(STORM["funnel"], *eye, 0.34)
        return card

    def _draw_land(self, minimap: Minimap, state: Realm) -> None:
        file = self._file
        land = LANDS[file.ground]
        minimap.layer.box(minimap.rect, shaded(land.grass), 6)
        for road in file.roads:
            minimap.path(road, 3 / minimap.scale, shaded(land.road, 0.2))
        for x, y, radius in file.plazas:
            minimap.layer.disc(*minimap.point(x, y), min(radius * minimap.scale, 50), _PLAZA, squash=0.68)
        for cell in state.walls.within(0, 0, max(file.size)):
            minimap.disc(*state.walls.centre(cell), 0.7 * CELL, _WALL)
        for building in state.buildings:
            marker = Rect.around(*minimap.point(building.x, building.y), 7, 5.5)
            minimap.layer.box(marker, _BUILDING if building.stands else _RUIN, 1.5)
