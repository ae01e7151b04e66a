"""Runs: what lasts from one match to the next, and the pure step from a result to the next setup."""

from typing import Any, Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Setup
from smithereens.core.migration import Plain


class Run(Protocol):
    """A go at one of a game's modes, between two matches, as a frozen struct: its lives, purse or cards."""

    @property
    def setup(self) -> Setup:
        """The setup of the run's next match."""

    @property
    def helped(self) -> bool:
        """Whether the next match starts from something that was won with help."""

    @property
    def ended(self) -> bool:
        """Whether the run has no more matches."""

    def after(self, state: Any, helped: bool) -> Self:
        """The run once its match has ended in `state`."""

    def restarted(self, state: Any, helped: bool) -> Self:
        """The run once its match has been given up at `state`, to be played again."""


R = TypeVar("R", bound=Run)


class SingleMatch(Struct, frozen=True):
    """The run of a mode that is one match long."""

    setup: Setup
    helped: bool = False
    ended: bool = False

    def after(self, state: object, helped: bool) -> Self:
        return replace(self, ended=True)

    def restarted(self, state: object, helped: bool) -> Self:
        return self


class FirstReleaseMatch(Struct, frozen=True):
    """What a game needs in order to work out the run of a match that was suspended in format 1."""

    mode: str
    setup: Setup
    session: Plain
    """Whatever the game kept beside the match."""
    helped: bool
