"""What the two menus of missions share: who plays, how hard, and a look at the table."""

from functools import partial

from smithereens.core.game import Level
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.campaign import Run
from smithereens.games.tanks.rules.level import Layout
from smithereens.games.tanks.rules.start import DIFFICULTIES, Difficulty
from smithereens.games.tanks.screens.battle import BattleScreen
from smithereens.games.tanks.screens.records import records_of
from smithereens.games.tanks.screens.sitting import RunSitting
from smithereens.games.tanks.view.badges import draw_badge, draw_map
from smithereens.gfx.camera import Rect
from smithereens.kit.level_select import LevelsMenu
from smithereens.kit.seats import Seats
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input
from smithereens.ui.pen import Pen
from smithereens.ui.theme import MUTED
from smithereens.ui.widgets import Choice, Widget


class CrewMenu(LevelsMenu):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._seats = Seats(context, 2, 1, {ADVISOR: "The advisor"})
        self._difficulty = records_of(context.profile).value.difficulty

    def handle(self, event: Input) -> None:
        if not self._seats.joins(event):
            super().handle(event)

    def options(self) -> list[Widget]:
        rows = self.option_rows
        skills: dict[Difficulty, str] = {skill: skill.title() for skill in DIFFICULTIES}
        return [
            Choice(rows[0], "Enemies", skills, self._difficulty, partial(setattr, self, "_difficulty")),
            self._seats.choice(0, rows[1], "Player 1"),
            self._seats.choice(1, rows[2], "Player 2 (a gamepad joins by a button)"),
        ]

    def start(self, mission: int = 1, own_level: Level | None = None, starts: int = 2) -> None:
        context, seats = self.context, self._seats
        if len(seats.players) > starts:
            context.notify("This level has no start for player 2.", 3)
            return
        run = Run(context.fresh_seed(), seats.players, self._difficulty, mission, own_level=own_level)
        sitting = RunSitting(run, "single" if own_level else "campaign")
        context.replace(self, BattleScreen(context, sitting, seats.devices))

    def draw_preview(self, pen: Pen, layout: Layout, words: str) -> None:
        panel = self.panel
        draw_map(pen, layout, Rect(panel.x + 24, panel.y + 22, panel.w - 48, 236))
        kinds = list(dict.fromkeys(kind for kind, _, _ in layout.enemies))
        for number, kind in enumerate(reversed(kinds)):
            draw_badge(pen, kind, panel.right - 36 - 27 * number, panel.y + 288, 0.75)
        pen.text(layout.name, panel.x + 24, panel.y + 288, 25, fit=panel.w - 56 - 27 * len(kinds))
        pen.paragraph(words, Rect(panel.x + 24, panel.y + 308, panel.w - 48, 46), 16, MUTED)
