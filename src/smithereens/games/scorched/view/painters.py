"""Effects that are shapes and not particles. Each gives a painter for the time that it lasts."""

from collections.abc import Callable
from math import cos, pi, sin, tau
from random import Random

from smithereens.games.scorched.rules.state import Point
from smithereens.games.scorched.view.puppets import draw_body
from smithereens.gfx.color import WHITE, Color, fade, lit, mix
from smithereens.gfx.ease import clamp, pop, settle
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite

Painter = Callable[[Layer, Layer, Layer, float], None]
"""Draws on the picture, the lights and the emitters, given how far through its time it is."""


def ring(at: Point, radius: float, color: Color) -> Painter:
    """Open arcs, at the true reach of a blast."""

    def paint(layer: Layer, lights: Layer, emitters: Layer, done: float) -> None:
        reach, tint = radius * settle(done * 2), fade(color, 1.6 * (1 - done))
        layer.arc(
            *at, reach, 1.5 + (3 + radius / 30) * (1 - done), tint, start=1.1 * pi, sweep=1.6 * pi, dashes=2
        )

    return paint


def whole_blast(at: Point, radius: float, picture: Sprite) -> Painter:
    """A whole explosion in one picture."""

    def paint(layer: Layer, lights: Layer, emitters: Layer, done: float) -> None:
        size = radius / 52 * (pop(done * 3.5) - 0.7 * clamp(2.5 * done - 1.5) ** 2)
        layer.sprite(picture, at[0], at[1] - 14 * done, size, 0, fade(WHITE, 5 * (1 - done)))

    return paint


def ground_wave(at: Point, radius: float) -> Painter:
    """A nuke's light on the land, and the wave that it sends along the ground."""
    x, y = at

    def paint(layer: Layer, lights: Layer, emitters: Layer, done: float) -> None:
        lights.glow(x, y, radius * 4.5, fade(0xFF8A38FF, 0.6 * min(done * 6, 1 - done)))
        layer.arc(
            x,
            y,
            radius * 1.9 * settle(done * 1.6),
            7 * (1 - done),
            fade(0xFFF8E0FF, 2 - 3 * done),
            squash=0.2,
            start=-0.2 * pi,
            sweep=1.4 * pi,
        )

    return paint


def orb(at: Point, radius: float, color: Color, arcs: int, rng: Random) -> Painter:
    """A ball of coloured light, with lightning in it if it has `arcs`."""
    x, y = at

    def paint(layer: Layer, lights: Layer, emitters: Layer, done: float) -> None:
        reach, left = radius * settle(done * 2.5), min(1.0, 2 * (1 - done))
        layer.disc(x, y, reach, fade(color, 0.62 * left))
        layer.disc(x, y, reach * 0.6 * (1 - done), fade(lit(color, 0.8), left), soft=reach / 3)
        layer.arc(x, y, reach, 3, fade(lit(color, 0.6), left))
        for n in range(arcs):
            way, before = n * tau / arcs, at
            for step in range(1, 5):
                bend = way + rng.uniform(-0.2, 0.2)
                corner = x + cos(bend) * reach * step / 4, y + sin(bend) * reach * step / 4
                layer.line(before, corner, 2.2, fade(WHITE, left))
                before = corner
        lights.glow(x, y, radius * 2.5, fade(color, 0.3 * left))

    return paint


def gust(at: Point, radius: float, angle: float, spread: float, earthy: bool) -> Painter:
    """Three fronts of air or of dirt."""

    def paint(layer: Layer, lights: Layer, emitters: Layer, done: float) -> None:
        for share in (1.0, 0.72, 0.45):
            tint = fade(0xE8C090FF if earthy else 0xBFF0FFFF, 1.5 * share * (1 - done))
            layer.arc(
                *at,
                radius * share * settle(done * 1.8),
                5 * share,
                tint,
                start=angle - spread / 2,
                sweep=spread * 0.94,
                dashes=1 if spread < tau else 3,
            )

    return paint


def beam(start: Point, end: Point, width: float) -> Painter:
    """A laser."""

    def paint(layer: Layer, lights: Layer, emitters: Layer, done: float) -> None:
        now = width * min(1.0, 2.5 * (1 - done))
        layer.line(start, end, now * 2.2, 0xFF3D6AC0)
        layer.line(start, end, now * 0.8, WHITE)
        emitters.line(start, end, now * 3, 0xFF3D6AFF)
        lights.line(start, end, 60, fade(0xFF7090A0, 1 - done), soft=50)

    return paint


def tumbling_hull(feet: Point, kind: int, color: Color, way: int) -> Painter:
    """A hull thrown into the air, and off the bottom of the screen."""
    x, y = feet

    def paint(layer: Layer, lights: Layer, emitters: Layer, done: float) -> None:
        t = done * 2.4
        draw_body(
            layer,
            x + way * 70 * t,
            y - 430 * t + 290 * t * t,
            kind,
            mix(color, 0x40304CFF, 0.45),
            way * 7 * t,
            1,
            1 + 0.3 * t,
        )

    return paint
