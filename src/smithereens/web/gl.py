"""WebGL2 in the shape of `render.gl`. Each call goes to scripts/gl.js, which knows GL's objects by number."""

from collections.abc import Mapping, Sequence
from typing import Any

from smithereens.render.gl import LINEAR, Region, Size

_CLAMP_TO_EDGE = 0x812F
_REPEAT = 0x2901
_WRAP_S = 0x2802
_WRAP_T = 0x2803
_MIN_FILTER = 0x2801
_MAG_FILTER = 0x2800


class _Object:
    """A GL object, which is freed at the next `gc` once nothing refers to it."""

    def __init__(self, gl: "WebGl", number: int) -> None:
        self._gl = gl
        self._js = gl.js
        self.number = number

    def __del__(self) -> None:
        self._gl.unused.append(self.number)


class Texture(_Object):
    def __init__(self, gl: "WebGl", size: Size, holds_floats: bool) -> None:
        super().__init__(gl, gl.js.createTexture(*size, holds_floats))
        self.size = size
        self._holds_floats = holds_floats
        self._filter = LINEAR, LINEAR
        self._repeats = {_WRAP_S: True, _WRAP_T: True}

    @property
    def filter(self) -> tuple[int, int]:
        return self._filter

    @filter.setter
    def filter(self, ways: tuple[int, int]) -> None:
        if ways != self._filter:
            self._filter = ways
            self._js.setTexture(self.number, _MIN_FILTER, ways[0])
            self._js.setTexture(self.number, _MAG_FILTER, ways[1])

    @property
    def repeat_x(self) -> bool:
        return self._repeats[_WRAP_S]

    @repeat_x.setter
    def repeat_x(self, repeats: bool) -> None:
        self._set_repeat(_WRAP_S, repeats)

    @property
    def repeat_y(self) -> bool:
        return self._repeats[_WRAP_T]

    @repeat_y.setter
    def repeat_y(self, repeats: bool) -> None:
        self._set_repeat(_WRAP_T, repeats)

    def _set_repeat(self, axis: int, repeats: bool) -> None:
        self._repeats[axis] = repeats
        self._js.setTexture(self.number, axis, _REPEAT if repeats else _CLAMP_TO_EDGE)

    def write(self, data: bytes, viewport: Region, /) -> None:
        self._js.writeTexture(self.number, data, *viewport, self._holds_floats)

    def use(self, unit: int, /) -> None:
        self._js.useTexture(self.number, unit)


class Framebuffer(_Object):
    """Number 0 is the canvas."""

    def __init__(self, gl: "WebGl", color: Texture | None) -> None:
        super().__init__(gl, gl.js.createFramebuffer(color.number) if color else 0)
        self._color = color
        self.viewport: Region = (0, 0, *color.size) if color else (0, 0, 1, 1)
        self.scissor = self.viewport

    def use(self) -> None:
        self._js.useFramebuffer(self.number, *self.viewport)

    def clear(self, *rgba: float) -> None:
        self._js.clearFramebuffer(self.number, *rgba)

    def read(self, *, components: int) -> bytes:
        self.use()
        return bytes(self._js.readPixels(*self.scissor).to_bytes())


class Buffer(_Object):
    """WebGL must know whether a buffer holds indices, so it is filled only once it is in a vertex array."""

    def __init__(self, gl: "WebGl", data: bytes | None) -> None:
        super().__init__(gl, gl.js.createBuffer())
        self._first_data = data

    def attach(self, *, as_indices: bool) -> int:
        if self._first_data:
            self._js.writeBuffer(self.number, self._first_data, as_indices)
            self._first_data = None
        return self.number

    def orphan(self, size: int, /) -> None:
        """Every `write` takes fresh storage here."""

    def write(self, data: bytes | memoryview, /) -> None:
        self._js.writeBuffer(self.number, data, False)


class Program(_Object):
    def __contains__(self, uniform: str, /) -> bool:
        return bool(self._js.hasUniform(self.number, uniform))

    def __setitem__(self, uniform: str, value: object, /) -> None:
        self._js.setUniform(self.number, uniform, *(value if isinstance(value, tuple | list) else (value,)))


class VertexArray(_Object):
    def __init__(
        self, gl: "WebGl", program: Program, content: Sequence[tuple[Any, ...]], indices: Buffer | None
    ) -> None:
        super().__init__(gl, gl.js.createVertexArray(indices.attach(as_indices=True) if indices else 0))
        self.program = program
        self.vertices = 0
        self._buffers = [indices, *(each[0] for each in content)]
        self._is_indexed = indices is not None
        for buffer, layout, *names in content:
            self._add_attributes(buffer.attach(as_indices=False), layout.split(), names)

    def _add_attributes(self, buffer: int, formats: list[str], names: list[str]) -> None:
        """A format is a count, then `f` for floats or `f1` for bytes that stand for 0 to 1."""
        sizes = [int(each[0]) * (1 if each.endswith("f1") else 4) for each in formats]
        for index, (form, name) in enumerate(zip(formats, names, strict=True)):
            layout = int(form[0]), form.endswith("f1"), sum(sizes), sum(sizes[:index])
            self._js.addAttribute(self.number, self.program.number, buffer, name, *layout)

    def render(self, mode: int, vertices: int = -1, /) -> None:
        count = self.vertices if vertices < 0 else vertices
        self._js.draw(self.number, self.program.number, mode, count, self._is_indexed)


class WebGl:
    def __init__(self, js: Any) -> None:
        self.js = js
        self.unused: list[int] = []
        self.info: Mapping[str, Any] = {"GL_MAX_TEXTURE_SIZE": js.largestTexture()}
        self.screen = Framebuffer(self, None)
        self._blend_func = 0, 0
        self._blends = False

    @property
    def blend_func(self) -> tuple[int, int]:
        return self._blend_func

    @blend_func.setter
    def blend_func(self, factors: tuple[int, int]) -> None:
        self._blend_func = factors
        self.js.blendFunc(*factors)

    def texture(
        self, size: Size, components: int, data: bytes | None = None, /, *, dtype: str = "f1"
    ) -> Texture:
        texture = Texture(self, size, holds_floats=dtype == "f4")
        if data:
            texture.write(data, (0, 0, *size))
        return texture

    def framebuffer(self, color: Texture, /) -> Framebuffer:
        return Framebuffer(self, color)

    def buffer(self, data: bytes | None = None, /, *, reserve: int = 0, dynamic: bool = False) -> Buffer:
        return Buffer(self, data)

    def program(self, vertex_shader: str, fragment_shader: str, /) -> Program:
        return Program(self, self.js.createProgram(vertex_shader, fragment_shader))

    def vertex_array(
        self, program: Program, content: Sequence[tuple[Any, ...]], indices: Buffer | None = None, /
    ) -> VertexArray:
        return VertexArray(self, program, content, indices)

    def enable(self, flags: int, /) -> None:
        self._set_blending(True)

    def disable(self, flags: int, /) -> None:
        self._set_blending(False)

    def _set_blending(self, blends: bool) -> None:
        """Blending is the only flag that the renderer sets."""
        if blends != self._blends:
            self._blends = blends
            self.js.setBlending(blends)

    def clear(self, *rgba: float) -> None:
        self.js.clear(*rgba)

    def gc(self) -> None:
        while self.unused:
            self.js.free(self.unused.pop())
