"""Replays: a setup, every intent, and a keyframe of the state every few seconds."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from msgspec import DecodeError, Meta, Struct

from smithereens.core.codec import decode, digest, encode
from smithereens.core.content import read_bytes
from smithereens.core.errors import BadInput
from smithereens.core.game import AnyGame, Setup, ticks
from smithereens.core.match import Match

FORMAT = 1
KEYFRAME_TICKS = ticks(5)
MAX_UNPACKED_BYTES = 64 * 1024 * 1024
MAX_TICKS = ticks(3 * 60 * 60)
_GZIP_WINDOW = zlib.MAX_WBITS | 16


class Chapter(Struct):
    keyframe: bytes
    intents: Annotated[list[bytes], Meta(max_length=KEYFRAME_TICKS)]
    """For each tick after the keyframe, every seat's intent."""


class _Header(Struct):
    format: int


class Replay(_Header):
    rules: int
    setup: Setup
    chapters: Annotated[list[Chapter], Meta(min_length=1, max_length=MAX_TICKS // KEYFRAME_TICKS + 1)]
    final_hash: str


class Mismatch(Exception):
    """A replay does not play as it was recorded."""


class Recorder:
    """Writes down a match from its first tick. Call `note` after each."""

    def __init__(self, match: Match[Any, Any, Any]) -> None:
        self._match = match
        self._chapters = [Chapter(encode(match.state), [])]

    def note(self) -> None:
        intents = self._chapters[-1].intents
        intents.append(encode(self._match.applied))
        if len(intents) == KEYFRAME_TICKS:
            self._chapters.append(Chapter(encode(self._match.state), []))

    def replay(self) -> Replay:
        match = self._match
        return Replay(FORMAT, match.game.rules.version, match.setup, self._chapters, digest(match.state))


def save(replay: Replay, path: Path) -> None:
    try:
        path.write_bytes(gzip.compress(encode(replay), mtime=0))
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
    state = match.state
    try:
        for chapter in replay.chapters:
            if digest(decode(chapter.keyframe, rules.state_type)) != digest(state):
                raise Mismatch(f"damaged: play has left the recording by tick {state.tick}")
            for applied in intents(game, chapter):
                if len(applied) != len(match.minds):
                    raise Mismatch(f"damaged: the wrong number of seats at tick {state.tick}")
                rules.step(state, applied)
    except DecodeError as error:
        raise Mismatch(f"damaged: unreadable at tick {state.tick} ({error})") from error
    if digest(state) != replay.final_hash:
        raise Mismatch(f"damaged: play has left the recording by its last tick, {state.tick}")
    return int(state.tick)
