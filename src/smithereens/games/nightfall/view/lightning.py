"""Lightning. It is only a picture, and it runs on the wall clock so that no menu can freeze it white."""

from math import inf
from random import Random
from typing import NamedTuple

from smithereens.gfx.ease import clamp
from smithereens.gfx.feedback import Feedback

WAIT = (45.0, 90.0)
WHITE_SECONDS = 0.05
REVEAL_SECONDS = 0.35
FADE_SECONDS = 0.9
REVEALED = (0.85, 0.85, 0.95)
"""The ambient light while lightning shows the whole map."""
THUNDERS = ("thunder-1", "thunder-2", "thunder-3")
_LIT_SECONDS = WHITE_SECONDS + REVEAL_SECONDS


class Glare(NamedTuple):
    """How lightning changes one frame."""

    white: float = 0.0
    reveal: float = 0.0
    """How far the ambient has gone from the stage's own to REVEALED."""


class Lightning:
    """Decides when lightning strikes, and how bright the map is afterward."""

    def __init__(self, now: float, seed: int) -> None:
        self._rng = Random(seed)
        self.struck_at = -inf
        self.due = now + self._rng.uniform(*WAIT)

    def strike(self, now: float, feedback: Feedback) -> str | None:
        """Strikes if it is time to, and returns the name of the thunder."""
        if now < self.due or (feedback.flashes and not feedback.flash()):
            return None
        self.struck_at = now
        self.due = now + self._rng.uniform(*WAIT)
        return self._rng.choice(THUNDERS)

    def glare(self, now: float, flashes: bool) -> Glare:
        age = now - self.struck_at
        if age >= _LIT_SECONDS:
            return Glare(0.0, clamp(1 - (age - _LIT_SECONDS) / FADE_SECONDS))
        if flashes:
            return Glare(clamp(1 - (age - WHITE_SECONDS) / REVEAL_SECONDS), 1.0)
        return Glare(0.0, age / _LIT_SECONDS)
