"""Bolts, beams, sparks of lightning and peals, and shells in the air."""

from itertools import pairwise
from math import atan2, cos, dist, pi, sin
from random import Random
from typing import NamedTuple

from smithereens.games.nightfall.rules.land import Land
from smithereens.games.nightfall.rules.state import Shell
from smithereens.games.nightfall.rules.towers import SHELL_TICKS
from smithereens.games.nightfall.view.art import TOWER_ART
from smithereens.games.nightfall.view.camera import SQUASH, place
from smithereens.games.nightfall.view.towers import head_height
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.ease import lerp, settle
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.layer import Layer
from smithereens.gfx.transients import Transients

Point = tuple[float, float]

CHEST = 18
"""How far above the road a shot strikes."""
_SECONDS = {"crossbow": 0.11, "prism": 0.34, "coil": 0.26, "bell": 0.7, "brazier": 0.2, "trapper": 0.3}
_LOOKS_LIKE = {"ranger": "crossbow", "seer": "prism"}
_MOST_STREAKS = 10  # More at once could not be told apart.
_KINK = 20  # The length of one straight piece of lightning.
_TRAIL = 5
_PEALS = (pi / 4, 3 * pi / 4, 5 * pi / 4, 7 * pi / 4)

_BEAM_GLOW = 0xC060FF90
_BEAM_STRANDS = ((-3.5, 0xFF58A8E0), (3.5, 0x48C8FFE0), (0, WHITE))
_BEAM_FLASH = 0xFFE8FFFF
_LIGHTNING_GLOW = 0x3890FFF0
_LIGHTNING = 0xE8FAFFFF
_PEAL = 0xFFE0A0E0
_BOLT_TRAIL = 0xFFF4E0B0
_BOLT_TRAIL_END = 0xFFF4E000
_SHELL_TRAIL = 0xFFB860FF
_SHELL_TRAIL_END = 0xFFA850FF
_SHELL_GLOW = 0xFF9A40C0
_SHELL_SHADOW = 0x0C102860


class _Streak(NamedTuple):
    """One shot on its way."""

    kind: str
    start: Point
    ends: list[Point]
    reach: float


class Shots:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._streaks: Transients[_Streak] = Transients()

    def add(self, kind: str, start: Point, ends: list[Point], reach: float) -> None:
        kind = _LOOKS_LIKE.get(kind, kind)
        if kind in _SECONDS and len(self._streaks) < _MOST_STREAKS:
            points = self._jagged(start, ends) if kind == "coil" else ends
            self._streaks.add(_Streak(kind, start, points, reach), _SECONDS[kind])

    def _jagged(self, start: Point, ends: list[Point]) -> list[Point]:
        points = [start]
        wobble = self._rng.uniform
        for a, b in pairwise([start, *ends]):
            count = min(3, int(dist(a, b) / _KINK) + 1)
            for n in range(1, count):
                points.append(
                    (lerp(a[0], b[0], n / count) + wobble(-9, 9), lerp(a[1], b[1], n / count) + wobble(-9, 9))
                )
            points.append(b)
        return points

    def update(self, seconds: float) -> None:
        self._streaks.update(seconds)

    def draw(self, shapes: Layer, layer: Layer) -> None:
        for streak, done in self._streaks:
            match streak.kind:
                case "prism":
                    _draw_beams(shapes, layer, streak, done)
                case "coil":
                    _draw_lightning(shapes, layer, streak, done)
                case "bell":
                    _draw_peal(layer, streak, done)
                case _:
                    _draw_thrown(shapes, layer, streak, done)


def _draw_beams(shapes: Layer, layer: Layer, streak: _Streak, done: float) -> None:
    left = 1 - done * done
    for x, y in streak.ends:
        shapes.line(streak.start, (x, y), 12, fade(_BEAM_GLOW, left), soft=12)
        for offset, color in _BEAM_STRANDS:
            shapes.line(streak.start, (x, y + offset * left), 4.5 * left, color, tail=(1.5 * left, color))
        layer.sprite(SPARKS["flash"], x, y, 0.8 * left, x + done, _BEAM_FLASH)


def _draw_lightning(shapes: Layer, layer: Layer, streak: _Streak, done: float) -> None:
    left = 1 - done * done
    kinks = list(pairwise(streak.ends))
    glow = fade(_LIGHTNING_GLOW, left)
    for a, b in kinks:
        shapes.line(a, b, 9, glow, soft=8)
    for a, b in kinks:
        shapes.line(a, b, 2.8 * left, _LIGHTNING)
    layer.sprite(SPARKS["flash"], *streak.ends[-1], 0.6 * left, done, _LIGHTNING)


def _draw_peal(layer: Layer, streak: _Streak, done: float) -> None:
    """Draws a peal as arcs that fly apart. A whole ring would be one huge quad, slow without a GPU."""
    x, y = streak.start
    radius = streak.reach * settle(done)
    color = fade(_PEAL, 1 - done)
    scale = radius / 75
    for angle in _PEALS:
        at = x + radius * sin(angle), y - radius * cos(angle) * SQUASH
        layer.sprite(TOWER_ART["peal"], *at, scale, angle, color, squash=SQUASH)


def _draw_thrown(shapes: Layer, layer: Layer, streak: _Streak, done: float) -> None:
    x0, y0 = streak.start
    share = min(1.0, 0.25 + done)
    for x1, y1 in streak.ends:
        x, y = lerp(x0, x1, share), lerp(y0, y1, share)
        if streak.kind == "crossbow":
            tail = lerp(x0, x1, share - 0.25), lerp(y0, y1, share - 0.25)
            shapes.line(tail, (x, y), 4, _BOLT_TRAIL, tail=(0.5, _BOLT_TRAIL_END))
            layer.sprite(TOWER_ART["bolt"], x, y, angle=atan2(y1 - y0, x1 - x0))
        else:
            sprite = TOWER_ART["flame" if streak.kind == "brazier" else "snare"]
            layer.sprite(sprite, x, y - 70 * share * (1 - share), 0.75)


def draw_shell(shapes: Layer, layer: Layer, land: Land, shell: Shell, now: float) -> None:
    x0, y0 = place(shell.x, shell.y)
    x1, y1 = place(*land.points[shell.stretch])
    flown = min(1.0, 1 - (shell.lands_at - now) / SHELL_TICKS)
    muzzle = head_height("mortar", shell.tier) + 26

    def point_at(share: float) -> Point:
        return lerp(x0, x1, share), lerp(y0 - muzzle, y1, share) - 520 * share * (1 - share)

    trail = [point_at(max(0.0, flown - 0.06 * n)) for n in range(_TRAIL + 1)]
    for n, (head, tail) in enumerate(pairwise(trail)):
        width, next_width = 7 * (1 - n / _TRAIL), 7 * (1 - (n + 1) / _TRAIL)
        shapes.line(tail, head, width, _SHELL_TRAIL, tail=(next_width, _SHELL_TRAIL_END))
    shapes.glow(*trail[0], 30, _SHELL_GLOW)
    layer.sprite(TOWER_ART["ball"], *trail[0])
    shapes.disc(lerp(x0, x1, flown), lerp(y0, y1, flown), 7, _SHELL_SHADOW, squash=0.5, soft=5)
