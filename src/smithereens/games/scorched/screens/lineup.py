"""Setting up a game: who plays, in which colours and teams, and where."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, Level
from smithereens.games.scorched.bots.mind import HABITS, UNKNOWN
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.settings import LONGEST_NAME, MOST_TANKS, Paint
from smithereens.games.scorched.rules.start import PAINTS, usual_name
from smithereens.games.scorched.screens.battle import play
from smithereens.games.scorched.screens.option_menus import RulesMenu, titled
from smithereens.games.scorched.screens.records import Lineup, records_of
from smithereens.games.scorched.view.board import COLORS
from smithereens.games.scorched.view.labels import team_letter
from smithereens.games.scorched.view.puppets import draw_body
from smithereens.gfx.camera import Rect
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.text_entry import TextEntry
from smithereens.ui.theme import ACCENT, MUTED
from smithereens.ui.widgets import Button, Choice, Tile, Widget

_TEAMS = 5
_CREWS = {
    PERSON: "Somebody here. People take turns at the same controls.",
    **{
        name: HABITS[name].about
        for name in ("novice", "moron", "shooter", "poolshark", "tosser", "chooser", "spoiler", "cyborg")
    },
    UNKNOWN: "One of the others, drawn in secret each round.",
}
_COLUMNS = {
    "Colour": (0, 150),
    "Name": (158, 230),
    "Played by": (396, 170),
    "Team": (574, 110),
    "": (692, 108),
}


class _Seat(NamedTuple):
    player: str
    name: str
    paint: Paint
    team: int


def start_game(context: Context, lineup: Lineup, level: Level | None = None) -> None:
    try:
        context.push(play(context, lineup.setup(context.fresh_seed(), level)))
    except BadInput as error:
        context.notify(f"That game cannot start: {error}.", 4)


class LineupMenu(Menu):
    """Every change is kept at once, so the next game starts as this one did."""

    heading = "New game"

    @property
    def _lineup(self) -> Lineup:
        return records_of(self.context.profile).value.lineup

    def _keep(self, **changes: object) -> None:
        records_of(self.context.profile).update(
            lambda old: replace(old, lineup=replace(old.lineup, **changes))
        )

    @property
    def _seats(self) -> list[_Seat]:
        settings = self._lineup.settings
        paints = (*settings.colours, *(paint for paint in PAINTS if paint not in settings.colours))
        names, teams = (*settings.names, *[""] * MOST_TANKS), (*settings.teams, *[0] * MOST_TANKS)
        return list(map(_Seat, self._lineup.players, names, paints, teams))

    def _reseat(self, seats: list[_Seat]) -> None:
        players, names, paints, teams = zip(*seats, strict=True)
        self._keep(
            players=players, settings=replace(self._lineup.settings, names=names, colours=paints, teams=teams)
        )

    def _change(self, seat: int, field: str, value: Any) -> None:
        seats = self._seats
        seats[seat] = seats[seat]._replace(**{field: value})
        self._reseat(seats)

    def _spare_paint(self, after: Paint) -> Paint:
        start, taken = PAINTS.index(after), [seat.paint for seat in self._seats]
        return next((paint for paint in PAINTS[start:] + PAINTS[:start] if paint not in taken), after)

    def _add(self) -> None:
        self._reseat([*self._seats, _Seat(UNKNOWN, "", self._spare_paint(PAINTS[0]), 0)])
        self.focus = len(self.widgets()) - 1

    def widgets(self) -> list[Widget]:
        context, page, lineup, seats = self.context, self.context.page, self._lineup, self._seats
        land, rounds, rules, start = Rect(page.x + 880, page.y + 128, 364, 56).stacked(4, 12)
        counts = {n: str(n) for n in range(1, 21)}
        lands = titled((*LANDSCAPES, lineup.landscape))
        widgets: list[Widget] = [
            Button(start.moved(0, 12), "Start", lambda: start_game(context, lineup), "play", gold=True),
            Choice(land, "Land", lands, lineup.landscape, lambda name: self._keep(landscape=name)),
            Choice(
                rounds,
                "Rounds",
                counts,
                lineup.settings.rounds,
                lambda n: self._keep(settings=replace(lineup.settings, rounds=n)),
            ),
            Button(
                rules,
                "Rules",
                lambda: context.push(
                    RulesMenu(context, lineup.settings, lambda new: self._keep(settings=new))
                ),
                "gear",
                note="Wind, walls, cash",
            ),
            self.back_button(),
        ]
        rows = Rect(page.x + 36, page.y + 128, 800, 44).stacked(MOST_TANKS, 6)
        for number, row in enumerate(rows[: len(seats)]):
            widgets += self._row(number, seats, row)
        if len(seats) < MOST_TANKS:
            widgets.append(Button(rows[len(seats)], "Add a tank", self._add, "bot"))
        return widgets

    def _row(self, number: int, seats: list[_Seat], row: Rect) -> list[Widget]:
        context, seat, change = self.context, seats[number], partial(self._change, number)
        paint, name, crew, team, remove = (Rect(row.x + x, row.y, w, row.h) for x, w in _COLUMNS.values())
        called = seat.name or usual_name(self._lineup.players, number)
        widgets: list[Widget] = [
            Tile(
                paint,
                partial(_paint_swatch, number, seat.paint),
                lambda: change("paint", self._spare_paint(seat.paint)),
            ),
            Button(
                name,
                called,
                lambda: context.push(
                    TextEntry(context, "Name", called, partial(change, "name"), LONGEST_NAME)
                ),
            ),
            Button(
                crew,
                seat.player.title(),
                lambda: context.push(CrewMenu(context, seat.player, partial(change, "player"))),
            ),
            Button(
                team,
                f"Team {team_letter(seat.team)}" if seat.team else "None",
                lambda: change("team", (seat.team + 1) % (_TEAMS + 1)),
            ),
        ]
        if len(seats) > 2:
            widgets.append(
                Button(remove, "Remove", lambda: self._reseat(seats[:number] + seats[number + 1 :]))
            )
        return widgets

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        for title, (x, _) in _COLUMNS.items():
            pen.caption(title, page.x + 52 + x, page.y + 112, ACCENT)
        self.draw_hints(pen)


def _paint_swatch(seat: int, paint: Paint, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    draw_body(pen.layer, rect.x + 34, rect.cy + 13, seat, COLORS[paint], scale=0.9)
    pen.text(paint.title(), rect.x + 66, rect.cy, 18, fit=76)


class CrewMenu(Menu):
    heading = "Who plays this tank?"

    def __init__(self, context: Context, now: str, choose: Callable[[str], object]) -> None:
        super().__init__(context)
        self._choose = choose
        self.focus = list(_CREWS).index(now) if now in _CREWS else 0

    def _pick(self, player: str) -> None:
        self.context.close(self)
        self._choose(player)

    def widgets(self) -> list[Widget]:
        page = self.context.page
        cells = Rect(page.x + 90, page.y + 120, 1100, 480).grid(2, 5, 12)
        tiles = (
            Tile(cell, partial(_paint_crew, name), partial(self._pick, name))
            for name, cell in zip(_CREWS, cells, strict=True)
        )
        return [*tiles, self.back_button()]

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen)


def _paint_crew(player: str, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    pen.icon("pad" if player == PERSON else "bot", rect.x + 34, rect.cy, ACCENT, 1.3)
    pen.text(player.title(), rect.x + 68, rect.y + 28, 23)
    pen.text(_CREWS[player], rect.x + 68, rect.y + 58, 17, MUTED, "body", fit=rect.w - 82)
