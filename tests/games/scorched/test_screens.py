"""The game as a person works it, through the events that devices give."""

import pytest

from smithereens.core.game import PERSON
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules.catalogue import WARES
from smithereens.games.scorched.screens import controls, panel
from smithereens.games.scorched.screens.results import YardResults
from smithereens.games.scorched.screens.scoreboard import Scoreboard
from smithereens.games.scorched.screens.shop import ShopMenu
from smithereens.games.scorched.ui import UI
from smithereens.gfx.layer import PICTURE, QUAD, Layer
from smithereens.gfx.pictures import label_of
from smithereens.kit.pause import PauseMenu
from smithereens.ui.inputs import Quit, Typed
from tests.games.scorched.playing import aiming, click, next_turn, shopping, skip_the_lessons
from tests.support.player import Player


def test_the_panel_and_the_field_tell_all_that_a_player_needs(player):
    screen, gunner, _ = aiming(player)
    screen.match.state.wind = -14
    assert {
        "You",
        "50°",
        "400",
        "Baby Missile",
        "$10,000",
        "14",
        "100",
        "Round 1",
        "Idle 2",
    } <= player.words()
    screen.match.state.wind = 0
    gunner.aim(171, 790)
    player.press("Space")
    player.until(lambda: screen.match.state.shells[0].y > 70)
    assert str(round(screen.match.state.shells[0].y)) in player.words()
    next_turn(player, screen)
    gunner.aim(100, 430)
    player.press("Space")
    player.until(lambda: screen.match.state.tanks[1].health < 100)
    player.wait(0.3)
    drawn = b"".join(quad for layer in player.app.draw().hud for quad in layer.quads)
    slots = {quad[6] for quad in QUAD.iter_unpack(drawn) if quad[10] == PICTURE}
    assert [
        digit for digit in "-0123456789" if label_of(digit, "heading", 27, "centre", 4, 0).slot in slots
    ] == list("-35")


def test_lessons_show_the_players_own_keys_and_move_on(player):
    player.context.profile.rebind({controls.TURN_LEFT.slot("keys"): ("key:J",)})
    aiming(player)
    assert {"J", "Turn the barrel"} <= player.words()
    player.press("J", "Up")
    assert player.sees("finding the range")
    player.press("F1")
    assert {"J", "Repeat the last shot"} <= player.words()


def tap(player, rect):
    for phase in ("down", "up"):
        player.finger(phase, *player.context.camera.to_screen(rect.cx, rect.cy))
    player.wait()


@pytest.mark.parametrize("touch", [click, tap])
def test_a_round_is_played_by_mouse_or_finger_alone(player, touch):
    skip_the_lessons(player)
    screen = shopping(player, (PERSON, "idle"))
    yard, cards = screen.match.state, panel.cards_in(player.context.area)
    missile = screen.overlay.widgets()[1].rect
    for rect in (missile, missile, missile._replace(w=20), screen.overlay.widgets()[-1].rect):
        touch(player, rect)
    assert yard.tanks[0].stock == {"missile": 5}
    player.wait()
    screen.gunner.aim(100, 420)
    yard.tanks[1].health = 20
    area = player.context.area
    for rect in (
        panel.halves(cards.weapon, area)[1],
        panel.halves(cards.power, area)[0],
        cards.mark,
        cards.fire,
    ):
        touch(player, rect)
    assert (yard.tanks[0].last_shot.power, screen.gunners[0].mark) == (430, 1)
    player.until(lambda: screen.overlay)
    player.wait(0.3)
    touch(player, screen.overlay.widgets()[0].rect)
    player.wait(3)
    assert (yard.round, type(screen.overlay)) == (2, ShopMenu)
    touch(player, screen.pause_card)
    assert isinstance(player.screen, PauseMenu)


def test_a_game_is_played_to_its_high_score_by_pad_alone(player):
    skip_the_lessons(player)
    screen = shopping(player, (PERSON, "idle"), rounds=1)
    player.press("pad:a", "pad:a", "pad:b", "pad:y")
    assert (screen.match.state.tanks[0].stock, screen.match.state.tanks[0].shots) == ({"missile": 5}, 0)
    player.press("pad:rb", "pad:y")
    while not screen.match.state.over:
        player.press("pad:x", "pad:a")
        player.until(lambda: screen.gunner or screen.match.state.over)
        player.wait()
    player.wait(2.5)
    records = player.context.profile.open(PROGRESS).value
    assert isinstance(player.screen, YardResults)
    assert {"You win!", "Missile", "Number 1 in the high scores!"} <= player.words()
    assert (tuple(records.records), records.scores[0].score, UI.suspended(player.context.profile)) == (
        ("flat",),
        300,
        (),
    )
    assert player.platform.rumbles
    player.wait(0.5)
    player.press("pad:a")
    assert (player.state.tanks[0].stock, player.state.tanks[0].cash) == ({}, 10_000)


def test_the_arrows_reach_every_shelf(player):
    menu = shopping(player).overlay
    widgets, reached = menu.widgets(), {menu.focus}
    for _ in range(14):
        reached |= {menu.neighbour(widgets, n, *way) for n in reached for way in ((0, 1), (1, 0), (-1, 0))}
    assert len(reached) == len(WARES) + 1


def test_people_shop_and_shoot_in_turn_and_one_press_is_one_persons(player):
    skip_the_lessons(player)
    screen = shopping(player, (PERSON, PERSON))
    first, second = screen.match.state.tanks
    player.press("Return", "N", "Right", "Return", "N", "Up", "Space")
    assert (first.stock, second.stock, first.shots, second.shots) == ({"missile": 5}, {"baby_nuke": 3}, 1, 0)
    next_turn(player, screen)
    player.press("F2")
    assert [screen.handed_over(seat) for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize("rounds", [1, 2])
def test_the_round_is_skipped_only_once_no_person_is_alive(player, rounds):
    screen, gunner, tank = aiming(player, {"nuke": 2}, players=(PERSON, "novice", "shooter"), rounds=rounds)
    yard = screen.match.state
    gunner.aim(180, 100)
    player.press("2", "Space", "N", "F")
    before = yard.tick
    player.wait(0.1)
    assert yard.tick - before == 18
    player.until(lambda: not tank.alive)
    player.press("N")
    player.wait(3)
    assert isinstance(screen.overlay, Scoreboard) if rounds == 2 else isinstance(player.screen, YardResults)


def test_quitting_with_a_shell_in_the_air_keeps_the_shell_and_the_mark(player):
    _screen, _, _ = aiming(player)
    player.press("T", "Space")
    player.wait(0.5)
    player.app.handle(Quit())
    again = Player(player.home)
    again.open_card("scorched")
    again.press("Escape")
    assert (again.screen.gunners[0].mark, len(again.state.shells)) == (1, 1)


def test_a_game_is_set_up_with_names_colours_teams_and_rules(player):
    UI.screens["setup"](player.context)
    player.wait(0.3)
    for label in ("Add a tank", "None", "You"):
        player.choose(label)
    player.app.handle(Typed("Zoë"))
    player.press("Return")
    player.wait(0.3)
    player.click(*player.pixel_of(player.screen.widgets()[7]))
    player.click(*player.pixel_of(player.screen.widgets()[20]))
    player.press("Up", "Left", "Return")
    player.point(*player.pixel_of(player.widget("Land")))
    player.press("Right")
    player.choose("Rules")
    player.point(*player.pixel_of(player.widget("Walls")))
    player.press("Right")
    player.choose("Back", "Start")
    yard = player.state
    assert [tank.name for tank in yard.tanks] == ["Zoë", "Tosser", "Player 2", "Unknown"]
    assert (yard.tanks[0].side, yard.tanks[0].paint, yard.landscape, yard.wall) == (
        1,
        "green",
        "mountains",
        "concrete",
    )


@pytest.mark.parametrize(("fire", "has_a_key"), [("Space", True), ("pad:a", False)])
def test_the_last_lesson_points_only_to_what_the_device_has(player, fire, has_a_key):
    screen, gunner, _ = aiming(player)
    gunner.set_mark(1)
    gunner.actions_used.add(controls.CORRECT)
    player.press(fire)
    next_turn(player, screen)
    assert player.sees("in the pause menu")
    assert player.sees("listed here") == has_a_key


def test_the_shelves_follow_the_text_size(player):
    def size_of_name():
        layers = [part for part in player.app.draw().hud if isinstance(part, Layer)]
        return max(
            each.size for layer in layers for each in layer.pictures if getattr(each, "text", "") == "Nuke"
        )

    shopping(player)
    usual = size_of_name()
    player.context.profile.set(text_size=130)
    player.wait()
    assert size_of_name() > 1.2 * usual
