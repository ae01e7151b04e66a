"""Runs: what lasts from one match to the next, and the pure step from a result to the next setup."""

from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Run, Setup
from smithereens.core.migration import Plain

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
