"""The same renderer with no window, for screenshots and the benchmark."""

import sys
from pathlib import Path

import moderngl
import pygame

from smithereens.core.errors import BadInput, Unavailable
from smithereens.desktop.rendering import DesktopRenderer
from smithereens.desktop.sheets import ArtCache
from smithereens.gfx.frame import Frame, Photo, Quality


def windowless_gl() -> moderngl.Context:
    backend = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        return moderngl.create_context(330, standalone=True, **backend)  # type: ignore[arg-type]
    except Exception as error:  # The loader raises nothing more specific.
        raise Unavailable(
            "OpenGL 3.3 is not available: install a graphics driver, or Mesa (libegl1, libgl1-mesa-dri)"
        ) from error


class Offscreen:
    def __init__(self, size: tuple[int, int], cache: Path) -> None:
        self.gl = windowless_gl()
        self.size = size
        self._screen = self.gl.framebuffer(self.gl.renderbuffer(size))
        self._renderer = DesktopRenderer(self.gl, ArtCache(cache))

    def draw(self, frame: Frame, quality: Quality = Quality.HIGH) -> None:
        self._renderer.draw(frame, self._screen, quality)

    def photograph(self, frame: Frame) -> Photo | None:
        return self._renderer.photograph(frame)

    def picture(self) -> pygame.Surface:
        return pygame.image.frombytes(self._screen.read(components=3), self.size, "RGB", flipped=True)

    def save(self, path: Path) -> None:
        try:
            with path.open("wb") as file:
                pygame.image.save(self.picture(), file, "png")
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror}") from error
