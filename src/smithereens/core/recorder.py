"""Writes a match down as it is played."""

from smithereens.core.codec import digest, encode
from smithereens.core.game import Event
from smithereens.core.marks import Mark, note_moments
from smithereens.core.match import AnyMatch
from smithereens.core.replay import (
    FORMAT,
    KEYFRAME_TICKS,
    MAX_CHAPTERS,
    MAX_UNPACKED_BYTES,
    Chapter,
    Replay,
    Result,
)
from smithereens.core.stored import header_for

_FULL_SHARE = 0.95  # Of the limit on size. The rest is for the chapter in hand and the last state.


class Recorder:
    """Records a match from now on, after the `earlier` replay that ends here if there is one.

    The replay's result is that of `seat`.
    """

    def __init__(self, match: AnyMatch, earlier: Replay | None = None, seat: int = 0) -> None:
        self._match = match
        self._seat = seat
        self._header = header_for(match.game, match.setup)
        first = Chapter(encode(match.state), [], rejoined=match.state.tick > 0)
        self._chapters = earlier.chapters if earlier else [first]
        self._bytes = len(encode(self._chapters))
        self._steps = earlier.steps if earlier else 0
        self._marks: list[Mark] | None = earlier.marks if earlier else []
        self._full_replay: Replay | None = None
        self.overflowed = False
        """Whether play has gone on past the most that a replay holds, and so unrecorded."""
        match.listener = self

    def stepped(self, events: list[Event]) -> None:
        if self._full_replay:
            self.overflowed = True
            return
        self._steps += 1
        if events and self._marks is not None:
            note_moments(self._marks, self._match.game.moments, self._steps, events)
        intents = self._chapters[-1].intents
        intents.append(encode(self._match.applied))
        if len(intents) >= KEYFRAME_TICKS:
            self._start_chapter(rejoined=False)

    def state_replaced(self, doubted_steps: int) -> None:
        if self._full_replay:
            return
        if len(self._chapters) > 1 and len(self._chapters[-1].intents) <= doubted_steps:
            self._steps -= len(self._chapters.pop().intents)
            self._marks = self._marks and [mark for mark in self._marks if mark.step <= self._steps]
        self._start_chapter(rejoined=True)

    def _start_chapter(self, rejoined: bool) -> None:
        self._bytes += len(encode(self._chapters[-1]))
        self._chapters.append(Chapter(encode(self._match.state), [], rejoined))
        if self._bytes > _FULL_SHARE * MAX_UNPACKED_BYTES or len(self._chapters) >= MAX_CHAPTERS:
            self._full_replay = self.replay()

    def replay(self) -> Replay:
        """The replay so far."""
        if self._full_replay:
            return self._full_replay
        state = self._match.state
        standing = self._match.game.rules.standing(state, self._seat)
        result = Result(self._seat, standing.outcome, standing.score)
        return Replay(FORMAT, self._header, self._chapters, encode(state), result, digest(state), self._marks)
