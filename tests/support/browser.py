"""The real site in Debian's Chromium, worked by real key, mouse and touch events."""

import time
from io import BytesIO

import numpy as np
import pygame

from smithereens.cli.chromium import evaluate, until_started

PATIENCE = 120
PHONE = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
SMALL = {"viewport": {"width": 640, "height": 360}}

_PLAY_SCREEN = """
from smithereens.kit.play import PlayScreen
screen = context.screens[-1]
play = next((each for each in context.screens[::-1] if isinstance(each, PlayScreen)), None)
state = play and play.match.state
"""
_WORDS = """
from smithereens.gfx.layer import Layer
frame = page.app.draw()
layers = [part for part in frame.hud if isinstance(part, Layer)]
"""


class Tab:
    """In an expression, `screen` is the top screen, `play` the nearest play screen and `state` its state."""

    def __init__(self, profile, url, *, wait=True):
        self.page = profile.new_page()
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)
        self._devtools = profile.new_cdp_session(self.page)
        if wait:
            self.started()

    def started(self):
        until_started(self.page)
        assert self.cover is None, (self.cover, self.errors)

    def reload(self):
        self.page.reload()
        self.started()

    @property
    def cover(self):
        """The words that lie over the game, if any do."""
        return self.page.inner_text("#words") if self.page.is_visible("#cover") else None

    def value(self, expression, setup=""):
        return evaluate(self.page, expression, _PLAY_SCREEN + setup)

    def run(self, statements):
        self.value("None", statements)

    def until(self, reached):
        """Waits for an expression to be true in the page, or a function here."""
        deadline = time.monotonic() + PATIENCE
        while not (found := self.value(reached) if isinstance(reached, str) else reached()):
            assert time.monotonic() < deadline, (reached, self.cover, self.errors)
            self.page.wait_for_timeout(60)
        return found

    def frames(self, count=2):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def words(self):
        return self.value(
            "[p.text for layer in layers for p in layer.pictures if hasattr(p, 'text')]", _WORDS
        )

    def sees(self, text):
        return any(text in line for line in self.words())

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames()

    def point_of(self, pixel):
        """Where a pixel of the canvas is on the page."""
        scale = self.page.viewport_size["width"] / self.value("context.size[0]")
        return pixel[0] * scale, pixel[1] * scale

    def place_of(self, widget):
        """Where a widget of the top menu is, by its label or its index."""
        self.until("context.time - context.changed_at > 0.25")
        found = f"screen.widgets()[{widget}]"
        if isinstance(widget, str):
            found = f"next(w for w in screen.widgets() if getattr(w, 'label', '') == {widget!r})"
        return self.point_of(self.value("screen.camera.to_screen(rect.cx, rect.cy)", f"rect = {found}.rect"))

    def click(self, *widgets):
        for widget in widgets:
            self.page.mouse.click(*self.place_of(widget))
            self.frames()

    def tap(self, *widgets):
        for widget in widgets:
            if self.value("screen is context.screens[0]"):
                self.page.touchscreen.tap(1, 1)  # The launcher may have faded, on a slow machine.
            self.page.touchscreen.tap(*self.place_of(widget))
            self.frames()

    def touch(self, kind, *points):
        """`kind` is Start, Move or End, and `points` are the fingers that are down after it."""
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        self.frames()

    def hide(self):
        """Headless Chromium never hides a tab, so this does to the page what hiding does."""
        self.page.evaluate("""() => {
          const frame = requestAnimationFrame;
          window.requestAnimationFrame = (callback) => {
            window.unhide = () => {
              delete document.hidden;
              window.requestAnimationFrame = frame;
              frame(callback);
            };
          };
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""")

    def saved(self):
        self.until("not (page._storage._tasks or page._storage._has_news)")

    def pixels(self):
        self.until("not page._canvas.sheets_awaited")
        self.frames()
        return (
            pygame.surfarray.array3d(pygame.image.load(BytesIO(self.page.screenshot())))
            .swapaxes(0, 1)
            .astype(np.int16)
        )
