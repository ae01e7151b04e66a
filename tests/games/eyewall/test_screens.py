"""Eyewall through keys, the mouse, pads and fingers."""

from unittest.mock import Mock

import pytest

from smithereens.core.game import PERSON, Event, Level, Refused, Setup
from smithereens.games.eyewall.almanac import ALMANAC
from smithereens.games.eyewall.progress import campaign_of, change_campaign
from smithereens.games.eyewall.rules import events
from smithereens.games.eyewall.rules.campaign import Campaign
from smithereens.games.eyewall.rules.level import NODES
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.cards import CardsMenu
from smithereens.games.eyewall.screens.ending import Ending
from smithereens.games.eyewall.screens.results import Debrief
from smithereens.games.eyewall.screens.route_map import RouteMap
from smithereens.games.eyewall.view import landmarks
from smithereens.games.eyewall.view.art import ASSETS
from smithereens.games.eyewall.view.guides import Aim, draw_reticle
from smithereens.games.eyewall.view.scene import gust
from smithereens.ui.inputs import FocusLost, Quit
from tests.games.eyewall.fields import EAST, Field, X, Y, at, node
from tests.support.player import Player


def open_title(player):
    player.open_card("eyewall")
    return player


def blow(player, *things):
    player.play(Setup("eyewall", node(at("crate", 20, count=9), *things), 1, (PERSON,), {"story": "off"}))
    player.until(lambda: player.state.clock > 0)
    return player.state.storms[0]


def to_the_debrief(player):
    """The bot plays a little of the node out of sight, and the rest is counted as done."""
    screen = player.screen
    screen.hand_over(0)
    screen.match.play_out(600)
    for goal in screen.state.goals:
        goal.done = goal.total
    screen.match.play_out()
    player.until(lambda: isinstance(player.screen, Debrief))
    player.wait(0.5)


def test_the_aim_comes_from_the_mouse_then_the_stick_then_a_lock_then_the_way_of_travel(player):
    storm = blow(player, at("barn", 0, 500))
    player.point(640, 100)
    player.wait(1.4)
    assert storm.aim[1] < Y - 200
    player.wait(0.2)
    assert storm.aim == pytest.approx((storm.x + 420, storm.y), abs=1)
    player.press("S", "S")
    assert storm.aim == (X, Y + 500)
    player.hold("pad:rs-left", 0.7)
    player.wait()
    assert storm.aim == pytest.approx((storm.x - 420, storm.y), abs=1)


@pytest.mark.parametrize("control", ["Left Shift", "J", "mouse:left", "pad:rt", "pad:rb"])
def test_holding_and_letting_go_hurls(player, control):
    blow(player)
    player.hold(control)
    player.wait(0.4)
    player.release(control)
    player.wait()
    assert len(player.state.thrown) == 3


def test_losing_focus_drops_a_charge_without_throwing_it(player):
    blow(player)
    player.hold("J")
    player.wait(0.4)
    player.app.handle(FocusLost())
    player.press("Return")
    player.wait(0.2)
    assert "hurl" not in player.state.tally


def test_the_click_that_closes_a_menu_hurls_nothing(player):
    blow(player)
    player.wait(0.4)
    player.press("Escape")
    player.point(*player.pixel_of(player.widget("Resume")))
    player.hold("mouse:left")
    player.wait(0.1)
    player.release("mouse:left")
    player.wait(0.1)
    assert (player.screen, "hurl" in player.state.tally) == (player.play_screen, False)


def test_fingers_work_two_floating_sticks_and_two_buttons(player):
    storm = blow(player)
    for number, (x, dx, dy) in enumerate(((300, -80, 0), (800, 0, -80))):
        player.finger("down", x, 300, number)
        player.finger("move", x + dx, 300 + dy, number)
    for number, y in ((2, 590), (3, 486)):
        player.finger("down", 1204, y, number)
        player.wait(0.1)
        player.finger("up", 1204, y, number)
    player.wait(0.1)
    assert (player.state.tally["hurl"], player.state.tally["surge"], storm.x < X - 50) == (1, 1, True)
    assert player.state.thrown[0].vy < -700


@pytest.mark.parametrize(("dx", "dy"), [(0, -70), (-70, 0), (0, 70)])
def test_a_drag_from_the_hurl_button_aims_the_throw(player, dx, dy):
    storm = blow(player)
    player.wait(0.2)
    player.finger("down", 1204, 590)
    player.finger("move", 1204 + dx, 590 + dy)
    player.wait(0.1)
    player.finger("up", 1204 + dx, 590 + dy)
    player.wait()
    assert player.state.tally["hurl"] == 1
    assert (storm.aim[0] - storm.x, storm.aim[1] - storm.y) == pytest.approx((6 * dx, 6 * dy), abs=10)


def test_a_thumb_that_only_rolls_on_the_hurl_button_leaves_the_aim_automatic(player):
    storm = blow(player)
    player.wait()
    automatic = storm.aim
    player.finger("down", 1204, 590)
    player.finger("move", 1204, 570)
    player.wait()
    assert storm.aim == automatic


def test_an_exchange_types_out_advances_hurries_and_is_heard_once(player):
    open_title(player).press("Return", "Return")
    player.wait(0.3)
    assert (player.sees("Goody Tansy"), player.sees("pumpkins")) == (True, False)
    player.press("Return")
    assert player.sees("pumpkins")
    player.press("Return")
    assert (player.sees("Alderic Vane"), player.state.tick) == (True, 0)
    player.hold("J")
    player.until(lambda: player.state.tick > 60, 4)
    assert player.sees("Day one")
    assert campaign_of(player.context.profile).heard == ("hamlet",)


def test_a_card_left_at_the_debrief_waits_through_quitting(player):
    open_title(player).press("Return", "Return", "Escape")
    to_the_debrief(player)
    assert player.sees("NEW IN THE ALMANAC")
    player.app.handle(Quit())
    again = open_title(Player(player.home))
    again.press("Return")
    assert isinstance(again.screen, CardsMenu)
    again.press("Return", "Return")
    assert (again.state.storms[0].form != "wind", again.screen.match.setup.level.id) == (True, "fields")


def test_the_last_node_leads_to_an_ending_and_erasing_asks_first_and_keeps_the_almanac(player):
    so_far = Campaign(1, dict.fromkeys(NODES[:4], "spared"), "thunderhead", ("hoard", "barrage"), heard=NODES)
    change_campaign(player.context.profile, lambda old: so_far)
    open_title(player).press("Return", "Return")
    to_the_debrief(player)
    player.choose("Route map")
    assert isinstance(player.screen, Ending)
    player.wait(1.1)
    player.press("Return", "Escape")
    player.choose("New campaign", "Keep it")
    assert len(campaign_of(player.context.profile).cleared) == 5
    player.choose("New campaign", "Start afresh")
    assert (isinstance(player.screen, RouteMap), campaign_of(player.context.profile).cleared) == (True, {})
    assert player.context.profile.open(ALMANAC).value.counts["speaker-archmage"] == 1


def test_an_entry_is_sighted_on_entering_a_node_and_the_pause_menu_opens_the_almanac(player):
    blow(player)
    player.press("Escape")
    player.choose("Almanac")
    assert isinstance(player.screen, AlmanacMenu)
    assert (player.sees("Clod"), player.sees("Barrel"), player.sees("Sighted. Deal")) == (True, False, True)


def test_heavy_props_wobble_within_reach_of_the_pull():
    field = Field(at("oak", 150), at("oak", 0, 160), at("hay", 0, -150))
    assert {
        (prop.x - X, prop.y - Y): landmarks.strain_on(field.storm, prop) > 0 for prop in field.state.props
    } == {(150, 0): True, (0, 160): False, (0, -150): False}


def test_the_wind_rises_with_speed_and_size():
    def loudness(field):
        return ASSETS.cues[gust(field.storm)].level

    small, large = Field(), Field(category=5)
    still = loudness(small)
    small.hold(1, EAST)
    large.hold(1, EAST)
    assert still < loudness(small) < loudness(large)


def test_every_event_has_a_cue():
    kinds = [kind for kind in vars(events).values() if isinstance(kind, type) and issubclass(kind, Event)]
    assert {kind.__struct_config__.tag for kind in [*kinds, Refused]} - set(ASSETS.cues) == {"spot"}


def test_in_a_real_window_skip_the_intro_steer_lift_hurl_and_open_the_almanac(desk):
    desk.start("play", "eyewall", size=(640, 360))
    desk.key("Escape")
    desk.play_until("eyewall", lambda state: state.clock > 0)

    def lifts():
        desk.xdotool("keydown", "w", "sleep", 0.2, "keyup", "w")
        return "fence" in desk.peek("eyewall").tally

    def hurls():
        desk.xdotool("keydown", "j", "sleep", 0.3, "keyup", "j", "sleep", 0.2)
        return "hurl" in desk.peek("eyewall").tally

    desk.until(lifts)
    desk.until(hurls)
    desk.key("Escape", "Down", "Down", "Return")
    desk.settle()
    paused = desk.shelved("eyewall").tick
    desk.key("Escape")  # Were the almanac not open, this would resume.
    desk.xdotool("sleep", 0.5)
    desk.settle()
    desk.program.terminate()
    assert desk.ends_cleanly()
    assert desk.shelved("eyewall").tick == paused


def test_an_entry_is_known_as_soon_as_it_is_dealt_with_and_stays_so_through_a_restart(player):
    blow(player)
    player.wait(0.1)
    player.press("Escape")
    player.choose("Almanac")
    player.point(*player.pixel_of(player.screen.widgets()[5]))
    assert player.sees("LIFTED: 9")
    player.press("Escape")
    player.choose("Restart")
    assert "crate" in Player(player.home).context.profile.open(ALMANAC).value.counts


def test_the_first_prompt_waits_for_the_player_and_gives_way_once_fences_are_lifted(player):
    open_title(player).press("Return", "Return", "Escape")
    player.until(lambda: player.state.clock > 400)
    assert player.sees("Steer into")
    player.hold("W")
    player.until(lambda: player.state.tally.get("fence", 0) >= 5, 5)
    assert player.sees("Fill the gold bar")


def test_a_banner_waits_out_a_pause_and_passes_with_the_match_whether_or_not_it_is_drawn(player):
    acts = "acts = [{ title = 'One', tasks = [{ title = 'Wait', count = 'seconds', least = 1 }] }, "
    acts += "{ title = 'Two', says = 'Oh dear', tasks = [{ title = 'It', count = 'seconds', least = 99 }] }]"
    level = Level("acts.toml", f"name = 'Acts'\nsize = [900, 900]\nstart = [99, 99]\nthings = []\n{acts}")
    player.play(Setup("eyewall", level, 1, (PERSON,), {"story": "off"}))
    player.until(lambda: player.state.act == 1)
    player.press("Escape")
    player.wait(6)
    player.choose("Resume")
    player.wait(0.5)
    assert [player.sees("Oh dear") for _ in range(2)] == [True, True]
    player.wait(6)
    assert not player.sees("Oh dear")


def test_the_route_maps_gold_button_leads_to_the_next_node(player):
    open_title(player).choose("New campaign")
    (gold,) = [each for each in player.screen.widgets() if getattr(each, "gold", False)]
    player.choose(gold.label)
    assert player.play_screen.match.setup.level.id == NODES[0]


def test_the_touch_sticks_wait_for_the_talk_to_end_and_are_then_explained(player):
    open_title(player).choose("New campaign")
    player.press("Return")
    player.finger("down", 600, 200)
    player.finger("up", 600, 200)
    assert player.sees("Skip") and not player.sees("Surge")
    while player.sees("Skip"):
        player.finger("down", 600, 200)
        player.finger("up", 600, 200)
    player.until(lambda: player.state.clock > 0)
    assert player.sees("Surge") and player.sees("Drag on the left")


@pytest.mark.parametrize(("by_pointer", "is_drawn"), [(False, False), (True, True)])
def test_a_card_hides_the_reticle_unless_it_is_the_pointer(player, by_pointer, is_drawn):
    storm = blow(player)
    pen = Mock(context=player.context)
    aim = Aim(storm.x + 100, storm.y, "manual")
    draw_reticle(pen, storm, player.screen.scene.camera, aim, by_pointer, [player.context.area])
    assert pen.layer.arc.called == is_drawn


def test_a_place_with_an_empty_name_is_called_something(player):
    text = node(at("crate", 20)).text.replace("name = 'Test'", "name = ''")
    player.play(Setup("eyewall", Level("test.toml", text), 1, (PERSON,), {"story": "off"}))
    player.until(lambda: player.state.clock > 0)
    assert player.sees("Unnamed place")
