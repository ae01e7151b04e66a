"""A land that a player has drawn, read from its file."""

from functools import lru_cache
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.content import parse
from smithereens.core.errors import BadInput, printable, unknown
from smithereens.core.game import Level
from smithereens.core.maps import TextMap
from smithereens.games.scorched.rules.landscape import LANDSCAPES, PAD, ground_under
from smithereens.games.scorched.rules.settings import MOST_TANKS
from smithereens.games.scorched.rules.state import CAVE, DIRT, HEIGHT, SKY, WIDTH, Chart

_AIR, _DIRT, _TANK = ".#t"
_NARROWEST = 8
HIGHEST = 36
"""Cells. Above this a tank's name would be under the cards at the top of the screen."""


class _LandFile(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]
    map: str


def landscape_of(level: Level) -> str | Chart:
    if level.text is not None:
        return read_chart(level.text, level.id)
    if level.id not in LANDSCAPES:
        raise unknown("level", level.id, LANDSCAPES)
    return level.id


def land_name(landscape: str | Chart) -> str:
    return landscape.name if isinstance(landscape, Chart) else landscape.title()


@lru_cache(16)
def read_chart(text: str, source: str) -> Chart:
    """The map is magnified until it is as wide as the field, and stands on its floor."""
    file = parse(text, _LandFile, source)
    drawn = TextMap(file.map, _AIR + _DIRT + _TANK, WIDTH, text, source)
    across, down = len(drawn.rows[0]), len(drawn.rows)
    if across < _NARROWEST:
        raise BadInput(f"{source}: the map is {across} wide; it must be {_NARROWEST} or more")
    allowed = HIGHEST * across // WIDTH
    for x, y, symbol in drawn.cells():
        if symbol != _AIR and down - y > allowed:
            raise drawn.fault(x, y, f"too high; a map {across} wide can fill its bottom {allowed} rows")
    upward = [*drawn.rows[::-1], *[_AIR * across] * HEIGHT]
    rows = [upward[_symbol_at(y, across)] for y in range(HEIGHT)]
    columns = [
        bytearray(DIRT if row[_symbol_at(x, across)] == _DIRT else CAVE for row in rows) for x in range(WIDTH)
    ]
    _let_in_the_sky(columns)
    marks = tuple((min(WIDTH - 2, max(1, x)), ground_under(columns[x], y)) for x, y in _marks(drawn, source))
    return Chart(printable(file.name.strip() or source), tuple(map(bytes, columns)), marks)


def _let_in_the_sky(columns: list[bytearray]) -> None:
    reached = [(0, HEIGHT - 1)]
    while reached:
        x, y = reached.pop()
        if 0 <= x < WIDTH and 0 <= y < HEIGHT and columns[x][y] == CAVE:
            columns[x][y] = SKY
            reached += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def _symbol_at(cell: int, across: int) -> int:
    return (2 * cell + 1) * across // (2 * WIDTH)


def _marks(drawn: TextMap, source: str) -> tuple[tuple[int, int], ...]:
    across, down = len(drawn.rows[0]), len(drawn.rows)

    def cell(x: int, y: int) -> tuple[int, int]:
        return (2 * x + 1) * WIDTH // (2 * across), (2 * (down - y) - 1) * WIDTH // (2 * across)

    marks = sorted((x, y) for x, y, symbol in drawn.cells() if symbol == _TANK)
    if len(marks) > MOST_TANKS:
        raise BadInput(f"{source}: {len(marks)} places for tanks; the limit is {MOST_TANKS}")
    for left, right in pairwise(marks):
        if cell(*right)[0] - cell(*left)[0] <= 2 * PAD:
            raise drawn.fault(*right, f"too near the tank in column {left[0] + 1}; move it to one side")
    return tuple(cell(*mark) for mark in marks)
