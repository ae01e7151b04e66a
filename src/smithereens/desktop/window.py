"""The window: it gathers input and shows frames."""

import os
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from threading import Thread

import moderngl
import pygame
import typer

from smithereens.core.errors import Unavailable
from smithereens.desktop import sdl
from smithereens.desktop.clips import ENCODERS
from smithereens.desktop.devices import Pads, translate
from smithereens.desktop.files import save_download
from smithereens.desktop.rendering import DesktopRenderer
from smithereens.desktop.sheets import BackgroundArt
from smithereens.desktop.typist import Typist, is_paste, paste
from smithereens.gfx.frame import Frame, Photo, Quality
from smithereens.render.images import density_for
from smithereens.ui.inputs import DeviceFault, Input, Pasted

TITLE = "Smithereens"
_FIRST_SIZE = (1280, 720)
_SMALLEST = (640, 360)
MOST_FRAMES_A_SECOND = 240  # Where the driver will not wait for the screen.
_MOST_OF_DESKTOP = 0.9
_ICON = Path(__file__).parent.parent / "app" / "art" / "icon.svg"
_HINTS = {
    # Sizes are then in points on Windows too, so that the window is as large at 200% as at 100%.
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_X11_WMCLASS": "smithereens",
    # Over Bluetooth these pads rumble only in their extended mode, which SDL leaves off.
    "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",
    "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": "1",
}
_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
# SDL falls back on these when it finds no screen, and would play to nobody.
_BLIND_DRIVERS = ("offscreen", "dummy")
_NO_DISPLAY = (
    "no display was found: start this from a desktop, or use sim, prove or screenshot, which need none"
)
_NO_OPENGL = "OpenGL 3.3 is not available: update your graphics driver, or install Mesa (libgl1-mesa-dri)"


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The size of a new window, in points: the usual one, or as much of it as fits the desktop."""
    scale = min(
        1.0, *(_MOST_OF_DESKTOP * room / side for room, side in zip(desktop, _FIRST_SIZE, strict=True))
    )
    return max(_SMALLEST[0], round(_FIRST_SIZE[0] * scale)), max(_SMALLEST[1], round(_FIRST_SIZE[1] * scale))


class Window:
    page_url = ""
    clip_encoders = ENCODERS

    def __init__(self, cache: Path) -> None:
        os.environ.update(_HINTS)
        # Left to look for one, SDL's drivers would each complain before the player was told.
        if sys.platform == "linux" and not any(map(os.environ.get, _SIGNS_OF_A_DISPLAY)):
            raise Unavailable(_NO_DISPLAY)
        try:
            pygame.display.init()
        except pygame.error as error:
            raise Unavailable(_NO_DISPLAY) from error
        if pygame.display.get_driver() in _BLIND_DRIVERS:
            raise Unavailable(_NO_DISPLAY)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG, True)
        pygame.display.gl_set_attribute(pygame.GL_DEPTH_SIZE, 0)
        try:
            size = first_size(pygame.display.get_desktop_sizes()[0])
            self._window = pygame.Window(TITLE, size, opengl=True, resizable=True, allow_high_dpi=True)
            self._gl = moderngl.create_context(330)
        except Exception as error:  # The loader raises nothing more specific.
            raise Unavailable(_NO_OPENGL) from error
        self._window.minimum_size = _SMALLEST
        sdl.library.SDL_GL_SetSwapInterval(1)
        pygame.key.stop_text_input()
        self._art = BackgroundArt(cache)
        self._window.set_icon(self._art.pixels(_ICON, 1.0))
        self._renderer = DesktopRenderer(self._gl, self._art)
        self._has_drawn = False
        self._waiting: list[Input] = []
        self._clock = pygame.Clock()
        self._fullscreen = False
        self._typing = False
        self._pads = Pads()
        self._typist = Typist()

    @property
    def size(self) -> tuple[int, int]:
        return sdl.drawable_size()

    @property
    def sheets_awaited(self) -> int:
        return self._renderer.sheets_awaited

    def poll(self) -> list[Input]:
        events = pygame.event.get()
        size = self.size
        scale = size[0] / max(1, self._window.size[0])
        heard = self._waiting
        self._waiting = []
        for event in events:
            heard += translate(event, self._pads, size, scale)
            if self._typing:
                heard += self._typist.text_of(event)
            elif is_paste(event):
                heard.append(paste(Pasted))
        return heard

    def draw(self, frame: Frame, quality: Quality) -> None:
        self._renderer.draw(frame, self._gl.screen, quality)
        if not self._has_drawn:
            self._has_drawn = True
            self._art.fill_ahead(
                density_for(min(frame.size[0] / _FIRST_SIZE[0], frame.size[1] / _FIRST_SIZE[1]))
            )

    def photograph(self, frame: Frame) -> Photo | None:
        return self._renderer.photograph(frame)

    def present(self, *, fullscreen: bool, pointer: bool, typing: bool) -> None:
        with suppress(pygame.error):  # As when a screen is unplugged. The next frame tries again.
            self._window.flip()
            if pointer != pygame.mouse.get_visible():
                pygame.mouse.set_visible(pointer)
        if typing != self._typing:  # Left on, an input method would take the keys that drive.
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        if fullscreen != self._fullscreen:
            self._set_fullscreen(fullscreen)
        self._clock.tick(MOST_FRAMES_A_SECOND)

    def _set_fullscreen(self, fullscreen: bool) -> None:
        self._fullscreen = fullscreen
        try:
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        except pygame.error as error:
            self._waiting.append(DeviceFault(f"The window cannot change to or from full screen ({error})."))

    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            raise Unavailable("The clipboard is busy. Try again in a moment.") from error

    def ask_for_paste(self) -> None:
        self._waiting.append(paste(Pasted))

    def give_file(self, name: str, content: bytes) -> str:
        return f"Saved as {save_download(name, content)}"

    def show_file(self, path: Path) -> None:
        Thread(target=typer.launch, args=(str(path),), kwargs={"locate": True}, daemon=True).start()

    def ask_for_file(self) -> str:
        return "Drag the file onto this window."

    def now(self) -> datetime:
        return datetime.now()

    def key_cap(self, position: str) -> str:
        return sdl.key_cap(position)

    def rumble(self, pad: str, strength: float, seconds: float) -> None:
        self._pads.rumble(pad, strength, seconds)
