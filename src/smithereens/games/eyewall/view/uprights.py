"""Whatever stands on the ground, sorted from the back to the front."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, pairwise
from operator import itemgetter

from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Label, Sprite

Standing = tuple[float, bytes]
"""The y of a thing's foot, and its quads."""


def standing(y: float, layer: Layer) -> Standing:
    return y, b"".join(layer.quads)


class Backdrop:
    """The things that keep still. They are sorted and joined once, for as many frames as they last."""

    def __init__(self, things: Iterable[Standing] = (), pictures: Iterable[Sprite | Label] = ()) -> None:
        in_order = sorted(things, key=itemgetter(0))
        quads = list(map(itemgetter(1), in_order))
        self.packed = b"".join(quads)
        self.pictures = set(pictures)
        self._feet = list(map(itemgetter(0), in_order))
        self._starts = [0, *accumulate(map(len, quads))]

    def split_at(self, y: float) -> int:
        """Where in `packed` the things in front of `y` begin."""
        return self._starts[bisect_right(self._feet, y)]


class Uprights:
    """The things that move, which each frame draws and puts in their places among a backdrop's."""

    def __init__(self) -> None:
        self._layer = Layer()
        self._feet: list[float] = []
        self._starts: list[int] = []

    def at(self, y: float, lit: float = 0.0) -> Layer:
        """Begins a thing whose foot is at `y`. Returns the layer to draw it on, until the next is begun."""
        self._feet.append(y)
        self._starts.append(len(self._layer.quads))
        self._layer.lit = lit
        return self._layer

    def draw(self, layer: Layer, backdrop: Backdrop) -> None:
        quads = self._layer.quads
        drawn = 0
        for y, (first, end) in sorted(zip(self._feet, pairwise([*self._starts, len(quads)]), strict=True)):
            behind = backdrop.split_at(y)
            layer.quads.append(backdrop.packed[drawn:behind])
            layer.quads += quads[first:end]
            drawn = behind
        layer.quads.append(backdrop.packed[drawn:])
        layer.pictures |= self._layer.pictures
        layer.pictures |= backdrop.pictures
