"""Words and figures that spring up from where something happened, rise and fade."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from smithereens.gfx.camera import Camera
from smithereens.gfx.color import WHITE, Color, fade
from smithereens.gfx.ease import pop, settle
from smithereens.gfx.layer import Layer

_EDGE = 0x1C1230FF
_SPRING_SECONDS = 0.2
_FADE_SECONDS = 0.3
_ADDS_UP_FOR = 0.6
# In the screens' units. The HUD has the top of the screen.
_RISE = 34
_HEADROOM = 100
# In sizes.
_DIGIT_WIDTH = 0.575
_COMMA_WIDTH = 0.28


@dataclass
class _Callout:
    text: str
    x: float
    y: float
    color: Color
    size: float
    amount: int = 0
    age: float = 0.0


class Callouts:
    """Places are the world's. Sizes are the screens', so that they stay sharp while a camera zooms."""

    def __init__(self, lasts: float, most: int, figure_sizes: tuple[float, ...] = ()) -> None:
        self._lasts = lasts
        self._most = most
        self._figure_sizes = figure_sizes
        self._all: list[_Callout] = []

    @property
    def full(self) -> bool:
        """Whether another callout would push the oldest out."""
        return len(self._all) >= self._most

    def say(self, text: str, x: float, y: float, color: Color = WHITE, size: float = 20) -> None:
        """Shows some words. Words that would cover others go above them."""
        while any(abs(other.x - x) < 4 * size and abs(other.y - y) < 1.2 * size for other in self._all):
            y -= 1.3 * size
        self._add(_Callout(text, x, y, color, size))

    def count(self, amount: int, x: float, y: float, color: Color, size: float, reach: float) -> None:
        """Amounts that come close together, in time and within `reach`, add up in one figure."""
        for other in self._all:
            alike = other.amount * amount > 0 and other.size == size and other.age < _ADDS_UP_FOR
            if alike and abs(other.x - x) < reach and abs(other.y - y) < 3 * size:
                other.amount += amount
                other.text = f"{other.amount:+,}"
                other.age = min(other.age, _SPRING_SECONDS / 2)
                return
        self._fade_figures_under(x, y, size)
        self._add(_Callout(f"{amount:+,}", x, y, color, size, amount))

    def _fade_figures_under(self, x: float, y: float, size: float) -> None:
        """Starts to fade the figures that have been read, and that a new one would cover."""
        for other in self._all:
            is_read = other.amount and other.age >= _ADDS_UP_FOR
            if is_read and other.size <= size and max(abs(other.x - x), abs(other.y - y)) < 3 * size:
                other.age = max(other.age, self._lasts - _FADE_SECONDS)

    def _add(self, callout: _Callout) -> None:
        self._all = [*self._all[self.full :], callout]

    def update(self, seconds: float) -> None:
        for each in self._all:
            each.age += seconds
        self._all = [each for each in self._all if each.age < self._lasts]

    def draw(self, layer: Layer, world: Camera) -> None:
        """Draws the callouts on a layer that has the screens' zoom. Larger ones go on top."""
        layer.add(_digits(layer.camera.zoom, self._figure_sizes))
        for each in sorted(self._all, key=lambda each: each.size):
            x, y = layer.camera.to_world(*world.to_screen(each.x, each.y))
            y = max(min(y, _HEADROOM), y - _RISE * settle(each.age / self._lasts))
            opacity = (self._lasts - each.age) / _FADE_SECONDS
            scale = 0.4 + 0.6 * pop(each.age / _SPRING_SECONDS)
            runs = _spaced(each.text) if each.amount else [(each.text, 0.0)]
            _draw_runs(layer, runs, x, y, each.size, each.color, opacity, scale)


@lru_cache(maxsize=64)
def _spaced(figure: str) -> list[tuple[str, float]]:
    """Each sign of a figure with its offset. Whole figures are too dear to set while a volley lands."""
    widths = [_COMMA_WIDTH if sign == "," else _DIGIT_WIDTH for sign in figure]
    ends = zip(figure, accumulate(widths), widths, strict=True)
    return [(sign, end - (width + sum(widths)) / 2) for sign, end, width in ends]


@lru_cache(maxsize=8)
def _digits(zoom: float, sizes: tuple[float, ...]) -> Layer:
    """A layer that makes the digits ready in the atlas, and draws nothing."""
    layer = Layer(Camera(zoom))
    for size in sizes:
        _draw_runs(layer, _spaced("+-,0123456789"), 0, 0, size, WHITE, 1, 1)
    layer.quads.clear()
    return layer


def _draw_runs(
    layer: Layer,
    runs: list[tuple[str, float]],
    x: float,
    y: float,
    size: float,
    color: Color,
    opacity: float,
    scale: float,
) -> None:
    for outline in [(1.2 + size / 11, fade(_EDGE, opacity)), None][: 1 + (len(runs) > 1)]:
        for text, offset in runs:
            at = x + offset * size * scale
            layer.text(
                text, at, y, size, fade(color, opacity), "heading", "centre", outline=outline, scale=scale
            )
