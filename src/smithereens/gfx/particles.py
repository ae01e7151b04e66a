"""Particles as one array. They are cosmetic: they run on the wall clock and never reach a match."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from smithereens.gfx.art import Sprite
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.layer import Floats, Layer

_X, _Y, _Z, _VX, _VY, _VZ, _AGE, _LIFE, _SIZE, _ANGLE, _SPIN = range(11)


@dataclass(frozen=True)
class Motion:
    drag: float = 0.0
    """The rate at which speed dies away, per second."""
    gravity: float = 0.0
    """Pulls z down. A negative one makes things rise."""
    bounce: float = 0.0
    """The share of its speed that a particle keeps when it lands."""
    swell: float = 0.0
    """The share of its life spent growing."""
    wither: float = 0.3
    """The share of its life spent shrinking."""
    fade: float = 0.0
    """The share of its life spent fading."""


class Tones(NamedTuple):
    """The colours of a merged puff."""

    outline: Color | None
    dark: Color
    middle: Color
    highlight: Color


class Particles:
    """Particles that move alike. Each has a height z over the ground, drawn as a shift up the screen."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._rows = np.zeros((0, 11), np.float32)
        self._tints = np.zeros(0, np.uint32)
        self._newborn: list[tuple[float, ...]] = []
        self._newborn_tints: list[Color] = []

    def __len__(self) -> int:
        return len(self._rows) + len(self._newborn)

    def emit(
        self,
        at: tuple[float, float, float],
        velocity: tuple[float, float, float],
        life: float,
        size: float,
        *,
        angle: float = 0.0,
        spin: float = 0.0,
        tint: Color = WHITE,
        delay: float = 0.0,
    ) -> None:
        self._newborn.append((*at, *velocity, -delay, life, size, angle, spin))
        self._newborn_tints.append(tint)

    def update(self, seconds: float) -> None:
        if self._newborn:
            self._rows = np.concatenate([self._rows, np.array(self._newborn, np.float32)])
            self._tints = np.concatenate([self._tints, np.array(self._newborn_tints, np.uint32)])
            self._newborn, self._newborn_tints = [], []
        if not len(self._rows):
            return
        rows, motion = self._rows, self._motion
        rows[:, _AGE] += seconds
        step = (rows[:, _AGE] > 0)[:, None] * np.float32(seconds)
        rows[:, _X : _Z + 1] += rows[:, _VX : _VZ + 1] * step
        rows[:, _VX : _VZ + 1] *= np.exp(-motion.drag * step)
        rows[:, _VZ] -= motion.gravity * step[:, 0]
        rows[:, _ANGLE] += rows[:, _SPIN] * seconds
        if motion.gravity > 0 and (landed := rows[:, _Z] < 0).any():
            rows[landed, _Z] = 0
            rows[landed, _VZ] *= -1
            rows[np.ix_(landed, (_VX, _VY, _VZ, _SPIN))] *= motion.bounce
        if not (living := rows[:, _AGE] < rows[:, _LIFE]).all():
            self._rows, self._tints = rows[living], self._tints[living]

    def _look(self) -> tuple[Floats, Floats, Floats, Floats]:
        """Each particle's place on the screen, its size and its opacity."""
        rows, motion = self._rows, self._motion
        lived = rows[:, _AGE] / rows[:, _LIFE]
        grown = np.sqrt(np.minimum(np.maximum(lived, 0) / motion.swell, 1)) if motion.swell else lived >= 0
        left = 1 - lived
        size = rows[:, _SIZE] * grown * np.sqrt(np.minimum(left / max(motion.wither, 1e-6), 1))
        return rows[:, _X], rows[:, _Y] - rows[:, _Z], size, np.minimum(left / max(motion.fade, 1e-6), 1)

    def draw(self, layer: Layer, sprite: Sprite) -> None:
        if len(self._rows):
            x, y, size, opacity = self._look()
            layer.batch(sprite, x, y, size, _faded(self._tints, opacity), self._rows[:, _ANGLE])

    def draw_shadows(self, layer: Layer, sprite: Sprite, scale: float, color: Color) -> None:
        """On the ground, away from a light at the upper left."""
        if len(self._rows):
            x, _, size, opacity = self._look()
            lift = self._rows[:, _Z]
            y = self._rows[:, _Y] + lift * 0.15
            layer.batch(sprite, x + lift * 0.4, y, size * scale, _faded(color, opacity), squash=0.7)

    def draw_puffs(self, layer: Layer, disc: Sprite, tones: Tones) -> None:
        """As one merged cloud: all the outlines, then the darks, the mid-tones and the highlights.

        A puff's size is its radius.
        """
        if not len(self._rows):
            return
        x, y, radius, opacity = self._look()
        unit = 2 / (disc.bounds.w - 4)  # The disc has a margin of two units all round.
        if tones.outline is not None:
            layer.batch(disc, x, y, (radius + np.minimum(radius, 1.7)) * unit, _faded(tones.outline, opacity))
        for color, share, shift in (
            (tones.dark, 1.0, 0.0),
            (tones.middle, 0.83, 0.1),
            (tones.highlight, 0.55, 0.24),
        ):
            off = radius * shift
            layer.batch(disc, x - off, y - off * 1.3, radius * (share * unit), _faded(color, opacity))


def _faded(color: Color | NDArray[np.uint32], opacity: Floats) -> NDArray[np.uint32]:
    colors = np.asarray(color, np.uint32)
    return colors & np.uint32(0xFFFFFF00) | ((colors & np.uint32(0xFF)) * opacity).astype(np.uint32)
