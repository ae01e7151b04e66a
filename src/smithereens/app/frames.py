"""One frame's work. A front end owns the loop, and calls `Frames.run` whenever its display wants a frame."""

from math import ceil
from typing import Protocol

from smithereens.app.app import App
from smithereens.app.quality import QualityGovernor
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame, Quality
from smithereens.ui.inputs import Input
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED

_LONGEST_FRAME = 0.1  # Seconds. After a stall the game loses time and does not lurch.
_LONGEST_UNSEEN = 5.0
_SECONDS_BEFORE_BAR = 0.25


class Display(Protocol):
    """A window or a canvas."""

    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def sheets_awaited(self) -> int:
        """How many sheets of art have been left out of the frames so far, because they were not ready."""

    def poll(self) -> list[Input]: ...

    def draw(self, frame: Frame, quality: Quality) -> None:
        """Draws a frame over whatever has been drawn since the last `present`."""

    def present(self, *, fullscreen: bool, pointer: bool, typing: bool) -> None: ...


class Frames:
    """A match waits behind a bar for art that is not ready, while input, sound and any room go on.

    A menu does not wait. Its pictures appear as they come.
    """

    def __init__(self, app: App, display: Display) -> None:
        self._app = app
        self._display = display
        self._governor = QualityGovernor()
        self._seconds_waited = 0.0
        self._most_awaited = 0

    @property
    def _must_wait(self) -> bool:
        return self._display.sheets_awaited > 0 and not isinstance(self._app.context.screens[-1], Menu)

    def run(self, seconds: float) -> None:
        """Takes the display's input, moves the app on by `seconds`, and shows it unless it has quit."""
        app = self._app
        display = self._display
        context = app.context
        events = display.poll()
        context.size = display.size
        for event in events:
            app.handle(event)
        if app.running:
            app.update(min(seconds, _LONGEST_FRAME), held=self._must_wait)
        if not app.running:
            return
        if not self._must_wait:
            self._governor.note(seconds, context.size)
            display.draw(app.draw(), self._quality)
        if self._must_wait:
            self._draw_wait(seconds)
        elif self._most_awaited:
            self._seconds_waited = 0.0
            self._most_awaited = 0
        top = context.screens[-1]
        display.present(
            fullscreen=context.settings.fullscreen, pointer=top.shows_pointer, typing=top.takes_text
        )

    def run_unseen(self, seconds: float) -> None:
        """Moves the app on while its display shows nothing. A room needs all of the time, so none is lost."""
        frames = ceil(min(seconds, _LONGEST_UNSEEN) / _LONGEST_FRAME)
        for _ in range(frames):
            self._app.update(min(seconds, _LONGEST_UNSEEN) / frames)

    @property
    def _quality(self) -> Quality:
        chosen = self._app.context.settings.quality
        return self._governor.quality if chosen == "auto" else Quality[chosen.upper()]

    def _draw_wait(self, seconds: float) -> None:
        context = self._app.context
        awaited = self._display.sheets_awaited
        self._seconds_waited += seconds
        self._most_awaited = max(self._most_awaited, awaited)
        frame = Frame(context.size)
        if self._seconds_waited > _SECONDS_BEFORE_BAR:
            pen = Pen(context, frame)
            area = context.area
            pen.text("Preparing the art…", area.cx, area.cy - 30, 22, MUTED, align="centre")
            pen.bar(
                Rect.around(area.cx, area.cy + 8, 420, 12), 1 - awaited / (self._most_awaited + 1), ACCENT
            )
        self._display.draw(frame, Quality.HIGH)
