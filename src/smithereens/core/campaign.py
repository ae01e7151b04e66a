"""Runs: what lasts from one match to the next, and the pure step from a result to the next setup."""

from collections.abc import Callable
from typing import Any, Self, TypeVar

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


class RoomCampaign(Struct, frozen=True):
    """The run of a room that plays a game's levels in order, for as long as it wins. It is never stored."""

    setup: Setup
    setup_after: Callable[[Setup, Any], Setup | None]
    """Gives the match that follows one which has ended in a state, or None to stop."""
    helped: bool = False
    ended: bool = False

    def after(self, state: object, helped: bool) -> Self:
        setup = self.setup_after(self.setup, state)
        if setup is None:
            return replace(self, ended=True)
        return replace(self, setup=replace(setup, seed=self.setup.seed + 1))

    def restarted(self, state: object, helped: bool) -> Self:
        return self
