"""Levels: a built-in landscape, or a drawn land, which may be a challenge. See docs/scorched-levels.md."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol, get_args

from smithereens.core.content import read_text
from smithereens.core.errors import printable, unknown
from smithereens.core.game import Level
from smithereens.core.level_format import LevelFormat
from smithereens.core.maps import TextMap
from smithereens.core.problems import Problems
from smithereens.games.scorched.rules import level_file as marks
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.career import CAREER
from smithereens.games.scorched.rules.catalogue import CONTENT
from smithereens.games.scorched.rules.challenge import Challenge
from smithereens.games.scorched.rules.challenge_file import Places, read_challenge
from smithereens.games.scorched.rules.dirt import Cell
from smithereens.games.scorched.rules.landscape import LANDSCAPES, PAD, ground_under
from smithereens.games.scorched.rules.level_file import LevelFile
from smithereens.games.scorched.rules.settings import MOST_TANKS, Wall
from smithereens.games.scorched.rules.state import CAVE, DIRT, HEIGHT, SKY, WIDTH, DrawnLand, FindKind

GAME_ID = "scorched"
HIGHEST = 36
"""The most cells that a land may rise. Any higher, and a tank's name would be under the HUD's cards."""
MOST_FINDS = 24
_NARROWEST = 8
STANDERS = marks.TANK + marks.PLAYER + marks.DUMMY + marks.FIRE + marks.RIVAL
FINDS: dict[str, FindKind] = {marks.CHEST: "chest", marks.CRYSTAL: "crystal", marks.KEG: "keg"}


class Drawing(Protocol):
    """A map's rows of symbols, from the top."""

    @property
    def rows(self) -> Sequence[str]: ...


def _build(file: LevelFile, problems: Problems) -> DrawnLand:
    """The map is magnified until it is as wide as the field, and stands on its floor."""
    drawing = TextMap(file.map, marks.SYMBOLS, WIDTH, problems)
    across = len(drawing.rows[0])
    if across < _NARROWEST:
        problems.add(f"the map is {across} wide; it must be {_NARROWEST} or more", key="map")
        problems.raise_if_any()
    _check_height(drawing)
    standers = _standers(drawing, problems)
    found = [(x, y, symbol) for x, y, symbol in drawing.cells() if symbol in FINDS]
    if len(found) > MOST_FINDS:
        problems.add(f"{len(found)} chests, crystals and kegs; the limit is {MOST_FINDS}", key="map")
    problems.raise_if_any()

    biome = None if file.biome is None else problems.one_of(file.biome, BIOMES, "biome", key="biome")
    walls: tuple[Wall, ...] = get_args(Wall)
    if biome and file.wind and not BIOMES[biome].has_air:
        problems.add(f"there is no wind on the {biome}", key="wind")
    columns = columns_of(drawing)
    places = _places(drawing, standers, columns, water=BIOMES[biome].water if biome else 0)
    finds = tuple((FINDS[symbol], *resting_cell(drawing, columns, x, y)) for x, y, symbol in found)
    return DrawnLand(
        name=printable(file.name.strip() or problems.source),
        columns=tuple(map(bytes, columns)),
        tank_places=tuple(places[marks.TANK]),
        finds=finds,
        briefing=printable(" ".join(file.briefing.split())),
        biome=biome,
        wind=file.wind,
        wall=None if file.walls is None else problems.one_of(file.walls, walls, "kind of wall", key="walls"),
        hour=file.hour,
        challenge=read_challenge(file, places, any(kind != "keg" for kind, _, _ in finds), problems),
    )


def columns_of(drawing: Drawing) -> list[bytearray]:
    """The field's cells. A find that has dirt right over it lies in dirt."""
    across = len(drawing.rows[0])
    upward = []
    over = [False] * across
    for row in drawing.rows:
        over = [symbol == marks.DIRT or (symbol in FINDS and over[x]) for x, symbol in enumerate(row)]
        upward.append(over)
    upward = [*reversed(upward), *[[False] * across] * HEIGHT]
    rows = [upward[_symbol_at(y, across)] for y in range(HEIGHT)]
    sources = [_symbol_at(x, across) for x in range(WIDTH)]
    columns = [bytearray(DIRT if row[source] else CAVE for row in rows) for source in sources]
    _flood_with_sky(columns)
    return columns


def _symbol_at(cell: int, across: int) -> int:
    """The column or row, of a map `across` symbols wide, that covers one of the field's."""
    return (2 * cell + 1) * across // (2 * WIDTH)


def _middle_cell(drawing: Drawing, x: int, y: int) -> Cell:
    """The cell of the field at the middle of a symbol."""
    across, down = len(drawing.rows[0]), len(drawing.rows)
    return (2 * x + 1) * WIDTH // (2 * across), (2 * (down - y) - 1) * WIDTH // (2 * across)


def resting_cell(drawing: Drawing, columns: list[bytearray], x: int, y: int) -> Cell:
    """The cell of the field where the thing that a symbol stands for comes to rest."""
    column, row = _middle_cell(drawing, x, y)
    return column, row if columns[column][row] == DIRT else ground_under(columns[column], row)


def _check_height(drawing: TextMap) -> None:
    across = len(drawing.rows[0])
    allowed = HIGHEST * across // WIDTH
    for y, row in enumerate(drawing.rows[:-allowed]):
        if filled := row.lstrip(marks.AIR):
            message = f"too high; a map {across} wide can fill its bottom {allowed} rows"
            drawing.add_problem(across - len(filled), y, message)


def _standers(drawing: TextMap, problems: Problems) -> list[tuple[int, int, str]]:
    """The symbols that stand for a tank of any kind, from left to right."""
    spots = sorted(spot for spot in drawing.cells() if spot[2] in STANDERS)
    if len(spots) > MOST_TANKS:
        problems.add(f"{len(spots)} places for tanks; the limit is {MOST_TANKS}", key="map")
    for (left_x, left_y, _), (x, y, _) in pairwise(spots):
        if _middle_cell(drawing, x, y)[0] - _middle_cell(drawing, left_x, left_y)[0] <= 2 * PAD:
            drawing.add_problem(x, y, f"too near the tank in column {left_x + 1}; move it to one side")
    return spots


def _places(
    drawing: TextMap, standers: list[tuple[int, int, str]], columns: list[bytearray], water: int
) -> Places:
    places: Places = {symbol: [] for symbol in STANDERS}
    for x, y, symbol in standers:
        column, row = resting_cell(drawing, columns, x, y)
        if row < water:
            drawing.add_problem(x, y, f"this would stand in the water, which fills the bottom {water} cells")
        places[symbol].append((min(WIDTH - 2, max(1, column)), row))
    return places


def _flood_with_sky(columns: list[bytearray]) -> None:
    """Turns to sky all the air that is joined to the top of the field. The rest stays cave."""
    reached = [(0, HEIGHT - 1)]
    while reached:
        x, y = reached.pop()
        if 0 <= x < WIDTH and 0 <= y < HEIGHT and columns[x][y] == CAVE:
            columns[x][y] = SKY
            reached += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


LEVEL_FORMAT = LevelFormat(GAME_ID, LevelFile, _build, CONTENT / "levels", CAREER)


def landscape_of(level: Level) -> str | DrawnLand:
    if level.text is not None or level.id in CAREER:
        return LEVEL_FORMAT.read(level)
    if level.id not in LANDSCAPES:
        raise unknown("level", level.id, [*LANDSCAPES, *CAREER])
    return level.id


def challenge_of(level: Level) -> Challenge | None:
    landscape = landscape_of(level)
    return landscape.challenge if isinstance(landscape, DrawnLand) else None


def firing_range() -> Level:
    return Level("range.toml", read_text(CONTENT / "range.toml"))


def land_name(landscape: str | DrawnLand) -> str:
    return landscape.name if isinstance(landscape, DrawnLand) else landscape.title()
