"""A land that a player has drawn, read from its file."""

from functools import lru_cache
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.content import parse
from smithereens.core.errors import BadInput, printable, unknown
from smithereens.core.game import Level
from smithereens.core.maps import TextMap
from smithereens.games.scorched.rules.landscape import LANDSCAPES, PAD
from smithereens.games.scorched.rules.settings import MOST_TANKS
from smithereens.games.scorched.rules.state import WIDTH, Chart

_AIR, _DIRT, _TANK = ".#t"
HIGHEST = 40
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
    allowed = HIGHEST * across // WIDTH
    for x, y, symbol in drawn.cells():
        if symbol != _AIR and down - y > allowed:
            raise drawn.fault(x, y, f"too high; a map {across} wide can fill its bottom {allowed} rows")
    upward = [*drawn.rows[::-1], *[_AIR * across] * HIGHEST]
    columns = tuple(
        bytes(upward[_symbol_at(row, across)][_symbol_at(column, across)] == _DIRT for row in range(HIGHEST))
        for column in range(WIDTH)
    )
    return Chart(printable(file.name.strip() or source), columns, _marks(drawn, source))


def _symbol_at(cell: int, across: int) -> int:
    return (2 * cell + 1) * across // (2 * WIDTH)


def _marks(drawn: TextMap, source: str) -> tuple[tuple[int, int], ...]:
    across, down = len(drawn.rows[0]), len(drawn.rows)

    def cell(x: int, y: int) -> tuple[int, int]:
        column, row = (2 * x + 1) * WIDTH // (2 * across), (2 * (down - y) - 1) * WIDTH // (2 * across)
        return min(WIDTH - 1 - PAD, max(PAD, column)), row

    marks = sorted((x, y) for x, y, symbol in drawn.cells() if symbol == _TANK)
    if len(marks) > MOST_TANKS:
        raise BadInput(f"{source}: {len(marks)} places for tanks; the limit is {MOST_TANKS}")
    for left, right in pairwise(marks):
        if cell(*right)[0] - cell(*left)[0] <= 2 * PAD:
            raise drawn.fault(*right, f"too near the tank in column {left[0] + 1}; move it to one side")
    return tuple(cell(*mark) for mark in marks)
