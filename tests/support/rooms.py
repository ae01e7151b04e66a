"""Whole apps in one room, with a slow wire between them."""

from smithereens.kit.play import PlayScreen
from smithereens.ui.inputs import Typed
from tests.support.player import Player
from tests.support.wires import Wires


def arrive(wires, home):
    wires.players.append(player := Player(home))
    player.launcher.network = wires
    player.press("O")
    return player


def join(wires, home, address):
    guest = arrive(wires, home)
    guest.press("Down", "Return")
    guest.app.handle(Typed(address))
    guest.press("Return")
    wires.wait(0.5)
    return guest


def open_room(tmp_path):
    wires = Wires(round_trip=0.1, jitter=0.02)
    host = arrive(wires, tmp_path / "host")
    assert host.sees("opens a port to your local network")
    host.press("Return")
    wires.wait(0.5)
    [address] = [words for words in host.words() if words.startswith("192.168.1.20:")]
    return wires, host, join(wires, tmp_path / "guest", address)


def begin(wires, *players):
    for player in players:
        player.screen.focus = 0
        player.press("Return")
    wires.until(lambda: all(isinstance(player.screen, PlayScreen) for player in players))
