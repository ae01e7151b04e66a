"""Broken rings that spread from a shock, and thin as they go."""

from dataclasses import dataclass
from math import pi

from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import settle
from smithereens.gfx.layer import Layer

_SECONDS = 0.45


@dataclass
class _Ripple:
    x: float
    y: float
    start: float
    end: float
    color: Color
    done: float = 0.0


class Ripples:
    """A scene's ripples. `squash` flattens them, for a view from above and in front."""

    def __init__(self, dashes: int, squash: float = 1.0) -> None:
        self._dashes = dashes
        self._squash = squash
        self._all: list[_Ripple] = []

    def spread(self, x: float, y: float, start: float, end: float, color: Color) -> None:
        """Starts a ring that grows from the radius `start` to `end`."""
        self._all.append(_Ripple(x, y, start, end, color))

    def update(self, seconds: float) -> None:
        for each in self._all:
            each.done += seconds / _SECONDS
        self._all = [each for each in self._all if each.done < 1]

    def draw(self, layer: Layer) -> None:
        for each in self._all:
            radius = each.start + (each.end - each.start) * settle(each.done)
            left = 1 - each.done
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
