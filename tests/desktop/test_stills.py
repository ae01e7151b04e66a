"""What the renderer keeps from one frame to the next looks just like what it would draw."""

import numpy as np
import pytest

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import ICONS


def frame_of(words, zoom, steady):
    frame = Frame((1280, 720))
    layer = frame.hud_layer(Camera(zoom, 13, -7))
    layer.steady = steady
    layer.box(Rect(-40, -20, 200, 90), 0xFF8040C0, 14, soft=12)
    layer.box(Rect(300, 100, 200, 30), 0x40FF80FF, stroke=18, angle=0.6)
    layer.arc(200, 300, 70, 22, 0xFFFFFFFF, squash=0.7)
    layer.line((420, 420), (1400, 800), 24, 0x80A0FFFF, tail=(40, 0xFF0000FF))
    layer.glow(600, 200, 60, 0xFFC060FF)
    layer.sprite(ICONS["star"], 100, 420, 4, 1.0)
    layer.text(words, 700, 60, 40, 0xFFFFFFFF, "heading", "right", outline=(3, 0x800000FF))
    return frame


@pytest.mark.parametrize("zoom", [0.8, 1.5])
def test_a_steady_layer_looks_the_same_before_and_after_it_is_kept_and_when_it_changes(canvas, zoom):
    wanted = {words: canvas.pixels(frame_of(words, zoom, False)) for words in ("8", "A longer line")}
    for words in [*wanted, "8"]:
        for _ in range(6):
            assert np.abs(canvas.pixels(frame_of(words, zoom, True)) - wanted[words]).max() <= 2


def test_the_light_map_follows_a_light_that_is_moved_in_place(canvas):
    frame = Frame((1280, 720), ambient=0x101010FF, lights=Layer())
    layer = frame.world_layer(Camera())
    layer.lit = 1.0
    layer.disc(300, 300, 10, 0xFFFFFFFF)
    seen = []
    for x in (300, 300, 900, 300):
        frame.lights.quads.clear()
        frame.lights.disc(x, 300, 100, 0x808080FF)
        seen.append(canvas.pixels(frame)[300, 300, 0] > 200)
    assert seen == [True, True, False, True]
