"""A match on the wall clock: how many ticks each frame plays."""

from collections.abc import Callable, Mapping
from typing import Any, Generic

from smithereens.core.game import TICK_RATE, Event, S
from smithereens.core.match import Match
from smithereens.gfx.ease import clamp
from smithereens.gfx.frame import Frame
from smithereens.kit.scene import Scene
from smithereens.profile.settings import Settings

IntentSource = Callable[[], Mapping[int, Any]]
"""Is asked before each tick for the intents that no bot supplies, by seat."""

WATCH_SPEEDS = (0.5, 1, 2, 4)
# Frames of exactly a tick must give exactly a tick each, whatever rounding says.
_ROUNDING = 1e-6


class LiveMatch(Generic[S]):
    """Runs a match against the wall clock. A faster game is more ticks a frame, never a larger tick."""

    def __init__(self, match: Match[S, Any, Any], scene: Scene[S], *, hit_stop: bool = True) -> None:
        self.match = match
        self.scene = scene
        self.seconds_since_end = 0.0
        self._hit_stop = hit_stop
        self._ticks_owed = 0.0

    def run(
        self, seconds: float, speed: float, settings: Settings, intents: IntentSource = dict
    ) -> list[Event]:
        """Plays the ticks that are due, and returns their events."""
        match = self.match
        feedback = self.scene.feedback
        feedback.shakes = settings.shake
        feedback.stops = settings.hit_stop
        feedback.flashes = settings.flashes
        if not (feedback.stopped and self._hit_stop):
            self._ticks_owed += seconds * speed * TICK_RATE
        happened = []
        while self._ticks_owed >= 1 - _ROUNDING and not match.finished:
            if not match.ready:
                self._ticks_owed = 1
                break
            self._ticks_owed -= 1
            events = match.advance(intents())
            self.scene.observe(match.state, events)
            happened += events
        if match.finished:
            self.seconds_since_end += seconds
        feedback.update(seconds)
        self.scene.animate(seconds)
        return happened

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame, self.match.state, clamp(self._ticks_owed))


def stepped(speed: float, step: int) -> float:
    """The next watching speed up or down."""
    return WATCH_SPEEDS[min(len(WATCH_SPEEDS) - 1, max(0, WATCH_SPEEDS.index(speed) + step))]
