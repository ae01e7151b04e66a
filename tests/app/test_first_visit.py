"""What somebody who has never played is shown: the launcher's demo, and titles that grow."""

import pytest

from smithereens.core.game import ticks
from smithereens.games import load_ui
from smithereens.kit.title import TitleScreen
from tests.support.player import Player

ENDLESS_MODES = {
    "tanks": "The Toy Box",
    "scorched": "Grand Tour",
    "slingers": "The Voyage",
    "nightfall": "The Long Night",
    "eyewall": "The Long Storm",
}


@pytest.fixture
def idler(home):
    player = Player(home, live_demo=True)
    """Somebody who has left the launcher alone."""
    player.wait(10)
    return player


def test_a_launcher_that_is_left_alone_shows_its_demo_until_the_mouse_moves(idler):
    assert idler.sees("Live demo: Toy Tanks")
    assert not idler.sees("Nightfall")
    assert idler.app.draw().veil == 0
    idler.point(5, 5)
    idler.wait(0.2)
    assert idler.sees("Nightfall")


def test_a_touch_on_the_demo_only_brings_the_cards_back(idler):
    card = idler.pixel_of(idler.launcher.widgets()[2])
    for opens in (False, True):
        idler.finger("down", *card)
        idler.finger("up", *card)
        idler.wait(0.2)
        assert isinstance(idler.screen, TitleScreen) == opens


def test_confirm_plays_the_game_whose_demo_is_showing_and_the_cards_are_back_afterwards(idler):
    idler.press("Return")
    assert idler.screen.ui.game.id == "tanks"
    idler.press("Escape")
    assert idler.sees("Nightfall")


@pytest.mark.parametrize(("game", "mode"), ENDLESS_MODES.items())
def test_a_title_has_its_endless_mode_once_a_level_is_won(player, game, mode):
    player.open_card(game)
    assert player.sees("more appears here")
    assert not player.sees(mode)
    player.clear_first_level(game)
    assert player.sees(mode)
    assert not player.sees("more appears here")


@pytest.mark.parametrize("confirm", ["Return", "pad:a"])
def test_the_third_press_leaves_a_first_shop_for_the_first_shot(player, confirm):
    player.press("Right", confirm, confirm)
    player.wait(0.3)
    assert player.sees("You need buy nothing yet")
    player.press(confirm)
    player.wait(0.2)
    assert (player.state.phase, player.state.tanks[0].stock) == ("aim", {})


def test_a_pad_that_does_as_nightfalls_lessons_say_builds_a_crossbow(player):
    player.open_card("nightfall")
    player.press("pad:a", "pad:rb")
    assert player.sees("Take a crossbow first")
    player.press("pad:rb")
    assert player.sees("Build it on the grass")
    player.press("pad:a")
    assert [tower.kind for tower in player.state.towers.values()] == ["crossbow"]


def test_a_title_that_has_gained_a_continue_has_its_focus_there(player):
    player.open_card("tanks")
    player.choose("Versus", "Start")
    player.wait(0.5)
    player.press("Escape")
    player.choose("Save and quit")
    while not isinstance(player.screen, TitleScreen):
        player.press("Escape")
    assert player.screen.widgets()[player.screen.focus].label == "Continue"


def test_the_trophies_open_on_the_game_that_was_last_chosen(player):
    player.open_card("nightfall")
    player.choose("Back", "Trophies")
    assert player.sees(load_ui("nightfall").honours.trophies[0].name)


def test_scorched_yard_tells_a_mouse_that_it_can_aim(player):
    player.open_card("scorched")
    player.choose("Career")
    player.click(*player.pixel_of(player.screen.widgets()[0]))
    player.wait(1)
    assert player.sees("or drag on the field")


def test_a_title_whose_play_has_become_a_continue_has_its_focus_there(player):
    player.press("Return", "Down", "Return", "Return")
    player.press("Escape", "Up", "Return")
    assert player.sees("Mission 1, with 3 tanks")
    assert player.screen.widgets()[player.screen.focus].label == "Continue"


def test_a_long_storm_that_is_left_is_the_first_thing_on_the_title_and_its_end_gives_the_records(player):
    player.clear_first_level("eyewall")
    player.open_card("eyewall")
    player.choose("The Long Storm", "Raise the storm")
    player.press("Escape", "Up", "Return", "Return")
    assert player.play_screen.session.run.is_long_storm
    player.play_screen.match.play_out(ticks(5))
    player.state.storms[0].energy = -100
    player.play_screen.match.play_out()
    player.play_screen.pause()
    assert player.sees("Your longest storm yet!")


@pytest.mark.parametrize(
    ("menu", "has_cash"), [("Firing range", False), ("Career", False), ("Grand Tour", True)]
)
def test_scorched_yard_shows_cash_only_where_there_is_a_shop(player, menu, has_cash):
    player.clear_first_level("scorched")
    player.open_card("scorched")
    player.choose(menu)
    if menu == "Career":
        player.press("Return")
    assert player.screen is player.play_screen
    assert bool({"$0", "$10,000"} & player.words()) == has_cash


def test_a_lesson_shows_a_key_beside_a_mouse_button(player):
    player.press("Return", "Return")
    player.hold("W")
    player.hold("Q")
    player.until(lambda: player.sees("Fire. A shell bounces"))
    assert "F" in player.words()
