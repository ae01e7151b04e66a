"""A client's copy of a match: it follows the server's steps, and may show a prediction of those to come."""

from collections import deque
from collections.abc import Mapping
from math import isfinite
from typing import Any, NamedTuple

from msgspec import msgpack, to_builtins

from smithereens.core.codec import clone, decode, digest, encode
from smithereens.core.game import AnyGame, Event, ticks
from smithereens.core.match import Match
from smithereens.net.input_buffer import BufferedIntent, InputBuffer
from smithereens.net.protocol import HASH_EVERY, Move, Snapshot, Steps

MOST_ROLLBACK = ticks(0.5)
_JITTER_BUFFER_STEPS = 3  # Steps kept in hand against jitter, by a game that predicts nothing.
_STEPS_TO_DOUBLE_PACE = 30
_MOST_RECEIVED = ticks(180)
_CATCH_UP = 90  # The most confirmed steps played at once.


class _Step(NamedTuple):
    intents: list[Any]
    press: int | None
    """The number of this client's press that the step applies."""
    taken: int
    hash: str | None


class PredictedMatch(Match[Any, Any, Any]):
    """A client's copy of a match in a room.

    `state` is the one to show, and `confirmed` has the server's. Only `seat`'s intents are sent.
    """

    def __init__(self, game: AnyGame, snapshot: Snapshot) -> None:
        assert game.online
        super().__init__(game, snapshot.setup)
        self.minds = [None] * len(self.minds)
        self.number = snapshot.match
        self.seat = snapshot.seat
        self.run = snapshot.run
        self._online = game.online
        intents: Any = list[game.rules.intent_type | None]  # type: ignore[name-defined]
        self._read_intents = msgpack.Decoder(intents).decode
        self._confirmed = Match(game, snapshot.setup)
        self.confirmed.minds = [None] * len(self.minds)
        self.outbox: list[Move] = []
        self.clocks: dict[int, int] = {}
        self.desynced = False
        """Whether a hash has differed from the server's since the last snapshot."""
        self._received: deque[_Step] = deque()
        self._unconfirmed: deque[BufferedIntent] = deque()
        self._predicted_events: dict[int, set[str]] = {}
        """The types of event already shown for each press, by its number."""
        self._moves_made = 0
        self._ahead = 0
        self._has_been_out = False
        self._restore(snapshot)

    def _restore(self, snapshot: Snapshot) -> None:
        state = decode(snapshot.state, self.game.rules.state_type)
        if not _is_finite(to_builtins(state)):
            raise ValueError("a number out of range")
        self.state = state
        self.confirmed.state = state
        self._step = snapshot.step
        self._ahead = max(self._ahead, snapshot.step)
        self.desynced = False
        self._received.clear()

    def resync(self, snapshot: Snapshot, *, reconnected: bool) -> None:
        self._restore(snapshot)
        if self.confirmed.listener:
            self.confirmed.listener.state_replaced(doubted_steps=3 * HASH_EVERY)
        if reconnected:
            self._unconfirmed.clear()

    def receive(self, steps: Steps) -> None:
        presses = {index: number for index, seat, number in steps.presses if seat == self.seat}
        taken = 0 if self.seat is None else steps.taken[self.seat]
        self.clocks = steps.clocks
        for index, packed in enumerate(steps.intents):
            intents = self._read_intents(packed)
            last = index == len(steps.intents) - 1
            if len(intents) != len(self.minds) or len(self._received) > _MOST_RECEIVED:
                raise ValueError("steps that fit no match")
            self._received.append(
                _Step(intents, presses.get(index), taken if last else 0, steps.hash if last else None)
            )

    @property
    def confirmed(self) -> Match[Any, Any, Any]:
        return self._confirmed

    @property
    def ran_out_of_steps(self) -> bool:
        """Whether every step received has been played, without reaching the end."""
        return not (self._received or self.confirmed.state.over)

    @property
    def predicts(self) -> bool:
        """Whoever is out has nothing to predict, and follows the server at any speed, as a watcher does."""
        return self._online.mask_prediction is not None and self.seat is not None and not self._has_been_out

    @property
    def ready(self) -> bool:
        return self.predicts or bool(self._received)

    def pace(self, arrival: float) -> float:
        """How much faster than usual to play. A move sent now should reach the server by step `arrival`."""
        if not self.predicts:
            surplus = len(self._received) - _JITTER_BUFFER_STEPS * self._online.pace(self.state)
            return min(8.0, 1 + surplus / _STEPS_TO_DOUBLE_PACE)
        if arrival - self._ahead > MOST_ROLLBACK / 2:
            self._ahead = min(round(arrival), self._step + MOST_ROLLBACK)
        return max(0.5, min(1.5, 1 + (arrival - self._ahead) / _STEPS_TO_DOUBLE_PACE))

    def advance(self, given: Mapping[int, Any] | None = None) -> list[Event]:
        intent = None if self.seat is None else (given or {}).get(self.seat)
        if not self.predicts:
            if intent is not None:
                self._send(intent, self._step)
            return self._confirm() if self._received else []
        events = []
        for _ in range(min(len(self._received), _CATCH_UP)):
            events += self._confirm()
        self._ahead = max(self._step + 1, min(self._ahead + 1, self._step + MOST_ROLLBACK))
        self._unconfirmed.append(BufferedIntent(self._send(intent, self._ahead), self._ahead, intent))
        return events + self._predict()

    def _send(self, intent: Any, step: int) -> int:
        self._moves_made += 1
        self.outbox.append(Move(self._moves_made, step, encode(intent)))
        return self._moves_made

    def _confirm(self) -> list[Event]:
        step = self._received.popleft()
        self._step += 1
        events = self.confirmed.advance(dict(enumerate(step.intents)))
        self.state = self.confirmed.state
        self.applied = step.intents
        self._has_been_out |= self.seat is not None and self._online.is_out(self.state, self.seat)
        while self._unconfirmed and self._unconfirmed[0].number <= max(step.taken, step.press or 0):
            self._unconfirmed.popleft()
        if step.hash and step.hash != digest(self.state):
            self.desynced = True
        shown = self._predicted_events.pop(step.press or 0, ())
        return [event for event in events if not (event.type in shown and self._is_own(event))]

    def _is_own(self, event: Event) -> bool:
        return event.type in self._online.predicted_events and getattr(event, "seat", None) == self.seat

    def _predict(self) -> list[Event]:
        """Runs a clone ahead with everyone else's sticks held. Returns what a new press did."""
        assert self._online.mask_prediction and self.seat is not None
        if self.confirmed.state.over:
            return []
        held = self._online.held
        state = clone(self.confirmed.state)
        answers = []
        intents = [None if last is None else held(last) for last in self.applied or [None] * len(self.minds)]
        buffer = InputBuffer(held, intents[self.seat], self._step)
        buffer.waiting.extend(self._unconfirmed)
        for step in range(self._step + 1, self._ahead + 1):
            intents[self.seat], press = buffer.take(step)
            events = self.game.rules.step(state, intents)
            if press == self._moves_made:
                answers = [event for event in events if self._is_own(event)]
                self._predicted_events[self._moves_made] = {event.type for event in answers}
        self._online.mask_prediction(state, self.confirmed.state)
        self.state = state
        return answers


def _is_finite(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_is_finite, value.values()))
    if isinstance(value, list | tuple):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or isfinite(value)
