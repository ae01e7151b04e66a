"""One seat's moves, on their way into steps. The server and a client's prediction share it, and so agree."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from smithereens.core.game import ticks

SILENCE_STEPS = ticks(0.25)
"""A stick that has not been heard of for this long goes neutral."""


class BufferedIntent(NamedTuple):
    """A move that waits for its step."""

    number: int
    step: int
    intent: Any


class InputBuffer:
    """One seat's moves that have yet to be played.

    A press is an intent that `held` changes. Of late moves, every press lands, and only the last stick.
    """

    def __init__(self, held: Callable[[Any], Any], stick: Any = None, step: int = 0) -> None:
        self.waiting: deque[BufferedIntent] = deque()
        self.taken = 0
        """The number of the last move dealt with."""
        self._held = held
        self._stick = stick
        self._heard_at = step

    def is_press(self, intent: Any) -> bool:
        return intent is not None and self._held(intent) != intent

    def take(self, step: int) -> tuple[Any, int | None]:
        """The intent for `step`, and its number if it is a press."""
        while self.waiting and self.waiting[0].step <= step:
            self.taken, _, intent = self.waiting.popleft()
            self._stick = None if intent is None else self._held(intent)
            self._heard_at = step
            if self.is_press(intent):
                return intent, self.taken
        stick = self._stick if step - self._heard_at <= SILENCE_STEPS else None
        return stick, None

    def discard(self) -> None:
        if self.waiting:
            self.taken = self.waiting[-1].number
        self.waiting.clear()
        self._stick = None
