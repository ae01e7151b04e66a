"""Migrations: how what one version stored becomes what the next expects.

They work on plain data (dicts, lists, strings and numbers), before anything is decoded into a struct,
so an old migration never needs the structs that it was written for.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZipFile

Plain = Any
"""A stored value as dicts, lists, strings, bytes and numbers. A struct is a dict of its fields."""
Transform = Callable[[Plain], Plain]
"""Takes a stored value on by one version. It may change its argument."""


def unchanged(value: Plain) -> Plain:
    return value


@dataclass(frozen=True)
class Migration:
    """One change to a game's stored matches, as a step for each part that the change touches."""

    state: Transform = unchanged
    intent: Transform = unchanged
    mind: Transform = unchanged
    setup: Transform = unchanged
    run: Transform = unchanged

    @classmethod
    def renaming(cls, old: str, new: str) -> "Migration":
        """The migration for giving a new id to a kind of enemy, tower or weapon."""
        step = partial(rename_id, old=old, new=new)
        return cls(state=step, intent=step, mind=step, setup=step, run=step)


def rename_fields(struct: dict[str, Plain], **new_names: str) -> None:
    """Renames fields of a stored struct, given as `old="new"`."""
    for old, new in new_names.items():
        struct[new] = struct.pop(old)


def add_fields(struct: dict[str, Plain], **values: Plain) -> None:
    """Adds fields to a stored struct. One that is there already shows that the file's version is false."""
    for name, value in values.items():
        if name in struct:
            raise ValueError(f"its version had no `{name}`")
        struct[name] = value


def rename_id(value: Plain, old: str, new: str) -> Plain:
    """`value` with the id `old` replaced, wherever it is a string, a key or a word in a level's text."""
    if isinstance(value, list | tuple):
        return [rename_id(item, old, new) for item in value]
    if not isinstance(value, dict):
        return new if value == old else value
    renamed = {new if key == old else key: rename_id(item, old, new) for key, item in value.items()}
    if isinstance(renamed.get("text"), str):
        renamed["text"] = re.sub(rf"\b{re.escape(old)}(?=s?\b)", new, renamed["text"], flags=re.IGNORECASE)
    return renamed


@dataclass(frozen=True)
class FirstRelease:
    """What a game's files of format 1 leave out: they carry neither a built-in level nor a fingerprint."""

    rules_version: int
    rules_hash: str
    """The `fingerprint.rules_hash` of the rules that play exactly as that release's did."""
    levels: Path | None
    """A zip file of that release's built-in levels, or None if they have no files."""

    def level_text(self, level_id: str) -> str | None:
        if self.levels is None:
            return None
        with ZipFile(self.levels) as archive:
            name = f"{level_id}.toml"
            return archive.read(name).decode() if name in archive.namelist() else None
