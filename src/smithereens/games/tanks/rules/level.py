"""Level files: a name and an ASCII map."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from smithereens.core.content import load, parse, read_text
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Level
from smithereens.core.maps import TextMap
from smithereens.games.tanks.rules.kinds import CONTENT, ENEMY_KINDS, KINDS
from smithereens.games.tanks.rules.table import CORK, FLOOR, HOLE, WOOD, Table

MAX_SIDE = 64
MAX_ENEMIES = 100
MAX_NAME = 200
PLAYER_MARKS = "1234"
_GROUND = {".": FLOOR, "#": WOOD, "x": CORK, "o": HOLE}
_ENEMY_MARKS = {KINDS[name].letter: name for name in ENEMY_KINDS}
_SYMBOLS = "".join([*_GROUND, *PLAYER_MARKS, *_ENEMY_MARKS])


class _LevelFile(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    map: str


class _Catalogue(Struct, forbid_unknown_fields=True):
    missions: dict[str, str]
    arenas: dict[str, str]


_CATALOGUE = load(CONTENT / "catalogue.toml", _Catalogue)
MISSIONS = tuple(_CATALOGUE.missions)
ARENAS = tuple(_CATALOGUE.arenas)
BRIEFINGS = _CATALOGUE.missions | _CATALOGUE.arenas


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


def layout_of(level: Level) -> Layout:
    return _built_in(level.id) if level.text is None else _read(level.text, level.id)


@cache
def _built_in(level_id: str) -> Layout:
    if level_id not in BRIEFINGS:
        raise BadInput(f"unknown level {level_id[:60]!r}; `smithereens list tanks` names them")
    return _read(read_text(CONTENT / "levels" / f"{level_id}.toml"), level_id)


def _read(text: str, source: str) -> Layout:
    file = parse(text, _LevelFile, source)
    drawing = TextMap(file.map, _SYMBOLS, MAX_SIDE, text, source)
    starts: dict[str, tuple[float, float]] = {}
    enemies = []
    for x, y, symbol in drawing.cells():
        if symbol in starts:
            raise drawing.fault(x, y, f"a second player {symbol}")
        if symbol in PLAYER_MARKS:
            starts[symbol] = (x + 0.5, y + 0.5)
        elif symbol in _ENEMY_MARKS:
            enemies.append((_ENEMY_MARKS[symbol], x + 0.5, y + 0.5))
    _check_cast(sorted(starts), len(enemies), source)
    table = Table.from_rows([[_GROUND.get(symbol, FLOOR) for symbol in row] for row in drawing.rows])
    name = printable(file.name.strip() or source)
    return Layout(name, table, [starts[mark] for mark in sorted(starts)], enemies)


def _check_cast(players: list[str], enemies: int, source: str) -> None:
    for mark in PLAYER_MARKS[: len(players) or 1]:
        if mark not in players:
            raise BadInput(f"{source}: the map has no player {mark}")
    if enemies > MAX_ENEMIES:
        raise BadInput(f"{source}: the map has {enemies} enemies; the limit is {MAX_ENEMIES}")
    if not enemies and len(players) == 1:
        raise BadInput(f"{source}: nobody to fight; add an enemy, or a player 2 for an arena")
