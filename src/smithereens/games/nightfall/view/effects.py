"""Bursts, sparks, dust, the pieces of the dead, and words that float up."""

from collections import deque
from math import cos, sin, tau
from random import Random

from smithereens.games.nightfall.view.board import CELL, SCENERY, SQUASH
from smithereens.games.nightfall.view.rigs import PIECES, rigs, sprites_of
from smithereens.gfx.callouts import Callouts
from smithereens.gfx.color import Color, lit
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.fireballs import SPARKS, Fireballs
from smithereens.gfx.frame import Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Emitter, Motion, Particles, ParticleSprite

_DRIFT = Motion(drag=4, gravity=-30, swell=0.25, wither=0.45, fade=0.55)
_TUMBLE = Motion(drag=1.6, gravity=760, bounce=0.4, wither=0.2, fade=0.25)
_FIREBALL_GAP = 0.5  # Seconds. Bursts that come faster than this are drawn small, to spare the frame.
_BURSTS_AT_ONCE = 4
_BUSY = 250  # Particles. Past this many, only the pieces of the dead are added.
FIGURE_SIZE = 17
_MOST_SCORCHES = 150


class Effects:
    """Places are on the ground, in the picture's units."""

    def __init__(self, scenery: Scenery, feedback: Feedback, rng: Random) -> None:
        self._scenery, self._rng = scenery, rng
        self._particles = Particles()
        self._dust = self._particles.emitter(_DRIFT, ParticleSprite(SPARKS["puff"], 1 / 12))
        self._fireballs = Fireballs(self._particles, feedback, rng, SQUASH)
        self._sparks = self._particles.emitter(Motion(drag=6, wither=0.7), ParticleSprite(SPARKS["spark"]))
        self._motes = self._particles.emitter(_DRIFT, ParticleSprite(SPARKS["twinkle"]))
        self._pieces: dict[str, list[Emitter]] = {}
        self.callouts = Callouts(0.9, 10, (FIGURE_SIZE,))
        self._since_fireball = _FIREBALL_GAP
        self._bursts: deque[tuple[float, float, float]] = deque(maxlen=4 * _BURSTS_AT_ONCE)
        self._bursts_due = 0

    def _spray(self, speed: float) -> tuple[float, float, float]:
        angle = self._rng.uniform(0, tau)
        return cos(angle) * speed, sin(angle) * speed * SQUASH, angle

    def _count(self, wanted: int) -> range:
        return range(wanted if len(self._particles) < _BUSY else 0)

    def puff(self, x: float, y: float, size: float, count: int, tint: Color = 0xD8C8B8FF) -> None:
        for _ in self._count(count):
            vx, vy, _ = self._spray(self._rng.uniform(5, 11) * size)
            self._dust.emit((x, y, 4), (vx, vy, 10), self._rng.uniform(0.35, 0.7), size, tint=tint)

    def sparks(self, x: float, y: float, count: int, tint: Color = 0xFFD860FF, size: float = 1.0) -> None:
        for _ in self._count(count):
            vx, vy, angle = self._spray(self._rng.uniform(150, 340) * size)
            life = self._rng.uniform(0.2, 0.4)
            self._sparks.emit((x, y, 16), (vx, vy, 0), life, 0.7 * size, angle=angle, tint=tint)

    def twinkle(self, x: float, y: float, count: int, tint: Color = 0xFFE8A0FF) -> None:
        rng = self._rng
        for _ in self._count(count):
            vx, vy, _ = self._spray(rng.uniform(40, 130))
            self._motes.emit((x, y, rng.uniform(5, 50)), (vx, vy, 90), rng.uniform(0.5, 1), 0.7, tint=tint)

    def burst(self, x: float, y: float, radius: float) -> None:
        """It waits a frame, since the one in which shells land is the busiest for the rules too."""
        self._bursts.append((x, y, radius))

    def _set_off(self, x: float, y: float, radius: float) -> None:
        self.sparks(x, y, 8, size=1.2)
        if self._since_fireball >= _FIREBALL_GAP:
            self._since_fireball = 0.0
            self._fireballs.ignite(x, y - 14, radius * CELL)
        else:
            self.puff(x, y - 8, 15, 6, 0xFF9434FF)
        if self._scenery.marks_made < _MOST_SCORCHES:
            self._scenery.mark(lambda layer: layer.sprite(SCENERY["scorch"], x, y, 0.8, 0, 0xFFFFFF28))

    def come_apart(self, kind: str, x: float, y: float, scale: float) -> None:
        rig, rng = rigs()[kind], self._rng
        if kind not in self._pieces:
            self._pieces[kind] = [
                self._particles.emitter(_TUMBLE, ParticleSprite(s)) for s in sprites_of(kind)[:PIECES]
            ]
        for piece, (dx, dy, _) in zip(self._pieces[kind], rig.joints, strict=False):
            vx, vy, _ = self._spray(rng.uniform(40, 120))
            velocity, life = (vx, vy, rng.uniform(110, 230)), rng.uniform(0.8, 1.2)
            piece.emit((x + dx * scale, y, -dy * scale), velocity, life, scale, spin=rng.uniform(-11, 11))
        self.puff(x, y - rig.height / 3, rig.girth * 0.55, 3, lit(rig.color, 0.3))

    def update(self, seconds: float) -> None:
        self._since_fireball += seconds
        for _ in range(self._bursts_due):
            self._set_off(*self._bursts.popleft())
        self._bursts_due = min(len(self._bursts), _BURSTS_AT_ONCE)
        self._particles.update(seconds)
        self._fireballs.update(seconds)
        self.callouts.update(seconds)

    def draw(self, shapes: Layer, layer: Layer) -> None:
        self._dust.draw(layer)
        for pieces in self._pieces.values():
            for piece in pieces:
                piece.draw(layer)
        self._fireballs.draw(layer, Layer(), shapes)  # A burst casts no light: it shows a tower nothing.
        self._sparks.draw(layer)
        self._motes.draw(layer)
        self.callouts.draw(layer, layer.camera)
