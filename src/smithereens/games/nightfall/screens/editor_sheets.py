"""The editor's sheets on a stage as a whole, and on its trials."""

from functools import partial
from typing import get_args

from smithereens.games.nightfall.rules import stage_file as limits
from smithereens.games.nightfall.rules.perks import CURSES
from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.rules.stage import Scenery, Weather
from smithereens.games.nightfall.rules.stage_file import TrialTable
from smithereens.games.nightfall.screens.editor_roads import with_cell_map
from smithereens.games.nightfall.view.canvas import cell_map_of
from smithereens.kit.editor.rows import (
    Number,
    Pick,
    Section,
    Text,
    entries,
    map_size_rows,
    membership,
    toggle,
)
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.ui.widgets import titled

_SMALLEST_SIDE = 6
_LONGEST_TRIAL_NAME = 40
_TOWER_NAMES = titled(TOWERS)
_CURSE_NAMES = {name: curse.name for name, curse in CURSES.items()}


def stage_rows(level: Slot) -> list[Row]:
    toughness = "What enemies' health is multiplied by."
    lives = "The lives to be left with for this star."
    return [
        Text("About", level["about"], limits.MAX_ABOUT, "It is shown before the first wave."),
        Pick("Scenery", level["scenery"], titled(get_args(Scenery)), "It changes the look and the music."),
        Pick("Weather", level["weather"], titled(get_args(Weather)), "It changes only the look."),
        *map_size_rows(level.view(cell_map_of, with_cell_map), range(_SMALLEST_SIDE, limits.MAX_SIDE + 1)),
        Number("Gold", level["gold"], 0, limits.MAX_GOLD, 25, about="To start with."),
        Number(
            "First wave", level["toughness"][0], *limits.TOUGHNESS_RANGE, 0.1, unit="× tough", about=toughness
        ),
        Number(
            "Last wave", level["toughness"][1], *limits.TOUGHNESS_RANGE, 0.1, unit="× tough", about=toughness
        ),
        Number(
            "Night falls on wave",
            level["dusk"],
            0,
            limits.MAX_WAVES,
            about="Earlier waves are fought by day.",
        ),
        Section("The night's colour", partial(_ambient_rows, level["ambient"])),
        Number("Second star", level["stars"][0], 2, limits.MAX_LIVES - 1, unit=" lives", about=lives),
        Number("Third star", level["stars"][1], 3, limits.MAX_LIVES, unit=" lives", about=lives),
        Section(
            "Trials", partial(_trials, level["trials"]), about="Ways to play the stage under a handicap."
        ),
    ]


def _ambient_rows(ambient: Slot) -> list[Row]:
    about = "With all three at 0.7 or more, everything counts as lit."
    return [
        Number(name, ambient[n], 0, 1, 0.05, about=about) for n, name in enumerate(("Red", "Green", "Blue"))
    ]


def _trials(trials: Slot) -> list[Row]:
    return entries(
        trials,
        lambda number, trial: Section(trial["name"].get(), partial(_trial_rows, trial)),
        "Add a trial",
        lambda old: TrialTable(f"Trial {len(old) + 1}", lives=1),
        range(limits.MAX_TRIALS + 1),
    )


def _trial_rows(trial: Slot) -> list[Row]:
    return [
        Text("Name", trial["name"], _LONGEST_TRIAL_NAME),
        Number("Lives", trial["lives"], 1, limits.MAX_LIVES, none="As usual"),
        Number("Gold", trial["gold"], 0, limits.MAX_GOLD, 25, none="As usual", usual=150),
        Number("Most towers", trial["most_towers"], 1, limits.MAX_TOWERS, none="Any number", usual=6),
        toggle("Lamplighter", trial["lamplighter"]),
        Section("Towers allowed", partial(membership, trial["towers"].or_else(list(TOWERS)), _TOWER_NAMES)),
        Section("Curses", partial(membership, trial["curses"], _CURSE_NAMES)),
    ]
