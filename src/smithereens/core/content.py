"""TOML into typed structs. Built-in content and a player's own files take the same path."""

import re
import tomllib
import unicodedata
from io import StringIO
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from smithereens.core.errors import BadInput
from smithereens.core.game import Level

MAX_TEXT_BYTES = 256 * 1024

T = TypeVar("T")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    if len(raw) > limit:
        raise BadInput(f"{path}: larger than the limit of {limit // 1024:,} KB")
    return raw


def read_text(path: Path) -> str:
    try:
        text = StringIO(read_bytes(path, MAX_TEXT_BYTES).decode("utf-8-sig"), newline=None).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from error
    return unicodedata.normalize("NFC", text)


def read_level(path: Path) -> Level:
    # A name that is not valid Unicode could be neither saved nor drawn.
    return Level(path.name.encode(errors="replace").decode(), read_text(path))


def load(path: Path, kind: type[T]) -> T:
    return parse(read_text(path), kind, path.name)


def parse(text: str, kind: type[T], source: str) -> T:
    """Decodes TOML `text`, whatever the case of its keys. `source` names it in errors."""
    if len(text) > MAX_TEXT_BYTES:
        raise BadInput(f"{source}: larger than the limit of {MAX_TEXT_BYTES // 1024} KB")
    try:
        return msgspec.convert(_lower_keys(tomllib.loads(text)), kind)
    except RecursionError as error:
        raise BadInput(f"{source}: nested too deeply") from error
    except ValueError as error:
        raise BadInput(_explain(str(error), text, source) + _stray(str(error), text)) from error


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


def _stray(problem: str, text: str) -> str:
    """Names the character at a syntax error, if it is one that pasting brings in and the eye passes over."""
    if not (place := re.search(r"\(at line (\d+), column (\d+)\)$", problem)):
        return ""
    sign = "".join(text.split("\n")[int(place[1]) - 1 :][:1])[int(place[2]) - 1 :][:1]
    if sign.isascii() and sign != "`":
        return ""
    return f"; the {unicodedata.name(sign, 'character').lower()} there is not TOML"


def _explain(problem: str, text: str, source: str) -> str:
    """A decoder's complaint in a player's words, with the line of the key that it is about."""
    problem = problem.replace("Object contains unknown field", "unknown key")
    problem = problem.replace("Object missing required field", "missing key").replace("`$.", "`")
    quoted = re.findall(r"`([^`]+)`", problem)
    key = re.escape(quoted[-1].rpartition(".")[2]) if quoted else None
    found = key and re.search(rf"""^[ \t\[]*["']?{key}["']?[ \t]*[=\].]""", text, re.I | re.M)
    place = f", line {text.count(chr(10), 0, found.start()) + 1}" if found else ""
    problem = re.sub(r"\[(\d+)\]", lambda index: f" (entry {int(index[1]) + 1})", problem[:200])
    return f"{source}{place}: {problem}"
