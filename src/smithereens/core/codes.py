"""Codes: a level or a pack as one word for a chat message, as in `tanks-SMZL01x7Qb…`.

After the mark and the format come the game's id, the file's name and its text, compressed by zlib, which
adds a checksum and knows its own end. They are spelled in letters and digits alone, since a chat takes
other signs for markup. So whatever else turns up inside a code, or after it, can be ignored.
"""

import re
import zlib
from collections.abc import Iterator
from itertools import islice
from string import ascii_letters, digits
from typing import NamedTuple
from urllib.parse import unquote

from smithereens.core.content import MAX_TEXT_BYTES, level_from
from smithereens.core.errors import BadInput, TooNew
from smithereens.core.game import AnyGame, Level

FORMAT = 1
CHAT_MESSAGE_LENGTH = 2000
"""The most characters that the commonest chats take in one message."""

_MARK = "SMZL"
_START = re.compile(rf"{_MARK}(\d\d)")
_WRAPPING = re.compile(r"</?w?br\s*/?>|&\w+;|[^0-9A-Za-z]")
_ALPHABET = digits + ascii_letters
_VALUES = {letter: value for value, letter in enumerate(_ALPHABET)}
_BLOCK_BYTES = 32
_BLOCK_LETTERS = 43  # The fewest that can spell any block.
_LONGEST_NAME = 200
_MOST_UNPACKED = MAX_TEXT_BYTES + 8 * _LONGEST_NAME
_MOST_SEARCHED = 4 * MAX_TEXT_BYTES
_MOST_STARTS_TRIED = 4
_ASK_AGAIN = "ask for all of it again, or for the file"


class Shared(NamedTuple):
    """What a code holds. A pack is held as a level is: as its file's name and its whole text."""

    game: str
    file: Level


def as_file(game: AnyGame, level: Level) -> Level:
    """A level as a file of the player's own, even if it is built in. Raises BadInput if it has no text."""
    text = game.level_text(level.id) if level.text is None else level.text
    if text is None:
        raise BadInput(f"{game.name_of(level)} is made afresh for each match, so it has no file to share")
    return Level(level.id if "." in level.id else f"{level.id}.toml", text)


def code_for(game: AnyGame, level: Level) -> str:
    file = as_file(game, level)
    name = " ".join(file.id.split())[-_LONGEST_NAME:]
    packed = zlib.compress(f"{game.id}\n{name}\n{file.text}".encode(), zlib.Z_BEST_COMPRESSION)
    blocks = (packed[start : start + _BLOCK_BYTES] for start in range(0, len(packed), _BLOCK_BYTES))
    return f"{game.id}-{_MARK}{FORMAT:02}{''.join(map(_spelled, blocks))}"


def has_code(text: str) -> bool:
    """Whether a code starts somewhere in `text`, sound or not."""
    return _START.search(_unwrapped(text)) is not None


def read_code(text: str) -> Shared:
    """The first sound code in `text`, which may be a link or a whole message. Raises BadInput for none.

    A chat may show the start of a link and then give all of it, so one that is cut short is not the end.
    """
    letters = _unwrapped(text)
    refusal = BadInput("there is no code in it")
    for start in islice(_START.finditer(letters), _MOST_STARTS_TRIED):
        if int(start[1]) > FORMAT:
            raise TooNew
        try:
            return _shared_in(_unpacked(letters[start.end() :]))
        except BadInput as error:
            refusal = error
    raise refusal


def _unwrapped(text: str) -> str:
    return _WRAPPING.sub("", unquote(text[:_MOST_SEARCHED]))


def _spelled(block: bytes) -> str:
    number = int.from_bytes(block.ljust(_BLOCK_BYTES, b"="), "little")
    letters = []
    for _ in range(_BLOCK_LETTERS):
        number, value = divmod(number, len(_ALPHABET))
        letters.append(_ALPHABET[value])
    return "".join(letters)


def _blocks(letters: str) -> Iterator[bytes]:
    for start in range(0, len(letters) - _BLOCK_LETTERS + 1, _BLOCK_LETTERS):
        number = 0
        for letter in reversed(letters[start : start + _BLOCK_LETTERS]):
            number = number * len(_ALPHABET) + _VALUES[letter]
        yield number.to_bytes(_BLOCK_BYTES + 1, "little")[:_BLOCK_BYTES]


def _unpacked(letters: str) -> bytes:
    unpacker = zlib.decompressobj()
    unpacked = bytearray()
    try:
        for block in _blocks(letters):
            unpacked += unpacker.decompress(block)
            if len(unpacked) > _MOST_UNPACKED:
                raise BadInput(f"it unpacks to more than the limit of {MAX_TEXT_BYTES // 1024} KB")
            if unpacker.eof:
                return bytes(unpacked)
    except zlib.error as error:
        raise BadInput(f"it is damaged or cut short; {_ASK_AGAIN}") from error
    raise BadInput(f"it is cut short; {_ASK_AGAIN}")


def _shared_in(unpacked: bytes) -> Shared:
    game, _, rest = unpacked.partition(b"\n")
    name, _, content = rest.partition(b"\n")
    file_name = name.decode(errors="replace")[-_LONGEST_NAME:]
    file = level_from(file_name if "." in file_name else f"{file_name}.toml", content)
    return Shared(game.decode(errors="replace"), file)
