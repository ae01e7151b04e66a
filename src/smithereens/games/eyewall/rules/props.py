"""What lies on the ground. There are thousands, so they are packed: a room clones a state every tick."""

import struct
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from smithereens.games.eyewall.rules.plots import plot_of, rows_within

WHOLE = -1
"""The cell of a thing that is no fragment."""
_RECORD = struct.Struct("<BHHb")


class Prop(NamedTuple):
    kind: str
    x: float
    y: float
    cell: int = WHOLE
    """Which fragment of a building's picture the prop is."""


@lru_cache(maxsize=2048)
def unpacked(packed: bytes, kinds: tuple[str, ...]) -> tuple[Prop, ...]:
    """The props of one plot."""
    return tuple(Prop(kinds[kind], x, y, cell) for kind, x, y, cell in _RECORD.iter_unpack(packed))


class Props(Struct):
    """All that lies on the ground, packed.

    Each prop is a record of six bytes: its kind's index in `kinds`, its place and its cell.
    """

    kinds: tuple[str, ...] = ()
    plots: dict[int, bytes] = {}
    lifted: dict[int, bytes] = {}
    """What each plot has lost, in a place where that grows back."""

    def __post_init__(self) -> None:
        if any(len(packed) % _RECORD.size for packed in self.plots.values()):
            raise ValueError("a plot has part of a prop")

    def __iter__(self) -> Iterator[Prop]:
        for packed in self.plots.values():
            yield from unpacked(packed, self.kinds)

    def add(self, prop: Prop) -> None:
        if prop.kind not in self.kinds:
            self.kinds = (*self.kinds, prop.kind)
        plot = plot_of(prop.x, prop.y)
        self.plots[plot] = self.plots.get(plot, b"") + self._packed([prop])

    def _packed(self, props: Iterable[Prop]) -> bytes:
        index = self.kinds.index
        return b"".join(_RECORD.pack(index(kind), int(x), int(y), cell) for kind, x, y, cell in props)

    def near(self, x: float, y: float, reach: float) -> list[Prop]:
        """Every prop within `reach` on both axes, and some that are a little further."""
        found: list[Prop] = []
        for row in rows_within(x, y, reach, reach):
            for plot in row:
                if packed := self.plots.get(plot):
                    found += unpacked(packed, self.kinds)
        return found

    def lift(
        self, x: float, y: float, reach: float, can_lift: Callable[[Prop], bool], *, regrows: bool
    ) -> list[Prop]:
        """Takes off the ground what is within `reach` of a point and passes `can_lift`."""
        taken: list[Prop] = []
        limit = reach * reach
        for row in rows_within(x, y, reach, reach):
            for plot in row:
                props = unpacked(self.plots.get(plot, b""), self.kinds)
                going = [
                    prop
                    for prop in props
                    if (prop.x - x) * (prop.x - x) + (prop.y - y) * (prop.y - y) <= limit and can_lift(prop)
                ]
                if going:
                    self._remove(plot, props, going, regrows)
                    taken += going
        return taken

    def _remove(self, plot: int, props: tuple[Prop, ...], going: list[Prop], regrows: bool) -> None:
        gone = set(going)
        self.plots[plot] = self._packed(prop for prop in props if prop not in gone)
        if regrows:
            whole = self._packed(prop for prop in going if prop.cell == WHOLE)
            self.lifted[plot] = self.lifted.get(plot, b"") + whole

    def regrow(self, plot: int) -> None:
        """Puts back what a plot has lost, and clears its wreckage away."""
        if plot in self.plots:
            whole = (prop for prop in unpacked(self.plots[plot], self.kinds) if prop.cell == WHOLE)
            self.plots[plot] = self._packed(whole) + self.lifted.pop(plot, b"")
