"""A hall and its clients in one process, on a fake clock, over wires that delay, stall and break."""

import random
from collections import deque

from smithereens.core.codec import encode
from smithereens.core.game import TICK_RATE, ticks
from smithereens.games import online_games
from smithereens.net import protocol as p
from smithereens.net.address import Address
from smithereens.net.client import Client
from smithereens.net.server import RoomServer

SERVER = Address("test.invalid", 1)


class Pipe:
    """One direction of a wire. It keeps order, as TCP does; None is the end."""

    def __init__(self, wires):
        self._wires, self._queue = wires, deque()
        self.bytes = 0

    def send(self, packed):
        wires = self._wires
        self.bytes += len(packed or b"")
        self._queue.append((wires.now + wires.delay + wires.rng.uniform(-wires.jitter, wires.jitter), packed))

    def close(self):
        self.send(None)

    def arrived(self):
        while self._queue and self._queue[0][0] <= self._wires.now >= self._wires.stalled_until:
            yield self._queue.popleft()[1]


class Wire:
    """To a client, it is a `Line`."""

    def __init__(self, wires, address, origin):
        self.up, self.down, self.fault = Pipe(wires), Pipe(wires), None
        self.send, self.close = self.up.send, self.up.close
        self.peer = wires.server.open(self.down, address.code, origin)

    def receive(self):
        arrived = [] if self.fault else list(self.down.arrived())
        if None in arrived:
            self.fault = "closed"
        return [packed for packed in arrived if packed is not None]

    def notices(self):
        return [p.read_notice(packed) for packed in self.receive()]

    def cut(self):
        self.fault = "cut"
        self.up.close()


class Wires:
    """To a launcher, it is a `Network`."""

    public_hosts, address = ("192.168.1.20", "10.8.0.2"), SERVER
    own_server, serves_page = None, True

    def __init__(self, round_trip=0.0, jitter=0.0):
        self.games, self.delay, self.jitter, self.rng = (
            online_games(),
            round_trip / 2,
            jitter,
            random.Random(1),
        )
        self.server, self.frames, self.stalled_until = RoomServer(self.games), 0, 0.0
        self.wires, self.guests, self.players = [], [], []

    @property
    def now(self):
        return self.frames / TICK_RATE

    @property
    def room(self):
        return next(iter(self.server.rooms.values()))

    def dial(self, address, origin="local"):
        self.wires.append(wire := Wire(self, address, origin))
        return wire

    def host(self, games):
        return self

    def close(self):
        self.server.shut_down("The host has closed the room.")

    def call(self, code, origin="local", **hello):
        """A bare connection that has said hello."""
        wire = self.dial(SERVER._replace(code=code), origin)
        wire.send(
            encode(p.Hello(**{"version": p.VERSION, "fingerprints": p.fingerprints_of(self.games)} | hello))
        )
        return wire

    def guest(self, address=SERVER, name="", tokens=()):
        self.guests.append(guest := Guest(Client(self.dial, self.games, address, name, tokens), self.now))
        self.until(lambda: guest.client.lobby or guest.client.ended)
        return guest

    def wait(self, seconds=1 / TICK_RATE):
        for _ in range(ticks(seconds)):
            self.frames += 1
            for wire in self.wires:
                for packed in wire.up.arrived():
                    self.server.close(wire.peer) if packed is None else self.server.receive(wire.peer, packed)
            if self.frames % 2:
                self.server.tick(self.now)
            for guest in self.guests:
                guest.frame(self.now)
            for player in self.players:
                player.wait()

    def until(self, reached, seconds=30):
        for _ in range(ticks(seconds)):
            if reached():
                return
            self.wait()
        raise AssertionError("the room never got there")


class Guest:
    """A client with no screen, paced as a screen would pace it. `intents(match)` gives its intents."""

    def __init__(self, client, began):
        self.client, self.events, self.intents = client, [], lambda match: None
        self._began, self._then, self._owed = began, began, 0.0

    @property
    def match(self):
        return self.client.match

    def frame(self, now):
        self.client.update(now - self._began)
        seconds, self._then, match = now - self._then, now, self.match
        if match and not self.client.ended:
            self._owed += (
                seconds * TICK_RATE * match.pace(self.client.arrival) * match.game.online.pace(match.state)
            )
            while self._owed >= 1 - 1e-6 and match.ready and not match.finished:
                self._owed -= 1
                self.events += match.advance({match.seat: self.intents(match)})
            self._owed = min(self._owed, 1)
