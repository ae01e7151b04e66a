"""What a game gives the tests that every game must pass, from tests/games/<id>/sample.py."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from hypothesis.strategies import SearchStrategy

from smithereens.core.game import Setup


class Edit(NamedTuple):
    """A change to one file, by its path in the game's folder. It replaces the first `old` with `new`."""

    path: str
    old: str
    new: str


@dataclass(frozen=True)
class Changes:
    """Things that a later version might change, each of which touches a match on `setup`."""

    setup: Setup
    """With a person in seat 0, whose bot ends it within a few thousand ticks."""
    suspend_at: int
    """A tick in the thick of that match."""
    level: Edit | None
    """None for a game whose built-in levels have no files."""
    tuning: Edit
    field: str
    """A whole-number field of the state, off its default by `suspend_at`, whose name nothing shares."""
    kind: str
    """The id of an enemy or a weapon that is in the state by `suspend_at`."""


@dataclass(frozen=True)
class Sample:
    lively: Setup
    """Bots only, with plenty happening within `ticks`."""
    ticks: int
    pinned: dict[int, str]
    """The hash of `lively` after `ticks`, by the rules' version. A new hash takes a new version."""
    solo: Setup
    """With a person in seat 0."""
    ending: tuple[Setup, ...]
    """Bots only. Each must end by itself."""
    intents: SearchStrategy
    """Legal and illegal alike."""
    check: Callable[[object], None]
    """Asserts the invariants of a state."""
    changes: Changes | None = None
    achievements: Callable[[object], dict[object, int]] = lambda profile: {}
    """What the game keeps besides its levels' records, as numbers that fall only if the player agrees."""
    restart_asks: Callable[[object], bool] = lambda state: False
    """Whether a state is so far into a long match that Restart has to ask."""
    is_practice: Callable[[object], bool] = lambda state: False
    """Whether a state is of a mode with no end and nothing to earn, which is never saved."""
    level_file: str | None = None
    """The text of a player's own level, if the game takes them."""
    online: tuple[float, str, dict] | None = None
    """For a short game between two in a room: how much to hurry the clock, the level and the settings."""
    exact_everywhere: bool = True
    """False for a game that leans on the C library."""


def sample_of(game):
    return import_module(f"tests.games.{game}.sample").SAMPLE
