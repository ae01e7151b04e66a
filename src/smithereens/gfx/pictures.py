"""Pictures: sprites from SVG sheets, and lines of text.

A sheet is an SVG file whose children are `<svg id x y width height viewBox>` elements, one a sprite.
A sprite is placed by the origin of its viewBox, and one unit of it is one unit of the layer it is on.
"""

from functools import cached_property, lru_cache
from itertools import count
from pathlib import Path
from typing import ClassVar, Literal, Protocol
from xml.etree import ElementTree

from smithereens.gfx.camera import Rect

Face = Literal["heading", "body", "bold"]
Align = Literal["left", "centre", "right"]


class Picture:
    """Quads know a picture by its slot, which is its own for as long as it lives.

    A slot is a whole number. It is kept as a float, as a quad holds it, to spare each quad the conversion.
    """

    _unused = count(0.0)
    _vacated: ClassVar[list[float]] = []

    def __init__(self) -> None:
        self.slot = self._vacated.pop() if self._vacated else next(self._unused)

    def __del__(self) -> None:
        self._vacated.append(self.slot)


class Sprite(Picture):
    def __init__(self, sheet: "Sheet", place: Rect, bounds: Rect) -> None:
        super().__init__()
        self.sheet = sheet
        self.place = place
        """Where the sprite is on its sheet."""
        self.bounds = bounds
        """What the sprite covers around its origin."""
        self.whole: Sprite | None = None
        """The sprite that this one was cut from, if it is a fragment."""

    def fragments(self, columns: int, rows: int) -> list["Sprite"]:
        """The sprite cut into a grid, in reading order. Each has its origin in its own middle."""
        cut = [
            Sprite(self.sheet, cell, Rect.around(0, 0, cell.w, cell.h))
            for cell in self.place.grid(columns, rows, 0)
        ]
        for fragment in cut:
            fragment.whole = self
        return cut


class Sheet:
    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def sprites(self) -> dict[str, Sprite]:
        sprites = {}
        for child in ElementTree.parse(self.path).iterfind("{*}svg"):
            place = Rect(*(float(child.attrib[name]) for name in ("x", "y", "width", "height")))
            bounds = Rect(*map(float, child.attrib["viewBox"].split()))
            sprites[child.attrib["id"]] = Sprite(self, place, bounds)
        return sprites

    def __getitem__(self, name: str) -> Sprite:
        return self.sprites[name]


class Label(Picture):
    """One line of text, measured in pixels. Its origin is halfway up its capitals."""

    def __init__(self, text: str, face: Face, size: int, align: Align, outline: int, tracking: int) -> None:
        super().__init__()
        self.text = text
        self.face = face
        self.size = size
        self.align = align
        self.outline = outline
        self.tracking = tracking


label_of = lru_cache(maxsize=1024)(Label)


class TextMetrics(Protocol):
    def width(self, text: str, face: Face, size: float) -> float: ...
