"""Choosing a mission, from the campaign or from the player's own levels, and who plays it."""

from functools import partial

from smithereens.core.errors import printable
from smithereens.core.game import Level
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.level import (
    BRIEFINGS,
    LEVEL_FORMAT,
    MISSIONS,
    Layout,
    layout_of,
    mission_number,
)
from smithereens.games.tanks.rules.settings import DIFFICULTIES, Difficulty
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.session import CAMPAIGN
from smithereens.games.tanks.view.badges import draw_badge, draw_map
from smithereens.kit.level_select import LevelMenu, LevelSelect, OwnLevelSelect
from smithereens.kit.seats import Seats
from smithereens.kit.session_rules import SINGLE
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import Cell, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, TEXT
from smithereens.ui.widgets import Choice, MenuItem, titled


class _MissionMenu(LevelMenu):
    """What both menus have: the difficulty, two seats, and a look at the table."""

    seats: Seats

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.seats = Seats(context, count=2, fewest=1, bots={ADVISOR: "The advisor"})
        self._difficulty = context.profile.open(PROGRESS).value.difficulty

    def options(self) -> list[Cell]:
        return [
            lambda rect: Choice(
                rect, "Enemies", titled(DIFFICULTIES), self._difficulty, self._choose_difficulty
            ),
            partial(self.seats.choice, 0, "Player 1"),
            partial(self.seats.choice, 1, "Player 2 (a gamepad joins by a button)"),
        ]

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def start(self, level: Level) -> None:
        context = self.context
        seats = self.seats
        if len(seats.players) > len(layout_of(level).starts):
            context.notify("This level has no start for player 2.", 3)
            return
        run = MissionRun(context.fresh_seed(), seats.players, level, self._difficulty)
        BattleScreen.start(
            context, CAMPAIGN if level.is_built_in else SINGLE, run, seats.devices, replacing=self
        )

    def _draw_table(self, pen: Pen, layout: Layout, words: str) -> None:
        draw_map(pen, layout, self.picture_area)
        kinds = list(dict.fromkeys(kind for kind, _, _ in layout.enemies))
        for number, kind in enumerate(reversed(kinds)):
            draw_badge(pen, kind, self.name_row.right - 12 - 27 * number, self.name_row.cy, 0.75)
        self.draw_name(pen, layout.name, words, spare=8 + 27 * len(kinds))


class MissionSelect(_MissionMenu, LevelSelect):
    """Any mission that has been reached starts a new run."""

    heading = "Missions"
    levels = MISSIONS
    progress_format = PROGRESS

    def how_to_open(self, level: str) -> str:
        return f"Clear mission {MISSIONS.index(level)} first"

    def draw_preview(self, pen: Pen, level: str) -> None:
        self._draw_table(pen, layout_of(Level(level)), BRIEFINGS[level])

    def draw_details(self, pen: Pen, level: str) -> None:
        progress = self.context.profile.open(PROGRESS).value
        caption, *rows = split_rows(self.details_area, 22, *[25] * 5)
        pen.caption("High scores", caption.x, caption.cy, ACCENT)
        if best_ticks := progress.record(level).ticks:
            pen.caption(f"Best time {clock_text(best_ticks)}", caption.right, caption.cy, TEXT, "right")
        for score, row in zip(progress.scores, rows, strict=False):
            reached = f"to mission {mission_number(Level(score.mission))}, {score.difficulty}"
            pen.text(f"{score.score:,}", row.x + 86, row.cy, 17, align="right", fit=86)
            pen.text(reached, row.x + 102, row.cy, 16, MUTED, "body")
        if not progress.scores:
            pen.text("None yet.", rows[0].x, rows[0].cy, 16, MUTED, "body")
        self.draw_remark(pen, "A mission starts a new run with three tanks.")


class OwnTableSelect(_MissionMenu, OwnLevelSelect[Layout]):
    level_format = LEVEL_FORMAT

    def item(self, level: Level, built: Layout) -> MenuItem:
        if built.is_arena:
            return MenuItem(built.name, self.opens(VersusMenu, [level]), "duel", "Arena")
        return MenuItem(built.name, partial(self.start, level), "flag", "Mission")

    def draw_own_preview(self, pen: Pen, level: Level, built: Layout) -> None:
        self._draw_table(pen, built, printable(level.id))
