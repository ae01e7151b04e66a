"""A fort through the real screens: what is asked before it is replaced, and what help earns."""

import pytest

from smithereens.core.game import Level
from smithereens.games.slingers.progress import PROGRESS
from smithereens.games.slingers.screens.play import start_fort
from smithereens.games.slingers.screens.results import SiegeResults
from smithereens.games.slingers.session import SESSIONS
from smithereens.games.slingers.ui import UI
from smithereens.games.slingers.view.art import BITS
from smithereens.kit.confirm import ConfirmMenu
from smithereens.kit.pause import PauseMenu
from smithereens.kit.results import HELPED_REMARK
from smithereens.profile.progress import Record
from tests.games.slingers.forts import LEAN_TO
from tests.support.player import Player

LEVEL_2 = Level("level-2")


def begin(player, level=LEVEL_2):
    player.open_card("slingers")
    start_fort(player.context, level)
    player.wait(0.5)


def leave(player):
    player.press("Escape")
    player.choose("Save and quit")


def on_disk(player):
    return [SESSIONS.summary(each).words for each in SESSIONS.suspended(Player(player.home).context.profile)]


def progress(player):
    return Player(player.home).context.profile.open(PROGRESS).value


def watch_the_solution(player):
    player.press("Escape")
    player.choose("Watch the solution")
    player.until(lambda: isinstance(player.screen, PauseMenu))
    player.choose("Resume")


def win(player):
    player.play_as_the_bot_would()
    player.until(lambda: isinstance(player.screen, SiegeResults))
    player.wait(0.5)


def test_another_fort_asks_before_it_replaces_one_where_a_bird_has_flown(player):
    begin(player)
    player.press("Space")
    leave(player)
    player.choose("The isles")
    player.press("Return")
    assert isinstance(player.screen, ConfirmMenu)
    assert player.sees("Fort 2")
    player.choose("Keep it")
    assert on_disk(player) == ["Fort 2"]
    player.press("Return")
    player.choose("Start afresh")
    leave(player)
    assert on_disk(player) == ["Fort 1"]


def test_a_fort_where_no_bird_has_flown_is_replaced_unasked(player):
    begin(player)
    leave(player)
    player.choose("The isles")
    player.press("Return")
    assert player.state.level_id == "level-1"


def test_an_own_fort_and_the_campaign_each_keep_their_match(player):
    begin(player, Level("lean-to.toml", LEAN_TO))
    player.press("Space")
    leave(player)
    player.choose("Play the campaign")
    leave(player)
    assert on_disk(player) == ["Lean-to", "Fort 1"]


@pytest.mark.parametrize("keys", [["R"], ["Escape", "Down", "Return"]])
def test_restart_is_instant(player, keys):
    begin(player)
    player.press("Space", *keys)
    assert (player.screen, player.state.shots) == (player.play_screen, ())
    assert on_disk(player) == ["Fort 2"]


def test_the_solution_is_help_for_the_try_in_hand_even_in_a_second_copy(player):
    begin(player)
    watch_the_solution(player)
    again = Player(player.home)
    again.open_card("slingers")
    again.choose("Resume")
    win(again)
    assert again.sees(HELPED_REMARK)
    assert progress(again).record("level-2") == Record(cleared=True)
    again.choose("Next fort")
    win(again)
    assert progress(again).record("level-3").stars == 3


def test_the_solution_is_help_through_restarts_until_the_fort_falls(player):
    begin(player)
    watch_the_solution(player)
    player.press("R", "R")
    win(player)
    assert progress(player).record("level-2") == Record(cleared=True)
    player.choose("Try again")
    win(player)
    assert progress(player).record("level-2").stars == 3


def test_the_solution_is_still_help_after_quitting_and_starting_the_fort_afresh(player):
    begin(player)
    watch_the_solution(player)
    leave(player)
    again = Player(player.home)
    again.context.push(UI.title(again.context, UI))
    start_fort(again.context, LEVEL_2)
    win(again)
    assert progress(again).record("level-2") == Record(cleared=True)
    again.choose("Try again")
    win(again)
    assert progress(again).record("level-2").stars == 3


def test_the_solution_at_the_results_is_help_for_the_next_try(player):
    begin(player)
    win(player)
    results = player.screen
    player.choose("Solution")
    player.until(lambda: player.screen is results)
    player.choose("Try again")
    win(player)
    assert player.sees(HELPED_REMARK)


def test_a_restart_does_not_hand_on_the_bots_aim(player):
    begin(player)
    usual_aim = player.state.aim
    player.press("F2")
    player.until(lambda: player.state.shots)
    player.press("R")
    player.wait(0.5)
    assert player.state.aim == usual_aim


@pytest.mark.parametrize("helped", [False, True])
def test_the_results_show_only_stars_that_are_earned(player, helped):
    begin(player)
    if helped:
        watch_the_solution(player)
    win(player)
    player.wait(1.5)
    assert any(BITS["big-star"] in layer.pictures for layer in player.app.draw().hud) != helped


def test_the_lesson_on_looking_about_shows_left_and_right(player):
    begin(player, Level("level-1"))
    player.press("Space")
    player.until(lambda: player.sees("Look about"))
    assert player.words() & set("WASD") == {"A", "D"}


def test_the_solution_after_a_win_takes_nothing_from_it(player):
    begin(player)
    win(player)
    results = player.screen
    player.choose("Solution")
    player.until(lambda: player.screen is results)
    assert player.sees("A new best!")


def test_a_bird_that_the_bot_launched_has_yet_to_be_met(player):
    begin(player, Level("level-4"))
    player.press("F2")
    player.until(lambda: player.state.shots)
    player.press("F2")
    player.until(lambda: player.state.loaded)
    player.wait(0.5)
    assert (player.sees("Zippy"), player.sees("Wren")) == (True, False)
    player.press("Space")
    assert progress(player).seen == ("zippy",)
