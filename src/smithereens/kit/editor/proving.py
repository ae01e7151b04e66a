"""A proof in the editor: bots play a level a little on each frame, and what befalls them is counted."""

from collections.abc import Generator, Iterator
from itertools import count
from typing import Any

from smithereens.core.game import Level, Setup
from smithereens.core.match import AnyMatch, Match
from smithereens.core.problems import Problem
from smithereens.gfx.ease import clamp
from smithereens.kit.editor.cells import Point
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.kit.slices import NEXT_FRAME, work_for

PROVER_TRIES = 3
BEGINNER_TRIES = 10
BEGINNER = "novice"
_SHARE_OF_A_FRAME = 0.25
_SLICE_SECONDS = (0.005, 0.015)
_BEGINNERS_PATIENCE = 5
"""A beginner gives up after this many times the ticks of the prover's slowest win, or of a usual match."""


class Proving:
    """One proof of a level: the prover's tries, then a beginner's, and the tally so far."""

    def __init__(self, toolset: AnyToolset, file: object, level: Level, seed: int) -> None:
        self._toolset = toolset
        self._file = file
        self._level = level
        self._seeds = count(seed)
        self._ticks_played = 0
        self._work = self._all_tries()
        self.wins: list[tuple[Setup, Any]] = []
        """The setup and the last state of each match that the prover has won."""
        self.first_try: tuple[Setup, Any] | None = None
        """The prover's first match, which shows what goes wrong on a level that it does not win."""
        self.losses: list[str] = []
        """Why the prover lost each of its other tries, as `Toolset.why_lost` words it."""
        self.prover_tries = 0
        self.beginner_tries = 0
        self.beginner_wins = 0
        self.mishaps: list[Point] = []
        self.faults: list[Problem] = []
        """What makes the level unsound. If there is anything, no bot plays, and each is a mishap."""
        self.is_over = False

    @property
    def share(self) -> float:
        """How much is done. A match's length is not known beforehand, so its part fills ever more slowly."""
        under_way = self._ticks_played / (self._ticks_played + self._toolset.usual_ticks / 2)
        return (self.prover_tries + self.beginner_tries + under_way) / (PROVER_TRIES + BEGINNER_TRIES)

    def work(self, frame_seconds: float) -> None:
        """Does one frame's slice. It is longer where frames are slow, or a proof would take minutes."""
        self.is_over = work_for(self._work, clamp(_SHARE_OF_A_FRAME * frame_seconds, *_SLICE_SECONDS))

    def stop(self) -> None:
        self._work.close()
        self.is_over = True

    def _all_tries(self) -> Generator[object, None, None]:
        toolset = self._toolset
        yield NEXT_FRAME  # The panel's first frame has enough to do.
        for fault in toolset.inspect(self._file):
            if fault:
                self.faults.append(fault)
            if fault and fault.spot:
                self.mishaps.append(toolset.place_of(self._file, fault.spot))
            yield None
        if self.faults:
            return
        for _ in range(PROVER_TRIES):
            match = yield from self._try(toolset.prover, toolset.game.tick_limit)
            if _is_won(match):
                self.wins.append((match.setup, match.state))
            else:
                self.losses.append(toolset.why_lost(match.state) if match.state.over else "ran out of time")
            self.prover_tries += 1
        slowest = max([toolset.usual_ticks, *(state.tick for _, state in self.wins)])
        patience = min(toolset.game.tick_limit, _BEGINNERS_PATIENCE * slowest)
        for _ in range(BEGINNER_TRIES):
            match = yield from self._try(BEGINNER, patience)
            self.beginner_wins += _is_won(match)
            self.beginner_tries += 1

    def _try(self, bot: str, most_ticks: int) -> Generator[None, None, AnyMatch]:
        """Has a bot try the level with the lives that a person gets. Returns its last match."""
        toolset = self._toolset
        run = toolset.play_screen.sessions.begin(toolset.setup(self._level, next(self._seeds), bot))
        self._ticks_played = 0
        while True:
            match = Match(toolset.game, run.setup)
            self.first_try = self.first_try or (match.setup, match.state)
            yield from self._play(match, most_ticks)
            if _is_won(match) or not match.state.over:
                return match
            run = run.after(match.state, False)
            if not toolset.has_another_life(run):
                return match

    def _play(self, match: AnyMatch, most_ticks: int) -> Iterator[None]:
        while not match.state.over and match.state.tick < most_ticks:
            yield from self._toolset.prepare(match)
            yield
            self.mishaps += self._toolset.mishaps(match.state, match.advance())
            self._ticks_played += 1


def _is_won(match: AnyMatch) -> bool:
    return 0 in match.winners
