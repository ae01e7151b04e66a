"""Packs: an ordered list of one game's levels, in one text file.

The file is a heading in TOML, then each level's own text under a line `=== level NAME ===`, then the line
`=== end ===`, which shows that none of it has been cut off.
"""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from smithereens.core.complaints import in_plain_words, split_complaint
from smithereens.core.content import MAX_TEXT_BYTES, parse_toml
from smithereens.core.errors import BadInput, TooNew
from smithereens.core.fingerprint import level_hash
from smithereens.core.game import AnyGame, Level

FORMAT = 1
SUFFIX = ".pack"
MOST_LEVELS = 50
LONGEST_NAME = 40

_DIVIDER = re.compile(
    r"^[^\S\n]*===[^\S\n]+(level|end)\b(.{0,200})===[^\S\n]*$", re.MULTILINE | re.IGNORECASE
)
_END = "=== end ==="


class _Heading(Struct, forbid_unknown_fields=True):
    format: Annotated[int, Meta(ge=1)]
    game: Annotated[str, Meta(max_length=60)]
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]


class Pack(NamedTuple):
    """Some of one game's levels, in the order that they are played."""

    game: str
    name: str
    levels: tuple[Level, ...]

    @property
    def key(self) -> str:
        """What its progress is kept under. That outlasts a change to its order, or to some of its levels."""
        return blake2b(f"{self.game}\n{self.name}".encode(), digest_size=6).hexdigest()


def is_pack(file: Level) -> bool:
    """Whether a file that has been read as a level is a pack."""
    return file.text is not None and file.id.lower().endswith(SUFFIX)


def key_of(level: Level) -> str:
    """What a level's record in a pack is kept under."""
    return level_hash(level.id, level.text)


@lru_cache(maxsize=16)
def read_pack(file: Level) -> Pack:
    """Raises BadInput for a file that is not a whole pack. `check_pack` says whether it can be played."""
    heading_text, *parts = _DIVIDER.split(file.text or "")
    sections = [
        (kind.lower(), name.strip(), text) for kind, name, text in zip(*[iter(parts)] * 3, strict=True)
    ]
    try:
        heading = _heading_in(heading_text, file.id) if sections else None
    except TooNew as error:
        raise BadInput(f"{file.id}: {error}") from error
    kinds = [kind for kind, _, _ in sections]
    if heading is None or "end" not in kinds:
        raise BadInput(f"{file.id}: it is cut short, or is not a pack; a pack ends with the line `{_END}`")
    *level_sections, (_, _, after_end) = sections
    if kinds.index("end") < len(level_sections) or parse_toml(after_end, file.id):
        raise BadInput(f"{file.id}: there is more after `{_END}`, which belongs on the last line")
    if not 1 <= len(level_sections) <= MOST_LEVELS:
        raise BadInput(f"{file.id}: it has {len(level_sections)} levels; a pack has from 1 to {MOST_LEVELS}")
    levels = (Level(f"{name or 'level'}.toml", f"{text.strip()}\n") for _, name, text in level_sections)
    return Pack(heading.game.strip().lower(), heading.name.strip(), tuple(levels))


def _heading_in(text: str, source: str) -> _Heading:
    tables = parse_toml(text, source)
    if isinstance(version := tables.get("format"), int) and version > FORMAT:
        raise TooNew
    try:
        return msgspec.convert(tables, _Heading)
    except msgspec.ValidationError as error:
        complaint, path = split_complaint(error)
        raise BadInput(f"{source}: {in_plain_words(complaint, path.removeprefix('.'))}") from error


def check_pack(game: AnyGame, pack: Pack) -> None:
    """Raises BadInput unless every level can be played in `game`, and none is there twice."""
    if pack.game != game.id:
        raise BadInput(f"it is a pack for {pack.game!r}, not for {game.title}")
    keys: list[str] = []
    for number, level in enumerate(pack.levels, 1):
        try:
            game.name_of(level)
        except BadInput as error:
            raise BadInput(f"its level {number} cannot be played: {error}") from error
        if key_of(level) in keys:
            raise BadInput(f"its level {number} is the same as its level {keys.index(key_of(level)) + 1}")
        keys.append(key_of(level))


def write_pack(game: str, name: str, levels: Sequence[Level]) -> Level:
    """A pack's file. Raises BadInput if it would not open again."""
    lines = [f"format = {FORMAT}", f'game = "{game}"', f"name = {json.dumps(name, ensure_ascii=False)}"]
    for level in levels:
        stem = " ".join(level.id.rpartition(".")[0].split())[:LONGEST_NAME]
        lines += ["", f"=== level {stem} ===", (level.text or "").strip()]
    text = "\n".join([*lines, "", _END, ""])
    if len(text.encode()) > MAX_TEXT_BYTES:
        raise BadInput(f"a pack holds {MAX_TEXT_BYTES // 1024} KB at the most")
    file = Level(f"{name}{SUFFIX}", text)
    if len(read_pack(file).levels) != len(levels):
        raise BadInput("one of its levels has a line that looks like the start of another")
    return file
