"""The server's copy of a run: its matches one after another, with a short break between each two."""

from math import ceil

from msgspec.structs import replace

from smithereens.core.campaign import SingleMatch
from smithereens.core.codec import encode
from smithereens.core.game import Run, Setup
from smithereens.core.settings import typed
from smithereens.net.arrangement import Arrangement
from smithereens.net.protocol import Snapshot
from smithereens.net.server_match import ServerMatch

BREAK_SECONDS = 9
_STEPS_BETWEEN_MATCHES = 1000
"""The gap in step numbers, so that moves still on their way for one match miss the next."""


class ServerRun:
    """The run that a room is playing.

    `match` is the one in progress or, during a break, the one that has just ended.
    """

    def __init__(self, arrangement: Arrangement, first: Setup, turn_seconds: int, last_step: int) -> None:
        """Starts the first match. Raises BadInput if it cannot be played."""
        self._game = arrangement.game
        self._turn_seconds = turn_seconds
        runs = arrangement.online.runs
        self._is_shown = bool(runs and runs.is_shown)
        self._arrangement = arrangement
        self._first = first
        self._run = self._begin(first)
        self._break_ends_at: float | None = None
        self._start_match(last_step)

    def _begin(self, setup: Setup) -> Run:
        runs = self._arrangement.online.runs
        if runs is None:
            return SingleMatch(setup)
        return runs.begin(setup, typed(self._arrangement.chosen(runs.options), runs.choices_type))

    def _start_match(self, last_step: int) -> None:
        self._first_step = last_step + _STEPS_BETWEEN_MATCHES
        self.match = ServerMatch(self._game, self._run.setup, self._first_step, self._turn_seconds)
        self._break_ends_at = None

    @property
    def ended(self) -> bool:
        return self._run.ended

    @property
    def in_break(self) -> bool:
        return self._break_ends_at is not None

    def seconds_of_break(self, now: float) -> int | None:
        """How much of the break is left, or None while a match is in progress."""
        return None if self._break_ends_at is None else max(0, ceil(self._break_ends_at - now))

    def conclude(self, now: float) -> None:
        """Takes in the match that has just ended, and begins the break.

        In a pack, a level that somebody has won leads to the next. One that is lost waits in the lobby.
        """
        match = self.match.match
        self._run = self._run.after(match.state, helped=False)
        if self._run.ended and match.winners and (level := self._arrangement.advance_in_pack()):
            self._run = self._begin(replace(self._first, level=level, seed=match.setup.seed + 1))
        self._break_ends_at = now + BREAK_SECONDS

    def go_on(self) -> None:
        """Ends the break, and starts the next match."""
        self._start_match(self.match.step)

    def snapshot(self, seat: int | None) -> Snapshot:
        """The match as it is now. Its first step names it, since no two matches in a room share one."""
        match = self.match.match
        run = encode(self._run) if self._is_shown else b""
        return Snapshot(self._first_step, match.setup, encode(match.state), self.match.step, seat, run)
