"""One frame's work. A front end owns the loop, and calls this whenever its display wants a frame."""

from statistics import fmean
from typing import Protocol

from smithereens.app.app import App
from smithereens.gfx.frame import Frame, Quality
from smithereens.ui.inputs import Input

_LONGEST_FRAME = 0.1  # Seconds. After a stall the game loses time and does not lurch.
_TOO_SLOW = 1 / 30
_FRAMES_JUDGED = 30
_HITCHES_FORGIVEN = 2


class Display(Protocol):
    """A window or a canvas."""

    @property
    def size(self) -> tuple[int, int]: ...

    def poll(self) -> list[Input]: ...

    def show(
        self, frame: Frame, quality: Quality, *, fullscreen: bool, pointer: bool, typing: bool
    ) -> None: ...


class QualityGovernor:
    """Steps quality down while frames stay slow. A new size of window gets a fresh try."""

    def __init__(self) -> None:
        self.quality = Quality.HIGH
        self._size = (0, 0)
        self._frame_seconds: list[float] = []

    def note(self, seconds: float, size: tuple[int, int]) -> None:
        if size != self._size:
            self._size = size
            self.quality = Quality.HIGH
            self._frame_seconds.clear()
        self._frame_seconds.append(seconds)
        if len(self._frame_seconds) == _FRAMES_JUDGED:
            if fmean(sorted(self._frame_seconds)[:-_HITCHES_FORGIVEN]) > _TOO_SLOW:
                self.quality = Quality(max(Quality.LOW, self.quality - 1))
            self._frame_seconds.clear()


def run_frame(app: App, display: Display, governor: QualityGovernor, seconds: float) -> None:
    """Takes the display's input, moves the app on by `seconds`, and shows it unless it has quit."""
    context = app.context
    events = display.poll()
    context.size = display.size
    for event in events:
        app.handle(event)
    app.update(min(seconds, _LONGEST_FRAME))
    if not app.running:
        return
    governor.note(seconds, context.size)
    settings = context.settings
    quality = governor.quality if settings.quality == "auto" else Quality[settings.quality.upper()]
    top = context.screens[-1]
    display.show(
        app.draw(), quality, fullscreen=settings.fullscreen, pointer=top.shows_pointer, typing=top.takes_text
    )
