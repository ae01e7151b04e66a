"""Fingerprints. Two programs with the same one make the same match from the same intents.

A fingerprint is taken from parsed content, so comments, art and music are no part of it.
"""

from functools import cache, lru_cache
from hashlib import blake2b
from typing import Any

from msgspec import msgpack

from smithereens.core.codec import encode
from smithereens.core.content import parse_toml
from smithereens.core.game import AnyGame, Level, Rules
from smithereens.core.migration import Plain
from smithereens.core.schema import schema_of

_WORDS = ("name", "about", "lore")
"""The fields of a game's tuning that only players read."""


def _without_words(value: Plain) -> Plain:
    if isinstance(value, dict):
        kept = ((key, item) for key, item in value.items() if not (key in _WORDS and isinstance(item, str)))
        return {key: _without_words(item) for key, item in kept}
    return [_without_words(item) for item in value] if isinstance(value, list) else value


def _short_hash(packed: bytes) -> str:
    return blake2b(packed, digest_size=8).hexdigest()


@cache
def rules_hash(rules: Rules[Any, Any]) -> str:
    """A hash of the rules' version, the schemas of their state and intent, and their tuning."""
    schemas = [schema_of(rules.state_type), schema_of(rules.intent_type)]
    tuning = _without_words(msgpack.decode(encode(rules.tuning)))
    return _short_hash(encode((rules.version, rules.state_version, schemas, tuning)))


@lru_cache(maxsize=256)
def level_hash(level_id: str, text: str | None) -> str:
    """A hash of what a level's text says. A level that has no text is known by its id."""
    content = level_id if text is None else parse_toml(text, level_id)
    return _short_hash(msgpack.encode(content, order="sorted"))


def fingerprint(game: AnyGame, level: Level) -> str:
    """The fingerprint of a match on `level`."""
    text = game.level_text(level.id) if level.text is None else level.text
    return f"{rules_hash(game.rules)}-{level_hash(level.id, text)}"


def first_release_fingerprint(game: AnyGame, level: Level, rules_version: int) -> str:
    """The fingerprint that a file of format 1 would have carried, had there been such a thing."""
    release = game.first_release
    same_as_today = release is None and rules_version == game.rules.version
    if same_as_today:
        return fingerprint(game, level)
    if release is not None and rules_version == release.rules_version:
        return f"{release.rules_hash}-{level_hash(level.id, level.text)}"
    return f"version {rules_version}"


def room_fingerprint(game: AnyGame) -> str:
    """The fingerprint of the rules with every built-in level, on which a room shakes hands."""
    return _short_hash(encode([fingerprint(game, Level(level_id)) for level_id in game.levels]))
