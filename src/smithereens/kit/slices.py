"""Long work that is done a slice on each frame."""

from collections.abc import Iterator
from time import perf_counter

NEXT_FRAME = object()
"""What a step yields to end its slice, when it has left work for the renderer."""


def work_for(steps: Iterator[object], seconds: float) -> bool:
    """Takes steps until another like the last would overrun `seconds`. Returns whether there are no more.

    The clock decides only where the work is cut, and never what comes of it.
    """
    began = perf_counter()
    ends_at = began + seconds
    for step in steps:
        now = perf_counter()
        if step is NEXT_FRAME or now + (now - began) >= ends_at:
            return False
        began = now
    return True
