"""A level in miniature, for a menu or a HUD."""

from collections.abc import Iterable
from itertools import pairwise

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite
from smithereens.ui.theme import TEXT


class Minimap:
    """A world of `size`, as large as fits in `area`. Places and sizes are in the world's units."""

    def __init__(self, layer: Layer, size: tuple[float, float], area: Rect) -> None:
        self.layer = layer
        self._size = size
        self.scale = min(area.w / size[0], area.h / size[1])
        """How many of the layer's units one unit of the world takes."""
        self.rect = Rect.around(area.cx, area.cy, size[0] * self.scale, size[1] * self.scale)
        """What the whole world covers on the layer."""

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.rect.x + x * self.scale, self.rect.y + y * self.scale

    def box(self, area: Rect, color: Color, radius: float = 0.0) -> None:
        self.layer.box(self._on_layer(area), color, radius * self.scale)

    def cell(self, column: int, row: int, color: Color, *, grow: float = 0.0, radius: float = 0.0) -> None:
        """Fills one cell of a world that is a grid."""
        self.box(Rect(column, row, 1, 1).grown(grow), color, radius)

    def disc(self, x: float, y: float, radius: float, color: Color) -> None:
        self.layer.disc(*self.point(x, y), radius * self.scale, color)

    def path(self, points: Iterable[tuple[float, float]], width: float, color: Color) -> None:
        for start, end in pairwise(points):
            self.layer.line(self.point(*start), self.point(*end), width * self.scale, color)

    def sprite(self, sprite: Sprite, x: float, y: float, scale: float) -> None:
        self.layer.sprite(sprite, *self.point(x, y), scale * self.scale)

    def outline_view(self, view: Rect) -> None:
        """Marks the part of the world that is on screen."""
        left, top = max(0.0, view.x), max(0.0, view.y)
        right, bottom = min(self._size[0], view.right), min(self._size[1], view.bottom)
        shown = Rect(left, top, right - left, bottom - top)
        self.layer.box(self._on_layer(shown), fade(TEXT, 0.63), 2, stroke=1)

    def _on_layer(self, area: Rect) -> Rect:
        return Rect(*self.point(area.x, area.y), area.w * self.scale, area.h * self.scale)
