"""Pictures: sprites from SVG sheets, and lines of text.

A sheet is an SVG file whose children are `<svg id x y width height viewBox>` elements, one a sprite.
A sprite is placed by the origin of its viewBox, and one unit of it is one unit of the layer it is on.
"""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, Protocol
from xml.etree import ElementTree

from smithereens.gfx.camera import Rect

Face = Literal["heading", "body", "bold"]
Align = Literal["left", "centre", "right"]


@dataclass(frozen=True, eq=False)
class Sprite:
    sheet: "Sheet"
    place: Rect
    """Where it is on its sheet."""
    bounds: Rect
    """What it covers around its origin."""


class Sheet:
    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def sprites(self) -> dict[str, Sprite]:
        sprites = {}
        for child in ElementTree.parse(self.path).iterfind("{*}svg"):
            place = Rect(*(float(child.attrib[name]) for name in ("x", "y", "width", "height")))
            sprites[child.attrib["id"]] = Sprite(
                self, place, Rect(*map(float, child.attrib["viewBox"].split()))
            )
        return sprites

    def __getitem__(self, name: str) -> Sprite:
        return self.sprites[name]


class Label(NamedTuple):
    """One line of text, measured in pixels. Its origin is halfway up its capitals."""

    text: str
    face: Face
    size: int
    align: Align
    outline: int
    tracking: int


class TextMetrics(Protocol):
    def width(self, text: str, face: Face, size: float) -> float: ...
