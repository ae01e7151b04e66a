"""Dust, splinters, lightning and callouts, and the marks that the storm leaves."""

from dataclasses import dataclass
from itertools import pairwise
from math import cos, sin, tau
from random import Random

from smithereens.games.eyewall.view.pictures import SHADOW, STORM, THINGS
from smithereens.gfx.callouts import Callouts
from smithereens.gfx.color import Color, fade
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.frame import Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Motion, Particles, ParticleSprite
from smithereens.gfx.ripples import Ripples

DUST = 0xE8CCA4FF
_TUMBLE = Motion(drag=1.2, gravity=800, bounce=0.35, wither=0.2)
_BOLT_SECONDS = 0.28


@dataclass
class _Bolt:
    x: float
    y: float
    flashes: bool
    age: float = 0.0


class Effects:
    def __init__(self, scenery: Scenery, feedback: Feedback, seed: int) -> None:
        self._scenery, self._feedback, self._rng, self._particles = (
            scenery,
            feedback,
            Random(seed),
            Particles(),
        )
        emitter = self._particles.emitter
        self._dust = emitter(
            Motion(drag=4, gravity=-40, swell=0.15, wither=0.6, fade=0.3),
            ParticleSprite(STORM["dust"], 1 / 22),
        )
        shadow = ParticleSprite(SPARKS["blob"], 0.4, SHADOW | 0x58)
        self._litter = {
            name: emitter(_TUMBLE, ParticleSprite(THINGS[name]), shadow=shadow)
            for name in ("plank", "tile", "rock")
        }
        self._leaves = emitter(Motion(drag=0.6, swell=0.1), ParticleSprite(THINGS["leaf"]))
        self._sparks = emitter(Motion(drag=6, wither=0.7), ParticleSprite(SPARKS["spark"]))
        self._motes = emitter(Motion(gravity=-120, swell=0.3, wither=0.5), ParticleSprite(SPARKS["twinkle"]))
        self._bolts: list[_Bolt] = []
        self.ripples, self.callouts = Ripples(dashes=2, squash=0.62), Callouts(1.1, 5)

    def _burst(self, speed: float) -> tuple[float, float, float]:
        """A velocity over the ground, and its angle."""
        angle, speed = self._rng.uniform(0, tau), speed * self._rng.uniform(0.4, 1)
        return cos(angle) * speed, sin(angle) * speed * 0.65, angle

    def puff(self, x: float, y: float, size: float, count: int, tint: Color = DUST) -> None:
        for _ in range(count):
            vx, vy, _ = self._burst(7 * size)
            self._dust.emit(
                (x, y, size * 0.6),
                (vx, vy, 0),
                self._rng.uniform(0.45, 0.9),
                size * self._rng.uniform(0.7, 1.2),
                tint=tint,
            )

    def splinters(self, x: float, y: float, height: float, count: int, timber: bool) -> None:
        rng = self._rng
        for _ in range(count):
            (vx, vy, angle), name = (
                self._burst(240),
                rng.choice(("plank", "tile", "tile")) if timber else "rock",
            )
            size = rng.uniform(0.6, 1.0) * (1 if timber else 0.55)
            self._litter[name].emit(
                (x, y, height),
                (vx, vy, rng.uniform(80, 300)),
                1.3,
                size,
                angle=angle,
                spin=rng.uniform(-12, 12),
            )

    def sparks(self, x: float, y: float, count: int, tint: Color = 0xFFE070FF) -> None:
        for _ in range(count):
            vx, vy, angle = self._burst(520)
            self._sparks.emit((x, y, 24), (vx, vy, 0), 0.3, 1.1, angle=angle, tint=tint)

    def motes(self, x: float, y: float, spread: float, count: int, tint: Color) -> None:
        for _ in range(count):
            dx, dy, _ = self._burst(spread)
            self._motes.emit((x + dx, y + dy, 6), (-dy - dx / 2, dx * 0.6 - dy / 2, 30), 0.9, 1.1, tint=tint)

    def leaf(self, x: float, y: float, toward_x: float, toward_y: float) -> None:
        """It is drawn in and round."""
        dx, dy = toward_x - x, toward_y - y
        self._leaves.emit(
            (x, y, 30), (0.8 * dx + dy, 0.8 * dy - 0.5 * dx, 50), 1.0, self._rng.uniform(1, 1.7), spin=9
        )

    def bolt(self, x: float, y: float) -> None:
        self._bolts.append(_Bolt(x, y, self._feedback.flash()))
        self.sparks(x, y, 8, 0xC8D8FFFF)
        self.stain(x, y, 1.4, 0x20182860)

    def stain(self, x: float, y: float, size: float, color: Color) -> None:
        self._scenery.mark(lambda layer: layer.sprite(SPARKS["blob"], x, y, size, 0, color, squash=0.7))

    def scar(self, x: float, y: float, width: float) -> None:
        """The furrow that the eye ploughs."""
        turn = self._rng.uniform(0, tau)
        self.stain(x, y, width / 13, 0x54382448)
        self.remains(x, y, self._rng.choice(("tile", "leaf", "plank")), 1, width / 2)
        self._scenery.mark(
            lambda layer: layer.sprite(STORM["wisp"], x, y, width / 110, turn, 0x38241C50, squash=0.7)
        )

    def remains(self, x: float, y: float, name: str, count: int, spread: float) -> None:
        rng = self._rng
        places = [
            (x + rng.gauss(0, spread), y + rng.gauss(0, spread * 0.6), rng.uniform(-0.3, 0.3) * spread)
            for _ in range(count)
        ]

        def mark(layer: Layer) -> None:
            for at_x, at_y, angle in places:
                layer.sprite(THINGS[name], at_x, at_y, 0.6 if spread else 1.0, angle)

        self._scenery.mark(mark)

    def update(self, seconds: float) -> None:
        for part in (self._particles, self.ripples, self.callouts):
            part.update(seconds)
        for bolt in self._bolts:
            bolt.age += seconds / _BOLT_SECONDS
        self._bolts = [bolt for bolt in self._bolts if bolt.age < 1]

    def draw_shadows(self, layer: Layer) -> None:
        for litter in self._litter.values():
            litter.draw_shadows(layer)

    def draw(self, layer: Layer, lights: Layer, emitters: Layer) -> None:
        for emitter in (self._dust, *self._litter.values(), self._leaves, self._sparks, self._motes):
            emitter.draw(layer)
        self._sparks.draw(emitters)
        self._motes.draw(emitters)
        self.ripples.draw(layer)
        for bolt in self._bolts:
            rng, left = Random(bolt.x), 1 - bolt.age
            corners = [(bolt.x + rng.uniform(-26, 26) * min(n, 2), bolt.y - 60 * n) for n in range(16)]
            for a, b in pairwise(corners):
                layer.line(a, b, 5 * left + 1, 0xF0F4FFFF)
                emitters.line(a, b, 14 * left, 0x7890FFFF)
            for x, y in corners[2::3]:
                side = rng.choice((-1, 1))
                for a, b in pairwise(((x, y), (x + 34 * side, y + 14), (x + 46 * side, y + 56))):
                    layer.line(a, b, 2.5 * left + 0.5, 0xD8E0FFFF)
            layer.sprite(SPARKS["twinkle"], bolt.x, bolt.y, 4 * left, bolt.x)
            if bolt.flashes:
                lights.glow(bolt.x, bolt.y, 460, fade(0x607098FF, left), squash=0.7)
