"""Scenery as textures, each kept for as long as frames go on using it."""

from dataclasses import dataclass
from itertools import islice
from math import ceil

import numpy as np

from smithereens.gfx.camera import Camera
from smithereens.gfx.frame import Baked, Print, Scenery
from smithereens.gfx.layer import Layer
from smithereens.render.gpu import Gpu, Target


@dataclass
class _Canvas:
    target: Target
    painted: object = None
    marks_made: int = 0


class SceneryCache:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._canvases: dict[Scenery, _Canvas] = {}

    def bake(self, wanted: list[Baked]) -> None:
        self._canvases = {baked.scenery: self._up_to_date(baked) for baked in wanted}

    def _up_to_date(self, baked: Baked) -> _Canvas:
        """A scenery's canvas: painted if it is new, stale or another size, with fresh marks added."""
        scenery = baked.scenery
        area = baked.area
        zoom = baked.sharp_at
        size = max(1, ceil(area.w * zoom)), max(1, ceil(area.h * zoom))
        canvas = self._canvases.get(scenery)
        if canvas is None or canvas.target.texture.size != size:
            canvas = _Canvas(Target(self._gpu.gl, size))
        layer = Layer(Camera(zoom, -area.x * zoom, -area.y * zoom))
        if canvas.painted != (scenery.revision, area, zoom):
            canvas.painted = (scenery.revision, area, zoom)
            canvas.marks_made = 0
            canvas.target.buffer.clear()
            scenery.paint(layer, area)
            if isinstance(scenery, Print):
                opaque = np.pad(scenery.photo[::-1], ((0, 0), (0, 0), (0, 1)), constant_values=255)
                canvas.target.texture.write(opaque.tobytes(), (0, 0, *size))
        for mark in reversed(list(islice(reversed(scenery.marks), scenery.marks_made - canvas.marks_made))):
            mark(layer)
        canvas.marks_made = scenery.marks_made
        if layer.quads:
            self._gpu.use(canvas.target)
            self._gpu.draw(layer, size)
        return canvas

    def draw(self, baked: Baked, size: tuple[int, int], sharpness: float) -> None:
        target = self._canvases[baked.scenery].target
        scale = baked.camera.zoom / baked.sharp_at
        exact = scale == sharpness == 1
        left, top = baked.camera.to_screen(baked.area.x, baked.area.y)
        if exact:
            left, top = round(left), round(top)
        width, height = target.texture.size
        right, bottom = left + width * scale, top + height * scale
        place = (
            2 * left / size[0] - 1,
            1 - 2 * bottom / size[1],
            2 * right / size[0] - 1,
            1 - 2 * top / size[1],
        )
        target.smooth(not exact or baked.whirl is not None)
        shader = "lit scenery" if baked.lit else "scenery"
        uniforms = {}
        if baked.whirl:
            x, y, radius, drag = baked.whirl
            area = baked.area
            eye = (x - area.x) / area.w, 1 - (y - area.y) / area.h, radius / area.w, 0.7 * radius / area.h
            shader = "whirl"
            uniforms = {"eye": eye, "drag": drag}
        self._gpu.cover(
            shader, target, blend=not baked.opaque, place=place, opacity=baked.opacity, **uniforms
        )
