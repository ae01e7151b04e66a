"""Replay files: gzipped MessagePack, of this format or an older one."""

import gzip
import zlib
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from smithereens.core.codec import decode, encode
from smithereens.core.content import read_bytes
from smithereens.core.errors import BadInput, TooNew
from smithereens.core.files import write_whole
from smithereens.core.game import AnyGame, Setup
from smithereens.core.recorder import Recorder
from smithereens.core.replay import FORMAT, MAX_UNPACKED_BYTES, Chapter, Chapters, Replay
from smithereens.core.stored import Migrator, first_release_header

_GZIP_WINDOW = zlib.MAX_WBITS | 16
LIMITS = f"three hours, or {MAX_UNPACKED_BYTES >> 20} MB unpacked"
"""The most that a replay holds, in a player's words."""


class _AnyFormat(Struct):
    format: int


class _Format1(Struct):
    rules: int
    setup: Setup
    chapters: Chapters
    final_hash: str


def pack(replay: Replay) -> bytes:
    return gzip.compress(encode(replay), 5, mtime=0)


def save(recorder: Recorder, path: Path) -> None:
    """Saves the whole of a recorded match. Raises BadInput, and writes nothing, if it does not fit."""
    if recorder.overflowed:
        raise BadInput(f"{path}: not saved, because the match is longer than a replay holds ({LIMITS})")
    packed = pack(recorder.replay())
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(packed)
        else:
            write_whole(path.resolve(), packed)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error


def load(path: Path, find_game: Callable[[str], AnyGame]) -> Replay:
    """Reads a replay, and migrates it to today's version of the game that `find_game` gives for its id."""
    raw = read_bytes(path, MAX_UNPACKED_BYTES)
    try:
        return unpack(raw, find_game)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error


def unpack(raw: bytes, find_game: Callable[[str], AnyGame]) -> Replay:
    """Does as `load`, for a file that has been read already."""
    try:
        replay = _decoded(_unpacked(raw), find_game)
        return _upgraded(find_game(replay.header.setup.game), replay)
    except (zlib.error, ValueError, RecursionError) as error:
        raise BadInput(f"damaged, or not a replay ({error})") from error


def _unpacked(raw: bytes) -> bytes:
    unpacker = zlib.decompressobj(_GZIP_WINDOW)
    packed = unpacker.decompress(raw, MAX_UNPACKED_BYTES + 1)
    if len(packed) > MAX_UNPACKED_BYTES:
        raise BadInput(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MB")
    if not unpacker.eof:
        raise BadInput("damaged: the file is cut off")
    return packed


def _decoded(packed: bytes, find_game: Callable[[str], AnyGame]) -> Replay:
    file_format = decode(packed, _AnyFormat).format
    if file_format > FORMAT:
        raise TooNew
    if file_format == FORMAT:
        return decode(packed, Replay)
    old = decode(packed, _Format1)
    header = first_release_header(find_game(old.setup.game), old.setup, old.rules)
    return Replay(FORMAT, header, old.chapters, last_state=None, result=None, final_hash=old.final_hash)


def _upgraded(game: AnyGame, replay: Replay) -> Replay:
    migrator = Migrator(game, replay.header)
    game.name_of(migrator.header.setup.level)  # This refuses a level that cannot be played.
    if not migrator.migrations:
        return replay
    chapters = [
        Chapter(migrator.state(old.keyframe), [migrator.intents(each) for each in old.intents], old.rejoined)
        for old in replay.chapters
    ]
    last_state = replay.last_state and migrator.state(replay.last_state)
    return Replay(
        FORMAT, migrator.header, chapters, last_state, replay.result, final_hash=None, marks=replay.marks
    )
