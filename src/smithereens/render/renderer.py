"""Draws a frame: the light map, the world, bloom and veil, and last the HUD."""

import numpy as np

from smithereens.gfx.color import channels
from smithereens.gfx.frame import Baked, Frame, Photo, Quality
from smithereens.gfx.layer import Layer
from smithereens.render.gl import Framebuffer, Gl
from smithereens.render.gpu import Gpu, Target
from smithereens.render.images import Images
from smithereens.render.layer_cache import LayerCache, cache_key
from smithereens.render.scenery_cache import SceneryCache

_BACKGROUND = (0.082, 0.102, 0.18, 1.0)
# These are sized by their height, so that they look the same in any window.
_LIGHT_MAP_LINES = 144
_BLOOM_LINES = 120
_SOFT_FOCUS_LINES = 400
_PHOTO_PASSES_KEPT = 120  # Frames. They hold a scene's scenery, which is large.
_RESOLUTION = {Quality.HIGH: 1.0, Quality.MEDIUM: 0.7, Quality.LOW: 0.5}


class Renderer:
    def __init__(self, gl: Gl, images: Images, shader_header: str) -> None:
        """`shader_header` starts every shader, and names the version of GLSL that `gl` takes."""
        self._gpu = Gpu(gl, images, shader_header)
        self._forget_cached_drawing()

    def _forget_cached_drawing(self) -> None:
        self._screen_passes = _Passes(self._gpu, "screen", caches_hud=True)
        self._photo_passes: _Passes | None = None
        self._frames_since_photo = 0

    @property
    def sheets_awaited(self) -> int:
        """How many sheets of art have been left out of the frames so far, because they were not ready."""
        return self._gpu.atlas.sheets_awaited

    def draw(self, frame: Frame, screen: Framebuffer, quality: Quality = Quality.HIGH) -> None:
        if self._gpu.atlas.take_arrivals():
            self._forget_cached_drawing()
        self._frames_since_photo += 1
        if self._frames_since_photo > _PHOTO_PASSES_KEPT:
            self._photo_passes = None
        self._screen_passes.draw(frame, screen, quality)

    def photograph(self, frame: Frame) -> Photo | None:
        """Draws a frame of any size off the screen. Gives None while some of its art is not ready."""
        if self._gpu.atlas.take_arrivals():
            self._forget_cached_drawing()
        self._frames_since_photo = 0
        self._photo_passes = self._photo_passes or _Passes(self._gpu, "photo", caches_hud=False)
        film = self._gpu.target("photo", frame.size).buffer
        self._photo_passes.draw(frame, film, Quality.HIGH)
        if self.sheets_awaited:
            return None
        width, height = frame.size
        return np.frombuffer(film.read(components=4), np.uint8).reshape(height, width, 4)[::-1, :, :3]


class _Passes:
    """The passes for one stream of frames, with what is kept from each frame to the next."""

    def __init__(self, gpu: Gpu, name: str, *, caches_hud: bool) -> None:
        self._gpu = gpu
        self._name = name
        self._caches_hud = caches_hud
        self._scenery = SceneryCache(gpu)
        self._layer_cache = LayerCache(gpu)
        self._lit_by: object = None
        self._bloomed_from: object = None

    def draw(self, frame: Frame, screen: Framebuffer, quality: Quality) -> None:
        gpu = self._gpu
        gpu.light_with(None)
        self._scenery.bake([part for part in frame.world + frame.hud if isinstance(part, Baked)])
        bloom = self._bloom(frame, frame.emitters) if quality > Quality.LOW and frame.emitters else None
        steady = (part for part in frame.hud if isinstance(part, Layer) and part.steady and part.quads)
        if self._caches_hud:
            self._layer_cache.prepare(next(steady, None), frame.size)
        gpu.light_with(self._light_map(frame))

        height = frame.size[1]
        lines = _SOFT_FOCUS_LINES if frame.veil else round(height * _RESOLUTION[quality])
        world = self._small("world", frame, lines) if lines < height or frame.veil else None
        if world:
            gpu.use(world)
        else:
            gpu.use_buffer(screen, frame.size)
        gpu.gl.clear(*_BACKGROUND)
        self._draw_all(frame.world, frame.size, min(1.0, lines / height))

        if world:
            gpu.use_buffer(screen, frame.size)
            if frame.veil:
                gpu.cover("grade", world, veil=channels(frame.veil))
            else:
                gpu.cover("copy", world)
        if bloom:
            gpu.add_bloom(bloom)
        self._draw_all(frame.hud, frame.size)
        gpu.gl.gc()

    def _light_map(self, frame: Frame) -> Target:
        """The light map, which is drawn afresh only if the lights have changed."""
        light_map = self._small("light", frame, _LIGHT_MAP_LINES)
        if (lit_by := (frame.size, frame.ambient, frame.lights and cache_key(frame.lights))) != self._lit_by:
            self._lit_by = lit_by
            self._gpu.use(light_map)
            light_map.buffer.clear(*channels(frame.ambient))
            if frame.lights:
                self._gpu.draw(frame.lights, frame.size, _LIGHT_MAP_LINES / frame.size[1])
        return light_map

    def _small(self, name: str, frame: Frame, lines: int) -> Target:
        """A target with the frame's shape and so many lines."""
        return self._gpu.target(f"{self._name} {name}", (round(frame.size[0] * lines / frame.size[1]), lines))

    def _draw_all(self, parts: list[Layer | Baked], size: tuple[int, int], sharpness: float = 1.0) -> None:
        for part in parts:
            if isinstance(part, Baked):
                self._scenery.draw(part, size, sharpness)
            elif part is self._layer_cache.layer:
                self._layer_cache.draw(size)
            else:
                self._gpu.draw(part, size, sharpness)

    def _bloom(self, frame: Frame, emitters: Layer) -> Target | None:
        """The bloom, which is drawn afresh only if the emitters have changed."""
        if not emitters.quads or frame.veil:
            return None
        spare, bloom = (self._small(name, frame, _BLOOM_LINES) for name in ("spare", "bloom"))
        if (bloomed_from := (frame.size, cache_key(emitters))) == self._bloomed_from:
            return bloom
        self._bloomed_from = bloomed_from
        self._gpu.use(bloom)
        bloom.buffer.clear()
        self._gpu.draw(emitters, frame.size, _BLOOM_LINES / frame.size[1])
        width, height = bloom.texture.size
        for source, target, stride in (
            (bloom, spare, (1.4 / width, 0.0)),
            (spare, bloom, (0.0, 1.4 / height)),
        ):
            self._gpu.use(target)
            self._gpu.cover("blur", source, stride=stride)
        return bloom
