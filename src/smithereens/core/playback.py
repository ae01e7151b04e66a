"""A replay as a match that can be played on, and wound to any step."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from msgspec import DecodeError

from smithereens.core.codec import decode, encode
from smithereens.core.errors import BadInput
from smithereens.core.game import AnyGame, Event
from smithereens.core.match import Match
from smithereens.core.replay import Replay, intents


class Playback(Match[Any, Any, Any]):
    """It takes up each keyframe as it comes, so a replay made under other rules stays near the truth."""

    def __init__(self, game: AnyGame, replay: Replay) -> None:
        super().__init__(game, replay.setup)
        self.approximate = replay.rules != game.rules.version
        self._chapters = replay.chapters
        *self._starts, self.length = accumulate((len(each.intents) for each in replay.chapters), initial=0)
        self.position = 0
        """Steps from the start of the replay."""
        try:
            self.seek(0)
        except DecodeError as error:
            raise BadInput(f"the replay is damaged ({error})") from error

    def new_mind(self, seat: int, name: str | None = None) -> None:
        """Every intent is recorded, so the bots that played need no longer exist."""

    @property
    def finished(self) -> bool:
        return self.position >= self.length

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.length))
        self._open(bisect_right(self._starts, position) - 1)
        while self.position < position:
            self.advance()

    def _open(self, chapter: int) -> None:
        self._chapter, self.position = chapter, self._starts[chapter]
        # A state that already agrees is kept, with whatever it has cached, which can be slow to make again.
        if encode(self.state) != (keyframe := self._chapters[chapter].keyframe):
            self.state = decode(keyframe, self.game.rules.state_type)
        self._to_come = intents(self.game, self._chapters[chapter])

    def advance(self, given: Mapping[int, Any] | None = None) -> list[Event]:
        if self.finished:
            return []
        while (applied := next(self._to_come, None)) is None:
            self._open(self._chapter + 1)
        self.position += 1
        return super().advance(dict(enumerate(applied)))
