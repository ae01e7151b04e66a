"""The main loop, and the governor that sheds effects on a slow machine."""

from collections.abc import Callable
from statistics import fmean
from typing import Protocol

from smithereens.app.app import App
from smithereens.gfx.frame import Frame, Quality
from smithereens.ui.inputs import Input

_LONGEST_FRAME = 0.1  # Seconds. After a stall the game loses time and does not lurch.
_TOO_SLOW = 1 / 30
_FRAMES_JUDGED, _HITCHES = 30, 2


class Display(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...

    def poll(self) -> list[Input]: ...

    def show(
        self, frame: Frame, quality: Quality, *, fullscreen: bool, pointer: bool, typing: bool
    ) -> None: ...


class Governor:
    """Steps quality down while frames stay slow. A new size of window gets a fresh try."""

    def __init__(self) -> None:
        self.quality = Quality.HIGH
        self._size = (0, 0)
        self._frames: list[float] = []

    def note(self, seconds: float, size: tuple[int, int]) -> None:
        if size != self._size:
            self._size, self.quality, self._frames = size, Quality.HIGH, []
        self._frames.append(seconds)
        if len(self._frames) == _FRAMES_JUDGED:
            if fmean(sorted(self._frames)[:-_HITCHES]) > _TOO_SLOW:
                self.quality = Quality(max(Quality.LOW, self.quality - 1))
            self._frames.clear()


def run(app: App, display: Display, clock: Callable[[], float]) -> None:
    stage, governor, then = app.stage, Governor(), clock()
    try:
        while True:
            events = display.poll()
            stage.size = display.size
            for event in events:
                app.handle(event)
            now = clock()
            seconds, then = now - then, now
            app.update(min(seconds, _LONGEST_FRAME))
            if not app.running:
                return
            governor.note(seconds, stage.size)
            settings = stage.settings
            quality = governor.quality if settings.quality == "auto" else Quality[settings.quality.upper()]
            top, frame = stage.screens[-1], app.draw()
            display.show(
                frame,
                quality,
                fullscreen=settings.fullscreen,
                pointer=top.shows_pointer,
                typing=top.takes_text,
            )
    finally:
        stage.quit()
