"""The real program, in a real window, with real key and mouse events."""

import pytest

from smithereens.core.codec import digest
from smithereens.core.trig import DEGREE, bearing, swing
from smithereens.games.tanks.view.camera import aloft, camera_for
from tests.support.player import Player


def test_from_the_launcher_into_a_mission_and_back_to_it_after_quitting(desk):
    desk.start()
    desk.key("Return", "Return")
    start = desk.play_until("tanks", lambda state: state.fight_ticks > 0).tanks[0]

    def drives_down():
        desk.xdotool("keydown", "s", "sleep", 0.2, "keyup", "s")
        return desk.peek("tanks").tanks[0].y > start.y + 0.5

    desk.until(drives_down)
    desk.click(100, 100)
    desk.settle()
    desk.play_until("tanks", lambda state: state.tanks[0].shots == 1)
    desk.key("Escape")
    desk.settle()
    left = desk.shelved("tanks")
    desk.key("Up", "Return", "Escape", "Escape", "Escape")
    assert desk.ends_cleanly()

    desk.start()
    desk.key("Return")
    desk.settle()
    assert digest(desk.shelved("tanks")) == digest(left)
    desk.key("Return")
    assert desk.play_until("tanks", lambda state: state.tick > left.tick).tanks[0].shots == 1


@pytest.mark.parametrize("size", [(800, 900), (1700, 600)])
def test_the_turret_points_at_what_is_under_the_pointer_in_a_resized_window(desk, size, tmp_path):
    desk.start("play", "tanks", "--level", "arena-1", "--bots", "idle", size=size)
    state = desk.peek("tanks")
    camera, tank = camera_for(Player(tmp_path / "twin", size).context, state.table), state.tanks[0]
    for x, y in ((6.0, 12.0), (20.0, 4.0)):
        desk.point(*camera.to_screen(*aloft(x, y)))
        wanted = bearing(x - tank.x, y - tank.y)
        aimed = desk.play_until("tanks", lambda now, before=tank: now.tanks[0].turret != before.turret)
        tank = aimed.tanks[0]
        assert abs(swing(tank.turret, wanted)) <= DEGREE // 2
