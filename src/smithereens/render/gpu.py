"""The few things that the renderer asks of OpenGL: targets, passes over them, and layers of quads."""

from array import array
from pathlib import Path
from typing import Any

import numpy as np

from smithereens.gfx.layer import QUAD, Floats, Layer, boxes_round, has_shapes
from smithereens.render.atlas import Atlas
from smithereens.render.gl import (
    BLEND,
    LINEAR,
    NEAREST,
    ONE,
    ONE_MINUS_SRC_ALPHA,
    TRIANGLE_STRIP,
    TRIANGLES,
    Framebuffer,
    Gl,
    Program,
    VertexArray,
)
from smithereens.render.images import Images

_SHADERS = Path(__file__).parent / "shaders"
_ATLAS, _PICTURES, _LIGHT, _SOURCE = range(4)
_UNITS = {"atlas": _ATLAS, "pictures": _PICTURES, "light": _LIGHT, "source": _SOURCE}
_QUAD_ATTRIBUTES = ("2f 4f 4f 4f 4f1 4f1", "centre", "pose", "shape", "style", "first", "last")
_BATCH = 512  # Quads to a draw call. Larger buffers come fresh from the system each time, which is slow.
_WHOLE_QUAD = np.dtype((np.void, QUAD.size))
# A software driver clips a triangle that leaves the viewport, at a cost to all those drawn with it. So the
# viewport reaches this many pixels beyond its target, and each vertex shader shrinks its output to match.
_GUARD_BAND = 256
_BLOOM_TILES = 28 * 16  # As in tiles.vert.


class Target:
    """A texture that can be drawn on."""

    def __init__(self, gl: Gl, size: tuple[int, int]) -> None:
        self.texture = gl.texture(size, 4)
        self.texture.repeat_x = self.texture.repeat_y = False
        self.buffer = gl.framebuffer(self.texture)
        self._is_smooth: bool | None = None

    def smooth(self, wanted: bool) -> None:
        if wanted != self._is_smooth:
            self._is_smooth = wanted
            way = LINEAR if wanted else NEAREST
            self.texture.filter = way, way


class Gpu:
    def __init__(self, gl: Gl, images: Images, shader_header: str) -> None:
        self.gl = gl
        self._shader_header = shader_header
        gl.blend_func = ONE, ONE_MINUS_SRC_ALPHA
        self.atlas = Atlas(gl, images)
        self._targets: dict[str, Target] = {}
        self._uniforms: dict[tuple[VertexArray, str], object] = {}
        self._largest: int = gl.info["GL_MAX_TEXTURE_SIZE"]
        self._share_of_viewport = (1.0, 1.0)
        corners = (gl.buffer(array("f", [-1, -1, 1, -1, -1, 1, 1, 1]).tobytes()), "2f", "corner")
        # A software driver pays dearly for each instance, so a quad is four copies of one vertex instead.
        self._vertices = gl.buffer(reserve=QUAD.size, dynamic=True)
        order = gl.buffer((4 * np.arange(_BATCH)[:, None] + (0, 1, 2, 2, 1, 3)).astype("u4").tobytes())
        vertices = [(self._vertices, *_QUAD_ATTRIBUTES)]
        self._quads = gl.vertex_array(self._program("quad", "quad", "PICTURES"), vertices, order)
        # It also takes both sides of a branch, so shapes cost less with no atlas to read.
        self._shapes = gl.vertex_array(self._program("quad", "quad"), vertices, order)
        # And sprites cost less with no shapes to work out.
        self._sprites = gl.vertex_array(
            self._program("quad", "quad", "PICTURES", "NO_SHAPES"), vertices, order
        )
        self._passes = {
            name: gl.vertex_array(self._program("screen", name), [corners])
            for name in ("blur", "copy", "grade")
        }
        for name, flags in (("scenery", ()), ("lit scenery", ("LIT",)), ("whirl", ("LIT", "WHIRL"))):
            self._passes[name] = gl.vertex_array(self._program("baked", "baked", *flags), [corners])
        self._bloom = gl.vertex_array(self._program("tiles", "bloom"), [], order)
        self._patch_corners = gl.buffer(reserve=8, dynamic=True)
        self._patches = gl.vertex_array(
            self._program("screen", "copy"), [(self._patch_corners, "2f", "corner")]
        )
        self._unlit = gl.texture((1, 1), 4, bytes([128] * 4))
        self.light_with(None)

    def _program(self, vertex: str, fragment: str, *flags: str) -> Program:
        sources = (_SHADERS / f"{vertex}.vert", _SHADERS / f"{fragment}.frag")
        header = self._shader_header + "".join(f"#define {flag}\n" for flag in flags)
        vertex, fragment = (header + path.read_text("utf-8") for path in sources)
        program = self.gl.program(vertex, fragment)
        for name, unit in _UNITS.items():
            if name in program:
                program[name] = unit
        return program

    def target(self, name: str, size: tuple[int, int]) -> Target:
        """The target kept under `name`, made anew if its size has changed."""
        size = max(1, size[0]), max(1, size[1])
        if name not in self._targets or self._targets[name].texture.size != size:
            self._targets[name] = Target(self.gl, size)
        return self._targets[name]

    def use(self, target: Target) -> None:
        """Makes `target` the one that is drawn on."""
        self.use_buffer(target.buffer, target.texture.size)

    def use_buffer(self, buffer: Framebuffer, size: tuple[int, int]) -> None:
        width, height = size
        band = _GUARD_BAND if max(size) + 2 * _GUARD_BAND <= self._largest else 0
        buffer.viewport = (-band, -band, width + 2 * band, height + 2 * band)
        buffer.scissor = (0, 0, width, height)
        buffer.use()
        self._share_of_viewport = (width / (width + 2 * band), height / (height + 2 * band))

    def light_with(self, light_map: Target | None) -> None:
        (light_map.texture if light_map else self._unlit).use(_LIGHT)

    def draw(self, layer: Layer, size: tuple[int, int], sharpness: float = 1.0) -> None:
        """Draws on the target in use, which has `sharpness` pixels for each of a screen of `size`."""
        if not (layer.quads or layer.pictures):
            return
        zoom, x, y = layer.camera
        index = self.atlas.index(layer.pictures, layer.art_zoom)
        if not layer.quads:
            return
        index.use(_PICTURES)
        self.atlas.texture.use(_ATLAS)
        packed = b"".join(layer.quads)
        drawer = self._shapes if not layer.pictures else self._quads if has_shapes(packed) else self._sprites
        width, height = size
        view = 2 * zoom / width, -2 * zoom / height, 2 * x / width - 1, 1 - 2 * y / height
        self._set(drawer, {"view": view})
        if drawer is not self._sprites:
            self._set(drawer, {"pixel": 1 / (zoom * sharpness)})
        self.gl.enable(BLEND)
        quads = np.frombuffer(packed, _WHOLE_QUAD)
        for first in range(0, len(quads), _BATCH):
            vertices = quads[first : first + _BATCH].repeat(4)
            self._vertices.orphan(vertices.nbytes)
            self._vertices.write(vertices.data)
            self._render(drawer, TRIANGLES, len(vertices) * 6 // 4)

    def cover(self, name: str, source: Target, *, blend: bool = False, **uniforms: Any) -> None:
        """Draws `source` on the target in use, through one of the shaders that take a whole texture."""
        source.texture.use(_SOURCE)
        self._set(self._passes[name], uniforms)
        (self.gl.enable if blend else self.gl.disable)(BLEND)
        self._render(self._passes[name], TRIANGLE_STRIP, 4)

    def _render(self, drawer: VertexArray, mode: int, vertices: int) -> None:
        self._set(drawer, {"share_of_viewport": self._share_of_viewport})
        drawer.render(mode, vertices)

    def _set(self, drawer: VertexArray, uniforms: dict[str, Any]) -> None:
        for name, value in uniforms.items():
            if self._uniforms.get((drawer, name)) != value:
                self._uniforms[drawer, name] = value
                drawer.program[name] = value

    def reach(self, layer: Layer) -> Floats:
        """A box in pixels round each quad of a layer that has been drawn."""
        zoom, x, y = layer.camera
        boxes = boxes_round(b"".join(layer.quads), self.atlas.bounds(layer.art_zoom))
        return np.asarray(boxes * zoom + (x - 1, y - 1, x + 1, y + 1))

    def choose_patches(self, boxes: Floats) -> None:
        """Sets the boxes, in clip space, that `patch` will draw."""
        corners = boxes[:, [0, 1, 2, 1, 0, 3, 0, 3, 2, 1, 2, 3]].astype(np.float32).tobytes()
        self._patch_corners.orphan(len(corners))
        self._patch_corners.write(corners)
        self._patches.vertices = 6 * len(boxes)

    def patch(self, source: Target) -> None:
        """Lays the chosen patches of `source` over the target in use."""
        source.texture.use(_SOURCE)
        self.gl.enable(BLEND)
        self._render(self._patches, TRIANGLES, self._patches.vertices)

    def add_bloom(self, bloom: Target) -> None:
        bloom.texture.use(_SOURCE)
        self.gl.enable(BLEND)
        self._render(self._bloom, TRIANGLES, 6 * _BLOOM_TILES)
