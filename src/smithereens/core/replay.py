"""Replays: a setup, every intent, and a keyframe of the state every few seconds."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from smithereens.core.codec import decode, digest, encode
from smithereens.core.content import read_bytes
from smithereens.core.errors import BadInput
from smithereens.core.game import AnyGame, Setup, ticks
from smithereens.core.match import Match

FORMAT = 1
KEYFRAME_TICKS = ticks(5)
MAX_UNPACKED_BYTES = 64 * 1024 * 1024
MAX_TICKS = ticks(3 * 60 * 60)
_MOST_CHAPTERS = MAX_TICKS // KEYFRAME_TICKS + 1
_GZIP_WINDOW = zlib.MAX_WBITS | 16


class Chapter(Struct):
    keyframe: bytes
    intents: Annotated[list[bytes], Meta(max_length=KEYFRAME_TICKS)]
    """For each tick after the keyframe, every seat's intent."""
    rejoined: bool = False
    """What came before was not recorded, so the keyframe has to be taken on trust."""


class _Header(Struct):
    format: int


class Replay(_Header):
    rules: int
    setup: Setup
    chapters: Annotated[list[Chapter], Meta(min_length=1, max_length=_MOST_CHAPTERS)]
    final_hash: str

    @property
    def steps(self) -> int:
        return sum(len(chapter.intents) for chapter in self.chapters)


class Mismatch(Exception):
    """A replay does not play as it was recorded."""


class Recorder:
    """Writes down a match from now on, after the `earlier` replay that ends here if there is one.

    It stops at the limits that `load` keeps, and the replay ends there.
    """

    def __init__(self, match: Match[Any, Any, Any], earlier: Replay | None = None) -> None:
        self._match = match
        self._chapters = (
            earlier.chapters if earlier else [Chapter(encode(match.state), [], match.state.tick > 0)]
        )
        self._bytes = len(encode(self._chapters))
        self._stopped_at: str | None = None
        match.recorder = self

    def note(self) -> None:
        """The match calls this after each step."""
        if self._stopped_at is None:
            intents = self._chapters[-1].intents
            intents.append(encode(self._match.applied))
            if len(intents) >= KEYFRAME_TICKS:
                self._turn_page(rejoined=False)

    def _turn_page(self, rejoined: bool) -> None:
        self._bytes += len(encode(self._chapters[-1]))
        self._chapters.append(Chapter(encode(self._match.state), [], rejoined))
        if self._bytes > 0.9 * MAX_UNPACKED_BYTES or len(self._chapters) >= _MOST_CHAPTERS:
            self._stopped_at = digest(self._match.state)

    def rejoin(self, doubted: int) -> None:
        """The state has been replaced from outside. A keyframe in the last `doubted` steps may be wrong."""
        if self._stopped_at is None:
            if len(self._chapters) > 1 and len(self._chapters[-1].intents) <= doubted:
                self._chapters.pop()
            self._turn_page(rejoined=True)

    def replay(self) -> Replay:
        match = self._match
        final_hash = self._stopped_at or digest(match.state)
        return Replay(FORMAT, match.game.rules.version, match.setup, self._chapters, final_hash)


def pack(replay: Replay) -> bytes:
    return gzip.compress(encode(replay), 5, mtime=0)


def save(replay: Replay, path: Path) -> None:
    try:
        path.write_bytes(pack(replay))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error


def load(path: Path) -> Replay:
    unpacker = zlib.decompressobj(_GZIP_WINDOW)
    try:
        packed = unpacker.decompress(read_bytes(path, MAX_UNPACKED_BYTES), MAX_UNPACKED_BYTES + 1)
        if len(packed) > MAX_UNPACKED_BYTES:
            raise BadInput(f"{path}: unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MB")
        if not unpacker.eof:
            raise BadInput(f"{path}: damaged: the file is cut off")
        if decode(packed, _Header).format > FORMAT:
            raise BadInput(f"{path}: made by a newer Smithereens; update to open it")
        return decode(packed, Replay)
    except (zlib.error, ValueError, RecursionError) as error:
        raise BadInput(f"{path}: damaged, or not a replay ({error})") from error


def intents(game: AnyGame, chapter: Chapter) -> Iterator[list[Any]]:
    """A chapter's intents, tick by tick."""
    tick_type: Any = list[game.rules.intent_type | None]  # type: ignore[name-defined]
    return (decode(packed, tick_type) for packed in chapter.intents)


def verify(game: AnyGame, replay: Replay) -> int:
    """Plays the intents again with no bot, checks every keyframe, and returns the ticks played."""
    rules = game.rules
    if replay.rules != rules.version:
        raise Mismatch(f"made under other rules (version {replay.rules}; these are version {rules.version})")
    match = Match(game, replay.setup)
    state, seats = match.state, len(match.minds)
    try:
        for chapter in replay.chapters:
            keyframe = decode(chapter.keyframe, rules.state_type)
            if chapter.rejoined:
                state = keyframe
            elif digest(keyframe) != digest(state):
                raise Mismatch(f"damaged: play has left the recording by tick {state.tick}")
            for applied in intents(game, chapter):
                if len(applied) != seats:
                    raise Mismatch(f"damaged: the wrong number of seats at tick {state.tick}")
                rules.step(state, applied)
    except Mismatch:
        raise
    except Exception as error:  # A keyframe that no match could have made may break the rules in any way.
        raise Mismatch(f"damaged: unplayable at tick {state.tick} ({error})") from error
    if digest(state) != replay.final_hash:
        raise Mismatch(f"damaged: play has left the recording by its last tick, {state.tick}")
    return int(state.tick)
