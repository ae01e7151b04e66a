"""Splinters, dust, fire, beaten imps and score pop-ups. Places are the world's."""

from dataclasses import dataclass
from math import cos, pi, sin, sqrt, tau
from random import Random

from smithereens.games.slingers.rules.level import Block
from smithereens.games.slingers.rules.world import KEG_BLAST
from smithereens.games.slingers.view.isles import BITS, IMP_ART
from smithereens.gfx.callouts import Callouts
from smithereens.gfx.color import Color
from smithereens.gfx.ease import settle
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.fireballs import SPARKS, Fireballs
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Motion, Particles, ParticleSprite, Tones, puff
from smithereens.gfx.ripples import Ripples

POINT_COLORS = {"wood": 0xFFE69AFF, "ice": 0xB0ECFFFF, "stone": 0xE0E4F4FF, "keg": 0xFFA078FF}
KILL_COLOR = 0xE8B8FFFF
_DUST = Tones(None, 0xD8BCA8FF, 0xF8EAD4FF, 0xFFFDF4FF)
_POOF = Tones(0x45207AFF, 0xA070D8FF, 0xD0A8F8FF, 0xF8ECFFFF)
_TUMBLE = Motion(drag=0.8, gravity=1300, bounce=0.35, wither=0.2)
_BILLOW = Motion(drag=5, gravity=-50, swell=0.2, wither=0.6)
_GHOST_SECONDS = 0.6
_FIREBALL = 112
_MOST_PARTICLES = 900


@dataclass
class _Ghost:
    """A beaten imp, flung up for a last look before it goes."""

    kind: str
    x: float
    y: float
    age: float = 0.0

    @property
    def place(self) -> tuple[float, float]:
        return self.x + 70 * self.age, self.y + 110 * settle(self.age / _GHOST_SECONDS)


class Effects:
    def __init__(self, feedback: Feedback, seed: int) -> None:
        self._rng = Random(seed)
        self._particles = Particles()
        emitter = self._particles.emitter
        self._dust = emitter(_BILLOW, *puff(SPARKS["disc"], _DUST))
        self._poof = emitter(_BILLOW, *puff(SPARKS["disc"], _POOF))
        self._bits = {name: emitter(_TUMBLE, ParticleSprite(BITS[name])) for name in (*POINT_COLORS, "star")}
        self._drops = emitter(Motion(gravity=1300), ParticleSprite(BITS["drop"]))
        self._feathers = emitter(Motion(drag=4, gravity=260, wither=0.3), ParticleSprite(BITS["feather"]))
        self._pows = emitter(Motion(swell=0.2, wither=0.55), ParticleSprite(BITS["pow"]))
        self._sparks = emitter(Motion(drag=6, wither=0.7), ParticleSprite(SPARKS["spark"]))
        self._fireballs = Fireballs(self._particles, feedback, self._rng)
        self._blazing = 0.0
        self.callouts = Callouts(1.25, 12, figure_sizes=(24, 30, 40))
        self._ghosts: list[_Ghost] = []
        self._ripples = Ripples(dashes=5)

    def _scatter(self, speed: float, lift: float = 0.0) -> tuple[float, float, float]:
        angle, speed = self._rng.uniform(0, tau), speed * self._rng.uniform(0.35, 1)
        return cos(angle) * speed, 0.0, sin(angle) * speed + lift

    def dust(self, x: float, y: float, size: float, count: int = 4) -> None:
        for _ in range(count if len(self._particles) < _MOST_PARTICLES else 0):
            life, girth = self._rng.uniform(0.45, 0.8), size * self._rng.uniform(0.6, 1.1)
            self._dust.emit((x, 0, y), self._scatter(11 * size, 25), life, girth)

    def chips(self, name: str, x: float, y: float, count: int, speed: float = 380) -> None:
        rng = self._rng
        for _ in range(count if name in self._bits else 0):
            life, size, spin = rng.uniform(0.7, 1.3), rng.uniform(0.6, 1.3), rng.uniform(-12, 12)
            velocity = self._scatter(speed, 0.55 * speed)
            self._bits[name].emit((x, 0, max(y, 1)), velocity, life, size, angle=spin, spin=spin)

    def feathers(self, x: float, y: float, tint: Color, count: int = 6) -> None:
        for _ in range(count):
            spin = self._rng.uniform(-5, 5)
            self._feathers.emit(
                (x, 0, max(y, 1)), self._scatter(420, 120), 1.1, 1, angle=spin, spin=spin, tint=tint
            )

    def pow(self, x: float, y: float, size: float) -> None:
        self._pows.emit((x, 0, y), (0, 0, 0), 0.24, size, angle=self._rng.uniform(0, tau))
        for number in range(9):
            angle, speed = number * 0.7 + x, self._rng.uniform(500, 800) * size
            velocity = cos(angle) * speed, 0.0, -sin(angle) * speed
            self._sparks.emit((x, 0, y), velocity, 0.3, 1.4 * size, angle=angle, tint=0xFFF6C8FF)

    def shatter(self, block: Block, x: float, y: float, angle: float) -> None:
        """All along its length, so that it comes apart where it stood."""
        long, along = max(block.w, block.h), angle + (pi / 2 if block.h > block.w else 0)
        spots = min(8, 1 + int(long / 36))
        for number in range(spots):
            offset = long * ((number + 0.5) / spots - 0.5)
            at = x + cos(along) * offset, y + sin(along) * offset
            self.chips(block.material, *at, 3)
            if block.material != "ice":
                self.dust(*at, 12, 1)

    def beat(self, kind: str, x: float, y: float) -> None:
        self._ghosts.append(_Ghost(kind, x, y))
        self.chips("star", x, y, 4, 460)

    def blast(self, x: float, y: float) -> None:
        """In a chain each is smaller than the last, or the fire would hide the fort and slow the frame."""
        self._fireballs.ignite(x, -max(y, 50), _FIREBALL / sqrt(1 + self._blazing))
        self._blazing += 1
        if self._blazing < 2:
            self.ring(x, y, 40, KEG_BLAST.reach, 0xFFE0A0FF)

    def ring(self, x: float, y: float, start: float, end: float, color: Color) -> None:
        self._ripples.spread(x, -y, start, end, color)

    def splash(self, x: float, y: float) -> None:
        for _ in range(12):
            self._drops.emit(
                (x, -y + 60, 60), self._scatter(200, 520), 0.8, self._rng.uniform(1, 2), angle=pi
            )

    def score(self, x: float, y: float, points: int, color: Color, size: int = 24) -> None:
        self.callouts.count(points, x, -y - size, color, size, reach=7 * size)

    def update(self, seconds: float) -> None:
        for ghost in self._ghosts:
            ghost.age += seconds
            for _ in range(7 * (ghost.age >= _GHOST_SECONDS)):
                x, y = ghost.place
                self._poof.emit((x, 0, y), self._scatter(190), self._rng.uniform(0.35, 0.55), 17)
        self._ghosts = [ghost for ghost in self._ghosts if ghost.age < _GHOST_SECONDS]
        self.callouts.update(seconds)
        self._ripples.update(seconds)
        self._blazing = max(0.0, self._blazing - seconds * max(1.0, self._blazing))
        self._particles.update(seconds)
        self._fireballs.update(seconds)

    def draw(self, layer: Layer, lights: Layer, emitters: Layer) -> None:
        self._dust.draw(layer)
        self._fireballs.draw(layer, lights, emitters)
        self._ripples.draw(layer)
        for ghost in self._ghosts:
            x, y = ghost.place
            layer.sprite(IMP_ART[f"{ghost.kind}-beaten"], x, -y, 1 + 0.2 * ghost.age, 1.1 * ghost.age)
        for emitter in (
            self._poof,
            *self._bits.values(),
            self._drops,
            self._feathers,
            self._pows,
            self._sparks,
        ):
            emitter.draw(layer)
