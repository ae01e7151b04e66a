"""Daily levels: the same for everyone, winnable, and kept as bests and streaks."""

from datetime import date, datetime, timedelta, timezone

import pytest

from smithereens.cli import dailies as command
from smithereens.cli.arguments import make_setup
from smithereens.core.game import PERSON, Level, Setup
from smithereens.games import GAME_IDS, load_game
from smithereens.kit.daily_levels import calendar_of, daily_level, daily_setup, day_at, prove_daily
from smithereens.kit.records import is_fair_daily
from smithereens.kit.results import Results
from smithereens.profile.dailies import DAILIES, Dailies, Win
from smithereens.profile.merging import merged
from smithereens.ui.inputs import Quit
from tests.app.test_sharing import win
from tests.support.player import Player

MONDAY = date(2027, 1, 4)
A_DAY = timedelta(days=1)


def on(day, player):
    player.platform.now = lambda: datetime.fromisoformat(f"{day}T12:00Z")
    return player


def open_daily(player, game):
    player.click(*player.pixel_of(player.launcher.widgets()[len(GAME_IDS)]))
    player.click(*player.pixel_of(player.screen.widgets()[GAME_IDS.index(game)]))


def test_the_day_is_that_of_utc():
    assert day_at(datetime(2027, 1, 5, 8, tzinfo=timezone(timedelta(hours=9)))) == MONDAY


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_daily_is_opened_from_the_launcher_won_and_its_result_copied(player, game):
    open_daily(on(MONDAY, player), game)
    assert player.play_screen.match.setup.level == daily_level(load_game(game), MONDAY)
    win(player)
    player.choose("Copy result")
    assert player.platform.clipboard.startswith(f"Smithereens daily 2027-01-04 · {load_game(game).title}, ")
    assert player.sees("Streak: 1 day")
    first = player.play_screen.match.setup
    player.choose("Play again")
    assert player.play_screen.match.setup == first


def test_a_streak_grows_day_by_day_and_help_or_a_missed_day_adds_nothing(player):
    for day in (MONDAY, MONDAY + A_DAY):
        open_daily(on(day, player), "scorched")
        win(player)
        player.choose("Copy result", "Quit", "Back")
    assert player.platform.clipboard.endswith("2 days in a row")
    open_daily(on(MONDAY + 2 * A_DAY, player), "scorched")
    player.play_screen.hand_over(0)
    player.until(lambda: isinstance(player.screen, Results))
    assert player.sees("You had help")
    dailies = Player(player.home).context.profile.open(DAILIES).value
    assert [dailies.streak("scorched", MONDAY + n * A_DAY) for n in (1, 2, 3)] == [2, 2, 0]
    assert dailies.longest_streak("scorched") == 2


def test_a_dailys_time_is_the_one_on_the_games_own_clock(player):
    open_daily(on(MONDAY, player), "tanks")
    win(player)
    assert (
        player.context.profile.open(DAILIES).value.win_on("tanks", MONDAY).ticks == player.state.fight_ticks
    )


def test_the_best_is_kept_and_an_old_day_joins_no_streak():
    wins = [Win(5, "slow", 90, True), Win(5, "quick", 60, False), Win(4, "quickest", 10, False)]
    each = [Dailies().with_win("tanks", MONDAY, one) for one in wins]
    assert merged(merged(each[0], each[1]), each[2]).win_on("tanks", MONDAY) == Win(5, "quick", 60, True)
    assert each[1].streak("tanks", MONDAY) == 0


def test_a_title_offers_the_daily_after_a_first_win_and_it_goes_on_where_it_was_left(player):
    on(MONDAY, player).open_card("tanks")
    assert not player.sees("DAILY")
    player.play(Setup("tanks", Level("mission-1"), 1, (PERSON,)))
    win(player)
    player.choose("Quit")
    player.screen.focus = 0
    player.press("Right", "Return")
    player.wait(1)
    tick = player.state.tick
    player.app.handle(Quit())
    again = on(MONDAY, Player(player.home))
    open_daily(again, "tanks")
    assert (again.play_screen.match.setup.level.id, again.state.tick) == ("daily-2027-01-04", tick)


def test_the_command_line_names_a_daily_and_only_its_own_match_counts():
    game = load_game("tanks")
    setup = make_setup(game, "Daily-2027-01-04", None, None, None, "veteran")
    assert (setup, is_fair_daily(game, setup)) == (daily_setup(game, MONDAY), True)
    assert not is_fair_daily(game, make_setup(game, "daily", None, None, ["difficulty=rookie"], "veteran"))


def test_a_file_that_is_named_like_a_daily_is_not_one(tmp_path):
    game = load_game("tanks")
    (path := tmp_path / f"daily-{MONDAY}").write_text('name = "Easy"\nmap = "1..b"')
    assert not is_fair_daily(game, make_setup(game, str(path), None, None, None, "veteran"))


def test_a_day_that_the_bot_loses_is_rolled_again():
    game = load_game("tanks")
    day, rerolls = min(calendar_of(game).rerolls.items())
    assert not prove_daily(game, daily_level(game, day, 0)).proved
    assert command._first_win(game, day) == (rerolls, prove_daily(game, daily_level(game, day)))
