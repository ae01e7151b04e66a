"""Runs through the real screens: what is asked, what is recorded and when, and what help earns."""

import pytest

from smithereens.cli.assembly import named_screens
from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.purse import deal, sale_price
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.games.nightfall.screens.results import SiegeResults
from smithereens.games.nightfall.session import CAMPAIGN, ENDLESS, SESSIONS
from smithereens.games.nightfall.view.camera import place_of
from smithereens.kit.confirm import ConfirmMenu
from smithereens.kit.results import HELPED_REMARK
from smithereens.profile.progress import Record
from tests.support.player import Player

MEADOW = Level("dusk-meadow")


def begin(player, mode=CAMPAIGN):
    run = SiegeRun.of(MEADOW, 1, (PERSON,), Settings(endless=mode == ENDLESS))
    SiegeScreen.start(player.context, mode, run)


def see_results(player):
    player.until(lambda: isinstance(player.screen, SiegeResults))
    player.wait(0.5)


def win(player):
    player.play_as_the_bot_would()
    assert player.state.won
    see_results(player)


def lose(player):
    player.press("Space")
    player.play_screen.match.play_out()
    see_results(player)


def on_disk(player):
    return [SESSIONS.summary(each).words for each in SESSIONS.suspended(Player(player.home).context.profile)]


def progress(player):
    return Player(player.home).context.profile.open(PROGRESS).value


def record(player):
    return progress(player).record(MEADOW.id, "normal")


@pytest.mark.parametrize(("helped", "stars"), [(False, 3), (True, 0)])
def test_a_win_is_recorded_opens_the_next_stage_and_can_go_on_endlessly(player, helped, stars):
    named_screens()["nightfall-title"](player.context)
    player.press("Return")
    deal(player.state, 2000)
    if helped:
        player.press("F2", "F2")
    win(player)
    towers = player.state.towers
    assert (record(player).stars, progress(player).next_stage) == (stars, "mill-crossing")
    assert player.sees(HELPED_REMARK) == helped
    assert not progress(player).is_open("fogfen", player.play_screen.match.game.levels)
    assert not on_disk(player)
    player.choose("Endless")
    assert (player.state.endless, player.state.wave, player.state.towers.keys()) == (True, 10, towers.keys())
    player.press("Space", "Escape")
    player.choose("Restart", "Restart")
    lose(player)
    assert record(player).furthest == (0 if helped else player.state.wave)
    assert player.sees("no record") == helped


def test_the_next_stage_after_a_helped_win_starts_clean(player):
    begin(player)
    player.press("F2", "F2")
    win(player)
    player.choose("Next stage")
    assert (player.state.stage.name, player.play_screen.session.helped) == ("Mill Crossing", False)


def test_wave_16_is_recorded_as_it_begins_and_another_endless_run_asks_before_replacing_it(player):
    begin(player, ENDLESS)
    player.play_as_the_bot_would(until=lambda siege: siege.wave == 15 and not siege.arrivals)
    player.press("Space")
    assert (record(player).furthest, on_disk(player)) == (16, [])
    player.press("Escape")
    player.choose("Save and quit")
    begin(player)
    win(player)
    player.choose("Endless")
    assert player.sees("Dusk Meadow, endless wave 16")
    player.choose("Keep it")
    assert on_disk(player) == ["Dusk Meadow, endless wave 16"]
    player.choose("Endless", "Start afresh")
    player.press("Escape")
    assert (record(player).furthest, on_disk(player)) == (16, ["Dusk Meadow, endless wave 10"])


def test_a_stage_from_the_menu_asks_before_it_replaces_the_one_in_hand(player):
    begin(player)
    player.press("Space", "Escape")
    player.choose("Save and quit")
    named_screens()["nightfall-stages"](player.context)
    player.press("Return")
    assert player.sees("Dusk Meadow, wave 1")
    player.press("Return")
    assert on_disk(player) == ["Dusk Meadow, wave 1"]


@pytest.mark.parametrize(("keys", "asks"), [((), False), (("Space",), True), (("2", "E"), True)])
def test_restart_asks_once_a_wave_has_begun_or_something_is_built(player, keys, asks):
    begin(player)
    player.press(*keys, "Escape")
    player.choose("Restart")
    assert isinstance(player.screen, ConfirmMenu) == asks


def test_endless_play_after_a_win_from_the_command_line_is_recorded_and_sells_a_lantern_as_before(player):
    def click_lantern():
        player.click(*player.screen.scene.camera.to_screen(*place_of((2, 5))))

    player.play(Setup("nightfall", MEADOW, 1, (PERSON,)))
    player.press("1")
    click_lantern()
    click_lantern()
    player.press("U", "Q")
    player.play_as_the_bot_would()
    see_results(player)
    won = player.state
    player.choose("Endless")
    gold = player.state.players[0].gold
    click_lantern()
    assert player.sees("Lantern II")
    worth = sale_price(won, won.tower_on((2, 5)))
    player.press("X")
    assert player.state.players[0].gold == gold + worth
    lose(player)
    assert record(player).furthest == player.state.wave > 10


@pytest.mark.parametrize(
    "settings", [{"wave": 9}, {"gold": [5000]}, {"lives": 99}, {"built": ["crossbow:4:7:6"]}]
)
def test_a_head_start_earns_nothing_even_in_the_endless_play_after_it(player, settings):
    player.play(Setup("nightfall", MEADOW, 1, (PERSON,), settings))
    win(player)
    assert player.sees(HELPED_REMARK)
    player.choose("Endless")
    lose(player)
    assert record(player) == Record(cleared=True)


def test_starting_with_fewer_lives_is_no_help(player):
    player.play(Setup("nightfall", MEADOW, 1, (PERSON,), {"lives": 19}))
    win(player)
    assert record(player).stars > 0


def test_a_bot_in_another_seat_is_help(player):
    player.play(Setup("nightfall", MEADOW, 1, (PERSON, "planner")))
    win(player)
    assert record(player) == Record(cleared=True)
