"""Levels: a built-in landscape, or a land that a player has drawn. docs/scorched-levels.md has the format."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.errors import printable, unknown
from smithereens.core.game import Level
from smithereens.core.level_format import LevelFormat
from smithereens.core.maps import TextMap
from smithereens.core.problems import Problems
from smithereens.games.scorched.rules.dirt import Cell
from smithereens.games.scorched.rules.landscape import LANDSCAPES, PAD, ground_under
from smithereens.games.scorched.rules.settings import MOST_TANKS
from smithereens.games.scorched.rules.state import CAVE, DIRT, HEIGHT, SKY, WIDTH, DrawnLand

GAME_ID = "scorched"
HIGHEST = 36
"""The most cells that a land may rise. Any higher, and a tank's name would be under the HUD's cards."""
_NARROWEST = 8
_AIR, _DIRT, _TANK = ".#t"


class LevelFile(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]
    map: str


def _build(file: LevelFile, problems: Problems) -> DrawnLand:
    """The map is magnified until it is as wide as the field, and stands on its floor."""
    drawing = TextMap(file.map, _AIR + _DIRT + _TANK, WIDTH, problems)
    across = len(drawing.rows[0])
    if across < _NARROWEST:
        problems.add(f"the map is {across} wide; it must be {_NARROWEST} or more", key="map")
        problems.raise_if_any()
    _check_height(drawing)
    tank_cells = _tank_cells(drawing, problems)
    problems.raise_if_any()
    upward = [*drawing.rows[::-1], *[_AIR * across] * HEIGHT]
    rows = [upward[_symbol_at(y, across)] for y in range(HEIGHT)]
    columns = [
        bytearray(DIRT if row[_symbol_at(x, across)] == _DIRT else CAVE for row in rows) for x in range(WIDTH)
    ]
    _flood_with_sky(columns)
    places = tuple((min(WIDTH - 2, max(1, x)), ground_under(columns[x], y)) for x, y in tank_cells)
    return DrawnLand(printable(file.name.strip() or problems.source), tuple(map(bytes, columns)), places)


def _symbol_at(cell: int, across: int) -> int:
    """The column or row, of a map `across` symbols wide, that covers one of the field's."""
    return (2 * cell + 1) * across // (2 * WIDTH)


def _check_height(drawing: TextMap) -> None:
    across = len(drawing.rows[0])
    allowed = HIGHEST * across // WIDTH
    for y, row in enumerate(drawing.rows[:-allowed]):
        if filled := row.lstrip(_AIR):
            message = f"too high; a map {across} wide can fill its bottom {allowed} rows"
            drawing.add_problem(across - len(filled), y, message)


def _tank_cells(drawing: TextMap, problems: Problems) -> list[Cell]:
    """The cell of the field at the middle of each tank's symbol, from left to right."""
    across, down = len(drawing.rows[0]), len(drawing.rows)

    def cell(x: int, y: int) -> Cell:
        return (2 * x + 1) * WIDTH // (2 * across), (2 * (down - y) - 1) * WIDTH // (2 * across)

    spots = sorted((x, y) for x, y, symbol in drawing.cells() if symbol == _TANK)
    if len(spots) > MOST_TANKS:
        problems.add(f"{len(spots)} places for tanks; the limit is {MOST_TANKS}", key="map")
    for left, right in pairwise(spots):
        if cell(*right)[0] - cell(*left)[0] <= 2 * PAD:
            drawing.add_problem(*right, f"too near the tank in column {left[0] + 1}; move it to one side")
    return [cell(*spot) for spot in spots]


def _flood_with_sky(columns: list[bytearray]) -> None:
    """Turns to sky all the air that is joined to the top of the field. The rest stays cave."""
    reached = [(0, HEIGHT - 1)]
    while reached:
        x, y = reached.pop()
        if 0 <= x < WIDTH and 0 <= y < HEIGHT and columns[x][y] == CAVE:
            columns[x][y] = SKY
            reached += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


LEVEL_FORMAT = LevelFormat(GAME_ID, LevelFile, _build)


def landscape_of(level: Level) -> str | DrawnLand:
    if not level.is_built_in:
        return LEVEL_FORMAT.read(level)
    if level.id not in LANDSCAPES:
        raise unknown("level", level.id, LANDSCAPES)
    return level.id


def land_name(landscape: str | DrawnLand) -> str:
    return landscape.name if isinstance(landscape, DrawnLand) else landscape.title()
