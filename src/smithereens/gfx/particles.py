"""Particles. They are cosmetic: they run on the wall clock and never reach a match.

All of a scene's are in one array, because numpy costs far more for each call than for each particle.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.layer import QUAD, Layer, sprite_quads
from smithereens.gfx.pictures import Sprite

# The rows of the array: what `emit` gives, then what a particle's sprite and motion add.
_PART, _X, _Y, _Z, _VX, _VY, _VZ, _SPIN, _ANGLE, _AGE, _LIFE, _SIZE, _RGB, _ALPHA = range(14)
_SLOT, _SCALE, _LEAN, _FLAT, _DRAG, _GRAVITY, _BOUNCE, _SWELL, _WITHER, _FADE = range(14, 24)
_AT_ONCE = 1e-6


class Motion(NamedTuple):
    drag: float = 0.0
    """The rate at which speed dies away, per second."""
    gravity: float = 0.0
    """The pull down on z. A negative one makes things rise."""
    bounce: float = 0.0
    """The share of its speed that a particle keeps when it comes down to z = 0."""
    swell: float = 0.0
    """The share of a particle's life spent growing."""
    wither: float = 0.3
    """The share of a particle's life spent shrinking."""
    fade: float = 0.0
    """The share of a particle's life spent fading."""


class ParticleSprite(NamedTuple):
    """One sprite of a particle. An emitter draws sprite by sprite, which is what merges its puffs."""

    sprite: Sprite
    scale: float = 1.0
    color: Color | None = None
    """The sprite's colour, or None for the tint that the particle was emitted with."""
    lean: float = 0.0
    """How far up and left the sprite sits, as a share of the particle's size."""


class Tones(NamedTuple):
    """The colours of a merged puff."""

    outline: Color | None
    dark: Color
    middle: Color
    highlight: Color


def puff(disc: Sprite, tones: Tones) -> list[ParticleSprite]:
    """The sprites of a cloud, whose particles' sizes are their radii. `disc` has a margin of two units."""
    unit = 2 / (disc.bounds.w - 4)
    shares = (1.11, 1.0, 0.83, 0.55)
    leans = (0.0, 0.0, 0.1, 0.24)
    return [
        ParticleSprite(disc, share * unit, color, lean)
        for color, share, lean in zip(tones, shares, leans, strict=True)
        if color is not None
    ]


class Particles:
    """A pool of particles. Each has a height z over the ground, which is drawn as a shift up the screen."""

    def __init__(self) -> None:
        self.newborn: list[tuple[float, ...]] = []
        self._traits: list[tuple[float, ...]] = []
        self._rows = np.zeros((_FADE + 1, 0), np.float32)
        self._packed: tuple[bytes, list[int]] | None = None

    def __len__(self) -> int:
        return self._rows.shape[1]

    def emitter(
        self, motion: Motion, *parts: ParticleSprite, shadow: ParticleSprite | None = None
    ) -> "Emitter":
        """A kind of particle. A `shadow` lies on the ground, away from a light at the upper left."""
        first = len(self._traits)
        every = [*parts, shadow] if shadow else parts
        shares = [max(share, _AT_ONCE) for share in motion[3:]]
        for part in every:
            self._traits.append(
                (part.sprite.slot, part.scale, part.lean, part is shadow, *motion[:3], *shares)
            )
        self._packed = None
        return Emitter(self, first, every, len(parts))

    def update(self, seconds: float) -> None:
        self._packed = None
        if self.newborn:
            born = np.array([row + self._traits[int(row[_PART])] for row in self.newborn], np.float32)
            rows = np.concatenate([self._rows, born.T], axis=1)
            self._rows = rows.take(rows[_PART].argsort(kind="stable"), axis=1)
            self.newborn = []
        if not len(self):
            return
        rows = self._rows
        rows[_AGE] += seconds
        step = (rows[_AGE] > 0) * np.float32(seconds)
        rows[_X : _Z + 1] += rows[_VX : _VZ + 1] * step
        rows[_VX : _VZ + 1] *= np.exp(-rows[_DRAG] * step)
        rows[_VZ] -= rows[_GRAVITY] * step
        rows[_ANGLE] += rows[_SPIN] * step
        if len(landed := np.flatnonzero((rows[_Z] < 0) & (rows[_GRAVITY] > 0))):
            rows[_Z, landed] = 0
            rows[_VZ, landed] *= -1
            rows[_VX : _SPIN + 1, landed] *= rows[_BOUNCE, landed]
        if not (living := rows[_AGE] < rows[_LIFE]).all():
            self._rows = rows.compress(living, axis=1)

    def quads(self, first: int, end: int) -> bytes:
        """The quads of a run of particle sprites."""
        quads, starts = self._packed = self._packed or self._pack()
        return quads[starts[first] : starts[end]]

    def _pack(self) -> tuple[bytes, list[int]]:
        rows = self._rows
        if not len(self):
            return b"", [0] * (len(self._traits) + 1)
        lived = np.maximum(rows[_AGE], 0) / rows[_LIFE]
        grown, kept, opacity = np.minimum((lived, 1 - lived, 1 - lived) / rows[_SWELL : _FADE + 1], 1)
        size = rows[_SIZE] * np.sqrt(grown * kept)
        flat = rows[_FLAT]
        lean = size * rows[_LEAN]
        cast = rows[_Z] * flat
        x, y = rows[_X] - lean + 0.4 * cast, rows[_Y] - rows[_Z] - 1.3 * lean + 1.15 * cast
        colors = rows[_RGB].astype(np.uint32) << 8 | (rows[_ALPHA] * opacity).astype(np.uint32)
        quads = sprite_quads(rows[_SLOT], x, y, size * rows[_SCALE], colors, rows[_ANGLE], 1 - 0.3 * flat)
        return quads, (rows[_PART].searchsorted(range(len(self._traits) + 1)) * QUAD.size).tolist()


class Emitter:
    """Particles that move and look alike."""

    def __init__(self, pool: Particles, first: int, parts: Sequence[ParticleSprite], upright: int) -> None:
        self._pool = pool
        self._parts = list(enumerate(parts, first))
        self._sprites = {part.sprite for part in parts}
        self._first = first
        self._shadow = first + upright
        self._end = first + len(parts)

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
        for number, part in self._parts:
            color = divmod(tint if part.color is None else part.color, 256)
            self._pool.newborn.append((number, *at, *velocity, spin, angle, -delay, life, size, *color))

    def draw(self, layer: Layer) -> None:
        self._draw(layer, self._first, self._shadow)

    def draw_shadows(self, layer: Layer) -> None:
        self._draw(layer, self._shadow, self._end)

    def _draw(self, layer: Layer, first: int, end: int) -> None:
        layer.pictures |= self._sprites
        if quads := self._pool.quads(first, end):
            layer.quads.append(quads)
