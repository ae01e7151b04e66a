"""Flowers, ferns and pools, which give each kind of ground its own look and take no part in play."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from smithereens.core.content import load
from smithereens.games.eyewall.rules.kinds import CONTENT, KINDS
from smithereens.games.eyewall.rules.level import Layout
from smithereens.games.eyewall.rules.level_file import Corners, LevelFile
from smithereens.games.eyewall.rules.ways import length_of
from smithereens.games.eyewall.view.art import UNDERGROWTH
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer

_GRAIN = 10
_SEED = 8


class Growth(Struct, frozen=True, forbid_unknown_fields=True):
    """One kind of plant or pool. content/undergrowth.toml describes the fields."""

    picture: str
    drifts: float
    count: int = 1
    spread: float = 0.0
    clearance: int = 10
    """The room needed from roads and things. What needs more than a plant also keeps the plants away."""


@cache
def growths() -> dict[str, list[Growth]]:
    return load(CONTENT / "undergrowth.toml", dict[str, list[Growth]])


def field_of(file: LevelFile, corners: Corners) -> Rect:
    """The part of a crop that is within the level, whichever two opposite corners the file gives."""
    left, right = sorted(min(x, file.size[0]) for x, _ in corners)
    top, bottom = sorted(min(y, file.size[1]) for _, y in corners)
    return Rect(left, top, right - left, bottom - top)


class _Plot:
    """Which of the ground is taken."""

    def __init__(self, layout: Layout) -> None:
        file = layout.file
        self._taken = np.zeros((file.size[0] // _GRAIN + 1, file.size[1] // _GRAIN + 1), np.bool_)
        for stretch, width in layout.ways.stretches:
            for x, y in np.linspace(*stretch, 2 + length_of(stretch) // 40).tolist():
                self.around(x, y, 0.7 * width).fill(True)
        for field in (field_of(file, corners) for corners in file.crops):
            left, top, right, bottom = map(int, (field.x, field.y, field.right, field.bottom))
            self._taken[left // _GRAIN : right // _GRAIN + 1, top // _GRAIN : bottom // _GRAIN + 1] = True
        for x, y, radius in file.plazas:
            self.around(x, y, 0.9 * radius).fill(True)
        for thing in layout.things:
            kind = KINDS[thing.kind]
            self.around(thing.x, thing.y, 1.5 * kind.radius if kind.role == "building" else 0).fill(True)

    def around(self, x: float, y: float, reach: float) -> NDArray[np.bool_]:
        """The cells round a point, squashed as all things are on ground that is seen at a slant."""
        across, down = (
            slice(max(0, int(at - far) // _GRAIN), max(0, int(at + far) // _GRAIN + 1))
            for at, far in ((x, reach), (y, 0.7 * reach))
        )
        return self._taken[across, down]


def paint_in_steps(layout: Layout, layer: Layer, *, plants_only: bool) -> Iterator[None]:
    """Paints the undergrowth. A plant that finds no room is left out, and moves no other."""
    file = layout.file
    rng = np.random.default_rng(_SEED)
    plot = _Plot(layout)
    for growth in growths()[file.ground]:
        drifts = round(growth.drifts * file.size[0] * file.size[1] / 1e6)
        middles = np.repeat(rng.random((drifts, 2)) * file.size, growth.count, axis=0)
        places = middles + rng.normal(0, growth.spread, middles.shape) * (1, 0.6)
        scales = rng.uniform(0.8, 1.15, len(places)).tolist()
        if plants_only and growth.clearance > _GRAIN:
            continue
        for (x, y), scale in zip(places[np.argsort(places[:, 1])].tolist(), scales, strict=True):
            yield
            room = plot.around(x, y, growth.clearance)
            if not room.any() and not any(layout.walls.within(x, y, growth.clearance)):
                room.fill(growth.clearance > _GRAIN)
                layer.sprite(UNDERGROWTH[growth.picture], x, y, scale)
