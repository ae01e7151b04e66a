"""Writing an edited map into a level, with all that has to follow it: rivals, dummies and par."""

from collections.abc import Callable, Sequence
from dataclasses import replace as replace_fields
from typing import TypeVar

from msgspec.structs import replace

from smithereens.games.scorched.rules import level_file as marks
from smithereens.games.scorched.rules.level_file import DummyEntry, LevelFile, RivalEntry
from smithereens.games.scorched.view.canvas import cell_map_of, settled
from smithereens.kit.editor.cells import Cell, CellMap

Entry = TypeVar("Entry")

_USUAL_PAR = 3
_RIVAL_NAMES = ("Rex", "Mabel", "Dot", "Gus", "Vera", "Otto", "Pip", "Ida", "Hal")


def with_cell_map(file: LevelFile, cells: CellMap) -> LevelFile:
    old = cell_map_of(file)
    new = settled(cells)
    if new.find(marks.TANK) and not new.find(marks.PLAYER):
        file = replace(file, par=None, shots=None, goals=None, practice=False, kit={})
    elif new.find(marks.PLAYER) and file.par is None and not file.practice:
        file = replace(file, par=_USUAL_PAR)
    rivals = _following(file.rival, old, new, marks.RIVAL, _new_rival)
    is_one_for_all = len(file.dummy) <= 1 and new.find(marks.DUMMY)
    dummies = file.dummy if is_one_for_all else _following(file.dummy, old, new, marks.DUMMY, _new_dummy)
    return replace(file, map=new.drawing, rival=rivals, dummy=dummies)


def _new_rival(number: int) -> RivalEntry:
    return RivalEntry(_RIVAL_NAMES[number % len(_RIVAL_NAMES)], "tosser", skill=2)


def _new_dummy(number: int) -> DummyEntry:
    return DummyEntry()


def _following(
    entries: Sequence[Entry], old: CellMap, new: CellMap, symbol: str, make: Callable[[int], Entry]
) -> tuple[Entry, ...]:
    """An entry for each symbol, from left to right. One whose column is empty now has moved, or gone."""
    columns = sorted(column for column, _ in new.find(symbol))
    placed = zip(sorted(column for column, _ in old.find(symbol)), entries, strict=False)
    by_column = dict(placed)
    moved = [entry for column, entry in by_column.items() if column not in columns]
    fresh = iter([*moved, *(make(len(entries) + number) for number in range(len(columns)))])
    return tuple(by_column[column] if column in by_column else next(fresh) for column in columns)


def skyline(cells: CellMap, stroke: list[Cell]) -> dict[Cell, str]:
    """Raises or lowers the ground to a stroke. Whatever stood on it still does, and what is deep stays."""
    symbols: dict[Cell, str] = {}
    for column, surface in dict(stroke).items():
        old = "".join(row[column] for row in cells.rows)
        old_surface = (old + marks.DIRT).index(marks.DIRT)
        standing = old[:old_surface].replace(marks.AIR, "")
        above = standing.rjust(surface, marks.AIR)
        new = above.ljust(old_surface, marks.DIRT) + old[max(old_surface, len(above)) :]
        symbols |= {(column, row): symbol for row, symbol in enumerate(new) if symbol != old[row]}
    return symbols


def resampled(file: LevelFile, across: int) -> LevelFile:
    """The level on a map with another number of columns. Its things keep their order."""
    old = cell_map_of(file)
    scale = across / old.width
    height = max(1, round(old.height * scale))

    def ground(column: int, row: int) -> str:
        source = int((column + 0.5) / scale), min(old.height - 1, int((row + 0.5) * old.height / height))
        return marks.DIRT if old[source] == marks.DIRT else marks.AIR

    rows = tuple("".join(ground(column, row) for column in range(across)) for row in range(height))
    things = {
        (int((column + 0.5) * scale), int((row + 0.5) * height / old.height)): old[column, row]
        for column, row in old.find(marks.SYMBOLS.replace(marks.AIR + marks.DIRT, ""))
    }
    return replace(file, map=settled(replace_fields(old, rows=rows).painted(things)).drawing)
