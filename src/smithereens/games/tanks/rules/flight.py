"""Where a shell goes. The live shot, the aim line and the bots all ask here."""

from msgspec import Struct

from smithereens.core.geometry import closest_pass
from smithereens.core.trig import unit
from smithereens.games.tanks.rules.table import WOOD, Table

MUZZLE = 0.7
"""How far from its tank's centre a shell starts."""
_NEVER = 1e9
# A rebound starts this far short of the wall, so that it starts in an open cell.
_SKIN = 1e-7


class Leg(Struct, frozen=True, gc=False):
    """A straight stretch of flight, from a point along a unit direction to a wall."""

    x: float
    y: float
    dx: float
    dy: float
    length: float
    upright: bool
    """Whether the wall that the leg ends on runs up and down the table."""

    def point(self, along: float) -> tuple[float, float]:
        return self.x + self.dx * along, self.y + self.dy * along

    def miss(self, x: float, y: float) -> float:
        """How near the leg comes to a point."""
        return closest_pass(self.x - x, self.y - y, self.dx, self.dy, self.length)


def cast(table: Table, x: float, y: float, dx: float, dy: float) -> Leg:
    """Walks from cell to cell until a wall.

    Every step crosses one edge, never a corner, so nothing slips between two diagonal blocks.
    """
    cells = table.cells
    stride = table.width + 2
    column, row = int(x), int(y)
    index = (row + 1) * stride + column + 1
    step_x, step_y = (1 if dx > 0 else -1), (stride if dy > 0 else -stride)
    gap_x, gap_y = (abs(1 / dx) if dx else _NEVER), (abs(1 / dy) if dy else _NEVER)
    to_x = (x - column if dx < 0 else column + 1 - x) * gap_x if dx else _NEVER
    to_y = (y - row if dy < 0 else row + 1 - y) * gap_y if dy else _NEVER
    while True:
        if to_x <= to_y:
            index += step_x
            if cells[index] >= WOOD:
                return Leg(x, y, dx, dy, to_x, True)
            to_x += gap_x
        else:
            index += step_y
            if cells[index] >= WOOD:
                return Leg(x, y, dx, dy, to_y, False)
            to_y += gap_y


def fly(table: Table, x: float, y: float, dx: float, dy: float, bounces: int) -> list[Leg]:
    """The legs of a flight that mirrors off `bounces` walls and dies on the next."""
    legs = [leg := cast(table, x, y, dx, dy)]
    for _ in range(bounces):
        x, y = leg.point(leg.length - _SKIN) if leg.length > _SKIN else (leg.x, leg.y)
        dx, dy = (-dx, dy) if leg.upright else (dx, -dy)
        legs.append(leg := cast(table, x, y, dx, dy))
    return legs


def shot_path(table: Table, x: float, y: float, angle: int, bounces: int) -> list[Leg]:
    """The flight of a shell fired by a tank at (x, y). One whose barrel is in a wall goes no further."""
    dx, dy = unit(angle)
    legs = fly(table, x, y, dx, dy, bounces)
    return legs if legs[0].length > MUZZLE else legs[:1]
