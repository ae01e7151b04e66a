"""Smoke, fire, sparks and wreckage, and the marks that they leave."""

from math import cos, pi, sin, tau
from random import Random

from smithereens.games.tanks.rules.mines import BLAST
from smithereens.games.tanks.view.board import BITS, CELL, GUN_HEIGHT, SHADOW, SQUASH
from smithereens.gfx.color import WHITE, Color, fade
from smithereens.gfx.ease import settle
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.fireballs import SPARKS, Fireballs, Glare
from smithereens.gfx.frame import Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Motion, Particles, ParticleSprite

_DRIFT = Motion(drag=3, gravity=-14, swell=0.3, wither=0.45, fade=0.55)
_TUMBLE = Motion(drag=1.2, gravity=900, bounce=0.42, wither=0.15)


class Effects:
    """Places are on the ground, in the picture's units."""

    def __init__(self, scenery: Scenery, feedback: Feedback, seed: int) -> None:
        self._scenery, self._feedback, self._rng = scenery, feedback, Random(seed)
        self._particles = Particles()
        emitter, shadow = self._particles.emitter, ParticleSprite(SPARKS["blob"], 0.6, SHADOW | 0x58)
        self._steam = emitter(_DRIFT, ParticleSprite(SPARKS["puff"], 1 / 12))
        self._fireballs = Fireballs(self._particles, feedback, self._rng, SQUASH)
        self._sparks = emitter(Motion(drag=6, wither=0.7), ParticleSprite(SPARKS["spark"]))
        self._glints = emitter(Motion(swell=0.25, wither=0.6), ParticleSprite(SPARKS["flash"]))
        self._debris = {
            name: emitter(_TUMBLE, ParticleSprite(BITS[name]), shadow=shadow)
            for name in ("crumb", "gear", "rod", "shard")
        }
        self._shockwaves: list[Glare] = []

    def _spray(self, speed: float, angle: float = 0.0, spread: float = tau) -> tuple[float, float, float]:
        """A random velocity over the ground, and its angle."""
        angle += self._rng.uniform(-spread, spread) / 2
        return cos(angle) * speed, sin(angle) * speed * SQUASH, angle

    def trail(self, x: float, y: float, rocket: bool) -> None:
        vx, vy, _ = self._spray(self._rng.uniform(3, 13))
        size = self._rng.uniform(0.75, 1.15) * (9.5 if rocket else 6.5)
        self._steam.emit((x, y, GUN_HEIGHT), (vx, vy, 0), 0.45 if rocket else 0.62, size, delay=0.035)

    def puff(self, x: float, y: float, size: float = 9.0, count: int = 6) -> None:
        for _ in range(count):
            vx, vy, _ = self._spray(self._rng.uniform(2, 6) * size)
            self._steam.emit((x, y, GUN_HEIGHT - 4), (vx, vy, 10), self._rng.uniform(0.35, 0.6), size)

    def sparks(self, x: float, y: float, angle: float, spread: float, count: int, size: float = 1.0) -> None:
        self._glints.emit((x, y, GUN_HEIGHT), (0, 0, 0), 0.17, 0.85 * size, angle=self._rng.uniform(0, tau))
        self._streaks(x, y, angle, spread, count, size)

    def _streaks(self, x: float, y: float, angle: float, spread: float, count: int, size: float) -> None:
        rng = self._rng
        for _ in range(count):
            vx, vy, heading = self._spray(rng.uniform(170, 360) * size, angle, spread)
            tint = rng.choice((WHITE, 0xFFE070FF, 0xFFD040FF))
            at = x + vx * 0.04, y + vy * 0.04, GUN_HEIGHT
            self._sparks.emit(
                at, (vx, vy, 0), rng.uniform(0.2, 0.4), rng.uniform(0.6, 1.0), angle=heading, tint=tint
            )

    def _throw(
        self,
        name: str,
        x: float,
        y: float,
        count: int,
        angle: float,
        spread: float,
        size: float,
        tint: Color = WHITE,
    ) -> None:
        rng = self._rng
        for _ in range(count):
            vx, vy, _ = self._spray(rng.uniform(70, 300), angle, spread)
            velocity, life = (vx, vy, rng.uniform(140, 340)), rng.uniform(1.1, 2.0)
            scale, spin = size * rng.uniform(0.4, 1.1), rng.uniform(-14, 14)
            self._debris[name].emit(
                (x, y, 14), velocity, life, scale, angle=rng.uniform(0, tau), spin=spin, tint=tint
            )

    def _fireball(self, x: float, y: float, radius: float) -> Glare:
        self._streaks(x, y, 0, tau, round(radius / 5), radius / 45)
        return self._fireballs.ignite(x, y - GUN_HEIGHT, radius)

    def mine_blast(self, x: float, y: float) -> None:
        self._shockwaves.append(self._fireball(x, y, BLAST * CELL * 0.88))
        self._feedback.shake(0.85)
        self._feedback.stop(0.05)
        turn = self._rng.uniform(0, tau)
        self._scenery.mark(
            lambda layer: layer.sprite(BITS["scorch"], x, y, 1.7, turn, 0xFFFFFFA0, squash=SQUASH)
        )

    def crumble(self, x: float, y: float, away: float) -> None:
        self._throw("crumb", x, y, 7, away, 2.4, 1.15)
        specks = [
            (x + self._rng.gauss(0, 42), y + self._rng.gauss(0, 30), self._rng.uniform(1, 2.8))
            for _ in range(12)
        ]

        def mark(layer: Layer) -> None:
            for speck in specks:
                layer.disc(*speck, 0x6A30208C, squash=0.7)

        self._scenery.mark(mark)

    def wreck(self, x: float, y: float, angle: float, color: Color) -> None:
        """The pieces fly on along the line of the hit."""
        self._fireball(x, y, 56)
        self._throw("shard", x, y, 9, angle, 1.3, 1.3, color)
        self._throw("gear", x, y, 5, angle, 2.0, 1.4)
        self._throw("rod", x, y, 1, angle, 0.8, 1.5)
        self._feedback.shake(0.55)
        self._feedback.stop(0.07)
        self.grave(x, y, angle)

    def grave(self, x: float, y: float, angle: float) -> None:
        turn = self._rng.uniform(-0.3, 0.3)
        scraps = [
            (name, *self._spray(self._rng.uniform(32, 56), angle, 2.6))
            for name in ("gear", "gear", "gear", "rod")
        ]

        def mark(layer: Layer) -> None:
            layer.sprite(BITS["scorch"], x, y, 0.9, turn, squash=SQUASH)
            layer.sprite(BITS["cross"], x, y, 0.95, turn, 0xFFF4E0FF, squash=SQUASH)
            for name, dx, dy, heading in scraps:
                layer.sprite(SPARKS["blob"], x + dx + 2, y + dy + 3, 0.42, 0, SHADOW | 0x66, squash=0.7)
                layer.sprite(BITS[name], x + dx, y + dy, 0.9, heading * 3, squash=0.9)

        self._scenery.mark(mark)

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)
        self._fireballs.update(seconds)
        self._shockwaves = [glare for glare in self._shockwaves if glare.left > 0]

    def draw_shadows(self, layer: Layer) -> None:
        for debris in self._debris.values():
            debris.draw_shadows(layer)

    def draw_trails(self, layer: Layer) -> None:
        self._steam.draw(layer)

    def draw(self, layer: Layer, lights: Layer, emitters: Layer) -> None:
        for glare in self._shockwaves:  # Two open arcs, at the true reach of the blast.
            x, y, left = glare.x, glare.y + GUN_HEIGHT, glare.left
            reach, color = BLAST * CELL * settle((1 - left) * 3), fade(0xFFF4E0C0, left * 1.5)
            width, start = 2 + 7 * left, -0.33 * pi
            layer.arc(x, y, reach, width, color, squash=SQUASH, start=start, sweep=1.4 * pi, dashes=2, soft=7)
        self._fireballs.draw(layer, lights, emitters)
        for emitter in (*self._debris.values(), self._sparks, self._glints):
            emitter.draw(layer)
        self._sparks.draw(emitters)
        self._glints.draw(emitters)
