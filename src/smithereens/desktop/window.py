"""The window: it gathers input and shows frames."""

import os
import sys
from datetime import datetime
from pathlib import Path
from time import perf_counter

import moderngl
import pygame

from smithereens.core.errors import Unavailable
from smithereens.desktop import sdl
from smithereens.desktop.devices import Pads, text_of, translate
from smithereens.desktop.rendering import DesktopRenderer
from smithereens.desktop.sheets import ArtCache
from smithereens.gfx.color import channels
from smithereens.gfx.frame import Frame, Quality
from smithereens.ui.inputs import Input, Typed
from smithereens.ui.theme import ACCENT, NAVY, SPENT

TITLE = "Smithereens"
_FIRST_SIZE = (1280, 720)
_SMALLEST = (640, 360)
_FASTEST = 240  # Frames a second, where the driver will not wait for the screen.
_PATIENCE = 0.4  # Seconds.
_HINTS = {"SDL_WINDOWS_DPI_AWARENESS": "permonitorv2", "SDL_VIDEO_X11_WMCLASS": "smithereens"}
_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
# SDL falls back on these when it finds no screen, and would play to nobody.
_BLIND_DRIVERS = ("offscreen", "dummy")
_NO_DISPLAY = (
    "no display was found: start this from a desktop, or use sim, prove or screenshot, which need none"
)
_NO_OPENGL = "OpenGL 3.3 is not available: update your graphics driver, or install Mesa (libgl1-mesa-dri)"


class Window:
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
            self._window = pygame.Window(TITLE, _FIRST_SIZE, opengl=True, resizable=True, allow_high_dpi=True)
            self._gl = moderngl.create_context(330)
        except Exception as error:  # The loader raises nothing more specific.
            raise Unavailable(_NO_OPENGL) from error
        self._window.minimum_size = _SMALLEST
        sdl.library.SDL_GL_SetSwapInterval(1)
        pygame.key.stop_text_input()
        self._art = ArtCache(cache, self._show_progress)
        self._renderer = DesktopRenderer(self._gl, self._art)
        self._frame_began = 0.0
        self._waits = 0
        self._clock = pygame.Clock()
        self._fullscreen = False
        self._typing = False
        self._pads = Pads()

    @property
    def size(self) -> tuple[int, int]:
        return sdl.drawable_size()

    def poll(self) -> list[Input]:
        events = pygame.event.get()
        size = self.size
        scale = size[0] / max(1, self._window.size[0])
        heard: list[Input] = []
        for event in events:
            heard += translate(event, self._pads, size, scale)
            if self._typing and (text := text_of(event)):
                heard.append(Typed(text))
        return heard

    def show(self, frame: Frame, quality: Quality, *, fullscreen: bool, pointer: bool, typing: bool) -> None:
        if not self._frame_began:
            self._art.fill_ahead(min(frame.size[0] / _FIRST_SIZE[0], frame.size[1] / _FIRST_SIZE[1]))
        self._frame_began = perf_counter()
        self._waits = 0
        self._renderer.draw(frame, self._gl.screen, quality)
        if self._waits:  # The bar has been drawn over it.
            self._renderer.draw(frame, self._gl.screen, quality)
        self._window.flip()
        if pointer != pygame.mouse.get_visible():
            pygame.mouse.set_visible(pointer)
        if typing != self._typing:  # Left on, an input method would take the keys that drive.
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        self._clock.tick(_FASTEST)

    def _show_progress(self) -> None:
        """A bar, once art has held a frame up for long. How much more it will need is not known."""
        if perf_counter() - self._frame_began < _PATIENCE:
            return
        self._waits += 1
        screen = self._gl.screen
        width, height = self.size
        screen.clear(*channels(NAVY), viewport=(0, 0, width, height))
        for share, color in ((1.0, SPENT), (1 - 0.8**self._waits, ACCENT)):
            screen.clear(
                *channels(color), viewport=(width // 3, height // 2, int(share * width / 3), height // 60)
            )
        self._window.flip()
        pygame.event.pump()

    def copy(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def now(self) -> datetime:
        return datetime.now()

    def key_cap(self, position: str) -> str:
        return sdl.key_cap(position)

    def rumble(self, pad: str, strength: float, seconds: float) -> None:
        self._pads.rumble(pad, strength, seconds)
