"""The marks that a storm leaves on the ground."""

from math import atan2, hypot
from random import Random

from smithereens.games.eyewall.rules.state import Storm
from smithereens.games.eyewall.view.art import STORM, THINGS
from smithereens.gfx.color import Color
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.frame import Scenery
from smithereens.gfx.layer import Layer

SCORCH = 0x20182860
ROOT_HOLE = 0x402818B0
_FURROW = 0x8058345C
_FURROW_SWIRL = 0x40281C78
_FURROW_WOBBLE = 0.3
"""How far, in radians, a ridge of the furrow may turn from facing back along it."""
_FURROW_SPACING = 0.45
"""How far the eye moves between two marks, for the furrow's width."""


class Marks:
    def __init__(self, scenery: Scenery, rng: Random) -> None:
        self._scenery = scenery
        self._rng = rng
        self._furrow_ends: dict[int, tuple[float, float]] = {}

    def stain(self, x: float, y: float, size: float, color: Color) -> None:
        self._scenery.stamp(SPARKS["blob"], x, y, size, color, squash=0.7)

    def plough(self, storm: Storm) -> None:
        """Lengthens the furrow that the eye leaves, if it has moved far enough."""
        x, y = storm.x, storm.y
        end_x, end_y = self._furrow_ends.setdefault(storm.seat, (x, y))
        width = 12 + 0.7 * storm.size.core
        if hypot(x - end_x, y - end_y) <= _FURROW_SPACING * width:
            return
        self._furrow_ends[storm.seat] = x, y
        turn = atan2(end_y - y, end_x - x) + self._rng.uniform(-_FURROW_WOBBLE, _FURROW_WOBBLE)
        self.stain(x, y, width / 13, _FURROW)
        self.litter(x, y, self._rng.choice(("tile", "leaf", "plank")), spread=width / 2)
        self._scenery.stamp(STORM["wisps"], x, y, width / 125, _FURROW_SWIRL, angle=turn, squash=0.7)

    def litter(self, x: float, y: float, sprite: str, *, count: int = 1, spread: float = 0.0) -> None:
        rng = self._rng
        places = [
            (x + rng.gauss(0, spread), y + rng.gauss(0, spread * 0.6), rng.uniform(-0.3, 0.3) * spread)
            for _ in range(count)
        ]

        def mark(layer: Layer) -> None:
            for at_x, at_y, angle in places:
                layer.sprite(THINGS[sprite], at_x, at_y, 0.6 if spread else 1.0, angle)

        self._scenery.mark(mark)
