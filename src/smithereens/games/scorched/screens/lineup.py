"""Setting up a game: who plays, in which colours and teams, and where."""

from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import PERSON, Level
from smithereens.games.scorched.bots.mind import SKILLS, UNKNOWN
from smithereens.games.scorched.progress import PROGRESS, Lineup
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.campaign import run_for
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.settings import (
    LONGEST_NAME,
    MOST_ROUNDS,
    MOST_TANKS,
    MOST_TEAMS,
    PAINTS,
    Paint,
)
from smithereens.games.scorched.rules.start import usual_name
from smithereens.games.scorched.screens.option_menus import RulesMenu
from smithereens.games.scorched.screens.play import BattleScreen
from smithereens.games.scorched.screens.player_picker import PlayerPicker
from smithereens.games.scorched.session import MODE
from smithereens.games.scorched.view.art import COLORS
from smithereens.games.scorched.view.tanks import draw_body
from smithereens.games.scorched.view.words import team_letter
from smithereens.gfx.camera import Rect
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, scrolled, split_columns, split_rows
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.text_entry import TextEntry
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import Button, Choice, MenuItem, Tile, Widget, titled

_COLUMN_WIDTHS = {"Colour": 126, "Name": 170, "Played by": 130, "Skill": 136, "Team": 96, "": FILL}
_BIOMES = {name: name.title() for name in BIOMES} | {"each": "Each in turn"}
_TURNS = {"auto": "Together from 5", "alternate": "One by one", "together": "Together"}
_ROUNDS = {number: str(number) for number in range(1, MOST_ROUNDS + 1)}


class _Seat(NamedTuple):
    player: str
    name: str
    paint: Paint
    team: int
    skill: int


def start_game(context: Context, level: Level | None = None) -> None:
    """Starts a game with the line-up that was last set up, on its own land or on `level`."""
    setup = context.profile.open(PROGRESS).value.lineup.setup(context.fresh_seed(), level)
    try:
        BattleScreen.start(context, MODE, run_for(setup))
    except BadInput as error:
        context.notify(f"That game cannot start: {error}.", seconds=4)


class LineupMenu(Menu):
    """Every change is saved at once, so the next game starts as this one did."""

    heading = "New game"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._scroll = ScrollList()

    @property
    def _lineup(self) -> Lineup:
        return self.context.profile.open(PROGRESS).value.lineup

    def _save(self, **changes: object) -> None:
        """Saves the whole line-up, so that its lists cannot get out of step with another copy's."""
        self.context.profile.open(PROGRESS).set(lineup=replace(self._lineup, **changes))

    def _save_settings(self, **changes: object) -> None:
        self._save(settings=replace(self._lineup.settings, **changes))

    @property
    def _seats(self) -> list[_Seat]:
        settings = self._lineup.settings
        names = (*settings.names, *[""] * MOST_TANKS)
        teams = (*settings.teams, *[0] * MOST_TANKS)
        skills = (*settings.skills, *[0] * MOST_TANKS)
        return list(map(_Seat, self._lineup.players, names, settings.paints, teams, skills))

    def _save_seats(self, seats: list[_Seat]) -> None:
        players, names, paints, teams, skills = zip(*seats, strict=True)
        settings = replace(self._lineup.settings, names=names, colours=paints, teams=teams, skills=skills)
        self._save(players=players, settings=settings)

    def _change_seat(self, number: int, field: str, value: Any) -> None:
        seats = self._seats
        if number < len(seats):  # Another copy of the program may have removed it.
            seats[number] = seats[number]._replace(**{field: value})
            self._save_seats(seats)

    def _spare_paint(self, after: Paint) -> Paint:
        start = PAINTS.index(after)
        taken = [seat.paint for seat in self._seats]
        return next((paint for paint in PAINTS[start:] + PAINTS[:start] if paint not in taken), after)

    def _add(self) -> None:
        self._save_seats(
            [*self._seats, _Seat(UNKNOWN, name="", paint=self._spare_paint(PAINTS[0]), team=0, skill=0)]
        )
        self.focus = len(self.widgets()) - 1

    def _areas(self) -> tuple[Rect, Rect, Rect]:
        """The places of the columns' captions, of the seats and of the game's choices."""
        captions, rest = split_rows(self.body, 24, FILL, gap=4)
        seats, choices = split_columns(rest, 822, FILL, gap=22)
        return captions._replace(w=seats.w), seats, choices

    def widgets(self) -> list[Widget]:
        context = self.context
        lineup = self._lineup
        seats = self._seats
        _, seats_area, choices = self._areas()
        land, rounds, biome, turns, rules, start = split_rows(
            choices, *[self.row_height(56)] * 6, gap=6 if self.for_fingers else 12
        )
        rules_menu = self.opens(RulesMenu, lambda: self._lineup.settings, self._save_settings)
        widgets: list[Widget] = [
            Button(start.moved(0, 12), "Start", partial(start_game, context), "play", gold=True),
            Choice(land, "Land", titled(LANDSCAPES), lineup.landscape, lambda to: self._save(landscape=to)),
            Choice(
                rounds, "Rounds", _ROUNDS, lineup.settings.rounds, lambda n: self._save_settings(rounds=n)
            ),
            Choice(
                biome, "Country", _BIOMES, lineup.settings.biome, lambda to: self._save_settings(biome=to)
            ),
            Choice(
                turns, "Tanks fire", _TURNS, lineup.settings.turns, lambda to: self._save_settings(turns=to)
            ),
            Button(rules, "Rules", rules_menu, "gear", note="Draft, wind, walls"),
            self.back_button(),
        ]
        rows = [partial(self._seat_widgets, number, seats) for number in range(len(seats))]
        add = [MenuItem("Add a tank", self._add, "bot").button] if len(seats) < MOST_TANKS else []
        return widgets + scrolled(self._scroll, seats_area, [*rows, *add], height=self.row_height(44), gap=6)

    def _seat_widgets(self, number: int, seats: list[_Seat], row: Rect) -> list[Widget]:
        seat = seats[number]
        change = partial(self._change_seat, number)
        called = printable(seat.name) or usual_name(self._lineup.players, number)
        team_label = f"Team {team_letter(seat.team)}" if seat.team else "None"
        name_entry = self.opens(TextEntry, "Name", seat.name or called, partial(change, "name"), LONGEST_NAME)
        picker = self.opens(PlayerPicker, seat.player, partial(change, "player"))
        swatch = partial(_paint_swatch, number, seat.paint)
        paint, name, player, skill, team, remove = _columns(row)
        widgets: list[Widget] = [
            Tile(paint, swatch, lambda: change("paint", self._spare_paint(seat.paint))),
            Button(name, called, name_entry),
            Button(player, seat.player.title(), picker),
            Button(team, team_label, partial(change, "team", (seat.team + 1) % (MOST_TEAMS + 1))),
        ]
        if seat.player != PERSON:
            harder = partial(change, "skill", (seat.skill + 1) % (len(SKILLS) + 1))
            widgets.append(Button(skill, _skill_label(seat), harder))
        if len(seats) > 2:
            widgets.append(
                Button(remove, "Remove", partial(self._save_seats, seats[:number] + seats[number + 1 :]))
            )
        return widgets

    def decorate(self, pen: Pen) -> None:
        for title, cell in zip(_COLUMN_WIDTHS, _columns(self._areas()[0]), strict=True):
            pen.caption(title, cell.x + 16, cell.cy, ACCENT)
        self.draw_hints(pen)


def _skill_label(seat: _Seat) -> str:
    return f"{seat.skill}: {SKILLS[seat.skill].name}" if seat.skill else "Its own"


def _columns(row: Rect) -> list[Rect]:
    return split_columns(row, *_COLUMN_WIDTHS.values(), gap=8)


def _paint_swatch(seat: int, paint: Paint, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    draw_body(pen.layer, rect.x + 30, rect.cy + 13, seat, COLORS[paint], scale=0.9)
    pen.text(paint.title(), rect.x + 58, rect.cy, 18, fit=62)
