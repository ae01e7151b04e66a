"""Programs for whole games over real sockets, on clocks that run fast so that a test need not take as long.

    hurried.py SPEED serve
    hurried.py SPEED play ADDRESS REPLAY_FILE [GAME LEVEL SETTINGS_JSON]

A player given a game hosts it, prints the room's address, and waits for one more.
Each has the game's proving bot choose its intents, and prints the final hash.
"""

import json
import sys
import time
from pathlib import Path

from smithereens.cli import online
from smithereens.core import replay_file
from smithereens.core.codec import digest
from smithereens.core.game import Level
from smithereens.core.recorder import Recorder
from smithereens.desktop import sockets
from smithereens.games import online_games
from smithereens.net import client, server
from smithereens.net import protocol as p
from smithereens.net.address import Address
from tests.support.wires import Guest

SPEED = float(sys.argv[1])


def clock():
    return time.monotonic() * SPEED


def serve():
    sockets.monotonic, sockets._SEND_EVERY = clock, sockets._SEND_EVERY / SPEED * 4
    server.SILENCE_SECONDS *= SPEED
    online.serve(port=0)


def play(address, out, game=None, level=None, settings=None):
    client._SILENCE *= SPEED
    guest = Guest(
        client.Client(sockets.SocketConnection, online_games(), Address.parse(address), ""), clock()
    )
    me = guest.client

    def until(reached):
        while not reached():
            assert not me.ended, me.ended
            time.sleep(0.004)
            guest.frame(clock())

    until(lambda: me.lobby)
    if game:
        me.ask(p.Arrange(game, Level(level), json.loads(settings), 0))
        until(lambda: me.lobby.level == level)
        print(me.address, flush=True)
    until(lambda: len(me.lobby.people) == 2)
    me.ask(p.Ready(True))
    until(lambda: me.match)
    match = me.match
    recorder, mind = Recorder(match.confirmed), match.new_mind(match.seat)
    guest.intents = lambda match: match.game.bots.think(mind, match.state, match.seat)
    until(lambda: match.finished)
    replay_file.save(recorder, Path(out))
    print(
        json.dumps({"hash": digest(match.state), "ticks": match.state.tick, "desynced": match.desynced}),
        flush=True,
    )


if __name__ == "__main__":
    {"serve": serve, "play": play}[sys.argv[2]](*sys.argv[3:])
