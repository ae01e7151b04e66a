"""A stage in miniature, for the menus."""

from smithereens.games.nightfall.rules.land import land_of
from smithereens.games.nightfall.rules.site import FOREST, MARSH, WALL, WATER, Site
from smithereens.games.nightfall.view.board import KEEP_ART, SCENERY
from smithereens.games.nightfall.view.ground import PALETTES
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import mix
from smithereens.ui.pen import Pen, cached_draw

_TERRAIN = {MARSH: 0x283C44FF, WATER: 0x38689CFF, FOREST: 0x1C4048FF, WALL: 0x28243CFF}
_EVENING = 0x1C2858FF


@cached_draw
def draw_minimap(pen: Pen, site: Site, rect: Rect) -> None:
    land, layer, palette = land_of(site), pen.layer, PALETTES[site.scenery]
    size = min(rect.w / site.width, rect.h / site.height)
    shown = Rect.around(rect.cx, rect.cy, size * site.width, size * site.height)
    layer.box(shown.grown(3), mix(palette.turf, _EVENING, 0.45), 8)
    for (column, row), terrain in land.cells.items():
        if terrain in _TERRAIN:
            cell = Rect(shown.x + column * size, shown.y + row * size, size, size)
            layer.box(cell.grown(1), _TERRAIN[terrain], size / 4)
    for x, y in land.points[::2]:
        layer.disc(shown.x + x * size, shown.y + y * size, size * 0.42, mix(palette.road, _EVENING, 0.15))
    places = [(SCENERY["gate"], road[0]) for road in site.roads] + [(KEEP_ART["keep"], site.keep)]
    for sprite, (column, row) in places:
        layer.sprite(sprite, shown.x + (column + 0.5) * size, shown.y + (row + 0.7) * size, size / 46)
