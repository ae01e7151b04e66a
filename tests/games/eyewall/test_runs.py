"""The campaign through the real screens: what is asked, what two copies do to it, and what help earns."""

import pytest
from msgspec.structs import replace

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.games.eyewall.almanac import ALMANAC
from smithereens.games.eyewall.progress import PROGRESS, change_campaign
from smithereens.games.eyewall.rules.campaign import Campaign, with_heard
from smithereens.games.eyewall.screens.cards import CardsMenu
from smithereens.games.eyewall.screens.play import NodeScreen
from smithereens.games.eyewall.screens.route_map import RouteMap
from smithereens.games.eyewall.session import SESSIONS
from smithereens.kit.confirm import ConfirmMenu
from smithereens.kit.session_rules import SINGLE
from smithereens.profile.progress import Record
from tests.games.eyewall.fields import at, node
from tests.support.player import Player
from tests.support.released import install


def at_title(home, seed=0):
    player = Player(home, seed=seed)
    player.open_card("eyewall")
    return player


def on_disk(home, file_format=PROGRESS):
    return Player(home).context.profile.open(file_format).value


def suspended(home):
    return [SESSIONS.summary(each).words for each in SESSIONS.suspended(Player(home).context.profile)]


def click(player, index):
    player.click(*player.pixel_of(player.screen.widgets()[index]))


def enter(player, index):
    """Starts a node from the route map, and plays a little way past any exchange."""
    click(player, index)
    if player.play_screen.speed == 0:
        player.press("Escape")
    player.play_as_the_bot_would(until=lambda state: state.clock >= ticks(2))


def begin(home, seed=0):
    player = at_title(home, seed)
    player.choose("New campaign")
    enter(player, 0)
    return player


def win(player):
    """Counts every objective as done, so that the next tick wins, and waits for the debrief."""
    for goal in player.state.goals:
        goal.done = goal.total
    player.until(lambda: player.state.over)
    player.press("Escape")
    player.wait(0.5)


def test_a_new_campaign_asks_from_what_is_on_disk_and_leaves_the_records(home):
    stale = at_title(home)
    win(begin(home, seed=50))
    earned = on_disk(home)
    stale.choose("New campaign")
    assert stale.screen.losses == [
        "Your campaign, with 1 of 5 places cleared",
        "The card that you have yet to choose",
        "3 tribute",
    ]
    stale.press("Return")
    assert on_disk(home) == earned
    stale.choose("New campaign", "Start afresh")
    assert (on_disk(home).campaign.cleared, on_disk(home).records) == ({}, earned.records)
    assert stale.sees(f"Next · best {earned.record('hamlet').score:,}")


def test_a_new_campaign_names_the_powers_and_the_suspended_node(home):
    player = at_title(install(home, "eyewall", "market"))
    player.choose("Save and quit", "New campaign")
    assert player.sees("Its powers: Thunderhead, Hoard")
    assert player.sees("Market Town, 0:10 in")


def test_a_node_won_after_another_copy_began_afresh_sets_its_record_and_leaves_the_new_campaign(home):
    playing = at_title(install(home, "eyewall", "market"))
    other = at_title(home)
    other.choose("Save and quit", "New campaign", "Start afresh")
    fresh = on_disk(home).campaign
    playing.choose("Resume")
    win(playing)
    assert playing.sees("This win is no part of it")
    assert on_disk(home).campaign == fresh
    assert on_disk(home).record("market").score == playing.state.score


def test_an_old_campaigns_powers_do_not_clear_a_new_campaigns_first_node(home):
    playing = at_title(install(home, "eyewall", "progress"))
    playing.choose("Continue")
    enter(playing, 0)
    other = at_title(home)
    other.choose("New campaign", "Start afresh")
    playing.press("Escape")
    playing.choose("Route map")
    click(playing, 0)
    assert isinstance(playing.screen, ConfirmMenu)
    playing.press("Return", "Escape")
    playing.choose("Continue", "Resume")
    win(playing)
    assert on_disk(home).campaign.cleared == {}


def test_a_node_won_in_two_copies_earns_one_card_and_one_tribute(home):
    first, second = begin(home), begin(home, seed=50)
    win(first)
    click(first, 0)
    chosen = on_disk(home).campaign
    win(second)
    assert on_disk(home).campaign == chosen
    assert (len(chosen.powers), chosen.tribute, chosen.offer) == (1, 3, ())


@pytest.mark.parametrize("next_deck", [(), ("barrage", "skewer", "reach")], ids=["spent", "the next one"])
def test_a_card_from_an_offer_that_has_gone_is_refused(home, next_deck):
    install(home, "eyewall", "card-waiting")
    stale, other = at_title(home), at_title(home)
    for player in (stale, other):
        player.choose("Continue")
    click(other, 0)
    if next_deck:
        change_campaign(other.context.profile, lambda old: replace(old, deck=next_deck))
    before = on_disk(home).campaign
    click(stale, 1)
    assert on_disk(home).campaign == before
    assert stale.sees("changed in another window")
    assert isinstance(stale.screen, CardsMenu if next_deck else RouteMap)


def test_a_node_that_another_copy_has_locked_again_does_not_start(home):
    install(home, "eyewall", "progress")
    stale = at_title(home)
    stale.choose("Continue")
    at_title(home).choose("New campaign", "Start afresh")
    click(stale, 3)
    assert isinstance(stale.screen, RouteMap)
    assert stale.sees("changed in another window")


def test_the_route_map_asks_before_a_node_replaces_a_suspended_one_and_resumes_its_own(home):
    player = at_title(install(home, "eyewall", "market"))
    player.choose("Route map")
    click(player, 0)
    assert player.screen.losses == suspended(home) == ["Market Town, 0:10 in"]
    player.press("Return")
    click(player, 2)
    assert player.state.clock == ticks(10)
    player.choose("Route map")
    click(player, 0)
    player.choose("Start afresh")
    assert (player.play_screen.match.setup.level.id, suspended(home)) == ("hamlet", [])


def test_an_own_place_asks_before_it_replaces_a_single_storm(home):
    player = at_title(install(home, "eyewall", "own-place"))
    player.choose("Save and quit", "Your levels", "Two Sheds")
    assert player.screen.losses == ["Two Sheds, 0:03 in (single match)"]


def test_the_title_has_a_continue_for_each_suspended_match(home):
    player = at_title(install(home, "eyewall", "several-slots"))
    player.choose("Save and quit")
    notes = [each.note for each in player.screen.widgets() if each.label == "Continue"]
    assert notes == ["Little Muddle, 0:01 in", "Little Muddle, 0:03 in (single match)"]


@pytest.mark.parametrize(("seconds", "asks"), [(40, False), (61, True)])
def test_restart_asks_once_a_storm_has_run_long(home, seconds, asks):
    player = begin(home)
    player.state.clock += ticks(seconds)
    player.press("Escape")
    player.choose("Restart")
    assert isinstance(player.screen, ConfirmMenu) == asks


def test_a_win_sets_the_nodes_best_score_and_time_with_aim_assist_on(home):
    win(player := begin(home))
    assert on_disk(home).record("hamlet") == Record(
        True, stars=1, score=player.state.score, ticks=player.state.clock
    )
    assert not player.sees("You had help")


def test_a_storms_best_score_is_saved_when_it_is_left_unfinished(home):
    player = begin(home)
    player.press("Escape")
    assert on_disk(home, ALMANAC).best_score == player.state.score > 0


def test_a_helped_win_opens_the_next_node_and_earns_its_card_but_no_tribute_or_best(home):
    player = begin(home)
    player.play_screen.hand_over(0)
    win(player)
    assert player.sees("You had help")
    assert (on_disk(home).record("hamlet"), on_disk(home, ALMANAC).best_score) == (Record(cleared=True), 0)
    assert (on_disk(home).campaign.cleared, on_disk(home).campaign.tribute) == ({"hamlet": "spared"}, 0)
    assert not player.sees("send tribute")
    click(player, 0)
    enter(player, 1)
    win(player)
    assert on_disk(home).record("fields").score == player.state.score


@pytest.mark.parametrize(
    ("settings", "helped"),
    [({"form": "ashstorm"}, True), ({"cards": ["reach"]}, True), ({"pressure": 2}, False)],
)
def test_powers_from_the_command_line_are_a_head_start(player, settings, helped):
    player.play(Setup("eyewall", Level("hamlet"), 1, (PERSON,), {"story": "off"} | settings))
    win(player)
    progress = on_disk(player.home)
    assert (progress.record("hamlet") == Record(cleared=True)) == player.sees("You had help") == helped
    assert progress.campaign == Campaign()


@pytest.mark.parametrize(("heard", "seconds"), [("fields", 3.6), ("hamlet", 1.8)])
def test_story_once_from_the_command_line_goes_by_what_has_been_heard(player, heard, seconds):
    change_campaign(player.context.profile, lambda campaign: with_heard(campaign, heard))
    setup = Setup("eyewall", Level("hamlet"), 1, (PERSON,), {"story": "once"})
    NodeScreen.start(player.context, SINGLE, SESSIONS.begin(setup))
    assert player.state.summoning_ticks == ticks(seconds)
    assert player.sees("Goody Tansy") == (heard != "hamlet")


def debrief_of(player, *things):
    text = node(*things, category=2).text.replace("'keep', goal = 'Far'", "'crate'")
    player.play(Setup("eyewall", Level("mine.toml", text), 1, (PERSON,), {"story": "off"}))
    player.play_screen.match.play_out()
    player.press("Escape")
    player.wait(0.5)
    return " ".join(player.words())


def test_a_place_with_no_other_buildings_is_neither_spared_nor_counted(player):
    words = debrief_of(player, at("coop", 20, more=", goal = 'It'"))
    assert ("Blown through" in words, "other buildings" in words, "Spared" in words) == (True, False, False)


def test_a_razed_single_storm_threatens_no_more_defenders(player):
    words = debrief_of(player, at("coop", 20), at("cottage", 30, more=", goal = 'It'"))
    assert ("1 of 1 other buildings fell" in words, "defenders ahead" in words) == (True, False)


@pytest.mark.parametrize(
    ("kind", "gap", "advice"),
    [("oak", 900, "Hunger"), ("mage", 340, "Mages' beams"), ("bell", 400, "The bells")],
)
def test_advice_after_a_loss_names_what_drained_the_storm(player, kind, gap, advice):
    assert advice in debrief_of(player, at(kind, gap, count=2), at("keep", 1500, more=", goal = 'It'"))


def test_tribute_and_a_change_of_form_leave_a_suspended_node_in_its_campaign(home):
    player = at_title(install(home, "eyewall", "market"))
    change_campaign(player.context.profile, lambda old: replace(old, tribute=2))
    player.choose("Route map", "Powers")
    player.press("Right", "Down", "Return", "Escape")
    assert (on_disk(home).campaign.form, len(on_disk(home).campaign.gifts)) == ("ashstorm", 1)
    click(player, 2)
    player.choose("Resume")
    win(player)
    assert "market" in on_disk(home).campaign.cleared
