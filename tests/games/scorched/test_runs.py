"""A game through the real screens: what is asked before it is lost, and what help earns."""

import shutil

import pytest

from smithereens.core.game import PERSON, TICK_RATE
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.screens.scoreboard import Scoreboard
from smithereens.games.scorched.session import SESSIONS
from smithereens.games.scorched.ui import UI
from smithereens.kit.confirm import ConfirmMenu
from smithereens.profile.progress import Record
from tests.games.scorched.playing import aiming, choose, next_turn, skip_the_lessons
from tests.games.scorched.test_stored import FIXTURES
from tests.support.player import Player
from tests.support.released import install

LATE_GAME = "Round 4 of 4 on Random"


def on_disk(player):
    return [SESSIONS.summary(each).words for each in SESSIONS.suspended(Player(player.home).context.profile)]


def progress(player):
    return Player(player.home).context.profile.open(PROGRESS).value


def new_game(player):
    player.choose("New game", "Start")


def own_land(player):
    folder = player.context.profile.folders.levels("scorched")
    folder.mkdir(parents=True)
    shutil.copy(FIXTURES / "level-1.toml", folder)
    player.choose("Your levels", "The Arch")


def restart(player):
    player.choose("Continue", "Restart")


@pytest.mark.parametrize(
    ("begin", "yes", "then"),
    [
        (new_game, "Start afresh", "Round 1 of 4 on Random"),
        (own_land, "Start afresh", "Round 1 of 4 on The Arch"),
        (restart, "Restart", "Round 1 of 4 on Random"),
    ],
)
def test_a_game_in_its_fourth_round_is_named_before_it_is_lost(home, begin, yes, then):
    player = Player(install(home, "scorched", "late-round"))
    UI.open_title(player.context)
    begin(player)
    assert isinstance(player.screen, ConfirmMenu)
    assert player.sees(LATE_GAME)
    player.press("Return")
    assert on_disk(player) == [LATE_GAME]
    player.press("Return")
    player.choose(yes)
    player.press("Escape")
    assert on_disk(player) == [then]


def test_play_asks_about_a_game_that_another_copy_has_left_since_the_title_opened(player):
    player.open_card("scorched")
    install(player.home, "scorched", "late-round")
    player.widget("Play").confirm()
    assert player.screen.losses == [LATE_GAME]


@pytest.mark.parametrize(
    ("presses", "asks"), [((), False), (("N",), False), (("Return",), True), (("N", "Space"), True)]
)
def test_restart_asks_once_anything_has_been_bought_or_fired(player, presses, asks):
    skip_the_lessons(player)
    player.open_card("scorched")
    player.choose("Play")
    player.wait(0.3)
    player.press(*presses, "Escape")
    player.choose("Restart")
    assert isinstance(player.screen, ConfirmMenu) == asks


def test_a_restart_forgets_the_marks(player):
    aiming(player)
    player.press("T", "Escape")
    player.choose("Restart")
    assert player.screen.gunners[0].mark is None


def win(player):
    player.play_as_the_bot_would()
    player.press("Escape")
    return player.state.tanks[0].score


def assert_helped(player):
    assert player.sees("HELPED")
    win(player)
    assert player.sees("You had help, so the land is won")
    assert (progress(player).record("flat"), progress(player).scores) == (Record(cleared=True), ())


def assert_unhelped(player):
    assert not player.sees("HELPED")
    score = win(player)
    assert progress(player).record("flat") == Record(cleared=True, score=score)
    assert [entry.score for entry in progress(player).scores] == [score]


@pytest.mark.parametrize(
    ("share", "press", "check"),
    [(100, "C", assert_helped), (100, "Up", assert_unhelped), (75, "C", assert_unhelped)],
)
def test_correcting_the_whole_of_a_miss_is_help_even_if_the_option_is_put_back(player, share, press, check):
    choose(player, correction=share)
    screen, gunner, _ = aiming(player, rounds=1)
    gunner.aim(100, 350)
    player.press("T", "Space")
    next_turn(player, screen)
    player.press(press)
    choose(player, correction=50)
    check(player)


def test_a_look_at_the_full_guide_is_help_even_if_it_is_off_by_the_shot(player):
    aiming(player, rounds=1)
    choose(player, guide="full")
    player.wait()
    choose(player, guide="short")
    assert_helped(player)


@pytest.mark.parametrize(("teams", "check"), [([1, 2, 1], assert_helped), ([1, 2, 2], assert_unhelped)])
def test_a_bot_on_a_persons_team_is_help(player, teams, check):
    aiming(player, rounds=1, teams=teams)
    check(player)


def test_handing_over_and_taking_back_between_two_ticks_is_no_help(player):
    aiming(player, rounds=1)
    for _ in range(2):
        player.hold("F2")
        player.release("F2")
    assert_unhelped(player)


def test_the_bot_says_how_to_take_the_gun_back(player):
    aiming(player)
    player.press("F2")
    assert {"F2", "The bot has your gun. Take back control."} <= player.words()


def test_a_lost_game_sets_a_high_score_and_wins_no_land(player):
    _, _, tank = aiming(player, rounds=1)
    tank.score = 5
    player.state.tanks[1].score = 5000
    score = win(player)
    assert (progress(player).records, [entry.score for entry in progress(player).scores]) == ({}, [score])


def test_a_game_of_two_people_keeps_each_ones_mark(player):
    screen, _, _ = aiming(player, players=(PERSON, "idle", PERSON))
    player.press("T", "T", "Space")
    next_turn(player, screen)
    player.press("T")
    player.context.quit()
    again = Player(player.home)
    again.open_card("scorched")
    assert {seat: gunner.mark for seat, gunner in again.play_screen.gunners.items()} == {0: 2, 2: 1}


def test_the_named_scoreboard_screen_stays_on_the_scoreboard(player):
    UI.screens["scoreboard"](player.context)
    for _ in range(5 * TICK_RATE):
        player.wait()
        assert isinstance(player.screen.overlay, Scoreboard)
