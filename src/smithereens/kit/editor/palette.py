"""What a game offers to put in a level."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite
from smithereens.kit.editor.cells import Cell, CellMap
from smithereens.kit.editor.pieces import Piece

Picture = Callable[[Layer, Rect], None]
"""Draws something so that it fills a box."""


@dataclass(frozen=True, eq=False)
class Item:
    """Something in the palette."""

    name: str
    about: str
    """One short sentence on what it does in play."""
    picture: Picture


@dataclass(frozen=True, eq=False)
class Brush(Item):
    """Paints cells."""

    symbols: str
    """The symbol that it paints. A unique thing that comes as a pair has two."""
    is_thing: bool = False
    """Whether it stands on the ground, and so is put down one at a time and can be dragged."""
    is_unique: bool = False
    """Whether a map has only one of each symbol, so that placing another moves the first."""
    spread: Callable[[CellMap, list[Cell]], dict[Cell, str]] | None = None
    """Gives the symbols that a stroke through some cells leaves, if it does more than paint those."""
    then: Callable[[Any], Any] | None = None
    """Makes any other change to the level's file that placing it calls for."""


@dataclass(frozen=True, eq=False)
class Stamp(Item):
    """Places a piece. Dragging draws a path, sizes a piece that can be sized, or lays a row of them."""

    piece: Piece
    """The piece, with one point at (0, 0)."""
    spacing: float = 0.0
    """How far apart a drag or a box lays them, or 0 for a piece that is placed singly."""
    others: Sequence[Piece] = ()
    """The rest of a thing that is made of several pieces, such as a building."""


class Shelf(NamedTuple):
    """One tab of the palette. It has room for sixteen items."""

    name: str
    items: Sequence[Item]


def picture_of(sprite: Sprite) -> Picture:
    """The picture of an item that is one sprite."""
    return shrunk(sprite.bounds, lambda layer: layer.sprite(sprite, 0, 0))


def shrunk(box: Rect, paint: Callable[[Layer], object]) -> Picture:
    """The picture of an item that the game's view can draw only at its own size, which is `box`."""

    def draw(layer: Layer, area: Rect) -> None:
        scale = min(area.w / box.w, area.h / box.h)
        first = len(layer.quads)
        paint(layer)
        layer.transform_from(first, Camera(scale, area.cx - box.cx * scale, area.cy - box.cy * scale))

    return draw
