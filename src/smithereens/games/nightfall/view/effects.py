"""What the table of effects cannot describe: blasts that come in volleys, and enemies that come apart."""

from collections import deque
from math import cos, sin, tau

from smithereens.games.nightfall.view.art import SCENERY
from smithereens.games.nightfall.view.camera import CELL, SQUASH
from smithereens.games.nightfall.view.rigs import PIECES, rigs, sprites_of
from smithereens.gfx.frame import Scenery
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Emitter, Motion, ParticleSprite
from smithereens.kit.effects import Effects, Place

_TUMBLE = Motion(drag=1.6, gravity=760, bounce=0.4, wither=0.2, fade=0.25)
_BLASTS_A_FRAME = 4
_MOST_SCORCHES = 150
_SCORCH = 0xFFFFFF28


class Blasts:
    """Explosions. Each waits a frame, since the frame in which shells land is the rules' busiest."""

    def __init__(self, effects: Effects, scenery: Scenery) -> None:
        self._effects = effects
        self._scenery = scenery
        self._waiting: deque[tuple[float, float, float]] = deque(maxlen=4 * _BLASTS_A_FRAME)
        self._due = 0

    def add(self, x: float, y: float, radius_in_cells: float) -> None:
        self._waiting.append((x, y, radius_in_cells * CELL))

    def update(self, seconds: float) -> None:
        for _ in range(self._due):
            self._set_off(*self._waiting.popleft())
        self._due = min(len(self._waiting), _BLASTS_A_FRAME)

    def _set_off(self, x: float, y: float, radius: float) -> None:
        self._effects.burst("blast-sparks", Place(x, y))
        if not self._effects.paced_fireball(x, y, radius):
            self._effects.burst("small-blast", Place(x, y))
        if self._scenery.marks_made < _MOST_SCORCHES:
            self._scenery.stamp(SCENERY["scorch"], x, y, 0.8, _SCORCH)


class Remains:
    """The pieces of dead enemies, each flung from its own joint."""

    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._pieces: dict[str, list[Emitter]] = {}

    def scatter(self, kind: str, x: float, y: float, scale: float) -> None:
        uniform = self._effects.rng.uniform
        if kind not in self._pieces:
            sprites = map(ParticleSprite, sprites_of(kind)[:PIECES])
            self._pieces[kind] = [self._effects.particles.emitter(_TUMBLE, sprite) for sprite in sprites]
        for piece, (dx, dy, _) in zip(self._pieces[kind], rigs()[kind].joints, strict=False):
            heading = uniform(0, tau)
            speed = uniform(40, 120)
            piece.emit(
                at=(x + dx * scale, y, -dy * scale),
                velocity=(cos(heading) * speed, sin(heading) * speed * SQUASH, uniform(110, 230)),
                life=uniform(0.8, 1.2),
                size=scale,
                spin=uniform(-11, 11),
            )

    def draw(self, layer: Layer) -> None:
        for pieces in self._pieces.values():
            for piece in pieces:
                piece.draw(layer)
