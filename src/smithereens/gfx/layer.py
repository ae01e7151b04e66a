"""A layer: sprites, shapes and text in the order they are drawn, packed ready for one draw call."""

from collections.abc import Sequence
from math import atan2, hypot, tau
from struct import Struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.pictures import Align, Face, Label, Sprite, label_of

Floats = NDArray[np.floating]
Numbers = Floats | float
Colors = NDArray[np.uint32] | Color

# A quad is a centre; a scale, angle, squash and stretch; four numbers that its kind reads; its kind,
# softness, how much the light map affects it and how additive it is; and two colours.
# render/shaders/quad.vert reads it, and does the trigonometry, which would be dear in Python.
# It is in the machine's own byte order, which OpenGL wants, and in which floats pack fastest.
QUAD = Struct("14f2I")
PICTURE, BOX, ARC, RIBBON, GLOW = map(float, range(5))  # A float packs faster than a whole number.
_IDENTITY = Camera()
_pack = QUAD.pack
_pack_sprite = Struct("7f20xf4x2I").pack  # A plain picture's other numbers are all zero.
_pack_pose = Struct("6f").pack
_pack_look = Struct("8f2I").pack


def sprite_quads(
    slot: Numbers,
    x: Floats,
    y: Floats,
    scale: Numbers,
    color: Colors,
    angle: Numbers,
    squash: Numbers,
    lit: float = 0.0,
) -> bytes:
    """Arrays may have a row for each part of a thing, and then each thing's parts are drawn together."""
    quads = np.zeros((QUAD.size // 4, *x.shape), np.float32)
    quads[0] = x
    quads[1] = y
    quads[2] = scale
    quads[3] = angle
    quads[4] = squash
    quads[5] = 1.0
    quads[6] = slot
    quads[12] = lit
    quads.view(np.uint32)[14:] = color
    return quads.tobytes("F")


def has_shapes(quads: bytes) -> bool:
    """Whether any quad is a shape. The top byte of a quad's kind is zero only for a picture."""
    return bool(quads[43 :: QUAD.size].strip(b"\0"))


def boxes_round(quads: bytes, bounds: Floats) -> Floats:
    """A left, top, right and bottom that hold each quad. `bounds` has those of the pictures, by slot."""
    rows = np.frombuffer(quads, np.float32).reshape(-1, QUAD.size // 4)
    shape = rows[:, 6:10]
    kind = rows[:, 10:11]
    soft = rows[:, 11:12]
    half = np.where(kind == BOX, shape[:, :2] + shape[:, 3:] / 2, shape[:, :3].sum(1, keepdims=True)) + soft
    pictured = bounds[np.where(kind == PICTURE, shape, 0)[:, 0].astype(np.intp)]
    local = np.where(kind == PICTURE, pictured * (1 - shape[:, 2:3]), np.hstack([-half, half]))
    x, y, scale, angle, squash, stretch = rows[:, :6].T[..., None]
    along = local[:, [0, 2, 0, 2]] * scale * stretch
    across = local[:, [1, 1, 3, 3]] * scale
    lift = (kind == PICTURE) * shape[:, 1:2]
    corners_x = x + along * np.cos(angle) - across * np.sin(angle)
    corners_y = y - lift + (along * np.sin(angle) + across * np.cos(angle)) * squash
    corners = np.stack([corners_x, corners_y], axis=2)
    return np.hstack([corners.min(axis=1), corners.max(axis=1)])


class Slice(NamedTuple):
    sprite: Sprite
    height: float
    scale: float
    color: Color
    shade: Color
    """The tint runs from `color` at the upper left to this at the lower right, however it is turned."""


class Solid:
    """Flat shapes, all turned alike and each lifted to its own height."""

    def __init__(self, slices: Sequence[Slice]) -> None:
        self.sprites = frozenset(each.sprite for each in slices)
        self.looks = [b""] + [
            _pack_look(sprite.slot, height, 1 - scale, 0, PICTURE, 0, 0, 0, color, shade)
            for sprite, height, scale, color, shade in slices
        ]


class Layer:
    """Angles are in radians, clockwise. `squash` flattens a thing once turned, as if it lay on the ground.

    Large shapes are cheapest on a layer that has no sprites or text, and crowds of sprites on one that
    has no shapes.
    """

    def __init__(self, camera: Camera = _IDENTITY, art_zoom: float | None = None, lit: float = 0.0) -> None:
        self.camera = camera
        self.art_zoom = art_zoom or camera.zoom
        """The zoom that sprites are made sharp for. A camera that zooms should hold this still."""
        self.quads: list[bytes] = []
        self.pictures: set[Sprite | Label] = set()
        """The pictures in use. One that is added and not drawn is preloaded, to spare a later frame."""
        self.lit = lit
        """How much the light map affects what is drawn next: 1 for scenery, 0 for actors."""
        self.steady = False
        """Whether the layer seldom changes. The HUD's first such layer is cached as a picture."""

    def add(self, other: "Layer") -> None:
        """Draws again what another layer holds, for far less than it took to draw the first time."""
        self.quads += other.quads
        self.pictures |= other.pictures

    def add_moved(self, other: "Layer", dx: float, dy: float) -> None:
        """Draws again what another layer holds, in another place."""
        packed = bytearray().join(other.quads)
        np.frombuffer(packed, np.complex64)[:: QUAD.size // 8] += complex(dx, dy)  # Each quad's centre.
        self.quads.append(bytes(packed))
        self.pictures |= other.pictures

    def fade_from(self, first: int, opacity: float) -> None:
        """Thins all that has been drawn since `quads` was `first` long."""
        packed = np.frombuffer(bytearray().join(self.quads[first:]), np.uint8).reshape(-1, QUAD.size)
        packed[:, -8::4] = packed[:, -8::4] * opacity  # The low byte of each colour.
        self.quads[first:] = [packed.tobytes()]

    def transform_from(self, first: int, by: Camera) -> None:
        """Scales and moves all that has been drawn since `quads` was `first` long."""
        packed = np.frombuffer(bytearray().join(self.quads[first:]), np.float32).reshape(-1, QUAD.size // 4)
        packed[:, :3] *= by.zoom  # The centre and the scale.
        packed[:, :2] += by.x, by.y
        packed[packed[:, 10] == PICTURE, 7] *= by.zoom  # The height of a slice of a solid.
        self.quads[first:] = [packed.tobytes()]

    def sprite(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        scale: float = 1.0,
        angle: float = 0.0,
        color: Color = WHITE,
        squash: float = 1.0,  # Python calls a function faster if none of its arguments is keyword-only.
        stretch: float = 1.0,
    ) -> None:
        """A sprite. `color` tints it, and `stretch` lengthens it along its own x."""
        self.pictures.add(sprite)
        self.quads.append(
            _pack_sprite(x, y, scale, angle, squash, stretch, sprite.slot, self.lit, color, color)
        )

    def solid(self, solid: Solid, x: float, y: float, angle: float, squash: float) -> None:
        self.pictures |= solid.sprites
        self.quads.append(_pack_pose(x, y, 1.0, angle, squash, 1.0).join(solid.looks))

    def batch(
        self,
        sprite: Sprite,
        x: Floats,
        y: Floats,
        scale: Numbers = 1.0,
        color: Colors = WHITE,
        angle: Numbers = 0.0,
        squash: Numbers = 1.0,
    ) -> None:
        """Many of one sprite, from arrays."""
        self.pictures.add(sprite)
        self.quads.append(sprite_quads(sprite.slot, x, y, scale, color, angle, squash, self.lit))

    def box(
        self,
        rect: Rect,
        color: Color,
        radius: float = 0.0,
        *,
        bottom: Color | None = None,
        stroke: float = 0.0,
        soft: float = 0.0,
        angle: float = 0.0,
    ) -> None:
        """A box, or only its edge if `stroke` is a width. `bottom` ends a gradient, and `soft` blurs."""
        left, top, width, height = rect
        w = width / 2
        h = height / 2
        x = left + w
        y = top + h
        end = color if bottom is None else bottom
        radius = min(radius, w, h)
        self.quads.append(
            _pack(x, y, 1.0, angle, 1.0, 1.0, w, h, radius, stroke, BOX, soft, self.lit, 0.0, color, end)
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
        r = radius
        end = color if bottom is None else bottom
        self.quads.append(
            _pack(x, y, 1.0, 0.0, squash, 1.0, r, r, r, 0.0, BOX, soft, self.lit, 0.0, color, end)
        )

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
        pose = _pack_pose(x, y, 1.0, start, squash, 1.0)
        look = _pack_look(radius, width, sweep / tau, dashes, ARC, soft, self.lit, 0.0, color, color)
        self.quads.append(pose + look)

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
        """A line with round ends. A `tail` gives its start another width and colour, as in a ribbon."""
        dx = end[0] - start[0]
        dy = end[1] - start[1]
        half = hypot(dx, dy) / 2
        tail_width, tail_color = tail or (width, color)
        pose = _pack_pose(start[0] + dx / 2, start[1] + dy / 2, 1.0, atan2(dy, dx), 1.0, 1.0)
        look = _pack_look(
            half, tail_width / 2, width / 2, 0.0, RIBBON, soft, self.lit, 0.0, tail_color, color
        )
        self.quads.append(pose + look)

    def glow(
        self, x: float, y: float, radius: float, color: Color, *, squash: float = 1.0, additive: float = 1.0
    ) -> None:
        """A glow that is brightest in the middle, and gone at `radius`."""
        self.quads.append(
            _pack(x, y, 1.0, 0.0, squash, 1.0, radius, 0.0, 0.0, 0.0, GLOW, 0.0, 0.0, additive, color, color)
        )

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
        """A line of text, set at its true size and on a whole pixel. Animate `scale`, never `size`."""
        if not text:
            return
        zoom = self.camera.zoom
        pixel_x, pixel_y = self.camera.to_screen(x, y)
        x, y = self.camera.to_world(round(pixel_x), round(pixel_y))
        unit = scale / zoom
        pixels = max(1, round(size * zoom))
        gap = round(tracking * zoom)
        for width, tint in [outline, (0.0, color)] if outline else [(0.0, color)]:
            self.pictures.add(label := label_of(text, face, pixels, align, round(width * zoom), gap))
            self.quads.append(_pack_sprite(x, y, unit, 0.0, 1.0, 1.0, label.slot, 0.0, tint, tint))
