"""A layer: sprites, shapes and text in the order they are drawn, packed ready for one instanced call."""

from collections.abc import Sequence
from math import cos, hypot, sin, tau
from struct import Struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smithereens.gfx.art import Align, Face, Label, Sprite
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, Color

Floats = NDArray[np.float32]

# A quad is a centre, two axes, four numbers that its kind reads, then its kind, softness, how much
# the light map affects it, how additive it is, and two colours. desktop/shaders/quad.vert reads it.
QUAD = Struct("<14f2I")
PICTURE, BOX, ARC, RIBBON, GLOW = range(5)
_pack = QUAD.pack


class Slice(NamedTuple):
    sprite: Sprite
    height: float
    scale: float
    color: Color
    shade: Color
    """The tint runs from `color` at the upper left to this at the lower right, however it is turned."""


class Layer:
    """Angles are in radians, clockwise. `squash` flattens a thing once turned, as if it lay on the ground."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.quads: list[bytes] = []
        self.pictures: dict[Sprite | Label, int] = {}
        """Each picture used, and the number its quads know it by."""
        self.lit = 0.0
        """How much the light map affects what is drawn next: 1 for scenery, 0 for actors."""

    def load(self, picture: Sprite | Label) -> int:
        """Has `picture` made ready whether or not it is drawn, so that its first showing is no hitch."""
        return self.pictures.setdefault(picture, len(self.pictures))

    def sprite(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        scale: float = 1.0,
        angle: float = 0.0,
        color: Color = WHITE,
        *,
        squash: float = 1.0,
        stretch: float = 1.0,
    ) -> None:
        """`color` tints it, and `stretch` lengthens it along its own x."""
        c, s = cos(angle) * scale, sin(angle) * scale
        slot = self.pictures.setdefault(sprite, len(self.pictures))
        ux, uy, vy = c * stretch, s * stretch * squash, c * squash
        self.quads.append(_pack(x, y, ux, uy, -s, vy, slot, 0, 0, 0, PICTURE, 0, self.lit, 0, color, color))

    def stack(self, slices: Sequence[Slice], x: float, y: float, angle: float, squash: float) -> None:
        """Flat shapes, all turned alike and each lifted to its own height, make a solid."""
        c, s, slots, lit = cos(angle), sin(angle), self.pictures, self.lit
        uy, vy, add = s * squash, c * squash, self.quads.append
        for sprite, z, k, first, last in slices:
            slot = slots.setdefault(sprite, len(slots))
            add(
                _pack(x, y - z, c * k, uy * k, -s * k, vy * k, slot, 0, 0, 0, PICTURE, 0, lit, 0, first, last)
            )

    def batch(
        self,
        sprite: Sprite,
        x: Floats,
        y: Floats,
        scale: Floats,
        color: Color | NDArray[np.uint32],
        angle: Floats | None = None,
        squash: float = 1.0,
    ) -> None:
        """Many of one sprite, from arrays."""
        quads = np.zeros((len(x), QUAD.size // 4), np.float32)
        c, s = (scale, np.float32(0)) if angle is None else (np.cos(angle) * scale, np.sin(angle) * scale)
        quads[:, 0], quads[:, 1], quads[:, 6], quads[:, 12] = x, y, self.load(sprite), self.lit
        quads[:, 2], quads[:, 3], quads[:, 4], quads[:, 5] = c, s * squash, -s, c * squash
        colors = quads.view(np.uint32)
        colors[:, 14] = colors[:, 15] = color
        self.quads.append(quads.tobytes())

    def box(
        self,
        rect: Rect,
        color: Color,
        radius: float = 0.0,
        *,
        bottom: Color | None = None,
        stroke: float = 0.0,
        soft: float = 0.0,
    ) -> None:
        """Filled, or only its edge if `stroke` is a width. `bottom` ends a gradient, and `soft` blurs it."""
        x, y, w, h = rect
        w, h, end = w / 2, h / 2, color if bottom is None else bottom
        radius = min(radius, w, h)
        self.quads.append(
            _pack(x + w, y + h, 1, 0, 0, 1, w, h, radius, stroke, BOX, soft, self.lit, 0, color, end)
        )

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        color: Color,
        *,
        squash: float = 1.0,
        soft: float = 0.0,
        bottom: Color | None = None,
    ) -> None:
        r, end = radius, color if bottom is None else bottom
        self.quads.append(_pack(x, y, 1, 0, 0, squash, r, r, r, 0, BOX, soft, self.lit, 0, color, end))

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        width: float,
        color: Color,
        *,
        squash: float = 1.0,
        start: float = 0.0,
        sweep: float = tau,
        dashes: int = 1,
        soft: float = 0.0,
    ) -> None:
        """A ring, or `sweep` of one, shared among `dashes` equal pieces."""
        c, s, share = cos(start), sin(start), sweep / tau
        axes = c, s * squash, -s, c * squash
        self.quads.append(
            _pack(x, y, *axes, radius, width, share, dashes, ARC, soft, self.lit, 0, color, color)
        )

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        width: float,
        color: Color,
        *,
        tail: tuple[float, Color] | None = None,
        soft: float = 0.0,
    ) -> None:
        """With round ends. A `tail` gives the start another width and colour, which makes a ribbon."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        span = hypot(dx, dy)
        c, s = (dx / span, dy / span) if span else (1.0, 0.0)
        tail_width, tail_color = tail or (width, color)
        x, y, size = start[0] + dx / 2, start[1] + dy / 2, (span / 2, tail_width / 2, width / 2)
        self.quads.append(_pack(x, y, c, s, -s, c, *size, 0, RIBBON, soft, self.lit, 0, tail_color, color))

    def glow(
        self, x: float, y: float, radius: float, color: Color, *, squash: float = 1.0, additive: float = 1.0
    ) -> None:
        """Brightest in the middle, and gone at `radius`."""
        self.quads.append(_pack(x, y, 1, 0, 0, squash, radius, 0, 0, 0, GLOW, 0, 0, additive, color, color))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: Color,
        face: Face,
        align: Align = "left",
        *,
        outline: tuple[float, Color] | None = None,
        tracking: float = 0.0,
        scale: float = 1.0,
    ) -> None:
        """Set at its true size in pixels and on a whole pixel. Animate `scale`, never `size`."""
        if not text:
            return
        zoom = self.camera.zoom
        pixel_x, pixel_y = self.camera.to_screen(x, y)
        x, y = self.camera.to_world(round(pixel_x), round(pixel_y))
        unit = scale / zoom
        for width, tint in [outline, (0.0, color)] if outline else [(0.0, color)]:
            label = Label(
                text, face, max(1, round(size * zoom)), align, round(width * zoom), round(tracking * zoom)
            )
            slot = self.load(label)
            self.quads.append(_pack(x, y, unit, 0, 0, unit, slot, 0, 0, 0, PICTURE, 0, 0, 0, tint, tint))
