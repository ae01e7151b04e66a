"""Long work that is done a slice on each frame."""

from collections.abc import Iterator
from time import perf_counter

NEXT_FRAME = object()
"""What a step yields to end its slice, when it has left work for the renderer."""


def work_for(steps: Iterator[object], seconds: float) -> bool:
    """Takes steps until `seconds` have gone. Returns whether there are no more.

    The clock decides only where the work is cut, and never what comes of it.
    """
    ends_at = perf_counter() + seconds
    return all(step is not NEXT_FRAME and perf_counter() < ends_at for step in steps)
