"""How a big hit reaches the player: a shake, a stop, a flash and a rumble, each within its setting."""

from collections import deque
from math import inf, sin
from typing import NamedTuple

FLASH_GAP = 0.34
"""The least time between flashes, on the wall clock, so that there are under three a second at any speed."""
_SHAKE_UNITS = 9.0
_SHAKE_DECAY = 2.4


_MOST_RUMBLES = 16  # Nobody takes those of a demo or a replay.


class Rumble(NamedTuple):
    strength: float
    seconds: float
    seat: int | None
    """Whose pad rumbles, or None for every person's."""


class Feedback:
    def __init__(self) -> None:
        self.shakes = True
        self.stops = True
        self.flashes = True
        self._clock = 0.0
        self._trauma = 0.0
        self._stopped_until = 0.0
        self._flashed_at = -inf
        self._rumbles: deque[Rumble] = deque(maxlen=_MOST_RUMBLES)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._trauma = max(0.0, self._trauma - _SHAKE_DECAY * seconds)

    def shake(self, strength: float) -> None:
        self._trauma = min(1.0, self._trauma + strength)

    def stop(self, seconds: float) -> None:
        if self.stops:
            self._stopped_until = max(self._stopped_until, self._clock + seconds)

    def rumble(self, strength: float, seconds: float, seat: int | None = None) -> None:
        self._rumbles.append(Rumble(strength, seconds, seat))

    def take_rumbles(self) -> list[Rumble]:
        """The rumbles since it was last asked, for the play screen to pass on to the pads."""
        rumbles = list(self._rumbles)
        self._rumbles.clear()
        return rumbles

    def flash(self) -> bool:
        """Asks to flash. Whatever brightens much of the screen at once must ask first."""
        if not self.flashes or self._clock - self._flashed_at < FLASH_GAP:
            return False
        self._flashed_at = self._clock
        return True

    @property
    def stopped(self) -> bool:
        return self._clock < self._stopped_until

    @property
    def offset(self) -> tuple[float, float]:
        reach = _SHAKE_UNITS * self._trauma**2 * self.shakes
        return reach * sin(self._clock * 71), reach * sin(self._clock * 89 + 1)
