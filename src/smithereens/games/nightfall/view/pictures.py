"""The picture of anything that a menu or a card names: a tower, an enemy, or one of the HUD's sprites."""

from smithereens.games.nightfall.rules.roster import ENEMIES, TOP_LEVEL, TOWERS
from smithereens.games.nightfall.view.art import TOWER_ART
from smithereens.games.nightfall.view.rigs import draw_portrait, rigs
from smithereens.games.nightfall.view.towers import draw_tower
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer

_TALLEST_TOWER = 86


def draw_picture(layer: Layer, name: str, area: Rect) -> None:
    size = min(area.w, area.h)
    if name in TOWERS:
        draw_tower(layer, name, TOP_LEVEL - 1, (area.cx, area.cy + 0.36 * size), zoom=size / _TALLEST_TOWER)
    elif name in ENEMIES:
        draw_portrait(layer, name, area.cx, area.cy, min(size, 2 * rigs()[name].height + 20))
    else:
        bounds = TOWER_ART[name].bounds
        scale = min(2.2, 0.7 * size / bounds.h)
        layer.sprite(TOWER_ART[name], area.cx - bounds.cx * scale, area.cy - bounds.cy * scale, scale)
