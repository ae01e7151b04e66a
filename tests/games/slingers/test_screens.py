"""The game as a player meets it, through the events that devices give."""

import pytest

from smithereens.audio.sound import Silence
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.geometry import length
from smithereens.games.slingers.bots.book import solutions
from smithereens.games.slingers.progress import PROGRESS
from smithereens.games.slingers.rules.flight import SLING_X, SLING_Y, Shot
from smithereens.games.slingers.rules.kinds import ENEMIES
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.rules.pieces import first_poses
from smithereens.games.slingers.rules.state import FIRST_AIM
from smithereens.games.slingers.rules.world import World
from smithereens.games.slingers.screens.controls import LOOSE
from smithereens.games.slingers.screens.results import SiegeResults
from smithereens.games.slingers.ui import UI
from smithereens.games.slingers.view.art import BITS
from smithereens.games.slingers.view.cast import pouch_at
from smithereens.games.slingers.view.hud import restart_button
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer
from smithereens.kit.pause import PauseMenu
from smithereens.ui.inputs import FocusLost, Quit, Unplugged
from tests.support.player import Player

every_level = pytest.mark.parametrize("level", LEVELS)


def begin(player, level="level-1"):
    return player.play(Setup("slingers", Level(level), 1, (PERSON,)))


def pixel(screen, point):
    return screen.scene.camera.to_screen(point[0], -point[1])


def draw_back(player, aim):
    screen = player.screen
    player.point(*pixel(screen, screen.scene.pouch(player.state)))
    player.hold("mouse:left")
    player.point(*pixel(screen, pouch_at(aim, screen.scene.rig.pull_length)))
    player.wait()


def dial_in(player, aim, up, down, harder, softer):
    """Holds each until it is near, and then presses a step at a time."""
    for name, more, less in (("angle", up, down), ("pull", harder, softer)):
        while gap := getattr(aim, name) - getattr(player.state.aim, name):
            player.hold(control := more if gap > 0 else less)
            player.wait(0.4 if abs(gap) > 40 else 1 / 60)
            player.release(control)
            player.wait()


def finish(player, shot):
    if shot.tap is not None:
        player.until(lambda: player.state.shot_age == shot.tap)
        player.press("Space")
    player.until(lambda: player.state.shot_age is None)


def draws(player, sprite):
    frame = player.app.draw()
    return any(sprite in part.pictures for part in frame.world + frame.hud if isinstance(part, Layer))


@every_level
def test_the_first_frame_shows_the_sling_and_the_whole_fort_clear_of_the_hud(player, level):
    for player.context.size in ((1280, 720), (700, 900), (2400, 700)):
        screen, area = begin(player, level), player.context.area
        world = World(fort := player.state.fort, first_poses(fort))
        points = [(SLING_X - 150, 0), (SLING_X, 180)]
        for box in (
            shape.bb for piece in world.terrain + world.pieces for shape in piece.shapes if piece.number >= 0
        ):
            points += [(box.left, max(0, box.bottom)), (box.right, box.top)]
        clear = Rect(0, 66, area.w, area.h - 66 - 70)
        assert all(clear.contains(*player.context.camera.to_world(*pixel(screen, point))) for point in points)
        assert ENEMIES["mogg"].radius * screen.scene.rig.view.zoom > 12
        player.context.screens.pop()


@every_level
def test_the_bird_is_grabbed_where_it_is_drawn_at_any_zoom(player, level):
    for notch, count in (("mouse:wheel-up", 0), ("mouse:wheel-up", 5), ("mouse:wheel-down", 3)):
        screen = begin(player, level)
        zoom = screen.scene.camera.zoom
        player.point(*pixel(screen, (SLING_X, SLING_Y)))
        player.press(*[notch] * count)
        player.app.update(0.5)
        assert (screen.scene.camera.zoom != zoom) == bool(count)
        draw_back(player, Shot(253, 800))
        player.release("mouse:left")
        player.wait()
        assert player.state.shots == (Shot(253, 800),)
        assert player.state.volley.flight.vx > 1000
        x, y = screen.scene.pouch(player.state)
        assert length(x - SLING_X, y - SLING_Y) < 45
        player.context.screens.pop()


@pytest.mark.parametrize("level", ["level-1", "level-19", "level-50", "bonus-5"])
@pytest.mark.parametrize("notches", [0, 20])
def test_a_full_pull_is_140_pixels_or_more_and_fits_on_the_screen(player, level, notches):
    screen = begin(player, level)
    player.point(*pixel(screen, (SLING_X, SLING_Y)))
    player.press(*["mouse:wheel-down"] * notches)
    player.app.update(1)
    x, y = pixel(screen, (SLING_X, SLING_Y))
    player.point(x, y)
    player.hold("mouse:left")
    pulls = []
    for hand in (x - 140, 0):
        player.point(hand, y)
        player.wait()
        pulls.append(player.state.aim.pull)
    assert pulls[0] < pulls[1] == 1000


@pytest.mark.parametrize(
    ("level", "shot"),
    [("level-17", Shot(850, 1000, 50)), ("level-31", Shot(450, 1000, 60)), ("level-36", Shot(1300, 1000))],
)
def test_the_bird_and_the_fort_stay_in_view_through_the_flight(player, level, shot):
    screen = begin(player, level)
    draw_back(player, Shot(shot.angle, shot.pull))
    player.release("mouse:left")
    player.wait()
    while player.state.shot_age is not None and (bird := player.state.volley.flight):
        for point in (bird, *((each.x, each.y) for each in player.state.fort.enemies)):
            assert Rect(0, 0, 1280, 720).contains(*pixel(screen, point))
        if player.state.shot_age == shot.tap:
            player.hold("Space")
        player.wait()


def test_releasing_at_the_pouch_cancels(player):
    screen = begin(player)
    draw_back(player, Shot(100, 900))
    assert player.state.taut
    player.point(*pixel(screen, (SLING_X - 5, SLING_Y)))
    player.release("mouse:left")
    player.wait()
    assert (player.state.shots, player.state.taut, player.state.aim) == ((), False, FIRST_AIM)


@pytest.mark.parametrize("event", [FocusLost(), Unplugged("pad1")])
def test_an_interruption_cancels_a_drag_without_firing(player, event):
    begin(player)
    draw_back(player, Shot(100, 900))
    player.app.handle(event)
    assert isinstance(player.screen, PauseMenu)
    player.press("Escape")
    player.release("mouse:left")
    player.wait(0.1)
    assert (player.state.shots, player.state.taut) == ((), False)


@pytest.mark.parametrize(
    "controls",
    [
        ("Up", "Down", "Left", "Right", "Space"),
        ("pad:up", "pad:down", "pad:ls-left", "pad:ls-right", "pad:a"),
    ],
)
def test_keys_or_a_pad_alone_win_three_stars_and_go_on(player, controls):
    player.context.push(UI.title(player.context, UI))
    player.press(confirm := controls[-1])
    for shot in solutions()["level-1"]:
        dial_in(player, shot, *controls[:4])
        player.press(confirm)
        finish(player, shot)
    assert player.state.shots == solutions()["level-1"]
    assert Player(player.home).context.profile.open(PROGRESS).value.count_stars(LEVELS) == 3
    assert bool(player.platform.rumbles) == confirm.startswith("pad")
    player.until(lambda: isinstance(player.screen, SiegeResults))
    player.wait(1.5)
    assert player.sees(f"{player.state.score:,}")
    player.press(confirm)
    assert player.state.level_id == "level-2"


def test_a_finger_slings_taps_and_restarts(player):
    screen = begin(player)
    player.finger("down", *pixel(screen, (SLING_X + 10, SLING_Y)))
    player.finger("up", *pixel(screen, pouch_at(Shot(400, 1000), screen.scene.rig.pull_length)))
    player.wait(0.2)
    assert player.sees("Tap: Fury burst!")
    player.finger("down", 700, 300)
    player.finger("up", 700, 300)
    player.wait()
    assert player.state.shots == (Shot(400, 1000, 12),)
    button = restart_button(player.context.area)
    player.finger("down", button.cx, button.cy)
    assert (player.state.shots, player.screen.last_try.angle) == ((), 400)


def test_a_tap_on_the_field_launches_but_a_drag_pans_and_a_pinch_zooms(player):
    rig = begin(player).scene.rig
    before = rig.view
    for phase, x, finger in (("down", 800, 0), ("move", 600, 0), ("up", 600, 0)):
        player.finger(phase, x, 300, finger)
    player.wait(0.5)
    assert rig.view.x > before.x + 150
    for phase, x, finger in (("down", 600, 0), ("down", 700, 1), ("up", 750, 1), ("up", 600, 0)):
        player.finger(phase, x, 300, finger)
    player.wait(0.5)
    assert (rig.view.zoom > 1.3 * before.zoom, player.state.shots) == (True, ())
    player.click(700, 300)
    assert player.state.shots == (FIRST_AIM,)


def test_the_camera_follows_and_returns_and_the_trail_stays(player):
    screen = begin(player, "level-4")
    home = screen.scene.rig.view
    assert not draws(player, BITS["puff"])
    player.wait(0.5)
    player.press("Space")
    player.wait(1.2)
    assert screen.scene.rig.view.x > home.x + 250
    assert 0 < pixel(screen, player.state.volley.flight)[0] < 1280
    player.until(lambda: player.state.loaded)
    player.wait(2)
    assert screen.scene.rig.view == pytest.approx(home, abs=1)
    assert draws(player, BITS["puff"])


def test_hammering_the_button_skips_the_wait_but_does_not_waste_the_next_bird(player):
    begin(player, "level-4")
    player.wait(0.5)
    player.press("Space")
    while not player.state.loaded:
        player.press("Space")
    player.press(*["Space"] * 15)
    assert len(player.state.shots) == 1


def test_a_bird_is_introduced_until_it_has_flown_and_prompts_show_real_bindings(player):
    player.context.profile.rebind({LOOSE.slot("keys"): ("key:J",)})
    begin(player)
    assert {"NEW BIRD", "Wren", "J", "Launch"} <= player.words()
    player.wait(0.5)
    player.press("J", "R")
    assert not player.sees("NEW BIRD")
    begin(player, "level-13")
    assert player.sees("Magpie")


def test_a_stuck_player_watches_the_solution_and_gets_their_own_try_back(player):
    mine = begin(player, "level-2")
    player.press("Escape")
    player.choose("Watch the solution")
    player.until(lambda: isinstance(player.screen, SiegeResults))
    assert player.state.shots == solutions()["level-2"]
    player.until(lambda: isinstance(player.screen, PauseMenu))
    assert player.state is mine.match.state
    assert player.context.profile.open(PROGRESS).value.records == {}


def test_a_win_by_the_bot_opens_the_way_but_keeps_no_stars(player):
    begin(player)
    player.press("F2")
    player.until(lambda: player.state.over)
    campaign = player.context.profile.open(PROGRESS).value
    assert (campaign.is_open("level-2", LEVELS), campaign.count_stars(LEVELS)) == (True, 0)


def test_the_pause_button_pauses_and_launches_nothing(player):
    begin(player)
    player.app.draw()
    player.click(1236, 36)
    assert isinstance(player.screen, PauseMenu)
    player.choose("Resume")
    player.wait(0.1)
    assert player.state.shots == ()


def test_a_locked_fort_does_not_start(player):
    UI.screens["forts"](player.context)
    menu = player.screen
    player.click(*player.pixel_of(menu.widgets()[1]))
    assert player.screen is menu
    player.click(*player.pixel_of(menu.widgets()[0]))
    assert player.state.level_id == "level-1"


def test_quitting_in_mid_collapse_continues_with_every_piece_where_it_was(player):
    begin(player, "level-5")
    draw_back(player, Shot(100, 1000))
    player.release("mouse:left")
    player.wait(1.2)
    left = player.state
    player.app.handle(Quit())
    again = Player(player.home)
    again.context.push(UI.title(again.context, UI))
    again.choose("Continue")
    assert again.state.poses_now() == left.poses_now() != left.poses


@pytest.mark.parametrize("control", ["mouse:left", "Space", "pad:a"])
def test_a_double_press_on_a_menu_wastes_no_bird(player, control):
    player.context.push(UI.title(player.context, UI))
    for label in ("Play", "Resume"):
        player.point(*player.pixel_of(player.widget(label)))
        for _ in range(2):
            player.press(control)
            player.wait(0.15)
        player.wait(0.5)
        assert player.state.shots == ()
        player.press("Escape")
    player.press("Escape")
    player.wait(0.5)
    player.press(control)
    assert player.state.shots == (FIRST_AIM,)


@pytest.mark.parametrize("level", ["level-1", "level-19"])
def test_a_click_or_a_touch_on_the_edge_of_the_bird_is_no_pull(player, level):
    x, y = pixel(begin(player, level), (SLING_X + 24, SLING_Y))
    player.wait(0.5)
    player.point(x, y)
    player.hold("mouse:left")
    player.point(x + 2, y)
    player.release("mouse:left")
    player.wait(0.1)
    player.finger("down", x, y)
    player.finger("up", x, y)
    player.wait(0.1)
    assert (player.state.shots, player.state.taut, player.state.aim) == ((), False, FIRST_AIM)


def test_a_restart_keeps_the_opening_aim_for_keys_to_refine(player):
    begin(player, "level-4")
    dial_in(player, Shot(123, 940), "Up", "Down", "Left", "Right")
    player.press("Space", "R")
    player.wait(0.5)
    assert player.sees("12.3°  94.0%")
    player.press("Up", "Space")
    assert player.state.shots == (Shot(124, 940),)


def test_your_turn_after_a_loss_and_its_solution_is_a_fresh_try(player):
    begin(player, "level-28")
    while not isinstance(player.screen, SiegeResults):
        player.press("Space")
    player.wait(0.5)
    assert player.sees("Out of birds")
    player.choose("Solution")
    player.until(lambda: isinstance(player.screen, SiegeResults))
    player.wait(0.5)
    player.choose("Your turn")
    assert (player.state.level_id, player.state.shots, player.sees("Launch")) == ("level-28", (), True)


def test_a_scene_opened_in_mid_flight_as_by_a_seek_shows_the_bird(player):
    screen = begin(player)
    draw_back(player, Shot(400, 1000))
    player.release("mouse:left")
    player.until(lambda: player.state.shots and player.state.volley.flight.x > 1900)
    sought = UI.scene(player.context, screen.match, Silence())
    assert 0 < sought.camera.to_screen(player.state.volley.flight.x, 0)[0] < 1280


def test_a_new_birds_card_follows_the_text_size(player):
    begin(player, "level-17")
    sizes = []
    for text_size in (100, 130):
        player.context.profile.set(text_size=text_size)
        pictures = [
            each for part in player.app.draw().hud if isinstance(part, Layer) for each in part.pictures
        ]
        sizes += [each.size for each in pictures if getattr(each, "text", "").startswith("Skips off")]
    assert sizes[1] > 1.2 * sizes[0]
