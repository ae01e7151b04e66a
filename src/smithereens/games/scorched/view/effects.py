"""Fire, smoke, rubble and fireworks. Places and sizes are in the picture's units."""

from dataclasses import dataclass
from math import cos, inf, pi, sin, tau
from random import Random

from smithereens.games.scorched.rules.state import Point
from smithereens.games.scorched.view import painters
from smithereens.games.scorched.view.board import BLASTS, CONFETTI, LAND, SHELLS
from smithereens.gfx.color import WHITE, Color, lit
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.fireballs import SPARKS, Fireballs
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Emitter, Motion, Particles, ParticleSprite, Tones, puff

_ALOFT = 2000.0  # A particle bounces at a height of 0, and seen from the side nothing should.
_DUST = Tones(0x6E4838FF, 0xB08460FF, 0xD8B088FF, 0xF0D8B0FF)
_SMOKE_A_WIND = 4.0
_FIREBALL_GAP = 0.7  # Seconds.
_RUBBLE = (0xA05E40FF, 0xF8A458FF, 0xF8A458FF, 0xA05E40FF, 0x80D84EFF, 0x8082B8FF)


@dataclass
class _Flourish:
    paint: painters.Painter
    seconds: float
    outline: bool = False
    """It is large, mostly empty and has no sprites, so it costs far less on a layer that has none."""
    age: float = 0.0


class Effects:
    def __init__(self, feedback: Feedback, seed: int) -> None:
        self._feedback, self._rng, self.wind = feedback, Random(seed), 0
        self._particles = Particles()
        emitter = self._particles.emitter
        self._smoke = emitter(
            Motion(gravity=-5, swell=0.12, wither=0.05, fade=0.7), ParticleSprite(SPARKS["puff"], 1 / 12)
        )
        self._dust = emitter(Motion(drag=5, gravity=-30, swell=0.2, wither=0.6), *puff(SPARKS["disc"], _DUST))
        self._fireballs = Fireballs(self._particles, feedback, self._rng)
        self._rubble = emitter(Motion(drag=0.5, gravity=620, wither=0.25), ParticleSprite(LAND["clod"]))
        self._casings = emitter(Motion(drag=1, gravity=300), ParticleSprite(SHELLS["casing"]))
        self._sparks = emitter(Motion(drag=5, wither=0.7), ParticleSprite(SPARKS["spark"]))
        self._stars = emitter(
            Motion(drag=3, gravity=90, swell=0.05, wither=0.6), ParticleSprite(SPARKS["twinkle"])
        )
        self._glints = emitter(Motion(swell=0.25, wither=0.6), ParticleSprite(SPARKS["flash"]))
        self._flourishes: list[_Flourish] = []
        self._since_fireball = inf

    def _spray(
        self,
        emitter: Emitter,
        at: Point,
        count: int,
        speed: float,
        size: float,
        life: float,
        tints: tuple[Color, ...] = (WHITE,),
        *,
        angle: float = -pi / 2,
        spread: float = tau,
        delay: float = 0.0,
        rim: float = 0.0,
    ) -> None:
        """Each starts `rim` out along its way."""
        rng, spins = self._rng, emitter in (self._rubble, self._casings)
        for _ in range(count):
            way, pace = angle + rng.uniform(-spread, spread) / 2, speed * rng.uniform(0.45, 1)
            emitter.emit(
                (at[0] + cos(way) * rim, at[1] + sin(way) * rim + _ALOFT, _ALOFT),
                (cos(way) * pace, sin(way) * pace, 0),
                life * rng.uniform(0.7, 1.1),
                size * rng.uniform(0.6, 1.1),
                angle=way,
                spin=rng.uniform(-7, 7) * spins,
                tint=rng.choice(tints),
                delay=delay,
            )

    def smoke(
        self, at: Point, size: float, life: float, tint: Color, rise: float = 0.0, delay: float = 0.0
    ) -> None:
        """It goes with the wind."""
        velocity = self.wind * _SMOKE_A_WIND + self._rng.uniform(-4, 4), -rise * self._rng.uniform(0.5, 1), 0
        self._smoke.emit((*at, 0), velocity, life, size * self._rng.uniform(0.7, 1.1), tint=tint, delay=delay)

    def dust(self, at: Point, size: float, count: int, delay: float = 0.0) -> None:
        self._spray(self._dust, at, count, size * 9, size, 0.7, delay=delay)

    def heap(self, at: Point, radius: float) -> None:
        for n in range(12):
            self.dust(
                (at[0] + radius * cos(n * tau / 12), at[1] + radius * sin(n * tau / 12)), 7 + radius / 13, 2
            )
        self._feedback.shake(0.3)

    def quake(self, at: Point, surface: list[Point]) -> None:
        """Dust jumps from the ground, in a wave that runs out both ways."""
        self.ring(at, 110, 0xFFD890FF)
        for spot in surface:
            self.dust(spot, 9, 2, abs(spot[0] - at[0]) / 1200)
        self._feedback.shake(1.0)

    def crumbs(self, at: Point) -> None:
        self._spray(self._rubble, at, 1, 130, 0.45, 0.45, _RUBBLE[:2])

    def sparks(
        self, at: Point, count: int, size: float = 1.0, angle: float = 0.0, spread: float = tau
    ) -> None:
        self._glints.emit((*at, 0), (0, 0, 0), 0.2, size, angle=self._rng.uniform(0, tau))
        self._spray(
            self._sparks, at, count, 330 * size, 0.9, 0.4, (WHITE, 0xFFE070FF), angle=angle, spread=spread
        )

    def stars(
        self, at: Point, tints: tuple[Color, ...], count: int = 14, speed: float = 150, delay: float = 0.0
    ) -> None:
        self._spray(self._stars, at, count, speed, 1.1, 1.0, tints, delay=delay)

    def split(self, at: Point) -> None:
        self.sparks(at, 10, 1.3)
        self._spray(self._casings, at, 3, 120, 1.1, 1.2)
        self.ring(at, 26, 0xFFE9C0FF)

    def ring(self, at: Point, radius: float, color: Color = 0xFFF3D4FF, seconds: float = 0.5) -> None:
        self._flourishes.append(_Flourish(painters.ring(at, radius, color), seconds, outline=True))

    def _fireball(self, at: Point, radius: float) -> None:
        """One made of puffs is dear to draw, so those that follow close on it are a single picture."""
        if self._since_fireball > _FIREBALL_GAP:
            self._since_fireball = 0.0
            self._fireballs.ignite(*at, radius)
            return
        picture = BLASTS[f"blast-{self._rng.randrange(2)}"]
        self._flourishes.append(_Flourish(painters.whole_blast(at, radius, picture), 0.75))

    def blast(self, at: Point, radius: float, rubble: bool) -> None:
        self._fireball(at, max(26, radius * 1.08))
        self.ring(at, radius * 1.15 + 6)
        self.sparks(at, round(4 + radius / 8), 0.6 + radius / 90)
        if rubble:
            self._spray(
                self._rubble,
                at,
                round(4 + radius / 5),
                230 + 2.0 * radius,
                1.05,
                1.3,
                _RUBBLE,
                spread=2.4,
                rim=0.8 * radius,
            )
        for n in range(4):
            where = at[0] + self._rng.uniform(-0.4, 0.4) * radius, at[1] - 0.12 * n * radius
            self.smoke(where, 5 + radius * 0.16, 2.2, 0x6A486890, 45, 0.3 + 0.08 * n)
        self._feedback.shake(0.25 + radius / 190)

    def mushroom(self, at: Point, radius: float) -> None:
        """What a nuke adds to its blast."""
        x, y = at
        for n in range(16):
            height, width = (n / 8, 0.12) if n < 8 else (1.15, 0.75)
            where = (
                x + self._rng.uniform(-width, width) * radius,
                y - radius * (height + self._rng.uniform(0, 0.3)),
            )
            self.smoke(where, radius * (0.24 if n < 8 else 0.36), 5.5, 0x7A5474C8, 12, 0.2 + 0.04 * n)
        self._flourishes.append(_Flourish(painters.ground_wave(at, radius), 1.5, outline=True))
        self._feedback.stop(0.06)

    def orb(self, at: Point, radius: float, color: Color, arcs: int = 0) -> None:
        self._flourishes.append(_Flourish(painters.orb(at, radius, color, arcs, self._rng), 0.65))
        self.stars(at, (color, WHITE), 10, radius * 5)
        self._feedback.shake(0.3)

    def gust(
        self, at: Point, radius: float, angle: float = 0.0, spread: float = tau, earthy: bool = False
    ) -> None:
        """Air that blows dirt away, or if `earthy`, dirt that is thrown."""
        self._flourishes.append(
            _Flourish(painters.gust(at, radius, angle, spread, earthy), 0.55, outline=True)
        )
        self._spray(self._dust, at, 10, radius * 5, 9, 0.6, angle=angle, spread=spread)
        self._spray(
            self._rubble,
            at,
            14 if earthy else 5,
            radius * 3.5,
            0.8,
            0.8,
            _RUBBLE[:2],
            angle=angle,
            spread=spread,
        )
        self._feedback.shake(0.25)

    def beam(self, start: Point, end: Point, width: float) -> None:
        self._flourishes.append(_Flourish(painters.beam(start, end, width), 0.7))
        self._feedback.shake(0.3)

    def wreck(self, feet: Point, kind: int, color: Color) -> None:
        """Fireworks, and the hull goes tumbling off the screen."""
        (x, y), way = feet, self._rng.choice((-1, 1))
        self._flourishes.append(_Flourish(painters.tumbling_hull(feet, kind, color, way), 2.4))
        self._fireball((x, y - 14), 36)
        for n in range(3):
            burst = x + (n - 1) * 62 * way, y - self._rng.uniform(90, 170)
            self.stars(burst, (color, lit(color, 0.7), self._rng.choice(CONFETTI)), 20, 230, 0.45 + 0.21 * n)
        self._feedback.shake(0.6)
        self._feedback.stop(0.07)

    def update(self, seconds: float) -> None:
        self._since_fireball += seconds
        self._particles.update(seconds)
        self._fireballs.update(seconds)
        for flourish in self._flourishes:
            flourish.age += seconds
        self._flourishes = [each for each in self._flourishes if each.age < each.seconds]

    def draw_smoke(self, layer: Layer) -> None:
        self._smoke.draw(layer)

    def draw(self, layer: Layer, outlines: Layer, lights: Layer, emitters: Layer) -> None:
        self._dust.draw(layer)
        self._fireballs.draw(layer, lights, emitters)
        for flourish in self._flourishes:
            flourish.paint(
                outlines if flourish.outline else layer, lights, emitters, flourish.age / flourish.seconds
            )
        for emitter in (self._rubble, self._casings, self._sparks, self._stars, self._glints):
            emitter.draw(layer)
        for emitter in (self._sparks, self._stars, self._glints):
            emitter.draw(emitters)
