"""Setting up a versus match."""

from collections.abc import Sequence
from functools import partial

from smithereens.core.errors import BadInput
from smithereens.core.game import Level, Setup
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.level import ARENAS, BRIEFINGS, layout_of
from smithereens.games.tanks.rules.series import Series
from smithereens.games.tanks.screens.battle import BattleScreen
from smithereens.games.tanks.screens.sitting import USUAL_ROUNDS, SeriesSitting
from smithereens.games.tanks.view.badges import draw_map, draw_tank_icon
from smithereens.games.tanks.view.board import PLAYER_COLORS
from smithereens.games.tanks.view.hud import TEAM_NAMES
from smithereens.gfx.camera import Rect
from smithereens.kit.seats import EMPTY, Seats
from smithereens.ui.actions import CONFIRM
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import DIM, MUTED, TEXT
from smithereens.ui.widgets import Button, Choice, Widget

_BOTS = {"veteran": "Veteran bot", "ace": "Ace bot", "rookie": "Rookie bot"}
_GOALS = {1: "One round", 2: "First to 2", 3: "First to 3", 5: "First to 5"}


class VersusMenu(Menu):
    heading = "Versus"
    in_order = True

    def __init__(self, context: Context, levels: Sequence[Level] = tuple(map(Level, ARENAS))) -> None:
        super().__init__(context)
        self._layouts = {level: layout_of(level) for level in levels}
        self._level = levels[0]
        self._seats = Seats(context, len(self._layouts[self._level].starts), 2, _BOTS)
        self._goal = USUAL_ROUNDS
        self._in_teams = False
        self._teams = [0, 1, 0, 1]

    def handle(self, event: Input) -> None:
        if not self._seats.joins(event):
            super().handle(event)

    def _seat_rows(self) -> list[Rect]:
        page = self.context.page
        return Rect(page.x + 96, page.y + 306, 600, 54).stacked(len(self._seats.occupants), 10)

    def widgets(self) -> list[Widget]:
        page = self.context.page
        rows = Rect(page.x + 36, page.y + 100, 660, 54).stacked(3, 10)
        arenas = {level: layout.name for level, layout in self._layouts.items()}
        sides = {False: "All against all", True: "Teams"}
        widgets: list[Widget] = [
            Button(
                Rect(page.x + 720, page.y + 560, 524, 60),
                "Start",
                self._start,
                "play",
                gold=True,
                shortcut=CONFIRM,
            ),
            Choice(rows[0], "Arena", arenas, self._level, partial(setattr, self, "_level")),
            Choice(rows[1], "Match", _GOALS, self._goal, partial(setattr, self, "_goal")),
            Choice(rows[2], "Sides", sides, self._in_teams, partial(setattr, self, "_in_teams")),
        ]
        teams = {number: f"Team {name}" for number, name in enumerate(TEAM_NAMES[:3])}
        for seat, row in enumerate(self._seat_rows()):
            has_team = self._in_teams and self._seats.occupants[seat] != EMPTY
            widgets.append(
                self._seats.choice(seat, row._replace(w=row.w - 190 * has_team), f"Player {seat + 1}")
            )
            if has_team:
                beside = row._replace(x=row.right - 180, w=180)
                widgets.append(
                    Choice(beside, "", teams, self._teams[seat], partial(self._teams.__setitem__, seat))
                )
        return [*widgets, self.back_button()]

    def _start(self) -> None:
        context, seats = self.context, self._seats
        settings = {"teams": [self._teams[seat] + 1 for seat in seats.taken]} if self._in_teams else {}
        setup = Setup(GAME.id, self._level, context.fresh_seed(), seats.players, settings)
        try:
            context.push(
                BattleScreen(context, SeriesSitting(Series.opening(setup, self._goal)), seats.devices)
            )
        except BadInput:
            context.notify("Everyone is on one team. Put somebody on another.", 3)

    def decorate(self, pen: Pen) -> None:
        page, rows = self.context.page, self._seat_rows()
        for seat, row in enumerate(rows):
            taken = self._seats.taken
            draw_tank_icon(
                pen, row.x - 34, row.cy + 2, PLAYER_COLORS[taken.index(seat)] if seat in taken else DIM, 1.3
            )
        pen.text(
            "A gamepad joins by pressing a button.", page.x + 96, page.y + 584, 17, TEXT, "body", outline=2
        )
        panel, layout = Rect(page.x + 720, page.y + 100, 524, 442), self._layouts[self._level]
        pen.card(panel, 20)
        draw_map(pen, layout, Rect(panel.x + 24, panel.y + 24, panel.w - 48, 290))
        pen.text(layout.name, panel.x + 24, panel.y + 346, 25, fit=panel.w - 48)
        about = (
            f"{BRIEFINGS.get(self._level.id, '')} If a round drags on, the lamp narrows: stay in the light."
        )
        pen.paragraph(about, Rect(panel.x + 24, panel.y + 368, panel.w - 48, 60), 16, MUTED)
        self.draw_hints(pen)
