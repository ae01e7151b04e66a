"""A run of missions through the real screens: what Restart costs, what is asked, and what help earns."""

from msgspec.structs import replace

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games import load_ui
from smithereens.games.tanks.progress import PROGRESS, HighScore
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.session import CAMPAIGN, SESSIONS
from smithereens.kit.confirm import ConfirmMenu
from smithereens.kit.dailies import start_daily
from smithereens.profile.progress import Record
from tests.support.player import Player


def begin(player, mission, **run):
    player.open_card("tanks")
    BattleScreen.start(player.context, CAMPAIGN, MissionRun(1, (PERSON,), Level(f"mission-{mission}"), **run))


def restart_in_the_fight(player):
    player.until(lambda: player.state.fight_ticks > 5)
    player.press("Escape")
    assert player.widget("Restart").note == "costs a tank"
    player.choose("Restart")


def on_disk(player):
    return [SESSIONS.summary(each).words for each in SESSIONS.suspended(Player(player.home).context.profile)]


def progress(player):
    return Player(player.home).context.profile.open(PROGRESS).value


def test_restart_is_free_in_the_countdown_and_then_costs_a_life_that_quitting_does_not_bring_back(player):
    begin(player, 1)
    player.wait(1)
    player.press("Escape")
    player.choose("Restart")
    assert on_disk(player) == ["Mission 1, with 3 tanks"]
    restart_in_the_fight(player)
    assert player.sees("×2")
    assert on_disk(player) == ["Mission 1, with 2 tanks"]


def test_restarting_with_the_last_tank_asks_and_then_begins_a_new_run(player):
    begin(player, 1, lives=1, score=900)
    restart_in_the_fight(player)
    assert player.sees("Your last tank")
    player.choose("Restart")
    run = player.play_screen.session.run
    assert (run.lives, run.score) == (3, 0)
    assert [entry.score for entry in progress(player).scores] == [900]


def test_a_mission_from_the_menu_asks_before_it_replaces_the_run_in_hand(player):
    begin(player, 20, lives=5)
    player.press("Escape")
    player.choose("Save and quit", "Missions and co-op")
    player.press("Return")
    assert player.sees("Mission 20, with 5 tanks")
    player.press("Return")
    assert on_disk(player) == ["Mission 20, with 5 tanks"]
    player.press("Return")
    assert isinstance(player.screen, ConfirmMenu)
    player.choose("Start afresh")
    player.press("Escape")
    assert on_disk(player) == ["Mission 1, with 3 tanks"]


def test_the_hint_is_help_for_its_mission_and_its_runs_score_but_not_for_the_next_mission(player):
    begin(player, 1)
    player.press("H")
    player.play_as_the_bot_would()
    player.press("Escape")
    assert player.sees("You had help")
    player.wait(0.5)
    player.choose("Next mission")
    player.play_as_the_bot_would()
    assert progress(player).record("mission-1") == Record(cleared=True)
    assert progress(player).record("mission-2").stars >= 1
    assert progress(player).hardest_cleared("mission-2") == "veteran"
    assert progress(player).scores == ()


def test_enemies_that_the_bot_destroyed_are_still_help_after_a_restart(player):
    begin(player, 3)
    screen = player.play_screen
    screen.hand_over(0)
    player.until(lambda: not all(tank.alive for tank in player.state.enemies))
    player.press("Escape")
    player.choose("Restart")
    player.play_as_the_bot_would()
    assert progress(player).record("mission-3") == Record(cleared=True)


def test_enemies_that_start_dead_are_help(player):
    player.play(Setup("tanks", Level("mission-3"), 1, (PERSON,), {"destroyed": [1]}))
    player.play_as_the_bot_would()
    assert progress(player).record("mission-3") == Record(cleared=True)


def test_a_high_score_is_saved_as_the_run_is_left_in_mid_battle(player):
    begin(player, 3, score=500)
    player.play_as_the_bot_would(until=lambda state: not all(tank.alive for tank in state.enemies))
    player.press("Escape")
    assert progress(player).scores[0].score > 500


def test_the_high_scores_say_how_far_each_run_got(player):
    player.clear_first_level("tanks")
    scores = (HighScore(1, 4200, "mission-12", "ace"), HighScore(2, 300, "mission-3", "veteran"))
    player.context.profile.open(PROGRESS).update(lambda old: replace(old, scores=scores))
    player.open_card("tanks")
    player.choose("High scores")
    assert {"300", "Reached mission 3 on veteran"} <= player.words()
    player.choose("Back", "Missions and co-op")
    assert player.sees("4,200") and player.sees("Reached mission 12 on ace")


def test_a_high_score_says_that_its_run_finished_the_campaign(player):
    player.clear_first_level("tanks")
    begin(player, 24, score=500, difficulty="rookie")
    player.play_as_the_bot_would()
    assert player.play_screen.session.next_run.complete
    again = Player(player.home)
    again.open_card("tanks")
    again.choose("High scores")
    assert again.sees("Cleared mission 24 on rookie")


def test_the_daily_is_not_called_the_players_own_level(player):
    start_daily(player.context, load_ui("tanks"))
    assert player.sees("THE DAILY") and not player.sees("YOUR LEVEL")
