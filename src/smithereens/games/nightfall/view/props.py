"""Scattering bushes and gravestones. This is pure geometry: no prop changes a match."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.geometry import length
from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.land import middle
from smithereens.games.nightfall.rules.level import Cell
from smithereens.games.nightfall.rules.roster import CONTENT

SPACING = 0.5
TOWER_RADIUS = 0.45
CHANCE = 0.42
JITTER = 0.3
SCALES = (0.75, 1.15)
_STREAM = 7


class _Catalogue(Struct, forbid_unknown_fields=True):
    sizes: dict[str, tuple[float, float]]
    scatter: dict[str, tuple[str, ...]]


PROPS = load(CONTENT / "props.toml", _Catalogue)


class Prop(NamedTuple):
    """One bush or stone. Its footprint is a rectangle about (x, y)."""

    kind: str
    x: float
    y: float
    scale: float
    flipped: bool

    @property
    def size(self) -> tuple[float, float]:
        width, height = PROPS.sizes[self.kind]
        return width * self.scale, height * self.scale

    def gap_to(self, x: float, y: float, width: float = 0.0, height: float = 0.0) -> float:
        """The distance, edge to edge, from the footprint to a point or to a rectangle about that point."""
        own_width, own_height = self.size
        across = abs(x - self.x) - (own_width + width) / 2
        down = abs(y - self.y) - (own_height + height) / 2
        return length(max(0.0, across), max(0.0, down))


def scatter(ground: Iterable[Cell], kinds: Sequence[str], seed: int) -> list[Prop]:
    rng = Rng.seeded(seed, _STREAM)
    accepted: list[Prop] = []
    for cell in ground:
        if rng.chance(CHANCE):
            x, y = (centre + JITTER * (2 * rng.fraction() - 1) for centre in middle(cell))
            scale = SCALES[0] + (SCALES[1] - SCALES[0]) * rng.fraction()
            prop = Prop(kinds[rng.below(len(kinds))], x, y, scale, rng.chance(0.5))
            width, height = prop.size
            if all(other.gap_to(x, y, width, height) >= SPACING for other in reversed(accepted)):
                accepted.append(prop)
    return accepted


def left_standing(props: Iterable[Prop], towers: Sequence[Cell]) -> list[Prop]:
    """The props that no tower's disc touches."""
    return [prop for prop in props if all(prop.gap_to(*middle(cell)) > TOWER_RADIUS for cell in towers)]
