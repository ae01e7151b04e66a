"""The page's canvas: it gathers input and shows frames. It is the app's `Display` and its `Platform`."""

from datetime import datetime
from pathlib import Path
from typing import Any, cast

from smithereens.core.errors import Unavailable
from smithereens.gfx.frame import Frame, Photo, Quality
from smithereens.render.gl import Gl
from smithereens.render.renderer import Renderer
from smithereens.ui.inputs import FileGiven, Input
from smithereens.web.events import Cap, position_name, read_events, translate
from smithereens.web.gif import encode_gif
from smithereens.web.gl import WebGl
from smithereens.web.images import CanvasImages

_SHADER_HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"


class Canvas:
    """`page` is the object that scripts/main.js hands to Python."""

    def __init__(self, page: Any) -> None:
        self.images = CanvasImages(page.images)
        self.page_url = str(page.url)
        self.clip_encoders = {"gif": encode_gif}
        self._page = page
        self._input = page.input
        self._window = page.window
        self._caps: dict[str, str] = {}
        self._presented: tuple[bool, bool, bool] | None = None
        self.size = 1, 1
        self.start_renderer()

    def start_renderer(self) -> None:
        """Makes everything on the GPU afresh, as it must be after the GL context has been lost."""
        self._gl = WebGl(self._page.gl)
        self._renderer = Renderer(cast(Gl, self._gl), self.images, _SHADER_HEADER)

    @property
    def sheets_awaited(self) -> int:
        return self._renderer.sheets_awaited

    def poll(self) -> list[Input]:
        heard: list[Input] = []
        for event in read_events(self._input.take()):
            if isinstance(event, Cap):
                self._caps[position_name(event.code)] = event.cap.upper()
            heard += translate(event)
        while file := self._input.takeFile():
            heard.append(FileGiven(file.name, file.content.to_bytes()))
        return heard

    def draw(self, frame: Frame, quality: Quality) -> None:
        self._renderer.draw(frame, self._gl.screen, quality)

    def photograph(self, frame: Frame) -> Photo | None:
        return None if self._page.gl.isLost() else self._renderer.photograph(frame)

    def present(self, *, fullscreen: bool, pointer: bool, typing: bool) -> None:
        if (fullscreen, pointer, typing) != self._presented:
            self._presented = fullscreen, pointer, typing
            self._window.present(fullscreen, pointer)
            self._input.setTyping(typing)

    def key_cap(self, position: str) -> str:
        """A browser that does not tell the layout reveals each key's cap as it is pressed."""
        return self._caps.get(position, position)

    def rumble(self, pad: str, strength: float, seconds: float) -> None:
        self._input.rumble(int(pad.removeprefix("pad")) - 1, strength, seconds)

    def copy(self, text: str) -> None:
        if not self._window.copy(text):
            raise Unavailable("The browser would not copy it. Try again with a click.")

    def ask_for_paste(self) -> None:
        self._input.askForPaste()

    def give_file(self, name: str, content: bytes) -> str:
        self._window.download(name, content)
        return f"{name} is among your downloads."

    def show_file(self, path: Path) -> None:
        """A page has no folder that the player could open."""

    def ask_for_file(self) -> str:
        self._input.askForFile()
        return ""

    def now(self) -> datetime:
        return datetime.now()
