"""Real server processes, on loopback."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest
import truststore
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from smithereens.core import replay, replay_file
from smithereens.core.codec import digest
from smithereens.desktop.sockets import LOOPBACK, Hosting
from smithereens.games import load_game, online_games
from smithereens.games.tanks.rules.intents import Intent
from smithereens.net import protocol as p
from smithereens.net.address import Address, new_code
from tests.games.tanks.tables import RIGHT, level
from tests.net.test_rooms import APART
from tests.support.samples import sample_of
from tests.support.sockets import Crowd, Relay, documented_nginx, free_port, python_module, server

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def address():
    with server() as address:
        yield address


@pytest.fixture
def crowd():
    with closing(Crowd()) as crowd:
        yield crowd


def fight(crowd, address, on):
    first = crowd.guest(address)
    second = crowd.guest(first.client.address)
    first.client.ask(p.Arrange("tanks", on, {}, 60))
    crowd.until(lambda: second.client.lobby.level == on.id)
    for guest in (first, second):
        guest.client.ask(p.Ready(True))
    crowd.until(lambda: first.match and second.match and first.match.confirmed.state.fight_ticks > 0)
    return first, second


def test_a_server_listens_on_loopback_alone(address):
    listeners = [
        c.laddr.ip
        for child in psutil.Process().children()
        for c in child.net_connections()
        if c.status == "LISTEN"
    ]
    assert set(listeners) == {"127.0.0.1"} == {address.host}


def test_a_web_page_and_an_oversized_message_are_refused(address):
    url = address._replace(code=new_code()).url
    with pytest.raises(InvalidStatus, match="403"):
        connect(url, origin="https://example.com", proxy=None)
    with connect(url, proxy=None) as line:
        line.send(bytes(p.CLIENT_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            line.recv(30)


def test_nothing_listening_is_said_plainly(crowd):
    assert (
        crowd.guest(Address(LOOPBACK, free_port())).client.ended
        == "Cannot reach 127.0.0.1: nothing is listening there."
    )


def test_hosting_tells_its_guests_and_closes_its_port(crowd):
    hosting = Hosting(online_games(), lambda: None, LOOPBACK)
    guest = crowd.guest(hosting.address)
    hosting.close()
    crowd.until(lambda: guest.client.ended)
    assert guest.client.ended == "The host has closed the room."
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOOPBACK, hosting.address.port))


def test_through_a_slow_relay_with_a_stall_each_press_lands_once_and_plays_once(address, crowd):
    relay = Relay(address, delay=0.05, jitter=0.02)
    ada, ben = fight(crowd, relay.address, APART)
    presses = []
    ada.intents = lambda match: presses.pop() if presses else None
    for stall, press in ((0, Intent(fire=True)), (2, Intent(mine=True)), (0, Intent(mine=True))):
        relay.stalled_until = max(relay.stalled_until, time.monotonic() + stall)
        presses.append(press)
        crowd.until(lambda: not presses)
        assert ada.events[-1].type == ("fire" if press.fire else "mine")
        crowd.wait(0.3)
    crowd.until(lambda: len(ben.match.confirmed.state.mines) == 2)
    tick = ben.match.confirmed.state.tick
    crowd.until(lambda: all(guest.match.confirmed.state.tick > tick + 40 for guest in (ada, ben)))
    for guest in (ada, ben):
        assert [event.type for event in guest.events if event.type in ("fire", "mine", "refused")] == [
            "fire",
            "mine",
            "mine",
        ]
        assert not guest.match.desynced


@pytest.mark.parametrize("game", online_games())
def test_clients_under_other_hash_seeds_finish_a_game_alike_and_their_replays_verify(game, tmp_path):
    speed, level_id, settings = sample_of(game).online
    hurried = python_module("tests.support.hurried", speed)
    paths = f"{ROOT}{os.pathsep}{os.environ.get('PYTHONPATH', '')}"
    with ExitStack() as stack:

        def client(seed, *words):
            command, environment = (
                [*hurried, "play", *words],
                os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": paths},
            )
            process = stack.enter_context(
                subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
            )
            stack.callback(process.kill)
            return process

        address = stack.enter_context(server([*hurried, "serve"], PYTHONHASHSEED="1", PYTHONPATH=paths))
        host = client("2", str(address), tmp_path / "a", game, level_id, json.dumps(settings))
        guest = client("3", host.stdout.readline(), tmp_path / "b")
        first, second = (json.loads(each.communicate(timeout=200)[0]) for each in (host, guest))
    assert first == second
    for name in "ab":
        recording = replay_file.load(tmp_path / name, load_game)
        assert not any(chapter.rejoined for chapter in recording.chapters[1:])
        assert (replay.verify(load_game(game), recording).tick, recording.final_hash) == (
            first["ticks"],
            first["hash"],
        )


def test_the_documented_nginx_spreads_rooms_over_two_servers_and_passes_a_match(
    address, crowd, tmp_path, monkeypatch
):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
    monkeypatch.setenv("no_proxy", LOOPBACK)
    with server() as other, documented_nginx(tmp_path, address, other) as front:
        ada, ben = fight(crowd, front, level("1..2"))
        ada.intents = lambda match: Intent(aim=RIGHT, fire=True)
        crowd.until(lambda: ada.match.finished and ben.match.finished)
        assert digest(ada.match.state) == digest(ben.match.state)
        homes = set()
        while len(homes) < 2:
            code = crowd.guest(front).client.address.code
            homes.add(crowd.guest(other._replace(code=code)).client.lobby is None)
            crowd.guests[-2].client.leave()
            assert len(crowd.guests) < 60


def test_a_secure_address_is_checked_against_the_systems_own_certificates(crowd, monkeypatch):
    contexts = []

    def connect(url, ssl, **options):
        contexts.append(ssl)
        raise OSError("no")

    monkeypatch.setattr("smithereens.desktop.sockets.connect", connect)
    crowd.guest(Address(LOOPBACK, free_port(), secure=True))
    assert [(type(each), each.check_hostname) for each in contexts] == [(truststore.SSLContext, True)]
