"""The real program, in a real window, with real mouse events."""

import pytest

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.slingers.rules.flight import SLING_X, SLING_Y, Shot
from smithereens.games.slingers.view.cast import pouch_at
from tests.support.player import Player


@pytest.mark.parametrize("size", [(800, 900), (1700, 600)])
def test_the_bird_is_grabbed_pulled_and_loosed_in_a_resized_window(desk, tmp_path, size):
    scene = Player(tmp_path / "twin", size).play(Setup("slingers", Level("level-5"), 1, (PERSON,))).scene
    camera = scene.camera
    desk.start("play", "slingers", "--level", "level-5", size=size)

    def drag_to(x, y):
        desk.point(*camera.to_screen(SLING_X, -SLING_Y))
        desk.xdotool("mousedown", 1)
        desk.point(*camera.to_screen(SLING_X - 60, 40 - SLING_Y))
        desk.point(*camera.to_screen(x, -y))
        desk.xdotool("mouseup", 1)
        desk.settle()

    drag_to(SLING_X, SLING_Y)
    assert desk.play_until("slingers", lambda state: state.tick > 0).shots == ()
    desk.settle()
    drag_to(*pouch_at(Shot(150, 900), scene.rig.pull_length))
    state = desk.play_until("slingers", lambda state: state.score > 0)
    [shot] = state.shots
    assert (shot.angle, shot.pull, state.taut) == (
        pytest.approx(150, abs=9),
        pytest.approx(900, abs=16),
        False,
    )
