"""What a battle leaves on the table: treads, scorches, crumbs of cork and graves."""

from math import cos, sin, tau
from random import Random

from smithereens.games.tanks.view.art import BITS, SHADOW
from smithereens.games.tanks.view.camera import SQUASH
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.frame import Scenery
from smithereens.gfx.layer import Layer
from smithereens.ui.theme import TEXT

_CRUMB_COLOR = 0x6A30208C


class Marks:
    """Paints marks into the table's scenery. Places are the picture's, and angles are in radians."""

    def __init__(self, scenery: Scenery, rng: Random) -> None:
        self._scenery = scenery
        self._rng = rng

    def treads(self, x: float, y: float, angle: float, size: float, opacity: float) -> None:
        self._scenery.stamp(
            BITS["treads"], x, y - 2, 0.88 * size, fade(WHITE, opacity), angle=angle, squash=SQUASH
        )

    def scorch(self, x: float, y: float, radius: float) -> None:
        """Blackens the floor under a blast or a fire of `radius` cells."""
        turn = self._rng.uniform(0, tau)
        self._scenery.stamp(BITS["scorch"], x, y, 0.68 * radius, fade(WHITE, 0.63), angle=turn, squash=SQUASH)

    def crumbs(self, x: float, y: float) -> None:
        rng = self._rng
        specks = [(rng.gauss(x, 42), rng.gauss(y, 30), rng.uniform(1, 2.8)) for _ in range(12)]

        def paint(layer: Layer) -> None:
            for speck in specks:
                layer.disc(*speck, _CRUMB_COLOR, squash=0.7)

        self._scenery.mark(paint)

    def grave(self, x: float, y: float, angle: float) -> None:
        """A cross where a tank died, with scrap strewn along the line of the hit."""
        rng = self._rng
        turn = rng.uniform(-0.3, 0.3)
        scraps = [
            (name, angle + rng.uniform(-1.3, 1.3), rng.uniform(32, 56)) for name in ["gear"] * 3 + ["rod"]
        ]

        def paint(layer: Layer) -> None:
            layer.sprite(BITS["scorch"], x, y, 0.9, turn, squash=SQUASH)
            layer.sprite(BITS["cross"], x, y, 0.95, turn, TEXT, squash=SQUASH)
            for name, heading, distance in scraps:
                scrap_x = x + cos(heading) * distance
                scrap_y = y + sin(heading) * distance * SQUASH
                layer.sprite(SPARKS["blob"], scrap_x + 2, scrap_y + 3, 0.42, 0, SHADOW | 0x66, squash=0.7)
                layer.sprite(BITS[name], scrap_x, scrap_y, 0.9, heading * 3, squash=0.9)

        self._scenery.mark(paint)
