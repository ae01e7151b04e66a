"""A replay as a match that can be played on, and wound to any step."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Any

from smithereens.core.codec import decode, digest, encode
from smithereens.core.errors import BadInput
from smithereens.core.game import AnyGame, Event
from smithereens.core.marks import Mark, note_moments
from smithereens.core.match import Match
from smithereens.core.replay import Replay, intents_of
from smithereens.core.stored import has_todays_rules, playable_setup


class Playback(Match[Any, Any, Any]):
    """A match that plays a replay's intents.

    A playback takes up each keyframe as it comes, and the recorded last state at the end.

    So a replay made under other rules stays near the truth, and ends as it really did.
    """

    def __init__(self, game: AnyGame, replay: Replay) -> None:
        try:
            first = decode(replay.chapters[0].keyframe, game.rules.state_type)
        except ValueError as error:
            raise BadInput(f"the replay is damaged ({error})") from error
        super().__init__(game, playable_setup(game, replay.header), first)
        self.replay = replay
        self.other_rules = not has_todays_rules(game, replay.header)
        self.approximate = self.other_rules
        """Whether what is shown between keyframes may differ from what happened."""
        lengths = (len(chapter.intents) for chapter in replay.chapters)
        *self._chapter_starts, self.length = accumulate(lengths, initial=0)
        self.position = 0
        """How many steps have been played since the start of the replay."""
        self._open_chapter(0)

    @property
    def finished(self) -> bool:
        return self.position >= self.length

    def keyframe_before(self, position: int) -> int:
        """The nearest position, at or before one, that can be sought without playing a step."""
        return self._chapter_starts[bisect_right(self._chapter_starts, max(0, position)) - 1]

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.length))
        self._open_chapter(bisect_right(self._chapter_starts, position) - 1)
        while self.position < position:
            self.advance()

    def advance(self, given: Mapping[int, Any] | None = None) -> list[Event]:
        """Plays the next recorded tick. `given` is ignored."""
        if self.finished:
            return []
        while self.position >= self._chapter_end:
            self._check_against_keyframe(self._chapter + 1)
            self._open_chapter(self._chapter + 1)
        self.position += 1
        events = [] if self._frozen else self._step()
        if self.finished and self.replay.last_state:
            self._load_state(self.replay.last_state)
        return events

    def _step(self) -> list[Event]:
        try:
            self.applied = next(self._intents)
            return self.game.rules.step(self.state, self.applied)
        except Exception:  # A state that other rules made may break today's in any way.
            if not self.other_rules:
                raise
        self._load_state(self.replay.chapters[self._chapter].keyframe)
        self._frozen = True
        return []

    def _check_against_keyframe(self, number: int) -> None:
        """Even the same rules can drift, in a game whose physics is exact on one platform only."""
        chapter = self.replay.chapters[number]
        if not (self.approximate or chapter.rejoined or encode(self.state) == chapter.keyframe):
            keyframe = decode(chapter.keyframe, self.game.rules.state_type)
            self.approximate = digest(keyframe) != digest(self.state)

    def _open_chapter(self, number: int) -> None:
        chapter = self.replay.chapters[number]
        self._chapter = number
        self.position = self._chapter_starts[number]
        self._chapter_end = self.position + len(chapter.intents)
        self._intents = intents_of(self.game, chapter)
        self._frozen = False
        """Whether the rest of the chapter cannot be played, so that its keyframe stands until the next."""
        self._load_state(chapter.keyframe)

    def _load_state(self, packed: bytes) -> None:
        """A state that already agrees is kept, with whatever it has cached, which can be slow to remake."""
        if encode(self.state) != packed:
            self.state = decode(packed, self.game.rules.state_type)


def find_marks(game: AnyGame, replay: Replay, marks: list[Mark]) -> Iterator[None]:
    """Fills `marks` with a replay's. If it came with none it is played through, and this yields each step."""
    if replay.marks is not None:
        marks += replay.marks
        return
    playback = Playback(game, replay)
    while not playback.finished:
        events = playback.advance()
        note_moments(marks, game.moments, playback.position, events)
        yield


def check_readable(game: AnyGame, replay: Replay) -> None:
    """Decodes every state and intent in a replay, without playing it. Raises BadInput if one is damaged."""
    try:
        for chapter in replay.chapters:
            decode(chapter.keyframe, game.rules.state_type)
            list(intents_of(game, chapter))
        if replay.last_state:
            decode(replay.last_state, game.rules.state_type)
    except ValueError as error:
        raise BadInput(f"the replay is damaged ({error})") from error
