"""Toy Tanks through keys, the mouse, pads and fingers."""

import pytest

from smithereens.core.codec import encode
from smithereens.core.game import PERSON, Event, Level, Refused, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.rules import events
from smithereens.games.tanks.rules.campaign import Series
from smithereens.games.tanks.rules.catalogue import CAMPAIGNS
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.screens.results import BattleResults
from smithereens.games.tanks.view.art import ASSETS, KIND_ART
from smithereens.games.tanks.view.camera import aloft, camera_for
from smithereens.kit.pause import PauseMenu
from smithereens.kit.session import Session
from smithereens.kit.session_screen import owner_of
from smithereens.ui.controls import ANY_DEVICE
from smithereens.ui.inputs import FocusLost, Unplugged
from tests.games.tanks.tables import DOWN, LEFT, RIGHT, UP, level
from tests.support.player import Player

QUIET = Setup("tanks", level(".........#.\n.........#.\n....1....#b\n.........#.\n.........#."), 1, (PERSON,))


def at_the_go(player):
    player.until(lambda: player.state.fight_ticks > 0)
    return player.state.tanks[0]


def pixel(player, x, y):
    context = player.context
    return camera_for(context, player.state.table).to_screen(*aloft(x, y))


def let_the_bot_finish(player):
    player.press("Escape")
    player.choose("Let the bot play", "Resume")
    player.until(lambda: isinstance(player.screen, BattleResults))
    player.wait(0.5)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (3440, 1440)])
def test_keys_drive_and_the_mouse_aims_and_fires(home, size):
    player = Player(home, size)
    player.play(QUIET)
    tank = at_the_go(player)
    player.click(*pixel(player, 6.5, 0.5))
    assert (tank.turret, tank.shots) == (UP + 450, 1)
    player.hold("A")
    player.wait(0.5)
    assert tank.x == pytest.approx(4.5 - 2.7 / 2)


def test_twin_sticks_and_a_rumble(player):
    player.play(QUIET)
    tank = at_the_go(player)
    player.hold("pad:ls-right", 0.8)
    player.hold("pad:rs-down", 0.7)
    player.press("pad:rt", "pad:lt")
    assert (tank.turret, tank.shots, tank.mines_out, player.platform.rumbles) == (DOWN, 1, 1, ["pad1"])
    assert tank.x > 4.5


def test_keys_alone_aim_finely_and_sweep(player):
    player.play(QUIET)
    tank = at_the_go(player)
    player.press("E")
    assert tank.turret == 5
    player.hold("Q")
    player.wait(0.5)
    player.press("F")
    assert LEFT < tank.turret < UP
    assert tank.shots == 1


def test_fingers_work_two_sticks_and_the_buttons(player):
    player.play(QUIET)
    tank = at_the_go(player)
    for number, (x, dx, dy) in enumerate(((200, 80, 0), (900, 0, -80))):
        player.finger("down", x, 400, number)
        player.finger("move", x + dx, 400 + dy, number)
    player.finger("down", 1204, 590, 2)
    player.wait(0.2)
    assert (tank.hull, tank.turret, tank.shots) == (RIGHT, UP, 1)
    assert tank.x > 4.9
    assert player.sees("Fire")


def test_a_press_shorter_than_a_tick_counts_once(player):
    player.play(QUIET)
    tank = at_the_go(player)
    player.hold("Space")
    player.release("Space")
    for _ in range(40):
        player.app.update(0.002)
    assert tank.mines_out == 1


def test_losing_focus_lets_go_of_the_keys(player):
    player.play(QUIET)
    tank = at_the_go(player)
    player.hold("D")
    player.app.handle(FocusLost())
    player.press("Return")
    player.wait(0.3)
    assert (tank.x, tank.shots) == (4.5, 0)


def test_two_keyboard_players_and_a_pad_share_an_arena_and_the_pad_gets_its_seat_back(player):
    player.press("Return")
    player.choose("Versus")
    while player.widget("Player 2").value != "keys2":
        player.click(
            *player.screen.camera.to_screen(
                player.widget("Player 2").field.right - 12, player.widget("Player 2").rect.cy
            )
        )
    player.press("pad:a", pad="pad2")
    player.choose("Start")
    at_the_go(player)
    player.app.handle(Unplugged("pad2"))
    assert isinstance(player.screen, PauseMenu)
    player.press("pad:a", pad="pad2")
    player.press("Space", "Right Shift", "Right Shift")
    player.press("pad:rt", pad="pad2")
    player.press("pad:lt", pad="pad1")
    assert [(tank.mines_out, tank.shots) for tank in player.state.tanks] == [(1, 0), (2, 0), (0, 1)]


def test_the_first_mission_teaches_with_the_players_own_keys(player):
    player.platform.caps = {"W": "z", "A": "q"}
    player.context.profile.rebind({"tanks.fire/keys": ("key:K",)})
    player.press("Return", "Return")
    assert player.sees("You")
    at_the_go(player)
    assert {"Z", "Q", "S", "D", "Drive"} <= player.words()
    player.hold("W")
    player.wait(1)
    assert player.sees("Aim the turret")
    player.press("K")
    assert player.sees("A shell bounces once")
    assert "K" in player.words()


def test_a_cleared_mission_is_saved_at_once_and_opens_the_next(player):
    player.press("Return", "Return")
    let_the_bot_finish(player)
    assert player.sees("Mission cleared!")
    assert player.sees("×1")

    killed = Player(player.home)
    assert list(killed.context.profile.open(PROGRESS).value.records) == ["mission-1"]
    assert killed.context.profile.open(PROGRESS).value.scores == ()
    killed.press("Return")
    assert killed.sees("MISSION 2 OF 24")
    killed.press("Escape")
    killed.choose("Save and quit", "Missions and co-op")
    assert [tile.act is not None for tile in killed.screen.widgets()[:3]] == [True, True, False]


def test_a_seat_is_taken_back_from_the_bot(player):
    screen = player.play(QUIET)
    tank = at_the_go(player)
    player.press("pad:back")
    player.wait(2)
    assert (tank.x, tank.y) != (4.5, 2.5)
    player.press("pad:back")
    place = tank.x, tank.y
    player.wait(1)
    assert (tank.x, tank.y) == place
    assert not screen.handed_over(0)


def test_the_hint_shows_keys_and_moves_nothing(player):
    player.play(QUIET)
    tank = at_the_go(player)
    quads = sum(len(layer.quads) for layer in player.app.draw().hud)
    player.press("H")
    player.wait(1)
    assert sum(len(layer.quads) for layer in player.app.draw().hud) > quads + 10
    assert (tank.x, tank.y, tank.shots) == (4.5, 2.5, 0)


def test_half_speed_is_half_the_ticks(player):
    player.context.profile.set(speed=50)
    player.play(QUIET)
    player.wait(1)
    assert player.state.tick == 30


def test_a_white_tank_shows_only_when_it_fires(player):
    player.play(Setup("tanks", level("1" + "." * 20 + "w"), 1, (PERSON,)))

    def shown():
        return any(
            KIND_ART["white"]["turret"] in getattr(part, "pictures", ()) for part in player.app.draw().world
        )

    assert shown()
    player.until(lambda: not shown(), 4)
    player.until(lambda: player.state.shells)
    assert shown()


def test_the_march_has_an_instrument_for_each_kind_on_the_table(player):
    assert {name for name, part in ASSETS.song("march").parts.items() if part.extra} == set(ENEMY_KINDS)
    player.play(Setup("tanks", Level("mission-12"), 1, (PERSON,)))
    player.wait()
    assert set(player.sound.extras) == {tank.kind for tank in player.state.enemies}


def test_every_event_has_a_cue():
    kinds = [kind for kind in vars(events).values() if isinstance(kind, type) and issubclass(kind, Event)]
    names = {kind.__struct_config__.tag for kind in [*kinds, Refused]} - {"event", "spot"}
    assert len(names) > 12
    assert names <= set(ASSETS.cues)


def test_a_versus_match_in_hand_does_not_hide_the_campaign(player):
    player.press("Return")
    player.choose("Versus", "Start")
    player.press("Escape")
    player.choose("Save and quit", "Back")
    assert player.widget("Continue").note == "Versus, round 1"
    player.choose("Play the campaign")
    assert player.sees("MISSION 1 OF 24")
    player.press("Escape")
    player.choose("Save and quit")
    assert not player.sees("Play")


def test_the_results_name_each_players_team(player):
    player.play(Setup("tanks", level("1.....2\n3......"), 1, (PERSON, "idle", "idle"), {"teams": [1, 2, 2]}))
    player.until(lambda: isinstance(player.screen, BattleResults))
    assert {"P1 · A", "P2 · B", "P3 · B"} <= player.words()


def test_a_room_calls_the_winner_by_name(player):
    class Room:
        pace = 1.0
        name_of = staticmethod({0: "Ada", 1: "Zoë"}.get)
        chat_line = quick_phrases = None
        way_on = staticmethod(lambda back_to_room: back_to_room)

        def draw_status(self, pen, right, top):
            pass

    match = Match(GAME, Setup("tanks", level("1.#...2"), 1, (PERSON, PERSON)))
    run = encode(Series.opening(match.setup, 1))
    session = Session.for_room(
        BattleScreen.sessions, owner_of(player.context), match, [ANY_DEVICE, None], run
    )
    player.context.push(screen := BattleScreen(player.context, session))
    screen.room = Room()
    at_the_go(player)
    player.click(*pixel(player, 2.5, 0.5))
    player.until(lambda: player.sees("Zoë wins"), 5)
    player.until(lambda: isinstance(player.screen, BattleResults))
    assert {"Zoë wins the match!", "Ada", "Zoë"} <= player.words()
    assert not player.sees("First to 1")


def test_each_place_has_its_own_march_and_the_bosses_have_theirs(player):
    tempos = []
    for mission in [*(campaign.missions[0] for campaign in CAMPAIGNS.values()), "mission-24"]:
        player.play(Setup("tanks", Level(mission), 1, (PERSON,)))
        player.wait()
        tempos.append(player.sound.song.tempo)
        assert set(ENEMY_KINDS) <= set(player.sound.song.parts)
    assert len(set(tempos)) == 5


def test_an_enemy_in_a_hedge_is_not_drawn_but_your_own_tank_is(player):
    screen = player.play(Setup("tanks", level("%1%...#..%b%"), 1, (PERSON,)))
    at_the_go(player)
    player.wait(0.6)
    player.app.draw()
    assert (screen.scene.poses[0].opacity > 0.5, screen.scene.poses[1].opacity) == (True, 0)
