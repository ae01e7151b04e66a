"""Jobs: changes that a game makes to a level over many frames, while the player watches."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple

from smithereens.core.game import ticks
from smithereens.gfx.ease import clamp
from smithereens.kit.editor.pieces import Piece

_MOST_TICKS_A_FRAME = 4


class JobResult(NamedTuple):
    """What a job has made of the level."""

    file: Any
    warning: str = ""
    """What the job could not do, for the player to be told."""


JobSteps = Generator[Sequence[Piece], None, JobResult]
"""A job's work, which yields the pieces to show on each tick."""


class Job(NamedTuple):
    """A button in the top bar that changes the level over several frames, such as Settle."""

    name: str
    icon: str
    run: Callable[[Any], JobSteps]
    """Begins the job on the level's file."""
    about: str = ""


class RunningJob:
    """A job under way, at the speed of play."""

    def __init__(self, job: Job, file: object) -> None:
        self._steps = job.run(file)
        self.pieces: Sequence[Piece] = ()
        """What to show over the level."""

    def advance(self, seconds: float) -> JobResult | None:
        """Does one frame's ticks. Returns the result, once there is one."""
        try:
            for _ in range(int(clamp(ticks(seconds), 1, _MOST_TICKS_A_FRAME))):
                self.pieces = next(self._steps)
        except StopIteration as end:
            result: JobResult = end.value
            return result
        return None
