"""The server's copy of a match. It orders the intents, and waits for nobody."""

from math import ceil
from typing import Any

from msgspec import msgpack

from smithereens.core.codec import digest, encode
from smithereens.core.game import PERSON, TICK_RATE, AnyGame, Setup, ticks
from smithereens.core.match import Match
from smithereens.net.input_buffer import BufferedIntent, InputBuffer
from smithereens.net.protocol import HASH_EVERY, Move, Steps

_MOST_WAITING = ticks(8)
_FURTHEST_AHEAD = ticks(1)
_TICKS_BEFORE_HURRY = ticks(1)  # The last person to fall gets to see it.
_HURRIED_SPEED = 3


class ServerMatch:
    """The copy of a room's match that counts.

    `step` counts on from the room's last match, so that a move left over from that is known for one.
    """

    def __init__(self, game: AnyGame, setup: Setup, step: int, turn_seconds: int) -> None:
        assert game.online
        self.match = Match(game, setup)
        self.step = step
        self._first_step = step
        self._online = game.online
        self._read_intent = msgpack.Decoder(game.rules.intent_type | None).decode
        self._turn_ticks = ticks(turn_seconds)
        self._buffers = [InputBuffer(game.online.held) for _ in setup.players]
        self._present = [player == PERSON for player in setup.players]
        self._turns: dict[int, tuple[object, int]] = {}
        """The turn that each person is being waited on for, and the ticks that they have left, by seat."""
        self._intents: list[bytes] = []
        self._presses: list[tuple[int, int, int]] = []
        self._hashed_at = step
        self._ticks_with_only_bots = 0

    def seat(self, seat: int, present: bool) -> None:
        """Gives a seat to a person, or to a bot."""
        if present != self._present[seat]:
            self._present[seat] = present
            self._buffers[seat] = InputBuffer(self._online.held)
            self._turns.pop(seat, None)
            self.match.minds[seat] = None if present else self.match.new_mind(seat, self._online.bots[0])

    def queue_moves(self, seat: int, moves: list[Move]) -> None:
        """Buffers a seat's moves. Raises ValueError for what no honest client sends."""
        buffer = self._buffers[seat]
        for move in moves:
            if move.step >= self._first_step:
                due = min(move.step, self.step + _FURTHEST_AHEAD)
                buffer.waiting.append(BufferedIntent(move.number, due, self._read_intent(move.intent)))
        if len(buffer.waiting) > _MOST_WAITING:
            raise ValueError("too many moves")

    def tick(self) -> None:
        """Plays a sixtieth of a second, which is several steps of a game that has been sped up."""
        self._time_turns()
        self._time_only_bots()
        speed = _HURRIED_SPEED if self.is_hurried else 1
        for _ in range(speed * self._online.pace(self.match.state)):
            if not self.match.state.over:
                self._advance()

    @property
    def is_hurried(self) -> bool:
        """Whether the round is being played faster, because every person is out of it."""
        return self._ticks_with_only_bots > _TICKS_BEFORE_HURRY

    def _time_only_bots(self) -> None:
        people = [seat for seat, present in enumerate(self._present) if present]
        if people and all(self._online.is_out(self.match.state, seat) for seat in people):
            self._ticks_with_only_bots += 1
        else:
            self._ticks_with_only_bots = 0

    def _advance(self) -> None:
        self.step += 1
        given: dict[int, Any] = {}
        for seat, buffer in enumerate(self._buffers):
            if self.match.minds[seat] is not None:
                buffer.discard()
                continue
            given[seat], press = buffer.take(self.step)
            if press is not None:
                self._presses.append((len(self._intents), seat, press))
        self.match.advance(given)
        self._intents.append(encode(self.match.applied))

    def _time_turns(self) -> None:
        """A turn that a person lets run out is given up for them, at no cost but the turn."""
        timer = self._online.timer
        state = self.match.state
        if not (timer and self._turn_ticks):
            return
        for seat, present in enumerate(self._present):
            was, left = self._turns.pop(seat, (None, 0))
            if present and (turn := timer.turn(state, seat)) is not None:
                left = self._turn_ticks if turn != was else max(0, left - 1)
                self._turns[seat] = (turn, left)
                buffer = self._buffers[seat]
                if not left:
                    buffer.waiting.appendleft(BufferedIntent(buffer.taken, self.step, timer.forfeit(state)))

    def take_steps(self) -> Steps | None:
        """The steps that have been played since the last call."""
        if not self._intents:
            return None
        clocks = {seat: ceil(left / TICK_RATE) for seat, (_, left) in self._turns.items()}
        steps = Steps(self._intents, [buffer.taken for buffer in self._buffers], self._presses, clocks=clocks)
        if self.step - self._hashed_at >= HASH_EVERY or self.match.state.over:
            steps.hash = digest(self.match.state)
            self._hashed_at = self.step
        self._intents = []
        self._presses = []
        return steps
