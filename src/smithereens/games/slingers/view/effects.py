"""Splinters, dust, fire, beaten imps and score pop-ups. Places are the world's."""

from dataclasses import dataclass
from math import cos, pi, sin, sqrt, tau
from random import Random

from smithereens.games.slingers.rules.level import Block
from smithereens.games.slingers.rules.world import KEG_BLAST
from smithereens.games.slingers.view.isles import BITS, IMP_ART
from smithereens.gfx.camera import Camera
from smithereens.gfx.color import Color, fade
from smithereens.gfx.ease import pop, settle
from smithereens.gfx.fireballs import SPARKS, Fireballs
from smithereens.gfx.jolt import Jolt
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Coat, Motion, Particles, Tones, puff
from smithereens.ui.theme import INK

POINT_COLORS = {"wood": 0xFFE69AFF, "ice": 0xB0ECFFFF, "stone": 0xE0E4F4FF, "keg": 0xFFA078FF}
KILL_COLOR = 0xE8B8FFFF
_DUST = Tones(None, 0xD8BCA8FF, 0xF8EAD4FF, 0xFFFDF4FF)
_POOF = Tones(0x45207AFF, 0xA070D8FF, 0xD0A8F8FF, 0xF8ECFFFF)
_TUMBLE = Motion(drag=0.8, gravity=1300, bounce=0.35, wither=0.2)
_BILLOW = Motion(drag=5, gravity=-50, swell=0.2, wither=0.6)
_POPUP_SECONDS, _GHOST_SECONDS, _RING_SECONDS = 1.25, 0.6, 0.4
_FIREBALL = 112
_MOST_POPUPS, _MOST_PARTICLES = 12, 900


@dataclass
class _Popup:
    x: float
    y: float
    points: int
    color: Color
    size: int
    age: float = 0.0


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


@dataclass
class _Ring:
    x: float
    y: float
    start: float
    end: float
    color: Color
    age: float = 0.0


class Effects:
    def __init__(self, jolt: Jolt, seed: int) -> None:
        self._rng = Random(seed)
        self._particles = Particles()
        swarm = self._particles.swarm
        self._dust = swarm(_BILLOW, *puff(SPARKS["disc"], _DUST))
        self._poof = swarm(_BILLOW, *puff(SPARKS["disc"], _POOF))
        self._bits = {name: swarm(_TUMBLE, Coat(BITS[name])) for name in (*POINT_COLORS, "star")}
        self._drops = swarm(Motion(gravity=1300), Coat(BITS["drop"]))
        self._feathers = swarm(Motion(drag=4, gravity=260, wither=0.3), Coat(BITS["feather"]))
        self._pows = swarm(Motion(swell=0.2, wither=0.55), Coat(BITS["pow"]))
        self._sparks = swarm(Motion(drag=6, wither=0.7), Coat(SPARKS["spark"]))
        self._fireballs = Fireballs(self._particles, jolt, self._rng)
        self._blazing = 0.0
        self._popups: list[_Popup] = []
        self._ghosts: list[_Ghost] = []
        self._rings: list[_Ring] = []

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
        self._rings.append(_Ring(x, y, start, end, color))

    def splash(self, x: float, y: float) -> None:
        for _ in range(12):
            self._drops.emit(
                (x, -y + 60, 60), self._scatter(200, 520), 0.8, self._rng.uniform(1, 2), angle=pi
            )

    def score(self, x: float, y: float, points: int, color: Color, size: int = 24) -> None:
        """Points that come close together add up in one pop-up."""
        for popup in self._popups:
            if (
                popup.size == size
                and popup.age < 0.45
                and abs(popup.x - x) < 7 * size
                and abs(popup.y - y) < 3 * size
            ):
                popup.points, popup.age = popup.points + points, min(popup.age, 0.1)
                return
        self._popups = [*self._popups[1 - _MOST_POPUPS :], _Popup(x, y, points, color, size)]

    def update(self, seconds: float) -> None:
        for ghost in self._ghosts:
            ghost.age += seconds
            for _ in range(7 * (ghost.age >= _GHOST_SECONDS)):
                x, y = ghost.place
                self._poof.emit((x, 0, y), self._scatter(190), self._rng.uniform(0.35, 0.55), 17)
        for popup in self._popups:
            popup.age += seconds
        for ring in self._rings:
            ring.age += seconds
        self._ghosts = [ghost for ghost in self._ghosts if ghost.age < _GHOST_SECONDS]
        self._popups = [popup for popup in self._popups if popup.age < _POPUP_SECONDS]
        self._rings = [ring for ring in self._rings if ring.age < _RING_SECONDS]
        self._blazing = max(0.0, self._blazing - seconds * max(1.0, self._blazing))
        self._particles.update(seconds)
        self._fireballs.update(seconds)

    def draw(self, layer: Layer, lights: Layer, emitters: Layer) -> None:
        self._dust.draw(layer)
        self._fireballs.draw(layer, lights, emitters)
        for ring in self._rings:
            done = ring.age / _RING_SECONDS
            radius, color = ring.start + (ring.end - ring.start) * settle(done), fade(ring.color, 1 - done)
            layer.arc(ring.x, -ring.y, radius, 12 * (1 - done) + 2, color, start=ring.x, sweep=4.2, dashes=5)
        for ghost in self._ghosts:
            x, y = ghost.place
            layer.sprite(IMP_ART[f"{ghost.kind}-beaten"], x, -y, 1 + 0.2 * ghost.age, 1.1 * ghost.age)
        for swarm in (
            self._poof,
            *self._bits.values(),
            self._drops,
            self._feathers,
            self._pows,
            self._sparks,
        ):
            swarm.draw(layer)

    def draw_popups(self, layer: Layer, camera: Camera) -> None:
        """On a layer that does not zoom, so that the figures stay sharp and one size."""
        for popup in sorted(self._popups, key=lambda each: each.size):
            x, y = layer.camera.to_world(*camera.to_screen(popup.x, -popup.y))
            y = max(100.0, y - popup.size - 44 * settle(popup.age / _POPUP_SECONDS))
            scale = min(pop(popup.age / 0.2), (_POPUP_SECONDS - popup.age) / 0.18)
            edge = (2 + popup.size / 12, INK)
            layer.text(
                f"+{popup.points:,}",
                x,
                y,
                popup.size,
                popup.color,
                "heading",
                "centre",
                outline=edge,
                scale=scale,
            )
