"""Attract mode: a menu that is left alone fades away, and shows the demo that plays behind it."""

from smithereens.gfx.ease import clamp

_IDLE_SECONDS = 8.0
_FADE_OUT_SECONDS = 0.8
_FADE_IN_SECONDS = 0.15


class AttractMode:
    def __init__(self) -> None:
        self.opacity = 1.0
        """How much of the menu is seen."""
        self._idle_seconds = 0.0

    @property
    def is_on(self) -> bool:
        return self._idle_seconds > _IDLE_SECONDS

    def wake(self) -> None:
        self._idle_seconds = 0.0

    def update(self, seconds: float) -> None:
        self._idle_seconds += seconds
        change = -seconds / _FADE_OUT_SECONDS if self.is_on else seconds / _FADE_IN_SECONDS
        self.opacity = clamp(self.opacity + change)
