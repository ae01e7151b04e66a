"""A light room keeps its rate, whatever the other rooms cost and however little time the server gets."""

import pytest

from smithereens.core.codec import encode
from smithereens.core.game import TICK_RATE, Level
from smithereens.games import online_games
from smithereens.net import protocol as p
from smithereens.net.address import new_code
from smithereens.net.arrangement import Arrangement
from smithereens.net.server import RoomServer
from tests.games.tanks.tables import level
from tests.net.test_rooms import APART


class Host:
    """The server's link to somebody who is alone in a room, and always answers."""

    def __init__(self, machine):
        self.server, self.code, self.steps, self.refusal, self.lobby = (
            machine.server,
            new_code(),
            0,
            None,
            None,
        )
        self.peer = self.server.open(self, self.code, "local")
        self.ask(p.Hello(p.VERSION, p.fingerprints_of(online_games()), create=True))

    def ask(self, request):
        self.server.receive(self.peer, encode(request))

    def send(self, packed):
        match p.read_notice(packed):
            case p.Steps(intents):
                self.steps += len(intents)
            case p.Lobby() as lobby:
                self.lobby = lobby
            case p.Refusal(why):
                self.refusal = why

    def close(self):
        pass


class Machine:
    """A server whose wall clock moves only as its rooms work, or as it sleeps."""

    def __init__(self):
        self.time, self.hosts, self.passes = 0.0, [], 0
        self.server = RoomServer(online_games(), 0.0, lambda: self.time)

    def host(self):
        self.hosts.append(host := Host(self))
        return host

    def playing(self, seconds_a_tick):
        host = self.host()
        host.ask(p.Arrange("tanks", APART, {}, 60))
        host.ask(p.Ready(True))
        while not (match := self.server.rooms[host.code].server_match):
            self.run(0.01)

        def tick():
            self.time += seconds_a_tick
            match.step += 1
            match._intents.append(b"")

        match.tick = tick
        return host

    def run(self, seconds, each_pass=lambda: None):
        end = self.time + seconds
        while self.time < end:
            self.time += 1 / 30 - self.time % (1 / 30) + 1e-9
            self.passes += 1
            for host in self.hosts:
                host.ask(p.Ping(0, 0, self.passes))
            each_pass()
            self.server.tick(self.time)

    def rate_of(self, host, seconds, each_pass=lambda: None):
        steps, began = host.steps, self.time
        self.run(seconds, each_pass)
        return (host.steps - steps) / (self.time - began)


@pytest.fixture
def machine():
    return Machine()


@pytest.mark.parametrize(("heavy_rooms", "cost"), [(1, 0.018), (1, 0.04), (6, 0.04), (2, 0.25)])
def test_a_light_room_keeps_its_rate_and_the_heavy_ones_are_told_why_they_close(machine, heavy_rooms, cost):
    light = machine.playing(0.0003)
    heavies = [machine.playing(cost) for _ in range(heavy_rooms)]
    assert machine.rate_of(light, 3) > 0.9 * TICK_RATE
    assert machine.rate_of(light, 20) > 0.99 * TICK_RATE
    assert light.refusal is None
    assert all("too heavy" in heavy.refusal for heavy in heavies)


def test_a_heavy_room_that_keeps_up_or_is_alone_stays_open(machine):
    alone = machine.playing(0.04)
    machine.run(10)
    assert alone.refusal is None
    other = Machine()
    hosts = other.playing(0.012), other.playing(0.001)
    assert other.rate_of(hosts[0], 10) > 0.99 * TICK_RATE
    assert [host.refusal for host in hosts] == [None, None]


def test_a_stall_of_the_whole_server_closes_nothing(machine):
    hosts = [machine.playing(0.001) for _ in range(5)]
    machine.time += 6
    machine.run(5)
    assert [host.refusal for host in hosts] == [None] * 5
    assert machine.rate_of(hosts[0], 3) > 0.98 * TICK_RATE


def test_too_many_light_rooms_are_thinned_until_the_rest_keep_up(machine):
    hosts = [machine.playing(0.002) for _ in range(10)]
    machine.run(20)
    still_open = [host for host in hosts if host.refusal is None]
    assert len(still_open) >= 6
    assert machine.rate_of(still_open[0], 5) > 0.98 * TICK_RATE


def test_a_host_who_sends_dear_levels_without_end_costs_the_others_little(machine, monkeypatch):
    light, host, change, loads = machine.playing(0.0003), machine.host(), Arrangement.change, []

    def slow_change(arrangement, wanted):
        loads.append(wanted)
        machine.time += 0.3
        change(arrangement, wanted)

    def send_a_level():
        if machine.passes % 5 == 0:
            host.ask(p.Arrange("tanks", level("1" + "." * (machine.passes % 50) + "2")))

    monkeypatch.setattr(Arrangement, "change", slow_change)
    assert machine.rate_of(light, 15, send_a_level) > 0.97 * TICK_RATE
    assert len(loads) * 0.3 < 0.15 * 15
    host.ask(p.Arrange("tanks", Level("arena-3")))
    machine.run(4)
    assert (host.refusal, host.lobby.level) == (None, "arena-3")


def test_a_level_of_fifteen_thousand_dotted_keys_is_refused(machine):
    host, said = machine.host(), []
    send = host.send
    host.send = lambda packed: (said.append(p.read_notice(packed)), send(packed))
    host.ask(p.Arrange("tanks", Level("deep.toml", "a." * 15_000 + "a = 1")))
    assert [each.text.startswith("deep.toml") for each in said if isinstance(each, p.Said)] == [True]
