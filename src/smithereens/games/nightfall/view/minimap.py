"""A stage in miniature, for the menus."""

from smithereens.games.nightfall.rules.land import land_of
from smithereens.games.nightfall.rules.light import moon_track
from smithereens.games.nightfall.rules.stage import FOREST, MARSH, WALL, WATER, Stage
from smithereens.games.nightfall.view.art import KEEP_ART, LANDMARKS, SCENERY
from smithereens.games.nightfall.view.ground import PALETTES
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import mix
from smithereens.kit.minimap import Minimap
from smithereens.ui.pen import Pen, cached_draw

_TERRAIN = {MARSH: 0x283C44FF, WATER: 0x38689CFF, FOREST: 0x1C4048FF, WALL: 0x28243CFF}
_MOON_TRACK = 0xC8DCFFFF
_EVENING = 0x1C2858FF


@cached_draw
def draw_minimap(pen: Pen, stage: Stage, area: Rect) -> None:
    land = land_of(stage)
    palette = PALETTES[stage.scenery]
    minimap = Minimap(pen.layer, (stage.width, stage.height), area)
    pen.layer.box(minimap.rect.grown(3), mix(palette.turf, _EVENING, 0.45), 8)
    for cell, terrain in land.cells.items():
        if terrain in _TERRAIN:
            minimap.cell(*cell, _TERRAIN[terrain], grow=1 / minimap.scale, radius=0.25)
    for x, y in land.points[::2]:
        minimap.disc(x, y, 0.42, mix(palette.road, _EVENING, 0.15))
    if stage.moon:
        minimap.path(moon_track(stage.moon)[::4], 0.2, _MOON_TRACK)
    buildings = [
        *((LANDMARKS["beacon-fire"], beacon) for beacon in land.beacons),
        *((KEEP_ART["keep"], door) for door in stage.keeps),
        *((SCENERY["gate"], road[0]) for road in stage.roads),
    ]
    for sprite, (column, row) in buildings:
        minimap.sprite(
            sprite, column + 0.5, row + 0.7, scale=1 / 58 if sprite is KEEP_ART["keep"] else 1 / 46
        )
