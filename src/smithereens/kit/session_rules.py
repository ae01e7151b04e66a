"""What a game tells the engine about its sessions, and how its suspended matches are read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple

import msgspec
from msgspec import msgpack

from smithereens.core.campaign import FirstReleaseMatch, R
from smithereens.core.codec import decode, encode
from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, Game, Level, S, Setup
from smithereens.core.match import Match, SavedMatch
from smithereens.core.migration import Plain
from smithereens.core.stored import Migrator
from smithereens.kit.daily_levels import day_of
from smithereens.kit.trophies import Honours
from smithereens.profile.document_format import DocumentFormat
from smithereens.profile.profile import Profile
from smithereens.profile.suspended import Suspended, SuspendedMatches, suspended_format

SINGLE = "single"
"""The mode of a match that is named on the command line, watched, or played in a room."""
TRYOUT = "tryout"
"""The mode of a match that is played from the editor. It is never suspended, and earns nothing."""

_LARGEST_SEED = 2**54  # The command line's largest, with room for a run to count on from it.


@dataclass(frozen=True)
class Attempt(Generic[S, R]):
    """One match of a run as far as it has got, which is what a game's progress is earned from."""

    run: R
    """The run as it was when the match began."""
    setup: Setup
    state: S
    helped: bool
    """Whether a bot, a hint or an exact aim has had a part in it."""


class Summary(NamedTuple):
    """A suspended match, as the menus speak of it."""

    words: str
    worth_keeping: bool


class Merit(NamedTuple):
    """How good a win is, where its score does not say."""

    rank: int
    """Higher is better."""
    words: str


def has_a_bot(setup: Setup) -> bool:
    """`has_bot_ally` for a game whose players are all on one side."""
    return any(player != PERSON for player in setup.players)


def single_match_of(old: FirstReleaseMatch) -> Plain:
    """`first_release_run` for a game whose runs are all of the shape of `SingleMatch`."""
    return {"setup": msgspec.to_builtins(old.setup)}


@dataclass(frozen=True, eq=False)
class SessionRules(Generic[S, R]):
    """What a game tells the engine about its runs: how to begin, describe and record one."""

    game: Game[S, Any, Any]
    run_type: type[R]
    begin: Callable[[Setup], R]
    """Makes the run that opens with exactly this match."""
    describe: Callable[[R, S], str]
    """Names a suspended match in a few words, beside Continue and before it is replaced."""
    record: Callable[[Profile, Attempt[S, R]], None] = lambda profile, attempt: None
    """Saves what an attempt has earned. It is called at each pause, and once with the state over."""
    restart_loses: Callable[[R, S], str | None] = lambda run, state: None
    """Names what Restart would throw away, if that is more than one short level, so that it asks first."""
    worth_keeping: Callable[[R, S], bool] = lambda run, state: True
    """Says whether replacing a suspended match would lose anything."""
    has_bot_ally: Callable[[Setup], bool] = lambda setup: False
    """Says whether a bot plays on the people's side, which counts as help."""
    honours: Honours = field(default_factory=Honours)
    """The game's trophies and lifetime figures."""
    merit: Callable[[S], Merit | None] = lambda state: None
    """Ranks a win on a daily. Without one, the score does."""
    ticks_taken: Callable[[S], int] = lambda state: state.tick
    """A match's time, as the game's own clock shows it."""
    first_release_run: Callable[[FirstReleaseMatch], Plain] = single_match_of
    """Works out the run, at state version 1, of a match that was suspended in format 1."""

    @cached_property
    def suspended_format(self) -> DocumentFormat[SuspendedMatches]:
        return suspended_format(self.game, self.first_release_run, self._check_parts_agree)

    def suspended(self, profile: Profile) -> tuple[Suspended, ...]:
        """The player's suspended matches of this game, the latest last."""
        return profile.open(self.suspended_format).value.matches

    def restore(self, saved: SavedMatch, run: bytes) -> tuple[Match[S, Any, Any], R]:
        """A suspended match and its run, under today's rules. Raises BadInput if they cannot be read.

        If the match's level has changed since, the run stays on the old one until it moves to another,
        since its seats and what it has built may not fit the new.
        """
        match = Match.restore(self.game, saved)
        try:
            plain_run = msgpack.decode(Migrator(self.game, saved.header).run(run))
            return match, decode(encode(_with_level(plain_run, match.setup.level)), self.run_type)
        except ValueError as error:
            raise BadInput(f"the saved run cannot be read: {error}") from error

    def summary(self, suspended: Suspended) -> Summary:
        return _summary(self, _ByContent(suspended))

    def _check_parts_agree(self, suspended: Suspended) -> None:
        """Raises ValueError or BadInput unless the parts of a match that had no checksum fit each other."""
        match, run = self.restore(suspended.match, suspended.run)
        setup = match.setup
        if not 0 <= setup.seed <= _LARGEST_SEED:
            raise ValueError("its seed is out of range")
        has_device = [device is not None for device in suspended.devices]
        is_person = [player == PERSON for player in setup.players]
        seats = len(Match(self.game, setup).minds)
        if has_device != is_person or not any(is_person) or seats != len(match.minds):
            raise ValueError("its players are not those of its match")
        if setup.game != self.game.id or run.ended or _identity(run.setup) != _identity(setup):
            raise ValueError("its run is not that of its match")
        Match(self.game, run.setup)


def _with_level(run: Plain, level: Level) -> Plain:
    """A stored run with `level` wherever it has that level by its id alone."""
    if not isinstance(run, dict):
        return run
    if run.get("id") == level.id and run.get("text") is None:
        return level
    return {key: _with_level(value, level) for key, value in run.items()}


def _identity(setup: Setup) -> tuple[object, ...]:
    """The parts of a setup that a run and its match must agree on."""
    return setup.game, setup.level.id, setup.level.is_built_in, setup.seed, setup.players


class _ByContent:
    """Lets a suspended match be a key of the cache, though it holds lists."""

    def __init__(self, suspended: Suspended) -> None:
        self.suspended = suspended

    def __hash__(self) -> int:
        return hash(self.suspended.match.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByContent) and other.suspended == self.suspended


@lru_cache(maxsize=32)
def _summary(rules: SessionRules[Any, Any], key: _ByContent) -> Summary:
    """A title asks on every frame, and the answer takes decoding the match."""
    try:
        match, run = rules.restore(key.suspended.match, key.suspended.run)
        words = rules.describe(run, match.state)
        if key.suspended.mode == SINGLE:
            words += " (single match)"
        elif day := day_of(match.setup.level.id):
            words = f"Daily, {day.day} {day:%B}: {words}"
        return Summary(words, rules.worth_keeping(run, match.state))
    except BadInput:
        return Summary("A match that cannot be read", worth_keeping=True)
