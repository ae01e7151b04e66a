"""The renderer on moderngl, with its pixels from resvg and pygame."""

from pathlib import Path
from typing import cast

import moderngl
import numpy as np
import pygame

from smithereens.desktop.glyphs import set_line
from smithereens.desktop.sheets import ArtCache
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame, Photo, Quality
from smithereens.gfx.pictures import Label
from smithereens.render.gl import Framebuffer, Gl
from smithereens.render.images import Pixels
from smithereens.render.renderer import Renderer

_SHADER_HEADER = "#version 330 core\n"


class DesktopImages:
    def __init__(self, art: ArtCache) -> None:
        self._art = art

    def ready_density(self, path: Path, wanted: float) -> float | None:
        return self._art.ready_density(path, wanted)

    def sheet(self, path: Path, density: float) -> Pixels:
        return _premultiplied(self._art.pixels(path, density))

    def label(self, label: Label) -> tuple[Pixels, Rect]:
        surface, bounds = set_line(label)
        return _premultiplied(surface), bounds


def _premultiplied(surface: pygame.Surface) -> Pixels:
    width, height = surface.get_size()
    rgba = pygame.image.tobytes(surface.premul_alpha(), "RGBA")
    return np.frombuffer(rgba, np.uint8).reshape(height, width, 4)


class DesktopRenderer:
    """The casts here are needed because moderngl's type stubs are looser than the objects they describe."""

    def __init__(self, gl: moderngl.Context, art: ArtCache) -> None:
        gl.gc_mode = "context_gc"
        self._renderer = Renderer(cast(Gl, gl), DesktopImages(art), _SHADER_HEADER)

    def draw(self, frame: Frame, screen: moderngl.Framebuffer, quality: Quality) -> None:
        self._renderer.draw(frame, cast(Framebuffer, screen), quality)

    def photograph(self, frame: Frame) -> Photo | None:
        return self._renderer.photograph(frame)

    @property
    def sheets_awaited(self) -> int:
        return self._renderer.sheets_awaited
