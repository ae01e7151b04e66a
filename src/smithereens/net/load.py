"""Sharing the server's time among its rooms, so that a light room keeps its rate whatever the others do.

The rooms take turns in passes, the one that has lately taken least going first. A pass stops at a deadline,
so it is the heavy rooms that fall behind. Load is judged by that lateness on the wall clock, and not by
processor time, since the server may be getting only a part of a processor.
"""

from dataclasses import dataclass

from smithereens.core.game import ticks

PASS_SECONDS = 0.06
"""How long a pass may go on for: a little under two of the gaps between passes, so that none is wasted."""

_MOST_TICKS_A_TURN = 20
_MOST_OWED = ticks(1)  # After a longer stall, a room loses the time.
_FAR_BEHIND = ticks(0.5)
_LATE_TICKS = ticks(2)
_MEMORY_TICKS = ticks(1)


@dataclass
class Load:
    """One room's share of the server."""

    owed: int = 0
    """The ticks that the room has yet to play."""
    busy: float = 0.0
    """The seconds that the room's turns have taken, of which those long ago count for less."""
    ticks_far_behind: int = 0
    """How long the room has been far behind for. A stall of the whole server counts as one turn."""

    def begin_pass(self, due: int) -> None:
        self.owed = min(self.owed + due, _MOST_OWED)
        self.busy *= _MEMORY_TICKS / (_MEMORY_TICKS + due)
        self.ticks_far_behind += min(due, _MOST_TICKS_A_TURN)

    @property
    def ticks_this_turn(self) -> int:
        return min(self.owed, _MOST_TICKS_A_TURN)

    def end_turn(self, played: int, seconds: float) -> None:
        self.owed -= played
        self.busy += seconds
        if self.owed < _FAR_BEHIND:
            self.ticks_far_behind = 0

    @property
    def is_late(self) -> bool:
        """Whether the room has stayed far behind for so long that the server must shed load."""
        return self.ticks_far_behind > _LATE_TICKS

    def start_afresh(self) -> None:
        """Forgives a room that is far behind, to see whether it can keep up now that another has closed."""
        if self.ticks_far_behind:
            self.owed = 0
            self.ticks_far_behind = 0
