"""What a game gives the conformance suite, from tests/games/<id>/sample.py."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from hypothesis.strategies import SearchStrategy

from smithereens.core.game import Setup


@dataclass(frozen=True)
class Sample:
    lively: Setup
    """Bots only, with plenty happening within `ticks`."""
    ticks: int
    pinned: str
    """The hash of `lively` after `ticks`. If the rules have changed it, raise their version too."""
    solo: Setup
    """With a person in seat 0."""
    ending: tuple[Setup, ...]
    """Bots only. Each must end by itself."""
    intents: SearchStrategy
    """Legal and illegal alike."""
    check: Callable[[object], None]
    """Asserts the invariants of a state."""
    level_file: str | None = None
    """The text of a player's own level, if the game takes them."""
    online: tuple[float, str, dict] | None = None
    """For a short game between two in a room: how much to hurry the clock, the level and the settings."""
    exact_everywhere: bool = True
    """False for a game that leans on the C library."""


def sample_of(game):
    return import_module(f"tests.games.{game}.sample").SAMPLE
