"""The lobby and the room's menus, worked as a player would."""

import pytest

from smithereens.app.online.lobby import LobbyMenu
from smithereens.core.errors import Unavailable
from smithereens.games.tanks.rules.intents import Intent
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results
from smithereens.net import protocol as p
from smithereens.net.address import Address
from smithereens.ui.inputs import Typed
from tests.games.tanks.sample import SAMPLE
from tests.games.tanks.tables import RIGHT, level
from tests.support.rooms import arrive, begin, join
from tests.support.wires import Wires


def host_with_files(tmp_path, **files):
    wires = Wires(round_trip=0.1, jitter=0.02)
    (folder := tmp_path / "host" / "levels" / "tanks").mkdir(parents=True)
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(text)
    host = arrive(wires, tmp_path / "host")
    host.press("Return")
    wires.wait(0.5)
    return wires, host


def padded(kilobytes):
    return SAMPLE.level_file + f"# {'x' * 1021}\n" * kilobytes


def focus_on(player, label):
    player.screen.focus = [getattr(each, "label", "") for each in player.screen.widgets()].index(label)


def pick_last_level(wires, host):
    focus_on(host, "Level")
    host.press("Return")
    host.screen.focus = len(host.screen.widgets()) - 2
    host.press("Return")
    wires.wait(0.5)


@pytest.mark.parametrize("kilobytes", [4, 33, 250])
@pytest.mark.parametrize("label", ["Difficulty", "Level", "Game"])
def test_holding_a_key_with_a_large_level_of_your_own_never_trips_the_flood_limit(tmp_path, kilobytes, label):
    wires, host = host_with_files(tmp_path, a=padded(kilobytes), b=padded(kilobytes))
    pick_last_level(wires, host)
    assert wires.room.lobby.level == "b.toml"
    focus_on(host, label)
    host.hold("Left")
    seen = set()
    for _ in range(100):
        wires.wait(0.1)
        lobby = wires.room.lobby
        seen.add((lobby.game, lobby.level, lobby.settings.get("difficulty")))
    assert isinstance(host.screen, LobbyMenu)
    assert len(seen) >= 3


def test_hammering_chat_and_seats_never_trips_the_flood_limit_even_through_a_stall(room):
    wires, host, guest = room
    client = guest.screen.room.client
    wires.stalled_until = wires.now + 5
    for number in range(40):
        client.ask(p.Say(str(number)))
        client.ask(p.Sit(2 + number % 2))
        wires.wait(0.1)
    wires.until(lambda: p.Said("Player 2", "39") in host.screen.room.client.chat, 70)
    assert client.ended is None


def test_a_file_that_cannot_be_played_is_named(tmp_path):
    _, host = host_with_files(tmp_path, broken="name = 3")
    host.app.draw()
    assert host.sees("broken.toml")


def test_the_next_host_can_change_a_setting_on_the_last_hosts_own_level(tmp_path):
    wires, host = host_with_files(tmp_path, mine=SAMPLE.level_file)
    pick_last_level(wires, host)
    guest = join(wires, tmp_path / "guest", str(host.screen.room.address))
    assert guest.sees("First Contact")
    host.choose("People", "Player 2", "Hand over the room")
    wires.wait(0.5)
    guest.choose("Difficulty")
    wires.wait(0.5)
    assert (wires.room.lobby.level, wires.room.lobby.settings["difficulty"]) == ("mine.toml", "rookie")


def test_the_host_moves_an_idle_player_to_watching_and_then_removes_them(room):
    wires, host, guest = room
    address = str(host.screen.room.address)
    host.press("Return")
    host.choose("People", "Player 2", "Move to watching")
    wires.until(lambda: isinstance(guest.screen, PlayScreen))
    assert (list(host.play_screen.people), list(guest.screen.people)) == ([0], [])
    guest.press("Escape")
    guest.choose("People", "Player 1")
    assert guest.sees("Only the host")
    host.press("Escape")
    host.choose("People", "Player 2", "Remove from the room")
    wires.wait(0.5)
    assert guest.sees("The host has removed you")
    assert join(wires, guest.home, address).sees("The host has removed you")
    assert len(wires.room.lobby.people) == 1


def test_one_key_opens_chat_over_the_match_and_a_pad_has_phrases(room):
    wires, host, guest = room
    begin(wires, host, guest)
    guest.press("Y")
    tick = guest.state.tick
    guest.app.handle(Typed("my mistake!!!"))
    guest.hold("Backspace")
    wires.wait(0.47)
    guest.release("Backspace")
    assert guest.state.tick > tick + 20
    assert {"my mistake", "SAY", "Menu"} <= guest.words()
    guest.press("Return")
    host.press("pad:back", "pad:up", "pad:a")
    wires.wait(0.3)
    assert host.sees("Player 2: my mistake")
    assert guest.sees("Player 1: Nice shot!")
    assert all(isinstance(player.screen, PlayScreen) for player in (host, guest))


def test_the_invitation_offers_each_address_and_survives_a_busy_clipboard(room):
    wires, host, _ = room
    copied = []
    host.platform.copy = copied.append
    host.choose("Invite", "Address", "Copy address")
    assert Address.parse(copied[0]) == Address("10.8.0.2", wires.address.port, next(iter(wires.server.rooms)))

    def busy(text):
        raise Unavailable("The clipboard is busy.")

    host.platform.copy = busy
    host.choose("Copy address")
    wires.wait(0.3)
    assert host.sees("The clipboard is busy.")
    assert len(wires.room.lobby.people) == 2


def test_a_first_to_three_is_played_out_without_the_lobby(room):
    wires, host, guest = room
    host.screen.room.client.ask(p.Arrange("tanks", level("1....2")))
    wires.wait(0.5)
    begin(wires, host, guest)
    for wins in (1, 2, 3):
        screen = host.play_screen
        screen.intent = lambda seat, controls: Intent(aim=RIGHT, fire=True)
        wires.until(lambda: all(isinstance(player.screen, Results) for player in (host, guest)))
        assert guest.play_screen.session.next_run.wins == (wins, 0)
        assert guest.sees("Next match in") == (wins < 3)
        if wins == 1:
            wires.wait(0.5)
            host.press("Return")
            guest.press("Return")
        if wins < 3:
            wires.until(lambda screen=screen: host.play_screen is not screen, 1 if wins == 1 else 10)
    assert guest.sees("wins the match!")
    wires.wait(12)
    assert wires.room.server_match is None


def test_a_campaign_goes_on_with_its_lives_until_the_host_stops_it(room):
    wires, host, guest = room
    host.screen.room.client.ask(p.Arrange("tanks", p.Level("mission-2")))
    wires.wait(0.5)
    begin(wires, host, guest)
    for losers, level_id, lives in ((slice(0, 2), "mission-2", 2), (slice(2, None), "mission-3", 2)):
        client = guest.play_screen.room.client
        number = client.match.number
        for tank in wires.room.server_match.match.state.tanks[losers]:
            tank.alive = False
        wires.until(lambda client=client, number=number: client.match.number != number)
        run = guest.play_screen.session.run
        assert (run.level.id, run.lives) == (level_id, lives)
    host.press("Escape")
    host.choose("Everybody back to the lobby", "Stop")
    wires.until(lambda: all(isinstance(player.screen, LobbyMenu) for player in (host, guest)), 2)


def test_whoever_has_the_server_cannot_be_removed_after_handing_the_room_over(room):
    wires, host, guest = room
    host.choose("People", "Player 2", "Hand over the room")
    wires.wait(0.5)
    guest.choose("People", "Player 1", "Remove from the room")
    wires.wait(0.5)
    assert [person.here for person in wires.room.lobby.people] == [True, True]


def test_whoever_comes_into_a_lobby_has_the_focus_on_getting_ready(tmp_path):
    wires = Wires(round_trip=0.1)
    host = arrive(wires, tmp_path / "host")
    host.press("Return")
    assert len(host.screen.widgets()) == 1
    host.app.draw()
    wires.wait(0.5)
    host.press("Return")
    wires.until(lambda: isinstance(host.screen, PlayScreen), 5)


def test_a_double_click_on_back_does_not_close_a_room_that_has_friends_in_it(room):
    wires, host, guest = room
    host.choose("Invite")
    back = host.pixel_of(host.widget("Back"))
    for _ in range(2):
        host.click(*back)
    wires.wait(0.3)
    assert isinstance(guest.screen, LobbyMenu)
    host.choose("Close the room")
    wires.wait(0.3)
    assert guest.sees("The host has closed the room.")


def test_a_double_click_on_back_does_not_take_a_guest_out_of_the_room(room):
    wires, _, guest = room
    guest.choose("Invite")
    back = guest.pixel_of(guest.widget("Back"))
    for _ in range(2):
        guest.click(*back)
    wires.wait(0.3)
    assert len(wires.room.lobby.people) == 2
    guest.choose("Leave the room")
    wires.wait(0.3)
    assert len(wires.room.lobby.people) == 1
    assert not isinstance(guest.screen, LobbyMenu)
