"""The land as a bitmap: looking at it, digging it, heaping it and letting it fall."""

from collections.abc import Iterable, Iterator
from math import floor

from smithereens.core.geometry import length
from smithereens.core.trig import DEGREE, unit
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH, Point, Tank, Yard, heading

AIR, GRASS, SNOW, SOIL, CLAY, ROCK, MAGMA, HEAPED = range(8)
Cell = tuple[int, int]
_AIR = bytes([AIR])


def solid(dirt: bytes, column: int, row: int) -> bool:
    """Whether a cell is solid. Under the field is bedrock, and beside it and over it is air."""
    return row < 0 or (row < HEIGHT and 0 <= column < WIDTH and dirt[column * HEIGHT + row] != AIR)


def top(dirt: bytes, column: int) -> int:
    """The row above a column's highest dirt."""
    return len(dirt[column * HEIGHT : (column + 1) * HEIGHT].rstrip(_AIR))


def footing(dirt: bytes, x: int, y: int) -> int:
    """The row on which a hull let go at (x, y) comes to rest."""
    return max(len(dirt[c * HEIGHT : c * HEIGHT + min(y, HEIGHT)].rstrip(_AIR)) for c in (x - 1, x, x + 1))


def buried(dirt: bytes, tank: Tank) -> bool:
    return solid(dirt, tank.x, tank.y + 2)


def stands_on(dirt: bytes, tank: Tank, material: int) -> bool:
    return tank.y > 0 and any(
        dirt[(tank.x + aside) * HEIGHT + tank.y - 1] == material for aside in (-1, 0, 1)
    )


def circle(x: float, y: float, radius: float) -> Iterator[Cell]:
    """The cells of the field whose middles lie within a circle."""
    rows = range(max(0, floor(y - radius)), min(HEIGHT, floor(y + radius) + 1))
    for column in range(max(0, floor(x - radius)), min(WIDTH, floor(x + radius) + 1)):
        dx = column + 0.5 - x
        room = radius * radius - dx * dx
        yield from ((column, row) for row in rows if (row + 0.5 - y) * (row + 0.5 - y) <= room)


def wedge(apex: Point, angle: int, spread: int, near: float, far: float) -> Iterator[Cell]:
    """The cells within `spread` degrees of a barrel's line."""
    ux, uy = heading(angle)
    narrowest, _ = unit(spread * DEGREE)
    for column, row in circle(*apex, far):
        dx, dy = column + 0.5 - apex[0], row + 0.5 - apex[1]
        if (out := length(dx, dy)) >= near and dx * ux + dy * uy >= out * narrowest - 1e-9:
            yield column, row


def clear(yard: Yard, cells: Iterable[Cell]) -> None:
    _paint(yard, [cell for cell in cells if cell[1] >= 0 and solid(yard.dirt, *cell)], AIR)


def heap(yard: Yard, cells: Iterable[Cell]) -> None:
    """Fills some cells with dirt. Dirt goes round a hull and never into it."""
    tanks = yard.living
    empty = (cell for cell in cells if cell[1] < HEIGHT and not solid(yard.dirt, *cell))
    _paint(yard, [cell for cell in empty if not any(tank.covers(*cell) for tank in tanks)], HEAPED)


def _paint(yard: Yard, cells: list[Cell], material: int) -> None:
    if cells:
        dirt = bytearray(yard.dirt)
        for column, row in cells:
            dirt[column * HEIGHT + row] = material
        yard.dirt = bytes(dirt)
        disturb(yard, min(cells)[0], max(cells)[0])


def disturb(yard: Yard, first: int, last: int) -> None:
    before = yard.loose_columns or (first, last)
    yard.loose_columns = min(first, before[0]), max(last, before[1])


def _undermined(tank: Tank, first: int, last: int) -> bool:
    return tank.x + 1 >= first and tank.x - 1 <= last


def resting_row(dirt: bytes, first: int, last: int, tank: Tank) -> int:
    """Where a hull will be once a run of columns has fallen.

    Ask before they do: afterwards, what was its roof may lie under where it is now.
    """
    if not _undermined(tank, first, last):
        return footing(dirt, tank.x, tank.y)
    under = (dirt[c * HEIGHT : c * HEIGHT + min(tank.y, HEIGHT)] for c in range(tank.x - 1, tank.x + 2))
    return max(len(cells.replace(_AIR, b"")) for cells in under)


def settled(
    dirt: bytes, first: int, last: int, tanks: list[Tank]
) -> tuple[bytes, list[tuple[int, int, int]]]:
    """The dirt once a run of columns has fallen, and each cell's column, new row and drop.

    What is over a hull comes down with it and stays on top of it, so a buried tank is still buried.
    """
    roofs: dict[int, tuple[int, int]] = {}
    for tank in tanks:
        if _undermined(tank, first, last):
            over_the_hull = resting_row(dirt, first, last, tank) + 2
            roofs |= dict.fromkeys(range(tank.x - 1, tank.x + 2), (tank.y, over_the_hull))
    after = bytearray(dirt)
    falls = []
    for column in range(min([first, *roofs]), max([last, *roofs]) + 1):
        base = column * HEIGHT
        free = 0
        hull, roof = roofs.get(column, (HEIGHT, 0))
        for row in range(top(dirt, column)):
            if material := dirt[base + row]:
                if row > hull:
                    free = max(free, roof)
                if free < row:
                    after[base + row] = AIR
                    after[base + free] = material
                    falls.append((column, free, row - free))
                free += 1
    return bytes(after), falls
