"""Effects that are drawn as shapes, and not as particles."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, pi, sin, tau
from random import Random

from smithereens.games.scorched.rules.challenge import Role
from smithereens.games.scorched.rules.state import Point
from smithereens.games.scorched.view import art
from smithereens.games.scorched.view.tanks import draw_body
from smithereens.gfx.color import WHITE, Color, fade, lit, mix
from smithereens.gfx.ease import clamp, pop, settle
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite

_TUMBLE_SECONDS = 2.4


@dataclass
class Shape:
    """An effect that paints itself afresh in each frame, for so many seconds."""

    paint: Callable[[Layer, Layer, Layer, float], None]
    """Draws on the picture, the lights and the bloom, given the share of its time that has gone."""
    seconds: float
    is_outline: bool = False
    """Whether the shape is large and mostly empty, and so costs far less on a layer with no sprites."""


def ring(at: Point, radius: float, color: Color = art.SHOCKWAVE) -> Shape:
    """Open arcs, at the true reach of a blast."""

    def paint(layer: Layer, lights: Layer, bloom: Layer, done: float) -> None:
        width = 1.5 + (3 + radius / 30) * (1 - done)
        tint = fade(color, 1.6 * (1 - done))
        layer.arc(*at, radius * settle(done * 2), width, tint, start=1.1 * pi, sweep=1.6 * pi, dashes=2)

    return Shape(paint, seconds=0.5, is_outline=True)


def whole_blast(at: Point, radius: float, picture: Sprite) -> Shape:
    """A whole explosion in one picture."""

    def paint(layer: Layer, lights: Layer, bloom: Layer, done: float) -> None:
        size = radius / 52 * (pop(done * 3.5) - 0.7 * clamp(2.5 * done - 1.5) ** 2)
        layer.sprite(picture, at[0], at[1] - 14 * done, size, color=fade(WHITE, 5 * (1 - done)))

    return Shape(paint, seconds=0.75)


def ground_wave(at: Point, radius: float) -> Shape:
    """A nuke's light on the land, and the wave that it sends along the ground."""

    def paint(layer: Layer, lights: Layer, bloom: Layer, done: float) -> None:
        lights.glow(*at, radius * 4.5, fade(art.FIRELIGHT, 0.6 * min(done * 6, 1 - done)))
        reach = radius * 1.9 * settle(done * 1.6)
        tint = fade(art.WHITE_HOT, 2 - 3 * done)
        layer.arc(*at, reach, 7 * (1 - done), tint, squash=0.2, start=-0.2 * pi, sweep=1.4 * pi)

    return Shape(paint, seconds=1.5, is_outline=True)


def orb(at: Point, radius: float, color: Color, bolts: int, rng: Random) -> Shape:
    """A ball of coloured light, with `bolts` of lightning in it."""
    x, y = at

    def paint(layer: Layer, lights: Layer, bloom: Layer, done: float) -> None:
        reach = radius * settle(done * 2.5)
        opacity = min(1.0, 2 * (1 - done))
        layer.disc(x, y, reach, fade(color, 0.62 * opacity))
        layer.disc(x, y, reach * 0.6 * (1 - done), fade(lit(color, 0.8), opacity), soft=reach / 3)
        layer.arc(x, y, reach, 3, fade(lit(color, 0.6), opacity))
        for bolt in range(bolts):
            before = at
            for step in range(1, 5):
                angle = bolt * tau / bolts + rng.uniform(-0.2, 0.2)
                corner = x + cos(angle) * reach * step / 4, y + sin(angle) * reach * step / 4
                layer.line(before, corner, 2.2, fade(WHITE, opacity))
                before = corner
        lights.glow(x, y, radius * 2.5, fade(color, 0.3 * opacity))

    return Shape(paint, seconds=0.65)


def gust(at: Point, radius: float, color: Color, angle: float, spread: float) -> Shape:
    """Three fronts of air or of dirt."""
    start = angle - spread / 2
    dashes = 1 if spread < tau else 3

    def paint(layer: Layer, lights: Layer, bloom: Layer, done: float) -> None:
        for share in (1.0, 0.72, 0.45):
            reach = radius * share * settle(done * 1.8)
            tint = fade(color, 1.5 * share * (1 - done))
            layer.arc(*at, reach, 5 * share, tint, start=start, sweep=spread * 0.94, dashes=dashes)

    return Shape(paint, seconds=0.55, is_outline=True)


def beam(start: Point, end: Point, width: float) -> Shape:
    def paint(layer: Layer, lights: Layer, bloom: Layer, done: float) -> None:
        now = width * min(1.0, 2.5 * (1 - done))
        layer.line(start, end, now * 2.2, fade(art.LASER, 0.75))
        layer.line(start, end, now * 0.8, WHITE)
        bloom.line(start, end, now * 3, art.LASER)
        lights.line(start, end, 60, fade(art.LASER_LIGHT, 1 - done), soft=50)

    return Shape(paint, seconds=0.7)


def tumbling_hull(feet: Point, seat: int, color: Color, way: int, role: Role) -> Shape:
    """A hull thrown into the air, and off the bottom of the screen."""
    charred = mix(color, art.CHAR, 0.45)

    def paint(layer: Layer, lights: Layer, bloom: Layer, done: float) -> None:
        t = done * _TUMBLE_SECONDS
        x = feet[0] + way * 70 * t
        y = feet[1] - 430 * t + 290 * t * t
        if role == "dummy":
            layer.sprite(art.PROPS["dummy"], x, y, scale=1 + 0.3 * t, angle=way * 7 * t)
        else:
            draw_body(layer, x, y, seat, charred, tilt=way * 7 * t, scale=1 + 0.3 * t)

    return Shape(paint, _TUMBLE_SECONDS)
