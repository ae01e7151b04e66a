"""The editor's sheets on a land, its challenge, its dummies and its rivals."""

from functools import partial
from typing import get_args

from msgspec.structs import replace

from smithereens.games.scorched.rules import level_file as marks
from smithereens.games.scorched.rules.ballistics import STRONGEST_WIND
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, SHIELDS, WARES
from smithereens.games.scorched.rules.challenge import RivalHabit
from smithereens.games.scorched.rules.level_file import DummyEntry, LevelFile
from smithereens.games.scorched.rules.settings import LONGEST_NAME, MOST_SKILL, PAINTS, Wall
from smithereens.games.scorched.rules.state import FULL_HEALTH, WIDTH
from smithereens.games.scorched.screens.editor_map import resampled
from smithereens.games.scorched.view.art import WARE_ART
from smithereens.games.scorched.view.canvas import cell_map_of
from smithereens.kit.editor.cells import Cell
from smithereens.kit.editor.palette import picture_of
from smithereens.kit.editor.rows import Note, Number, Pick, Section, Text, entries, toggle
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.ui.widgets import titled

_LONGEST_BRIEFING = 200
_MOST_SHOTS = 99
_LONGEST_LINE = 40
_MOST_LINES = 8
_UNSET: dict[str | None, str] = {None: "The game decides"}
_SHIELDS = {None: "None"} | {name: WARES[name].name for name in SHIELDS}
GOALS = {
    "par": "Make par",
    "treasure": "Take every prize",
    "unhurt": "Stay unhurt",
    "healthy": "Keep half your health",
    "plain": "Baby Missiles alone",
}
_OCCASIONS = {"fire": "Says as it fires", "hit": "Says when hit", "die": "Says as it dies"}


def land_rows(level: Slot) -> list[Row]:
    detail = level.view(lambda file: cell_map_of(file).width, resampled)
    unset = _UNSET[None]
    return [
        Text("Briefing", level["briefing"], _LONGEST_BRIEFING, "A line that is shown before play."),
        Pick("Biome", level["biome"], _UNSET | titled(BIOMES)),
        Number(
            "Wind", level["wind"], -STRONGEST_WIND, STRONGEST_WIND, none=unset, usual=0, about="To the right."
        ),
        Pick("Walls", level["walls"], _UNSET | titled(get_args(Wall)), "What a shell does at the edge."),
        Number("Hour", level["hour"], 0, 23.5, 0.5, none=unset, usual=12, about="It changes only the sky."),
        Number("Columns", detail, 8, WIDTH, 8, about="More columns make finer cells, for more detail."),
    ]


def challenge_rows(level: Slot) -> list[Row]:
    file: LevelFile = level.get()
    cells = cell_map_of(file)
    if not cells.find(marks.PLAYER):
        return [Note("Put the player's tank on the map to make a trick shot or a duel.")]
    practice = toggle(
        "Practice", level.view(lambda file: file.practice, _with_practice), "All is free, and it never ends."
    )
    if file.practice:
        return [practice]
    has_prizes = cells.find(marks.CHEST + marks.CRYSTAL)
    goals = level["goals"].or_else(("par", "treasure" if has_prizes else "unhurt"))
    return [
        kit_section(level["kit"], "What the player has besides Baby Missiles."),
        Number("Par", level["par"], 1, _MOST_SHOTS, unit=" shots"),
        Number("Most shots", level["shots"], 1, _MOST_SHOTS, none="As usual", usual=(file.par or 1) + 2),
        Pick("Second star", goals[0], GOALS),
        Pick("Third star", goals[1], GOALS),
        practice,
    ]


def _with_practice(file: LevelFile, practice: bool) -> LevelFile:
    return replace(file, practice=practice, par=None if practice else 3, shots=None, goals=None, kit={})


def kit_section(kit: Slot, about: str) -> Row:
    def rows() -> list[Row]:
        return [
            Number(ware.name, kit[item], 1, ware.most, none="None", about=ware.about)
            for item, ware in WARES.items()
            if item != FREE_WEAPON
        ]

    pictures = [picture_of(WARE_ART[item]) for item in kit.get() if item in WARES]
    return Section("Kit", rows, note="" if pictures else "Empty", pictures=pictures, about=about)


def cell_rows(level: Slot, cell: Cell) -> list[Row]:
    """A file lists its rivals, and its dummies, from left to right."""
    file: LevelFile = level.get()
    cells = cell_map_of(file)
    alike = sorted(cells.find(cells[cell]))
    index = alike.index(cell)
    if cells[cell] == marks.RIVAL and index < len(file.rival):
        return _rival_rows(level["rival"][index])
    if cells[cell] == marks.DUMMY:
        dummy = level["dummy"].view(partial(_one_for_each, len(alike)), lambda _, dummies: dummies)[index]
        return [
            Number("Health", dummy["health"], 1, FULL_HEALTH, 5),
            Pick("Shield", dummy["shield"], _SHIELDS),
        ]
    return []


def _one_for_each(count: int, dummies: tuple[DummyEntry, ...]) -> tuple[DummyEntry, ...]:
    return ((dummies or (DummyEntry(),)) * count)[:count]


def _rival_rows(rival: Slot) -> list[Row]:
    return [
        Text("Name", rival["name"], LONGEST_NAME),
        Pick("Habit", rival["habit"], titled(get_args(RivalHabit)), "Which bot drives it."),
        Number("Skill", rival["skill"], 1, MOST_SKILL),
        Number("Health", rival["health"], 1, FULL_HEALTH, 5),
        Pick("Shield", rival["shield"], _SHIELDS),
        Pick("Colour", rival["colour"], titled(PAINTS)),
        toggle("Boss", rival["boss"], "A boss has a crown, a bar and a theme."),
        kit_section(rival["kit"], "What it has besides Baby Missiles."),
        *(Section(label, partial(_line_rows, rival[occasion])) for occasion, label in _OCCASIONS.items()),
    ]


def _line_rows(lines: Slot) -> list[Row]:
    return entries(
        lines,
        lambda number, line: Text(str(number), line, _LONGEST_LINE),
        "Add a line",
        lambda _: "Take that!",
        range(_MOST_LINES + 1),
    )
