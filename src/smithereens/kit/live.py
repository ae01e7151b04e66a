"""A match on the wall clock: pacing, and the scene that shows it."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from smithereens.core.game import TICK_RATE, Event, S
from smithereens.core.match import Match
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.frame import Frame
from smithereens.profile.settings import Settings

Shown = TypeVar("Shown", contravariant=True)
Given = Callable[[], Mapping[int, Any]]

WATCH_SPEEDS = (0.5, 1, 2, 4)
# Frames of exactly a tick must give exactly a tick each, whatever rounding says.
_ROUNDING = 1e-6


class Scene(Protocol[Shown]):
    """A game's picture and sound. It reads the state and never writes it."""

    @property
    def feedback(self) -> Feedback: ...

    def observe(self, state: Shown, events: list[Event]) -> None:
        """Called after every tick."""

    def animate(self, seconds: float) -> None: ...

    def draw(self, frame: Frame, state: Shown, blend: float) -> None:
        """`blend` is how far to draw things from where they were a tick ago to where they are."""


class LiveMatch(Generic[S]):
    """A faster game is more ticks a frame, never a larger tick."""

    def __init__(self, match: Match[S, Any, Any], scene: Scene[S], *, hit_stop: bool = True) -> None:
        self.match, self.scene, self.hit_stop = match, scene, hit_stop
        self.over_for = 0.0
        """Seconds since it ended."""
        self._owed = 0.0

    def run(self, seconds: float, speed: float, settings: Settings, given: Given = dict) -> list[Event]:
        """Plays the ticks that are due. `given` is asked before each for the intents that no bot supplies."""
        match, feedback = self.match, self.scene.feedback
        feedback.shakes, feedback.stops, feedback.flashes = (
            settings.shake,
            settings.hit_stop,
            settings.flashes,
        )
        happened = []
        if not (feedback.stopped and self.hit_stop):
            self._owed += seconds * speed * TICK_RATE
        while self._owed >= 1 - _ROUNDING and not match.finished:
            if not match.ready:
                self._owed = 1
                break
            self._owed -= 1
            events = match.advance(given())
            self.scene.observe(match.state, events)
            happened += events
        if match.finished:
            self.over_for += seconds
        feedback.update(seconds)
        self.scene.animate(seconds)
        return happened

    def draw(self, frame: Frame) -> None:
        self.scene.draw(frame, self.match.state, min(1.0, max(0.0, self._owed)))


def stepped(speed: float, step: int) -> float:
    """The next watching speed up or down."""
    return WATCH_SPEEDS[min(len(WATCH_SPEEDS) - 1, max(0, WATCH_SPEEDS.index(speed) + step))]
