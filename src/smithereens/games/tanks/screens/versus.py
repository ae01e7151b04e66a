"""Setting up a versus match."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from smithereens.core.game import Level, Setup
from smithereens.core.settings import untyped
from smithereens.games.tanks.rules.campaign import USUAL_ROUNDS, Series
from smithereens.games.tanks.rules.catalogue import ARENAS
from smithereens.games.tanks.rules.level import GAME_ID, layout_of
from smithereens.games.tanks.rules.settings import Settings
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.session import VERSUS
from smithereens.games.tanks.view.art import PLAYER_COLORS
from smithereens.games.tanks.view.badges import draw_map, draw_tank_icon
from smithereens.games.tanks.view.hud import TEAM_NAMES
from smithereens.gfx.camera import Rect
from smithereens.kit.seats import EMPTY, SeatingMenu, Seats
from smithereens.ui.actions import CONFIRM
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell, Row, inset, scrolled, split_columns, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import DIM, MUTED, TEXT
from smithereens.ui.widgets import ON_OFF, Button, Choice, Widget

_BOTS = {"veteran": "Veteran bot", "ace": "Ace bot", "rookie": "Rookie bot"}
_GOALS = {1: "One round"} | {goal: f"First to {goal}" for goal in (2, 3, 5, 7, 10)}
_ROTATIONS = {True: "A new arena", False: "The same arena"}
_SIDES = {False: "All against all", True: "Teams"}
_TEAMS = {number: f"Team {name}" for number, name in enumerate(TEAM_NAMES[:3], 1)}
_ROW_HEIGHT = 50
_GAP = 9
_ICON_WIDTH = 60


class VersusMenu(SeatingMenu):
    heading = "Versus"
    in_order = True
    seats: Seats

    def __init__(self, context: Context, levels: Sequence[Level] = tuple(map(Level, ARENAS))) -> None:
        super().__init__(context)
        self._names = {level: layout_of(level).name for level in levels}
        self._level = levels[0]
        self.seats = Seats(context, len(layout_of(self._level).starts), fewest=2, bots=_BOTS)
        self._goal = USUAL_ROUNDS
        self._can_rotate = len(levels) > 1
        self._rotates = self._can_rotate
        self._has_pickups = False
        self._in_teams = False
        self._teams = [1, 2, 1, 2]
        self._scroll = ScrollList()

    def _areas(self) -> tuple[Rect, Rect, Rect]:
        """The places of the choices and the seats, of the arena's panel and of Start."""
        left, right = split_columns(self.body, 660, FILL, gap=24)
        panel, start = split_rows(right, FILL, self.row_height(60), gap=18)
        return left, panel, start

    def _choices(self) -> list[Cell]:
        def choice(label: str, options: Mapping[Any, str], name: str) -> Cell:
            return lambda rect: Choice(
                rect, label, options, getattr(self, name), partial(setattr, self, name)
            )

        rotations = _ROTATIONS if self._can_rotate else {False: _ROTATIONS[False]}
        return [
            choice("Arena", self._names, "_level"),
            choice("Match", _GOALS, "_goal"),
            choice("Each round", rotations, "_rotates"),
            choice("Pickups", ON_OFF, "_has_pickups"),
            choice("Sides", _SIDES, "_in_teams"),
        ]

    def widgets(self) -> list[Widget]:
        left, _, start = self._areas()
        seats = [partial(self._seat_widgets, seat) for seat in range(len(self.seats.occupants))]
        rows: list[Row] = [*self._choices(), *seats]
        return [
            Button(start, "Start", self._start, "play", gold=True, shortcut=CONFIRM),
            *scrolled(self._scroll, left, rows, height=self.row_height(_ROW_HEIGHT), gap=_GAP),
            self.back_button(),
        ]

    def _seat_widgets(self, seat: int, row: Rect) -> list[Widget]:
        label = f"Player {seat + 1}"
        row = inset(row, left=_ICON_WIDTH)
        if not self._in_teams or self.seats.occupants[seat] == EMPTY:
            return [self.seats.choice(seat, label, row)]
        occupant, team = split_columns(row, FILL, 180, gap=10)
        choose_team = partial(self._teams.__setitem__, seat)
        return [
            self.seats.choice(seat, label, occupant),
            Choice(team, "", _TEAMS, self._teams[seat], choose_team),
        ]

    def _start(self) -> None:
        context = self.context
        seats = self.seats
        teams = tuple(self._teams[seat] for seat in seats.taken) if self._in_teams else ()
        if len(set(teams)) == 1:
            context.notify("Everyone is on one team. Put somebody on another.", 3)
            return
        setup = Setup(
            GAME_ID,
            self._level,
            context.fresh_seed(),
            seats.players,
            untyped(Settings(teams=teams, pickups=self._has_pickups)),
        )
        BattleScreen.start(context, VERSUS, Series.opening(setup, self._goal, self._rotates), seats.devices)

    def _draw_tanks(self, pen: Pen, area: Rect) -> None:
        """Draws each seat's tank beside its row."""
        taken = self.seats.taken
        first = len(self._choices())
        rows = self._scroll.rows(area, first + len(self.seats.occupants), self.row_height(_ROW_HEIGHT), _GAP)
        for seat, row in enumerate(rows[first:]):
            if self._scroll.shows(row):
                color = PLAYER_COLORS[taken.index(seat)] if seat in taken else DIM
                draw_tank_icon(pen, row.x + 26, row.cy + 2, color, 1.3)

    def decorate(self, pen: Pen) -> None:
        left, panel, start = self._areas()
        self._draw_tanks(pen, left)
        pen.text(
            "A gamepad joins by pressing a button.",
            start.right,
            panel.y - 40,
            17,
            TEXT,
            "body",
            "right",
            outline=2,
        )
        picture, name, about = split_rows(panel.grown(-24), 290, 44, FILL, gap=5)
        briefing = layout_of(self._level).briefing
        pen.card(panel, 20)
        draw_map(pen, layout_of(self._level), picture)
        pen.text(self._names[self._level], name.x, name.cy + 5, 25, fit=name.w)
        pen.paragraph(
            f"{briefing} If a round drags on, the lamp narrows: stay in the light.", about, 16, MUTED
        )
        self.draw_hints(pen)
