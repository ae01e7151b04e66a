"""A yard in miniature, for a level's preview and for the shop's demonstrations."""

from itertools import groupby

from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.dirt import AIR
from smithereens.games.scorched.rules.settings import BiomeName
from smithereens.games.scorched.rules.state import DOME_RADIUS, HEIGHT, Point, Tank, Yard, heading
from smithereens.games.scorched.view import art
from smithereens.games.scorched.view.biome_looks import BIOME_LOOKS
from smithereens.games.scorched.view.camera import CELL
from smithereens.games.scorched.view.ordnance import trail_color
from smithereens.games.scorched.view.props import FIND_ART
from smithereens.games.scorched.view.tanks import SHIELD_COLORS, draw_body
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, fade
from smithereens.kit.minimap import Minimap
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import TEXT

_BARREL_CELLS = 2.4


class Miniature:
    """Shows the bottom left of the field, `size` cells across and up, as large as fits in `area`."""

    def __init__(self, pen: Pen, area: Rect, size: tuple[int, int]) -> None:
        self._pen = pen
        self._area = area
        self._size = size
        self.map = Minimap(pen.layer, size, area)

    def point(self, x: float, y: float) -> Point:
        return self.map.point(x, self._size[1] - y)

    def shows(self, x: float, y: float) -> bool:
        return 0 <= x <= self._size[0] and 0 <= y <= self._size[1]

    def draw(self, yard: Yard) -> None:
        layer = self._pen.layer
        width, height = self._size
        art_scale = self.map.scale / CELL
        _draw_ground(self._pen, self._area, self._size, yard.dirt, yard.biome)
        for find in yard.finds:
            layer.sprite(FIND_ART[find.kind][0], *self.point(find.x + 0.5, find.y + 0.5), 1.3 * art_scale)
        for tank in yard.living:
            self._draw_tank(tank, 1.15 * art_scale)
        if yard.water:
            self.map.box(Rect(0, height - yard.water, width, yard.water), art.WATER_TOP)
        for flow in yard.flows:
            burns = WEAPONS[flow.weapon].family == "napalm"
            for x, y in [*flow.pool, *((drop.x, drop.y) for drop in flow.drops)]:
                if self.shows(x + 1, y + 1):
                    self.map.cell(x, height - y - 1, art.FIRELIGHT if burns else art.THROWN_DIRT)
        for trace in yard.traces:
            for point in trace.points[::2]:
                if self.shows(*point):
                    layer.disc(*self.point(*point), 1, fade(WHITE, 0.7))
        for shell in yard.shells:
            if self.shows(shell.x, shell.y):
                layer.disc(*self.point(shell.x, shell.y), 3, WHITE, bottom=trail_color(shell))

    def _draw_tank(self, tank: Tank, scale: float) -> None:
        layer = self._pen.layer
        feet = self.point(tank.x + 0.5, tank.y)
        if tank.role == "fire":
            layer.sprite(art.SHELLS["flame"], *feet, 2.2 * scale)
        elif tank.role == "dummy":
            layer.sprite(art.PROPS["dummy"], *feet, scale)
        else:
            x, y = tank.pivot
            ux, uy = heading(tank.angle)
            layer.line(self.point(x, y), self.point(x + ux * _BARREL_CELLS, y + uy * _BARREL_CELLS), 2, TEXT)
            draw_body(layer, *feet, tank.seat, art.color_of(tank), scale=scale)
        if tank.shield:
            layer.disc(
                *self.point(*tank.centre), DOME_RADIUS * self.map.scale, fade(SHIELD_COLORS[tank.shield], 0.4)
            )


@cached_draw
def _draw_ground(pen: Pen, area: Rect, size: tuple[int, int], dirt: bytes, biome: BiomeName) -> None:
    minimap = Minimap(pen.layer, size, area)
    look = BIOME_LOOKS[biome]
    width, height = size
    pen.layer.box(minimap.rect, look.sky[0], bottom=look.sky[1])
    for x in range(width):
        top = height
        for material, cells in groupby(dirt[x * HEIGHT : x * HEIGHT + height]):
            run = len(list(cells))
            top -= run
            if material != AIR:  # Runs overlap a little, so that no seam shows.
                minimap.box(
                    Rect(x, top, 1.2 if x < width - 1 else 1, min(run + 0.2, height - top)),
                    look.materials[material],
                )
