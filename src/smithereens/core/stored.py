"""What replays and suspended matches share: a header that lets them open after the game has changed."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, msgpack
from msgspec.structs import replace

from smithereens.core.codec import encode
from smithereens.core.errors import TooNew
from smithereens.core.fingerprint import fingerprint, first_release_fingerprint, level_hash
from smithereens.core.game import AnyGame, Level, Setup
from smithereens.core.migration import Migration, Transform, unchanged


class Header(Struct, frozen=True):
    """What a stored match says about itself."""

    setup: Setup
    """The match's setup. Its level has its text, even if it is built in."""
    state_version: Annotated[int, Meta(ge=1)]
    fingerprint: str


def header_for(game: AnyGame, setup: Setup) -> Header:
    level = setup.level
    if level.text is None and (text := game.level_text(level.id)) is not None:
        level = Level(level.id, text, archived=True)
    return Header(replace(setup, level=level), game.rules.state_version, fingerprint(game, level))


def first_release_header(game: AnyGame, setup: Setup, rules_version: int) -> Header:
    """The header for a file of format 1, with its built-in level as it was then."""
    level = setup.level
    release = game.first_release
    if level.text is None and release and (text := release.level_text(level.id)) is not None:
        level = Level(level.id, text, archived=True)
    return Header(replace(setup, level=level), 1, first_release_fingerprint(game, level, rules_version))


def has_todays_rules(game: AnyGame, header: Header) -> bool:
    """Whether a stored match was played under today's rules, and on today's version of its level."""
    level = header.setup.level
    todays = Level(level.id) if level.is_built_in and level.id in game.levels else level
    return header.fingerprint == fingerprint(game, todays)


def playable_setup(game: AnyGame, header: Header) -> Setup:
    """A stored match's setup. It keeps the text of a built-in level only if that level has changed."""
    level = header.setup.level
    if level.archived and level.id not in game.levels:
        level = Level(level.id, level.text)
    elif level.archived and _is_unchanged(game, level):
        level = Level(level.id)
    return replace(header.setup, level=level)


def _is_unchanged(game: AnyGame, archived: Level) -> bool:
    return level_hash(archived.id, archived.text) == level_hash(archived.id, game.level_text(archived.id))


class Migrator:
    """Takes the parts of one stored match through every migration that has come since it was stored."""

    def __init__(self, game: AnyGame, header: Header) -> None:
        if header.state_version > game.rules.state_version:
            raise TooNew
        self.migrations: list[Migration] = list(game.rules.migrations[header.state_version - 1 :])
        self.header = header
        """The header at today's version. Its fingerprint is still that of the rules that played."""
        if self.migrations:
            plain = _applied(msgspec.to_builtins(header.setup), (each.setup for each in self.migrations))
            self.header = Header(msgspec.convert(plain, Setup), game.rules.state_version, header.fingerprint)

    def state(self, packed: bytes) -> bytes:
        return _repacked(packed, [each.state for each in self.migrations])

    def mind(self, packed: bytes) -> bytes:
        return _repacked(packed, [each.mind for each in self.migrations])

    def run(self, packed: bytes) -> bytes:
        return _repacked(packed, [each.run for each in self.migrations])

    def intents(self, packed: bytes) -> bytes:
        """Upgrades one tick's list of every seat's intent."""
        steps = [each.intent for each in self.migrations if each.intent is not unchanged]
        if not steps:
            return packed
        return encode([None if each is None else _applied(each, steps) for each in msgpack.decode(packed)])


def _repacked(packed: bytes, steps: list[Transform]) -> bytes:
    if all(step is unchanged for step in steps):
        return packed
    return encode(_applied(msgpack.decode(packed), steps))


def _applied(value: Any, steps: Iterable[Transform]) -> Any:
    """A step meets a shape that it does not expect only in a damaged file, which ValueError stands for."""
    try:
        for step in steps:
            value = step(value)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"it is not what its version stored: {error!r}") from error
    return value
