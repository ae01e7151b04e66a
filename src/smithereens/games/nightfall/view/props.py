"""Scattering bushes and gravestones. This is pure geometry: no prop changes a match."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from smithereens.core.content import load
from smithereens.core.geometry import length
from smithereens.core.rng import Rng
from smithereens.games.nightfall.rules.roads import middle
from smithereens.games.nightfall.rules.roster import CONTENT
from smithereens.games.nightfall.rules.stage import Cell

SPACING = 0.5
TOWER_RADIUS = 0.45
CHANCE = 0.42
JITTER = 0.3
SCALES = (0.75, 1.15)
_STREAM = 7
_NEAR = range(-3, 4)  # No prop is so large that it could crowd one from a cell further off.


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
    accepted: dict[Cell, Prop] = {}
    for cell in ground:
        if rng.chance(CHANCE):
            x, y = (centre + JITTER * (2 * rng.fraction() - 1) for centre in middle(cell))
            scale = SCALES[0] + (SCALES[1] - SCALES[0]) * rng.fraction()
            prop = Prop(kinds[rng.below(len(kinds))], x, y, scale, rng.chance(0.5))
            width, height = prop.size
            near = (accepted.get((cell[0] + dx, cell[1] + dy)) for dx in _NEAR for dy in _NEAR)
            if all(other.gap_to(x, y, width, height) >= SPACING for other in near if other):
                accepted[cell] = prop
    return list(accepted.values())


def left_standing(props: Iterable[Prop], towers: Sequence[Cell]) -> list[Prop]:
    """The props that no tower's disc touches."""
    return [prop for prop in props if all(prop.gap_to(*middle(cell)) > TOWER_RADIUS for cell in towers)]
