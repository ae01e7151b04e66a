"""The part of OpenGL that the renderer uses, in the shape that moderngl gives it.

It keeps to what OpenGL 3.3 and WebGL 2 share, so a front end can supply either.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

Size = tuple[int, int]
Region = tuple[int, int, int, int]
"""Left, bottom, width and height, in pixels."""

NEAREST = 0x2600
LINEAR = 0x2601
TRIANGLES = 0x0004
TRIANGLE_STRIP = 0x0005
ONE = 0x0001
ONE_MINUS_SRC_ALPHA = 0x0303
BLEND = 1
"""The flag that `Gl.enable` and `Gl.disable` take for blending."""


class Texture(Protocol):
    filter: tuple[int, int]
    repeat_x: bool
    repeat_y: bool

    @property
    def size(self) -> Size: ...

    def write(self, data: bytes, viewport: Region, /) -> None: ...

    def use(self, unit: int, /) -> None: ...


class Framebuffer(Protocol):
    viewport: Region
    scissor: Region

    def use(self) -> None: ...

    def clear(self, *rgba: float) -> None: ...

    def read(self, *, components: int) -> bytes:
        """Its pixels, the bottom row first. WebGL gives only all four components."""


class Buffer(Protocol):
    def orphan(self, size: int, /) -> None: ...

    def write(self, data: bytes | memoryview, /) -> None: ...


class Program(Protocol):
    """A linked pair of shaders. Its uniforms are set by name."""

    def __contains__(self, uniform: str, /) -> bool: ...

    def __setitem__(self, uniform: str, value: object, /) -> None: ...


class VertexArray(Protocol):
    program: Program
    vertices: int

    def render(self, mode: int, vertices: int = -1, /) -> None: ...


class Gl(Protocol):
    """A GL context."""

    blend_func: tuple[int, int]
    info: Mapping[str, Any]

    def texture(
        self, size: Size, components: int, data: bytes | None = None, /, *, dtype: str = "f1"
    ) -> Texture: ...

    def framebuffer(self, color: Texture, /) -> Framebuffer: ...

    def buffer(self, data: bytes | None = None, /, *, reserve: int = 0, dynamic: bool = False) -> Buffer: ...

    def program(self, vertex_shader: str, fragment_shader: str, /) -> Program: ...

    def vertex_array(
        self, program: Program, content: Sequence[tuple[object, ...]], indices: Buffer | None = None, /
    ) -> VertexArray: ...

    def enable(self, flags: int, /) -> None: ...

    def disable(self, flags: int, /) -> None: ...

    def clear(self, *rgba: float) -> None:
        """Fills the framebuffer in use."""

    def gc(self) -> object:
        """Frees the GL objects that nothing refers to any more."""
