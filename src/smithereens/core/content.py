"""Reading text files, and TOML. Built-in content and a player's own files take the same path."""

import unicodedata
from io import StringIO
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.core.problems import Problem, ProblemsFound

MAX_TEXT_BYTES = 256 * 1024
_LONGEST_PATH_SHOWN = 240

T = TypeVar("T")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{str(path)[-_LONGEST_PATH_SHOWN:]}: {error.strerror}") from error
    if len(raw) > limit:
        raise BadInput(f"{path}: larger than the limit of {limit // 1024:,} KB")
    return raw


def read_text(path: Path) -> str:
    return _text_of(read_bytes(path, MAX_TEXT_BYTES), str(path))


def _text_of(raw: bytes, source: str) -> str:
    try:
        text = StringIO(raw.decode("utf-8-sig"), newline=None).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{source}, line {line}: not UTF-8 text; save the file as UTF-8") from error
    return unicodedata.normalize("NFC", text)


def read_level(path: Path) -> Level:
    return Level(_valid(path.name), read_text(path))


def level_from(name: str, content: bytes) -> Level:
    """The level in a file that has been read already."""
    if len(content) > MAX_TEXT_BYTES:
        raise BadInput(f"{name}: larger than the limit of {MAX_TEXT_BYTES // 1024} KB")
    return Level(_valid(name), _text_of(content, name))


def _valid(name: str) -> str:
    """A name that is not valid Unicode could be neither saved nor drawn."""
    return name.encode(errors="replace").decode()


def load(path: Path, kind: type[T]) -> T:
    """Decodes one of the program's own content files."""
    try:
        return msgspec.convert(parse_toml(read_text(path), path.name), kind)
    except msgspec.ValidationError as error:
        raise BadInput(f"{path.name}: {error}") from error


def parse_toml(text: str, source: str) -> dict[str, Any]:
    """The tables in TOML `text`, with their keys in lower case. `source` names the text in errors."""
    line = None
    try:
        if len(text) > MAX_TEXT_BYTES:
            raise ValueError(f"larger than the limit of {MAX_TEXT_BYTES // 1024} KB")
        return dict(_lower_keys(tomli.loads(text)))
    except RecursionError:
        message = "nested too deeply"
    except tomli.TOMLDecodeError as error:
        line = error.lineno
        message = (
            f"column {error.colno}: {error.msg[:200]}{_name_stray(error.doc[error.pos : error.pos + 1])}"
        )
    except ValueError as error:
        message = str(error)[:200]
    raise ProblemsFound(source, [Problem(message, line)])


def _lower_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_keys(item) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, item in value.items():
        if key.lower() in table:
            raise ValueError(f"the key `{key}` is given twice")
        table[key.lower()] = _lower_keys(item)
    return table


def _name_stray(character: str) -> str:
    """Names the character at a syntax error, if it is one that pasting brings in and the eye passes over."""
    if character.isascii() and character != "`":
        return ""
    return f"; the {unicodedata.name(character, 'character').lower()} there is not TOML"
