"""The desert's rule: sand that has been disturbed slides until no step in it is more than one cell high."""

from collections import deque

from smithereens.games.scorched.rules.dirt import AIR, GRASS, HEAPED, SOIL, top
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH, Tank

_SANDS = (GRASS, SOIL, HEAPED)
_STEEPEST_STEP = 1
_SHOWN_DROP = 2  # How far a grain is seen to fall into its new place.


def slumped(
    dirt: bytes, first: int, last: int, tanks: list[Tank]
) -> tuple[bytes, list[tuple[int, int, int]]]:
    """The dirt once the sand around a run of columns has slid, and each new cell's column, row and drop.

    A hull holds the sand under it in place, and sand that slides onto a hull buries it.
    """
    after = bytearray(dirt)
    roofs = {tank.x + aside: tank.y + 2 for tank in tanks for aside in (-1, 0, 1)}
    before = [max(top(dirt, column), roofs.get(column, 0)) for column in range(WIDTH)]
    heights = list(before)
    unsettled = deque(range(max(0, first - 1), min(WIDTH, last + 2)))
    while unsettled:
        column = unsettled.popleft()
        grain = column * HEIGHT + heights[column] - 1
        lower = min(_neighbours(column), key=heights.__getitem__)
        is_steep = heights[column] - heights[lower] > _STEEPEST_STEP
        if is_steep and roofs.get(column, 0) < heights[column] and after[grain] in _SANDS:
            after[lower * HEIGHT + heights[lower]] = after[grain]
            after[grain] = AIR
            heights[lower] += 1
            left = len(after[column * HEIGHT : grain].rstrip(bytes([AIR])))
            heights[column] = max(left, roofs.get(column, 0))
            unsettled += [column, *_neighbours(column)]
    falls = [
        (column, row, min(_SHOWN_DROP, HEIGHT - 1 - row))
        for column in range(WIDTH)
        for row in range(before[column], heights[column])
    ]
    return bytes(after), falls


def _neighbours(column: int) -> list[int]:
    return [each for each in (column - 1, column + 1) if 0 <= each < WIDTH]
