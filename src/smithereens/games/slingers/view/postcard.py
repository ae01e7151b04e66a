"""A fort in miniature, for the menus."""

from functools import lru_cache

from smithereens.games.slingers.rules.level import Block, Fort
from smithereens.games.slingers.rules.pieces import first_poses
from smithereens.games.slingers.view import blocks, cast, hud
from smithereens.games.slingers.view.isles import Isle
from smithereens.games.slingers.view.lens import extent
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import lit, mix
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.ui.pen import Pen
from smithereens.ui.theme import MUTED

_SOIL = 20
_CALM = cast.Mood((0, 0), False, 9)


@lru_cache(maxsize=2)
def _model(fort: Fort, isle: Isle) -> Layer:
    layer = Layer()
    blocks.draw_rocks(layer, fort, isle)
    for pose in first_poses(fort):
        if isinstance(plan := fort.piece(pose.piece), Block):
            if plan.rope:
                blocks.draw_rope(layer, plan, (pose.x, pose.y), 0)
            blocks.draw_block(layer, plan, pose.x, pose.y, pose.angle, pose.hp)
        else:
            cast.draw_imp(layer, plan.kind, 0, (pose.x, pose.y), 0, pose.hp, _CALM, 1)
    return layer


def draw_postcard(frame: Frame, pen: Pen, panel: Rect, fort: Fort, isle: Isle) -> None:
    """In the top 360 of a panel, with its name and its birds."""
    picture, covered = Rect(panel.x + 16, panel.y + 16, panel.w - 32, 256), extent(fort).grown(14)
    pen.layer.box(picture, mix(isle.sea[1], isle.sea[0], 0.3), 14, bottom=lit(isle.sea[0]))
    pen.layer.box(picture._replace(y=picture.bottom - _SOIL, h=_SOIL), isle.rock, 8, bottom=isle.bedrock)
    pen.text(fort.name, panel.x + 24, panel.y + 300, 26, fit=panel.w - 60 - 42 * len(fort.birds[:6]))
    pen.text(fort.hint, panel.x + 24, panel.y + 336, 17, MUTED, "body", fit=panel.w - 48)
    for number, bird in enumerate(reversed(fort.birds[:6])):
        hud.draw_portrait(pen, bird, panel.right - 38 - 42 * number, panel.y + 300, 18)
    zoom, outer = min(0.8, picture.w / covered.w, (picture.h - _SOIL) / covered.h), pen.layer.camera
    origin = outer.to_screen(picture.cx - covered.cx * zoom, picture.bottom - _SOIL)
    frame.hud.append(layer := Layer(Camera(zoom * outer.zoom, *origin), 0.6 * outer.zoom))
    layer.add(_model(fort, isle))
