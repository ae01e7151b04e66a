"""Draws a frame: the light map, the ground, the world, bloom and veil, and last the HUD."""

from itertools import islice
from math import ceil
from pathlib import Path

import moderngl

from smithereens.desktop.gpu import Gpu, Target
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import channels
from smithereens.gfx.frame import Frame, Ground, Quality, Scenery
from smithereens.gfx.layer import Layer

_BACKGROUND = (0.082, 0.102, 0.18, 1.0)
# These are sized by their height, so that they look the same in any window.
_LIGHT_MAP_LINES = 144
_BLOOM_LINES = 120
_SOFT_FOCUS_LINES = 400
_RESOLUTION = {Quality.HIGH: 1.0, Quality.MEDIUM: 0.7, Quality.LOW: 0.5}


class Renderer:
    def __init__(self, context: moderngl.Context, cache: Path) -> None:
        self._gpu = Gpu(context, cache)
        self._baked: tuple[Scenery, Rect, float] | None = None
        self._marks_made = 0

    def draw(self, frame: Frame, screen: moderngl.Framebuffer, quality: Quality = Quality.HIGH) -> None:
        gpu = self._gpu
        gpu.light_with(None)
        baked = self._bake(frame.ground) if frame.ground else None
        bloom = self._bloom(frame, frame.emitters) if quality > Quality.LOW and frame.emitters else None
        light_map = self._small("light", frame, _LIGHT_MAP_LINES)
        light_map.buffer.clear(*channels(frame.ambient))
        if frame.lights:
            gpu.draw(frame.lights, frame.size, _LIGHT_MAP_LINES / frame.size[1])
        gpu.light_with(light_map)

        height = frame.size[1]
        lines = _SOFT_FOCUS_LINES if frame.veil else round(height * _RESOLUTION[quality])
        world = self._small("world", frame, lines) if lines < height or frame.veil else None
        if world is None:
            _use(screen, frame.size)
        self._draw_world(frame, baked, min(1.0, lines / height))

        if world:
            _use(screen, frame.size)
            gpu.cover("grade", world, veil=channels(frame.veil))
        if bloom:
            gpu.add_bloom(bloom)
        for layer in frame.hud:
            gpu.draw(layer, frame.size)
        gpu.context.gc()

    def _small(self, name: str, frame: Frame, lines: int) -> Target:
        """Starts drawing on a target with the frame's shape and so many lines."""
        target = self._gpu.target(name, (round(frame.size[0] * lines / frame.size[1]), lines))
        target.buffer.use()
        return target

    def _draw_world(self, frame: Frame, baked: Target | None, sharpness: float) -> None:
        if frame.ground and baked:
            (width, height), (baked_width, baked_height) = frame.size, baked.texture.size
            left, top = map(round, frame.ground.camera.to_screen(frame.ground.area.x, frame.ground.area.y))
            bottom = top + baked_height - height
            window = width / baked_width, height / baked_height, -left / baked_width, bottom / baked_height
            smooth = moderngl.NEAREST if sharpness == 1.0 else moderngl.LINEAR
            baked.texture.filter = smooth, smooth
            self._gpu.cover("ground", baked, window=window)
        else:
            self._gpu.context.clear(*_BACKGROUND)
        for layer in frame.world:
            self._gpu.draw(layer, frame.size, sharpness)

    def _bake(self, ground: Ground) -> Target:
        """The ground as a texture: painted if it is new or has changed size, with fresh marks added."""
        scenery, area, zoom = ground.scenery, ground.area, ground.camera.zoom
        size = ceil(area.w * zoom), ceil(area.h * zoom)
        target = self._gpu.target("ground", size)
        layer = Layer(Camera(zoom, -area.x * zoom, -area.y * zoom))
        if self._baked != (scenery, area, zoom):
            self._baked, self._marks_made = (scenery, area, zoom), 0
            scenery.paint(layer, area)
        for mark in reversed(list(islice(reversed(scenery.marks), scenery.marks_made - self._marks_made))):
            mark(layer)
        self._marks_made = scenery.marks_made
        if layer.quads:
            target.buffer.use()
            self._gpu.draw(layer, size)
        return target

    def _bloom(self, frame: Frame, emitters: Layer) -> Target | None:
        if not emitters.quads or frame.veil:
            return None
        spare, bloom = (self._small(name, frame, _BLOOM_LINES) for name in ("spare", "bloom"))
        bloom.buffer.clear()
        self._gpu.draw(emitters, frame.size, _BLOOM_LINES / frame.size[1])
        width, height = bloom.texture.size
        for source, target, stride in (
            (bloom, spare, (1.4 / width, 0.0)),
            (spare, bloom, (0.0, 1.4 / height)),
        ):
            target.buffer.use()
            self._gpu.cover("blur", source, stride=stride)
        return bloom


def _use(screen: moderngl.Framebuffer, size: tuple[int, int]) -> None:
    screen.viewport = (0, 0, *size)
    screen.scissor = (0, 0, *size)
    screen.use()
