"""Two whole apps in one room, with no windows."""

import pytest
from msgspec.structs import replace

from smithereens.app.online.lobby import LobbyMenu
from smithereens.app.online.menu import OnlineMenu
from smithereens.core import replay, replay_file
from smithereens.core.codec import digest, encode
from smithereens.games import load_game, load_ui, online_games
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results
from smithereens.net import protocol as p
from smithereens.ui.inputs import FocusLost, Quit, Typed
from tests.support.rooms import arrive, begin


def test_a_round_with_one_result_then_a_rematch(room):
    wires, host, guest = room
    host.screen.room.client.ask(p.Arrange("tanks", settings={"first_to": 1}))
    guest.choose("Chat")
    guest.app.handle(Typed("good luck"))
    guest.press("Return")
    wires.wait(0.3)
    assert {"Player 2", "good luck"} <= host.words()
    begin(wires, host, guest)
    wires.wait(2.5)
    guest.app.handle(FocusLost())
    host.press("Escape")
    guest.point(0, guest.screen.scene.camera.to_screen(0, guest.state.tanks[1].y * 40 - 17)[1])
    guest.press("Space", "mouse:left")
    wires.until(lambda: isinstance(guest.screen, Results), 90)
    host.press("Escape")
    wires.until(lambda: isinstance(host.screen, Results))
    wires.wait(0.5)
    assert digest(host.state) == digest(guest.state)
    for player in (host, guest):
        assert player.sees("Player 1 wins")
        assert load_ui("tanks").suspended(player.context.profile) == ()
        player.press("Return")
        assert player.sees("Rematch")
    begin(wires, host, guest)
    assert host.state.tick < 60


@pytest.mark.parametrize("game", online_games())
def test_a_line_of_chat_is_still_shown_when_it_is_answered(room, game):
    wires, host, guest = room
    host.screen.room.client.ask(p.Arrange(game))
    wires.wait(0.5)
    begin(wires, host, guest)
    if game == "scorched":  # It opens on its shop, which is a menu and tells one notice at a time.
        host.press("N")
        guest.press("N")
        wires.wait(0.5)
    for player, line in ((host, "Ready?"), (guest, "Always.")):
        player.press("Y")
        player.app.handle(Typed(line))
        player.press("Return")
        wires.wait(0.5)
    assert guest.sees("Player 1: Ready?")
    assert guest.sees("Player 2: Always.")


@pytest.mark.parametrize("game", online_games())
def test_when_the_host_quits_the_guest_is_told_and_keeps_the_replay(room, game):
    wires, host, guest = room
    host.screen.room.client.ask(p.Arrange(game))
    wires.wait(0.5)
    assert guest.sees(load_game(game).title)
    begin(wires, host, guest)
    for _ in range(8):
        wires.wait(0.5)
        guest.app.draw()
    assert wires.room.server_match.match.state.tick - guest.state.tick < 30
    host.app.handle(Quit())
    wires.wait(0.5)
    assert isinstance(guest.screen, OnlineMenu)
    assert guest.sees("The host has closed the room.")
    replays = guest.context.profile.replays
    assert [
        replay.verify(load_game(game), replay_file.load(replays.path(name), load_game)).tick > 180
        for name in replays.listings
    ] == [True]


def test_a_guest_whose_program_stopped_is_back_in_its_seat_in_three_presses(room):
    wires, host, guest = room
    begin(wires, host, guest)
    guest.app.handle(Quit())
    wires.wait(1)
    again = arrive(wires, guest.home)
    again.press("Down", "Return", "Return")
    wires.until(lambda: isinstance(again.screen, PlayScreen))
    assert list(again.screen.people) == [1]


def test_a_snapshot_that_breaks_the_game_only_ends_the_visit(room):
    wires, host, guest = room
    begin(wires, host, guest)
    served = wires.room.server_match
    state = replace(
        served.match.state, tanks=[replace(tank, kind="nothing") for tank in served.match.state.tanks]
    )
    wires.wires[-1].down.send(encode(p.Snapshot(1, served.match.setup, encode(state), served.step, 1)))
    wires.wait(0.1)
    guest.app.draw()
    assert not any(isinstance(screen, LobbyMenu) for screen in guest.context.screens)
    assert guest.sees("cannot be played")
    assert isinstance(host.screen, PlayScreen)
