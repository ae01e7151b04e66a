"""The lessons of each game's first level, followed to the letter on each device."""

import pytest

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.scorched.screens import panel
from tests.games.scorched.playing import aiming


def test_toy_tanks_goes_on_from_a_small_turn_and_one_shot_and_shows_keys_to_somebody_with_no_mouse(player):
    player.press("Return", "Return")
    player.hold("D")
    player.until(lambda: player.state.fight_ticks > 45)
    player.release("D")
    player.hold("Q")
    player.wait(0.2)
    player.release("Q")
    assert player.sees("Fire. A shell bounces")
    player.press("F")
    assert player.sees("Lay a mine") and "F" in player.words()


def test_eyewall_shows_the_key_that_hurls_until_the_mouse_moves(player):
    player.play(Setup("eyewall", Level("market"), 1, (PERSON,), {"story": "off"}))
    player.until(lambda: player.state.clock > 0)
    assert player.sees("Left Shift")
    player.point(300, 300)
    player.wait(0.3)
    assert not player.sees("Left Shift")


def test_nightfall_shows_how_to_move_a_cursor_that_no_mouse_moves(player):
    player.press("Right", "Right", "Right", "Return", "Return", "2")
    assert {"W", "A", "S", "D", "E"} <= player.words()
    player.point(300, 300)
    assert player.sees("Build it on the grass") and "W" not in player.words()


def lessons_after_one_shot(player, level):
    screen = player.play(Setup("scorched", Level(level), 1, (PERSON,)))
    player.until(lambda: screen.gunner)
    player.press("Space")
    player.wait(0.2)
    player.until(lambda: screen.gunner)


@pytest.mark.parametrize(("level", "has_bigger"), [("two-for-one", False), ("wind-sock", True)])
def test_scorched_yard_says_to_load_something_bigger_only_if_there_is(player, level, has_bigger):
    lessons_after_one_shot(player, level)
    player.press("T", "C")
    player.wait(2.1)
    assert player.sees("Load something bigger") == has_bigger


def test_scorched_yard_tells_a_finger_what_to_tap(player):
    lessons_after_one_shot(player, "two-for-one")
    player.finger("up", 0, 0)
    assert player.sees("Tap a tank")
    player.finger("down", *panel.cards_in(player.context.area).mark[:2])
    player.finger("up", 0, 0)
    assert player.sees("Tap Correct")


def tap(player, x, y):
    player.finger("down", x, y)
    player.finger("up", x, y)
    player.wait()


@pytest.mark.parametrize(
    ("game", "level"), [("slingers", "level-1"), ("nightfall", "dusk-meadow"), ("scorched", "downhill")]
)
def test_a_finger_that_just_misses_the_pause_button_pauses(player, game, level):
    screen = player.play(Setup(game, Level(level), 1, (PERSON,)))
    player.wait(0.5)
    player.app.draw()
    tap(player, 1270, 72)
    assert player.screen is not screen and player.sees("Paused")


def test_a_finger_that_lands_just_over_one_of_scorched_yards_items_uses_it(player):
    _, gunner, _ = aiming(player)
    gunner.tank.stock = {"contact_trigger": 1}
    [button] = panel.item_buttons(player.context.area, 1)
    tap(player, button.cx, button.y - 25)
    assert gunner.trigger
