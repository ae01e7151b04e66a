"""A server's load: 150 rooms of the first online game, two players each, over loopback."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random
from time import monotonic

import psutil
from websockets.asyncio.client import ClientConnection, connect

from smithereens.cli.own_server import own_server
from smithereens.core.codec import encode
from smithereens.core.game import TICK_RATE
from smithereens.games import load_benchmarks, online_games
from smithereens.kit.benchmark import Measurement
from smithereens.net import protocol as p
from smithereens.net.address import Address, new_code

_ROOMS = 150
_WARM_UP = 6
_SECONDS = 10
_FRAMING_BYTES = 2


@dataclass
class _Player:
    """A client that sends `intents`, one for each tick, and runs no rules itself."""

    intents: Iterator[object]
    step: int = 0
    steps: int = 0
    seconds: float = 0.0
    """Spent in matches, and not between them."""
    heard_at: float = 0.0
    received: int = 0
    pong: int = 0

    async def listen(self, socket: ClientConnection) -> None:
        while True:
            packed = await socket.recv(decode=False)
            self.received += len(packed) + _FRAMING_BYTES
            match p.read_notice(packed):
                case p.Steps(intents):
                    self.step = self.step + len(intents)
                    self.steps = self.steps + len(intents)
                    self.seconds = self.seconds + monotonic() - self.heard_at
                    self.heard_at = monotonic()
                case p.Snapshot(step=step):
                    self.step = step
                    self.heard_at = monotonic()
                case p.Pong(stamp):
                    self.pong = stamp
                case p.Lobby(playing=False, people=[_, _] as people) if not all(
                    each.ready for each in people
                ):
                    await socket.send(encode(p.Ready(True)))

    async def play(self, address: Address, hello: bytes) -> None:
        async with connect(address.url, proxy=None, compression=None) as socket, asyncio.TaskGroup() as tasks:
            await socket.send(hello)
            tasks.create_task(self.listen(socket))
            for beat in count(1):
                await asyncio.sleep(1 / 30 - monotonic() % (1 / 30))
                moves = [
                    p.Move(2 * beat + n, self.step + 4 + n, encode(next(self.intents))) for n in range(2)
                ]
                await socket.send(encode(p.Moves(moves)))
                if beat % 8 == 0:
                    await socket.send(encode(p.Ping(beat, 1, self.pong)))


async def _load(address: Address, server: psutil.Process) -> list[Measurement]:
    hello = encode(p.Hello(p.VERSION, p.fingerprints_of(online_games()), create=True))
    rooms = [address._replace(code=new_code()) for _ in range(_ROOMS)]
    busy_player = load_benchmarks(next(iter(online_games()))).busy_player
    assert busy_player
    players = [_Player(busy_player(Random(seed))) for seed in range(2 * _ROOMS)]
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.play(rooms[n // 2], hello)) for n, player in enumerate(players)]
        await asyncio.sleep(_WARM_UP)
        for player in players:
            player.steps = 0
            player.seconds = 0.0
            player.received = 0
        began = monotonic()
        busy = sum(server.cpu_times()[:2])
        await asyncio.sleep(_SECONDS)
        seconds = monotonic() - began
        busy = sum(server.cpu_times()[:2]) - busy
        for task in tasks:
            task.cancel()
    rate = min(player.steps / player.seconds for player in players)
    return [
        Measurement(f"a server's core, with {_ROOMS} rooms", 100 * busy / seconds, "%", 100),
        Measurement("ticks in the slowest of them", rate, "/s", 0.97 * TICK_RATE, is_floor=True),
        Measurement(
            "most sent to one client", max(each.received for each in players) / seconds / 1000, "KB/s", 10
        ),
    ]


def rooms() -> Iterator[Measurement]:
    with own_server() as (address, process):
        yield from asyncio.run(_load(address, psutil.Process(process)))
