"""Suspended matches: those that a player has left in the middle, in one file for each game."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Annotated
from zlib import crc32

import msgspec
from msgspec import Meta, Struct

from smithereens.core.campaign import FirstReleaseMatch
from smithereens.core.codec import digest, encode
from smithereens.core.errors import TooNew
from smithereens.core.game import AnyGame, Setup
from smithereens.core.match import SavedMatch
from smithereens.core.migration import Plain
from smithereens.core.stored import first_release_header
from smithereens.profile.document_format import DocumentFormat

Device = Annotated[str, Meta(pattern=r"^(any|keys2?|pad\d{1,6})$")]
"""What a person plays with. `ui.controls` has the names."""


class Suspended(Struct, frozen=True):
    """A match left in the middle, with the run that it is part of."""

    mode: Annotated[str, Meta(max_length=40)]
    """The game's mode. Each keeps its own match, so that a quick round never replaces a campaign."""
    match: SavedMatch
    run: bytes
    devices: list[Device | None]
    """What each player's seat was played with; None for a bot's."""
    helped: bool
    run_id: Annotated[str, Meta(max_length=100)] = ""
    """What the replays of the run's matches are listed under."""

    @property
    def key(self) -> str:
        """Tells this save from every other, even from a later save of the same match."""
        return digest(self)


class SuspendedMatches(Struct, frozen=True):
    """One game's suspended matches."""

    matches: tuple[Suspended, ...] = ()
    """The matches, the latest last. A mode has several only if two copies of the program each left one."""

    def merged(self, other: "SuspendedMatches") -> "SuspendedMatches":
        own = {each.key for each in self.matches}
        return SuspendedMatches((*(each for each in other.matches if each.key not in own), *self.matches))

    def replacing(self, keys: Collection[str | None], new: Suspended | None = None) -> "SuspendedMatches":
        """These matches without those that have `keys`, and with `new`.

        A copy of the program names only the saves that it has seen, so it cannot drop another copy's.
        """
        added = (new,) if new else ()
        dropped = {*keys, *(each.key for each in added)}
        return SuspendedMatches((*(each for each in self.matches if each.key not in dropped), *added))


RunOfFirstRelease = Callable[[FirstReleaseMatch], Plain]
"""Gives the run at state version 1, as plain data."""


def suspended_format(
    game: AnyGame, run_of: RunOfFirstRelease, check_opens: Callable[[Suspended], None]
) -> DocumentFormat[SuspendedMatches]:
    """Format 1 has no checksum over its setups, so `check_opens` is asked about each match from it."""
    return DocumentFormat(
        f"{game.id}-suspended",
        SuspendedMatches,
        migrations=[partial(_from_format_1, game, run_of, check_opens)],
        check=partial(_check_versions, game),
        checksum_since=2,
    )


def _check_versions(game: AnyGame, suspended: SuspendedMatches) -> None:
    if any(each.match.header.state_version > game.rules.state_version for each in suspended.matches):
        raise TooNew


class _Match1(Struct):
    setup: Setup
    state: bytes
    minds: list[bytes | None]
    checksum: int


class _Suspended1(Struct):
    slot: str
    match: _Match1
    hands: list[str | None]
    session: dict[str, object]


def _from_format_1(
    game: AnyGame, run_of: RunOfFirstRelease, check_opens: Callable[[Suspended], None], fields: Plain
) -> Plain:
    rules_version = game.first_release.rules_version if game.first_release else game.rules.version
    matches = []
    for old in msgspec.convert(fields["matches"], list[_Suspended1]):
        match = old.match
        if match.checksum != crc32(encode((match.state, match.minds))):
            raise ValueError("the match does not agree with its checksum")
        helped = msgspec.convert(old.session.get("assisted", False), bool)
        run = run_of(FirstReleaseMatch(old.slot, match.setup, old.session, helped))
        saved = SavedMatch(first_release_header(game, match.setup, rules_version), match.state, match.minds)
        suspended = Suspended(old.slot, saved, encode(run), old.hands, helped)
        check_opens(suspended)
        matches.append(suspended)
    return msgspec.to_builtins(SuspendedMatches(tuple(matches)))
