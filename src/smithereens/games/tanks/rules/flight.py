"""Where a shell goes. The live shot, the aim line and the bots all ask here."""

from msgspec import Struct

from smithereens.core.geometry import closest_pass
from smithereens.core.trig import unit
from smithereens.games.tanks.rules.table import BUMPER, CORK, PIPE, WOOD, Table

MUZZLE = 0.7
"""How far from its tank's centre a shell starts."""
FREE_TURNS = 8
"""How many bumpers and pipes one shell can take. It dies at the next, or it might fly for ever."""
_NEVER = 1e9
# A rebound starts this far short of the wall, so that it starts in an open cell.
_SKIN = 1e-7


class Leg(Struct, frozen=True, gc=False, array_like=True):
    """A straight stretch of flight, from a point along a unit direction to a wall."""

    x: float
    y: float
    dx: float
    dy: float
    length: float
    upright: bool
    """Whether the wall that the leg ends on runs up and down the table."""
    cell: int = 0
    """The wall that the leg ends on, as an index into the table's cells."""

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
                return Leg(x, y, dx, dy, to_x, True, index)
            to_x += gap_x
        else:
            index += step_y
            if cells[index] >= WOOD:
                return Leg(x, y, dx, dy, to_y, False, index)
            to_y += gap_y


def fly(
    table: Table, x: float, y: float, dx: float, dy: float, bounces: int, free_turns: int = FREE_TURNS
) -> list[Leg]:
    """The legs of a flight that mirrors off `bounces` walls and dies on the next, or on a keg.

    A bumper mirrors it for nothing, and a pipe moves it to its other end, flying the same way.
    """
    legs = []
    while True:
        legs.append(leg := cast(table, x, y, dx, dy))
        wall = table.cells[leg.cell]
        if wall <= CORK and bounces:
            bounces -= 1
        elif wall in (BUMPER, PIPE) and free_turns:
            free_turns -= 1
        else:
            return legs
        if wall == PIPE:
            x, y = _out_of_pipe(table, leg)
            continue
        if leg.length > _SKIN:
            x, y = leg.point(leg.length - _SKIN)
        dx, dy = (-dx, dy) if leg.upright else (dx, -dy)


def _out_of_pipe(table: Table, leg: Leg) -> tuple[float, float]:
    """The point just inside the far end of a pipe that answers to where a leg met the near end."""
    x, y = leg.point(leg.length)
    near_x, near_y = table.centre(leg.cell)
    far_x, far_y = table.centre(table.pipes[leg.cell])
    inside = 0.5 - _SKIN
    return far_x + max(-inside, min(inside, x - near_x)), far_y + max(-inside, min(inside, y - near_y))


def shot_path(table: Table, x: float, y: float, angle: int, bounces: int) -> list[Leg]:
    """The flight of a shell fired by a tank at (x, y). One whose barrel is in a wall goes no further."""
    dx, dy = unit(angle)
    legs = fly(table, x, y, dx, dy, bounces)
    return legs if legs[0].length > MUZZLE or table.cells[legs[0].cell] == PIPE else legs[:1]
