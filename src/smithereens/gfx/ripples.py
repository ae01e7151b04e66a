"""Broken rings that spread from a shock, and thin as they go."""

from math import pi
from typing import NamedTuple

from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import settle
from smithereens.gfx.layer import Layer
from smithereens.gfx.transients import Transients

_SECONDS = 0.45


class _Ripple(NamedTuple):
    x: float
    y: float
    start: float
    end: float
    color: Color


class Ripples:
    """A scene's ripples. `squash` flattens them, for a view from above and in front."""

    def __init__(self, dashes: int, squash: float = 1.0) -> None:
        self._dashes = dashes
        self._squash = squash
        self._all: Transients[_Ripple] = Transients()

    def spread(self, x: float, y: float, start: float, end: float, color: Color) -> None:
        """Starts a ring that grows from the radius `start` to `end`."""
        self._all.add(_Ripple(x, y, start, end, color), _SECONDS)

    def update(self, seconds: float) -> None:
        self._all.update(seconds)

    def draw(self, layer: Layer) -> None:
        for each, done in self._all:
            radius = each.start + (each.end - each.start) * settle(done)
            left = 1 - done
            look = radius, 12 * left + 1, fade(each.color, left)
            layer.arc(
                each.x,
                each.y,
                *look,
                squash=self._squash,
                start=-0.3 * pi,
                sweep=1.3 * pi,
                dashes=self._dashes,
            )
