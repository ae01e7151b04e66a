"""Toy Tanks in the level editor."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

from msgspec.structs import replace

from smithereens.core.game import Event, Level, Run, Setup, ticks
from smithereens.core.problems import Problem
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.rules import events as ev
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.catalogue import ARENAS, MISSIONS, PLACES
from smithereens.games.tanks.rules.goals import LIMITS, Goal, Goals, is_a_retry, measured
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS, KINDS
from smithereens.games.tanks.rules.level import (
    BOSS_MARK,
    FLAG_MARK,
    LEVEL_FORMAT,
    MAX_BRIEFING,
    MAX_SIDE,
    PIPE_MARKS,
    PLAYER_MARKS,
    LevelFile,
    layout_of,
)
from smithereens.games.tanks.rules.level_checks import MAX_GOAL, SECONDS
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.screens.editor_palette import SHELVES
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.view.camera import place
from smithereens.games.tanks.view.canvas import TableCanvas, cell_map_of
from smithereens.games.tanks.view.goals import describe_goal
from smithereens.kit.editor.cells import Cell, CellMap, Point
from smithereens.kit.editor.rows import Number, Pick, Section, Text, map_size_rows
from smithereens.kit.editor.sheet import Row
from smithereens.kit.editor.slots import Slot
from smithereens.kit.editor.toolset import Proposal, Tab, Toolset
from smithereens.profile.profile import Profile
from smithereens.ui.widgets import titled

_SMALLEST_SIDE = 4
_ARENA_OPPONENT = "rookie"
_KEG_MARK = "!"
_NO_WALL = re.compile(r"[^#*]")
_ENEMY_MARKS = BOSS_MARK + "".join(KINDS[kind].letter for kind in ENEMY_KINDS)
_GOAL_LABELS = {
    "banks": "Rebound kills",
    "blasts": "Blast kills",
    "parries": "Shells shot down",
    "piped": "Pipe kills",
    "dents": "Most dents",
    "shots": "Most shells",
    "seconds": "Most seconds",
}
_LEEWAY = 1.25
"""How much more time, or how many more shells, a goal allows than the bot took."""


def _blank(name: str, rival: str) -> str:
    rows = ["." * 22] * 13
    rows[6] = f"..1{'.' * 16}{rival}.."
    return f'name = "{name}"\nmap = """\n{CellMap(tuple(rows)).drawing}"""\n'


def _with_cell_map(file: LevelFile, cells: CellMap) -> LevelFile:
    return replace(file, map=cells.drawing, boss=file.boss if cells.find(BOSS_MARK) else None)


def _walled_off(cells: CellMap) -> list[Cell]:
    """The targets that neither player 1 nor a shell can get to. Any pipe is taken to be a way in."""
    floor = CellMap(tuple(_NO_WALL.sub(cells.blank, row) for row in cells.rows))
    reached: set[Cell] = set()
    for start in cells.find(PLAYER_MARKS[0] + "".join(PIPE_MARKS)):
        if start not in reached:
            reached |= floor.flood(start)
    targets = cells.find(FLAG_MARK) or cells.find(_ENEMY_MARKS) or cells.find(PLAYER_MARKS)
    return [cell for cell in targets if cell not in reached]


def _level_rows(level: Slot) -> list[Row]:
    lowest = SECONDS[0]
    highest = SECONDS[-1]
    return [
        Text("Briefing", level["briefing"], MAX_BRIEFING, "A line that is shown as the level starts."),
        Pick("Place", level["place"], titled(PLACES), "It changes the look and the music."),
        *map_size_rows(level.view(cell_map_of, _with_cell_map), range(_SMALLEST_SIDE, MAX_SIDE + 1)),
        Number(
            "Hold out",
            level["hold_out"],
            lowest,
            highest,
            5,
            none="Off",
            usual=30,
            unit=" s",
            about="The mission is won by lasting this long.",
        ),
        Number(
            "Wrecks return",
            level["rewind"],
            lowest,
            highest,
            none="Never",
            usual=10,
            unit=" s",
            about="A wreck winds itself up again after this long.",
        ),
        Section("Star goals", lambda: _goal_rows(level), about="Two goals besides the win, or none."),
    ]


def _goal_rows(level: Slot) -> list[Row]:
    goals = level["goals"].or_else(Goals())
    return [
        Number(
            label,
            goals[measure],
            0 if measure in LIMITS else 1,
            MAX_GOAL,
            none="Off",
            usual=30 if measure == "seconds" else 2,
            about="Switch on two of these, or none.",
        )
        for measure, label in _GOAL_LABELS.items()
    ]


class TableToolset(Toolset[LevelFile]):
    level_format = LEVEL_FORMAT
    play_screen = BattleScreen
    canvas_type = TableCanvas
    shelves = SHELVES
    tabs = (Tab("Level", "sliders", _level_rows),)
    blanks = (("A mission", _blank("My mission", "b")), ("An arena", _blank("My arena", "2")))
    longest_side = MAX_SIDE
    usual_ticks = ticks(30)
    mishap_words = "where a bot's tank was destroyed"

    def reached(self, profile: Profile) -> list[str]:
        return [*filter(profile.open(PROGRESS).value.can_play, MISSIONS), *ARENAS]

    def cell_map(self, file: LevelFile) -> CellMap:
        return cell_map_of(file)

    def with_cell_map(self, file: LevelFile, cells: CellMap) -> LevelFile:
        return _with_cell_map(file, cells)

    def remarks(self, file: LevelFile) -> list[Problem]:
        """A keg's blast goes through a wall, and holding out needs no target."""
        cells = cell_map_of(file)
        walled_off = [] if file.hold_out or cells.find(_KEG_MARK) else _walled_off(cells)
        return [Problem("this is walled off from player 1", spot=cell) for cell in walled_off]

    def setup(self, level: Level, seed: int, player: str) -> Setup:
        layout = layout_of(level)
        opponents = [_ARENA_OPPONENT] * (len(layout.starts) - 1) if layout.is_arena else []
        return Setup(self.game.id, level, seed, (player, *opponents))

    def has_another_life(self, run: Run) -> bool:
        return isinstance(run, MissionRun) and not run.ended

    def mishaps(self, state: Battlefield, events: Sequence[Event]) -> Iterator[Point]:
        return (place(event.x, event.y) for event in events if isinstance(event, ev.Kill) and event.seat == 0)

    def why_lost(self, end: Battlefield) -> str:
        if end.ward and not end.ward.alive:
            return "let the music box be broken"
        return "was destroyed" if end.versus else "ran out of tanks"

    def proposal(self, file: LevelFile, wins: Sequence[Battlefield]) -> Proposal | None:
        """Two goals that one win has met: its rarest feats, and then limits a little looser than it kept."""
        state = min(wins, key=lambda state: (is_a_retry(state), state.tick))
        if state.versus:
            return None
        figures = measured(state)
        goals = {feat: figures[feat] for feat in ("piped", "blasts", "banks") if figures[feat]}
        if not is_a_retry(state):
            limits = ("shots",) if file.hold_out else ("seconds", "shots")
            goals |= {limit: min(MAX_GOAL, ceil(_LEEWAY * figures[limit]) + 1) for limit in limits}
        if figures["parries"]:
            goals["parries"] = figures["parries"]
        chosen = list(goals.items())[:2]
        if len(chosen) < 2:
            return None
        words = ". ".join(describe_goal(Goal(*goal), None) for goal in chosen)
        return Proposal(f"{words}.", replace(file, goals=Goals(**dict(chosen))))


TOOLSET = TableToolset()
