"""Level files: a name and an ASCII map. docs/tanks-levels.md has the format."""

from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.content import load
from smithereens.core.errors import printable
from smithereens.core.game import Level
from smithereens.core.level_format import LevelFormat
from smithereens.core.maps import TextMap
from smithereens.core.problems import Problems
from smithereens.games.tanks.rules.kinds import CONTENT, ENEMY_KINDS, KINDS
from smithereens.games.tanks.rules.table import CORK, FLOOR, HOLE, WOOD, Table

GAME_ID = "tanks"
MAX_SIDE = 64
MAX_ENEMIES = 100
MAX_NAME = 200
PLAYER_MARKS = "1234"
_GROUND = {".": FLOOR, "#": WOOD, "x": CORK, "o": HOLE}
_ENEMY_MARKS = {KINDS[name].letter: name for name in ENEMY_KINDS}
_SYMBOLS = "".join([*_GROUND, *PLAYER_MARKS, *_ENEMY_MARKS])


class _Catalogue(Struct, forbid_unknown_fields=True):
    missions: dict[str, str]
    arenas: dict[str, str]


_CATALOGUE = load(CONTENT / "catalogue.toml", _Catalogue)
MISSIONS = tuple(_CATALOGUE.missions)
ARENAS = tuple(_CATALOGUE.arenas)
BRIEFINGS = _CATALOGUE.missions | _CATALOGUE.arenas


class LevelFile(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    map: str


class Layout(Struct, frozen=True):
    """A level, read and found sound."""

    name: str
    table: Table
    starts: list[tuple[float, float]]
    enemies: list[tuple[str, float, float]]

    @property
    def is_arena(self) -> bool:
        return not self.enemies

    @property
    def fewest_players(self) -> int:
        return 2 if self.is_arena else 1


def _build(file: LevelFile, problems: Problems) -> Layout:
    drawing = TextMap(file.map, _SYMBOLS, MAX_SIDE, problems)
    starts: dict[str, tuple[float, float]] = {}
    enemies = []
    for x, y, symbol in drawing.cells():
        if symbol in starts:
            drawing.add_problem(x, y, f"a second player {symbol}")
        elif symbol in PLAYER_MARKS:
            starts[symbol] = (x + 0.5, y + 0.5)
        elif symbol in _ENEMY_MARKS:
            enemies.append((_ENEMY_MARKS[symbol], x + 0.5, y + 0.5))
    _check_tanks(sorted(starts), len(enemies), problems)
    table = Table.from_rows([[_GROUND.get(symbol, FLOOR) for symbol in row] for row in drawing.rows])
    name = printable(file.name.strip() or problems.source)
    return Layout(name, table, [starts[mark] for mark in sorted(starts)], enemies)


def _check_tanks(players: list[str], enemies: int, problems: Problems) -> None:
    for mark in PLAYER_MARKS[: len(players) or 1]:
        if mark not in players:
            problems.add(f"the map has no player {mark}", key="map")
    if enemies > MAX_ENEMIES:
        problems.add(f"the map has {enemies} enemies; the limit is {MAX_ENEMIES}", key="map")
    if not enemies and len(players) == 1:
        problems.add("nobody to fight; add an enemy, or a player 2 for an arena", key="map")


LEVEL_FORMAT = LevelFormat(GAME_ID, LevelFile, _build, CONTENT / "levels", MISSIONS + ARENAS)
layout_of = LEVEL_FORMAT.read


def mission_number(level: Level) -> int:
    """A level's place in the campaign, counted from 1. Any other level counts as the first."""
    return MISSIONS.index(level.id) + 1 if level.is_built_in and level.id in MISSIONS else 1
