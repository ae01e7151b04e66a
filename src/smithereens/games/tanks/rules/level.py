"""Level files: a name, an ASCII map and what the mission asks. docs/tanks-levels.md has the format."""

from collections import defaultdict

from msgspec import Struct

from smithereens.core.errors import printable
from smithereens.core.level_format import LevelFormat
from smithereens.core.maps import TextMap
from smithereens.core.problems import Problems
from smithereens.games.tanks.rules import level_checks
from smithereens.games.tanks.rules.bosses import BOSSES, offset_of
from smithereens.games.tanks.rules.catalogue import ARENAS, MISSIONS, PLACES
from smithereens.games.tanks.rules.goals import Goals, listed
from smithereens.games.tanks.rules.kinds import CONTENT, ENEMY_KINDS, KINDS, WARD
from smithereens.games.tanks.rules.layout import Layout, Point
from smithereens.games.tanks.rules.table import (
    BUMPER,
    CORK,
    FLOOR,
    HEDGE,
    HOLE,
    ICE,
    KEG,
    PIPE,
    SAND,
    WOOD,
    Table,
)

GAME_ID = "tanks"
MAX_SIDE = 64
MAX_NAME = 200
MAX_BRIEFING = 110
PLAYER_MARKS = "1234"
PIPE_MARKS = ("()", "[]", "{}")
FLAG_MARK = "f"
BOSS_MARK = "@"
WARD_MARK = KINDS[WARD].letter
_SURFACES = {"~": ICE, ":": SAND, "%": HEDGE}
_GROUND = {".": FLOOR, "#": WOOD, "x": CORK, "o": HOLE, "*": BUMPER, "!": KEG, **_SURFACES}
_GROUND |= dict.fromkeys("".join(PIPE_MARKS), PIPE)
ENEMY_MARKS = {KINDS[name].letter: name for name in ENEMY_KINDS}
_SYMBOLS = "".join([*_GROUND, *PLAYER_MARKS, *ENEMY_MARKS, FLAG_MARK, WARD_MARK, BOSS_MARK])
_ONE_OF_EACH = {mark: f"player {mark}" for mark in PLAYER_MARKS}
_ONE_OF_EACH |= {mark: f"pipe end {mark}" for mark in "".join(PIPE_MARKS)}
_ONE_OF_EACH |= {WARD_MARK: "music box", BOSS_MARK: "boss"}

Marks = dict[str, list[Point]]
"""The centres of the cells that have each symbol."""


class LevelFile(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    map: str
    briefing: str = ""
    place: str = PLACES[0]
    boss: str | None = None
    hold_out: int | None = None
    """The seconds to stay alive for."""
    rewind: int | None = None
    """The seconds after which a wreck winds itself up again."""
    goals: Goals | None = None


def _build(file: LevelFile, problems: Problems) -> Layout:
    level_checks.check_length("name", file.name, MAX_NAME, problems)
    level_checks.check_length("briefing", file.briefing, MAX_BRIEFING, problems)
    level_checks.check_seconds("hold_out", file.hold_out, problems)
    level_checks.check_seconds("rewind", file.rewind, problems)
    place = problems.one_of(file.place, PLACES, "place", key="place")
    drawing = TextMap(file.map, _SYMBOLS, MAX_SIDE, problems)
    marks = _find_marks(drawing)
    boss = _boss(file.boss, marks, drawing, problems)
    enemies = [(ENEMY_MARKS[mark], x + 0.5, y + 0.5) for x, y, mark in drawing.cells() if mark in ENEMY_MARKS]
    layout = Layout(
        name=printable(file.name.strip() or problems.source),
        briefing=printable(" ".join(file.briefing.split())),
        place=place,
        table=_table(drawing, marks),
        starts=_starts(marks, problems),
        enemies=enemies + _parts(boss),
        boss=boss,
        flags=marks[FLAG_MARK],
        ward=marks[WARD_MARK][0] if marks[WARD_MARK] else None,
        hold_seconds=file.hold_out or 0,
        rewind_seconds=file.rewind or 0,
        goals=listed(file.goals) if file.goals else (),
    )
    level_checks.check(layout, drawing, problems)
    return layout


def _find_marks(drawing: TextMap) -> Marks:
    marks: Marks = defaultdict(list)
    for x, y, symbol in drawing.cells():
        if symbol in _ONE_OF_EACH and marks[symbol]:
            drawing.add_problem(x, y, f"a second {_ONE_OF_EACH[symbol]}")
        elif symbol in _ONE_OF_EACH or symbol == FLAG_MARK:
            marks[symbol].append((x + 0.5, y + 0.5))
    return marks


def _table(drawing: TextMap, marks: Marks) -> Table:
    table = Table.from_rows([[ground_of(row, x) for x in range(len(row))] for row in drawing.rows])
    for pair in PIPE_MARKS:
        ends = [end for mark in pair for end in marks[mark]]
        if len(ends) == 2:
            first, second = (table.index(x, y) for x, y in ends)
            table.pipes |= {first: second, second: first}
        elif ends:
            x, y = ends[0]
            drawing.add_problem(int(x), int(y), f"a pipe with one end; it needs a {pair[0]} and a {pair[1]}")
    return table


def ground_of(row: str, x: int) -> int:
    """The ground of a cell. A tank or a flag stands on the ice, sand or hedge that is on both sides of it."""
    if row[x] in _GROUND:
        return _GROUND[row[x]]
    is_between = 0 < x < len(row) - 1 and row[x - 1] == row[x + 1]
    return _SURFACES.get(row[x - 1], FLOOR) if is_between else FLOOR


def _starts(marks: Marks, problems: Problems) -> list[Point]:
    starts = [start for mark in PLAYER_MARKS for start in marks[mark]]
    for mark in PLAYER_MARKS[: len(starts) or 1]:
        if not marks[mark]:
            problems.add(f"the map has no player {mark}", key="map")
    return starts


def _boss(
    name: str | None, marks: Marks, drawing: TextMap, problems: Problems
) -> tuple[str, float, float] | None:
    places = marks[BOSS_MARK]
    if name is not None and places:
        return problems.one_of(name, BOSSES, "boss", key="boss"), *places[0]
    if name is not None:
        problems.add(f"the boss has no place; put an {BOSS_MARK} on the map", key="boss")
    for x, y in places:
        drawing.add_problem(int(x), int(y), f"which boss? Add `boss =` with one of {', '.join(BOSSES)}")
    return None


def _parts(boss: tuple[str, float, float] | None) -> list[tuple[str, float, float]]:
    if boss is None:
        return []
    name, x, y = boss
    offsets = ((part.kind, *offset_of(part, 0.0)) for part in BOSSES[name].parts)
    return [(kind, x + across, y + down) for kind, across, down in offsets]


LEVEL_FORMAT = LevelFormat(GAME_ID, LevelFile, _build, CONTENT / "levels", MISSIONS + ARENAS)
layout_of = LEVEL_FORMAT.read
