"""Explosions in the house style: merged puffs of smoke and fire, rays, and a glare."""

from dataclasses import dataclass
from math import cos, sin, sqrt
from pathlib import Path
from random import Random

from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.ease import settle
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Motion, Particles, Tones, puff
from smithereens.gfx.pictures import Sheet

SPARKS = Sheet(Path(__file__).parent / "art" / "sparks.svg")

# An explosion is these clouds, back to front, each with its number of puffs, spread, puff size and life.
_FIREBALL = (
    (Tones(0x38203AFF, 0x553852FF, 0x7A5268FF, 0x96626AFF), 24, 0.72, 0.2, 1.05),
    (Tones(0x8A2430FF, 0xDC3F2AFF, 0xFF7A26FF, 0xFFB03AFF), 16, 0.5, 0.22, 0.75),
    (Tones(None, 0xFFAB2EFF, 0xFFD845FF, 0xFFF3A6FF), 9, 0.3, 0.18, 0.6),
    (Tones(None, 0xFFF0A8FF, 0xFFFDF0FF, WHITE), 5, 0.11, 0.13, 0.42),
)
_BILLOW = Motion(drag=11, gravity=-110, swell=0.14, wither=0.5)
_GLARE_SECONDS = 0.5
_GOLDEN_ANGLE = 2.39996
_FIRE_GLOW = 0xFF6A20FF
_FLASH_LIGHT = 0x40260CFF
_FLASH_BLOOM = 0xFFC060B0


@dataclass
class Glare:
    x: float
    y: float
    radius: float
    flashes: bool
    left: float = 1.0
    """The share of the glare's time that has yet to run."""


class Fireballs:
    """A scene's explosions. `squash` flattens them, for a view from above and in front."""

    def __init__(self, particles: Particles, feedback: Feedback, rng: Random, squash: float = 1.0) -> None:
        self._feedback = feedback
        self._rng = rng
        self._squash = squash
        self._clouds = [particles.emitter(_BILLOW, *puff(SPARKS["disc"], tones)) for tones, *_ in _FIREBALL]
        self._glares: list[Glare] = []

    def ignite(self, x: float, y: float, radius: float) -> Glare:
        rng = self._rng
        for cloud, (_, count, spread, size, life) in zip(self._clouds, _FIREBALL, strict=True):
            for n in range(count):
                # Seeds in a sunflower: even, with no ring to be seen.
                out = sqrt((n + 0.5) / count)
                angle = n * _GOLDEN_ANGLE + rng.uniform(-0.2, 0.2)
                speed = radius * spread * _BILLOW.drag * out
                girth = radius * size * rng.uniform(0.85, 1.15) * (1.55 - 0.6 * out)
                lasts = life * rng.uniform(0.9, 1.1) * (1.15 - 0.45 * out)  # It burns out from the edge in.
                cloud.emit(
                    (x, y, 0), (cos(angle) * speed, sin(angle) * speed * self._squash, 0), lasts, girth
                )
        self._glares.append(glare := Glare(x, y, radius, self._feedback.flash()))
        return glare

    def update(self, seconds: float) -> None:
        for glare in self._glares:
            glare.left -= seconds / _GLARE_SECONDS
        self._glares = [glare for glare in self._glares if glare.left > 0]

    def draw(self, layer: Layer, lights: Layer, emitters: Layer) -> None:
        smoke, *fire = self._clouds
        smoke.draw(layer)
        for glare in self._glares:  # The rays show against the smoke, and behind the fire.
            x, y = glare.x, glare.y
            radius = glare.radius
            left = glare.left
            reach = radius / 62 * settle((1 - left) * 5) * min(1, 3 * left)
            layer.glow(x, y, radius * 1.4, fade(_FIRE_GLOW, left))
            layer.sprite(SPARKS["burst"], x, y, reach, x, squash=(2 * self._squash + 1) / 3)
            if glare.flashes:
                lights.glow(x, y, radius * 3.4, fade(_FLASH_LIGHT, left), squash=self._squash)
                emitters.glow(x, y, radius * 0.9, fade(_FLASH_BLOOM, left))
        for cloud in fire:
            cloud.draw(layer)
