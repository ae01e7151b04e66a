"""A fort in miniature, for the menus."""

from functools import lru_cache

from smithereens.games.slingers.rules.flight import Flight
from smithereens.games.slingers.rules.fort import Fort
from smithereens.games.slingers.rules.pieces import first_poses
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.view import hud
from smithereens.games.slingers.view.camera import extent
from smithereens.games.slingers.view.elements import draw_pools
from smithereens.games.slingers.view.fort import FortView
from smithereens.games.slingers.view.looks import Isle
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import lit, mix
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.palette import shrunk
from smithereens.ui import layout
from smithereens.ui.pen import Pen
from smithereens.ui.theme import MUTED

_SOIL = 20


@lru_cache(maxsize=2)
def _model(fort: Fort, isle: Isle) -> Layer:
    layer = Layer()
    view = FortView(Siege(fort, first_poses(fort)), isle, on_a_card=True)
    view.draw(layer, blend=1, bird=Flight(0, 0, 0, 0), gloating=False, clock=1)
    draw_pools(layer, fort, depth=_SOIL * 2)
    return layer


def draw_postcard(pen: Pen, area: Rect, fort: Fort, isle: Isle, words: str) -> None:
    """Draws a fort over its name, its birds and some words."""
    picture, name, tip = layout.split_rows(area, 248, 56, 16)
    soil = layout.aligned(picture, layout.FILL, _SOIL, down="bottom")
    pen.layer.box(picture, mix(isle.sea[1], isle.sea[0], 0.3), 14, bottom=lit(isle.sea[0]))
    pen.layer.box(soil, isle.rock, 8, bottom=isle.bedrock)
    pen.text(fort.name, name.x, name.cy, 26, fit=name.w - 12 - 42 * len(fort.birds[:6]))
    pen.text(words, tip.x, tip.cy, 17, MUTED, "body", fit=tip.w)
    for number, bird in enumerate(reversed(fort.birds[:6])):
        hud.draw_portrait(pen, bird, name.right - 18 - 42 * number, name.cy, 18)
    covered = extent(fort).grown(14)
    zoom = min(0.8, picture.w / covered.w, (picture.h - _SOIL) / covered.h)
    outer = pen.layer.camera
    origin = outer.to_screen(soil.cx - covered.cx * zoom, soil.y)
    layer = pen.frame.hud_layer(Camera(zoom * outer.zoom, *origin))
    layer.art_zoom = 0.6 * outer.zoom
    layer.add(_model(fort, isle))


def draw_miniature(pen: Pen, area: Rect, fort: Fort, isle: Isle) -> None:
    """Draws a fort alone, small enough for a row of a list."""
    pen.layer.box(area, mix(isle.sea[1], isle.sea[0], 0.3), 6, bottom=lit(isle.sea[0]))
    covered = extent(fort).grown(14)
    picture = Rect(covered.x, -covered.bottom, covered.w, covered.h + 2 * _SOIL)
    shrunk(picture, lambda layer: layer.add(_model(fort, isle)))(pen.layer, area)
