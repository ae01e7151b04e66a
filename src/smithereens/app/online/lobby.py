"""The lobby: the host's choices on the left, and the seats and the chat on the right."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from smithereens.app.online.room_session import RoomSession
from smithereens.core.content import read_level
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import AnyGame, Level
from smithereens.gfx.camera import Rect
from smithereens.net import protocol as p
from smithereens.net.arrangement import usual
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import ON_OFF, Button, Choice, Tile, Widget

T = TypeVar("T")

_TEAMS = {0: "No team", 1: "Team A", 2: "Team B", 3: "Team C", 4: "Team D"}
_TIMERS = {seconds: f"{seconds} s" if seconds else "None" for seconds in p.TURN_SECONDS}
_GAP = 4


def _worded(value: object) -> str:
    """A setting's name or value, as the lobby shows it."""
    if isinstance(value, bool):
        return ON_OFF[value]
    if isinstance(value, int):
        return f"{value:,}"
    return printable(str(value)).replace("_", " ").replace("-", " ").capitalize()


def _choice(label: str, options: Mapping[T, str], value: T, choose: Callable[[T], object]) -> Cell:
    """A choice that shows whatever the server says is chosen, even if it is not one of `options`."""
    shown = options if value in options else {value: _worded(value), **options}
    return lambda rect: Choice(rect, label, shown, value, choose)


class LobbyMenu(Menu):
    heading = "Room"
    in_order = True

    def __init__(self, room: RoomSession) -> None:
        super().__init__(room.context)
        self.room = room
        self._client = room.client
        self._levels: dict[str, dict[str, Level]] = {}
        self._names_read: dict[tuple[str, str], str] = {}

    def poll(self) -> None:
        self.room.poll(self)
        if self._client.ended:
            self.context.close(self)
            self.context.notify(self._client.ended, 6)

    def recover(self, error: Exception) -> bool:
        """A server's snapshot or level may be such as no match could have made."""
        self._client.leave()
        self.context.close(self)
        self.context.notify(
            printable(f"That room's match cannot be played ({error!r:.80}), so you have left."), 8
        )
        return True

    def leave(self) -> None:
        self.room.end()

    def cancel(self) -> None:
        """Backing out of the results one press too many only moves to Leave."""
        last = len(self.widgets()) - 1
        if self.focus == last:
            self._client.leave()
        self.focus = last

    def _areas(self) -> list[Rect]:
        """The places of the host's choices, and of the seats with the chat under them."""
        return layout.split_columns(layout.inset(self.body, top=22, bottom=-4), 390, FILL, gap=24)

    def widgets(self) -> list[Widget]:
        lobby = self._client.lobby
        leave, chat, copy, _, ready = layout.split_columns(self.footer, 199, 199, 199, FILL, 360, gap=12)
        label = "Close" if self.room.hosted else "Leave"
        leave_button = Button(leave, label, self._client.leave, "power", shortcut=CANCEL)
        if lobby is None:
            return [leave_button]
        widgets: list[Widget] = [self._ready_button(lobby, layout.aligned(ready, FILL, 56))]
        widgets += layout.column(self._areas()[0], self._host_choices(lobby), height=46, gap=6)
        for number, row in enumerate(self._seat_rows(lobby)):
            widgets += self._seat_widgets(lobby, number, row)
        return [
            *widgets,
            Button(chat, "Chat", self.room.chat, "page"),
            Button(copy, "Copy address", self._copy, "globe"),
            leave_button,
        ]

    def _copy(self) -> None:
        self.context.platform.copy(str(self.room.address))
        self.context.notify("Copied. Send it to a friend.")

    def _ready_button(self, lobby: p.Lobby, rect: Rect) -> Button:
        me = lobby.person(self.room.me)
        if me is None or lobby.seat_of(me.id) is None:
            return Button(
                rect, "You are watching", partial(self.context.notify, "Choose a seat to play."), "eye"
            )
        label = "Waiting for the rest" if me.ready else "Rematch" if self.room.screen else "Ready"
        toggle = partial(self._client.ask, p.Ready(not me.ready))
        return Button(rect, label, toggle, "check" if me.ready else "play", gold=True)

    def _levels_of(self, game: AnyGame) -> dict[str, Level]:
        """The built-in levels, and those of the player's own that can be played and sent."""
        assert game.online
        if game.id not in self._levels:
            levels = self._levels[game.id] = {name: Level(name) for name in game.levels}
            for path in self.context.profile.own_levels(game.id):
                with suppress(BadInput):
                    level = read_level(path)
                    if len((level.text or "").encode()) < p.CLIENT_MESSAGE_BYTES / 2 and game.online.seats(
                        level
                    ):
                        levels[level.id] = level
        return self._levels[game.id]

    def _level_names(self, game: AnyGame, chosen: str) -> dict[str, str]:
        """The label of each level. Only the chosen one is read for its name, since only it is shown."""
        levels = self._levels_of(game)
        if chosen in levels and (game.id, chosen) not in self._names_read:
            self._names_read[game.id, chosen] = printable(game.name_of(levels[chosen]))
        return {name: self._names_read.get((game.id, name), name) for name in levels}

    def _host_choices(self, lobby: p.Lobby) -> list[Cell]:
        games = self.room.games
        game = games[lobby.game]
        assert game.online
        ask = self._client.ask
        levels = self._levels_of(game)
        level = levels.get(lobby.level, Level(lobby.level))
        now = p.Arrange(lobby.game, level, lobby.settings, lobby.turn_seconds)

        def choose_level(name: str) -> None:
            ask(replace(now, level=levels[name]))

        def choose_setting(key: str, value: bool | int | str) -> None:
            ask(replace(now, settings=now.settings | {key: value}))

        def choose_timer(seconds: int) -> None:
            ask(replace(now, turn_seconds=seconds))

        titles = {name: each.title for name, each in games.items()}
        choices = [
            _choice("Game", titles, game.id, lambda name: ask(usual(games[name]))),
            _choice("Level", self._level_names(game, lobby.level), lobby.level, choose_level),
        ]
        for key, values in game.online.options.items():
            if lobby.level not in game.levels or game.online.applies(level, key):
                options = {value: _worded(value) for value in values}
                chosen = lobby.settings.get(key, values[0])
                choices.append(_choice(_worded(key), options, chosen, partial(choose_setting, key)))
        if game.online.timer:
            choices.append(_choice("Turn timer", _TIMERS, lobby.turn_seconds, choose_timer))
        return choices

    def _seat_rows(self, lobby: p.Lobby) -> list[Rect]:
        height = 46 if len(lobby.seats) < 7 else 38
        return layout.split_rows(self._areas()[1], *[height] * len(lobby.seats), gap=_GAP)

    def _seat_widgets(self, lobby: p.Lobby, number: int, row: Rect) -> list[Widget]:
        """The seat itself, the bot that fills it if nobody sits there, and its team if there are teams."""
        online = self.room.games[lobby.game].online
        assert online
        seat = lobby.seats[number]
        ask = self._client.ask
        mine = seat.person == self.room.me
        sit = partial(ask, p.Sit(None if mine else number)) if mine or seat.person is None else None
        cells: list[Cell] = [partial(Tile, paint=partial(self._paint_seat, lobby, number), act=sit)]
        widths: list[layout.Size] = [FILL]
        if seat.person is None:
            bots = {"": "Nobody"} | {bot: f"{_worded(bot)} bot" for bot in online.bots}
            cells.append(_choice("", bots, seat.bot, lambda bot: ask(p.Fill(number, bot, seat.team))))
            widths.append(210)
        if lobby.has_teams:
            cells.append(_choice("", _TEAMS, seat.team, lambda team: ask(p.Fill(number, seat.bot, team))))
            widths.append(170)
        return layout.row(row, cells, widths=widths, gap=_GAP)

    def _paint_seat(self, lobby: p.Lobby, number: int, pen: Pen, rect: Rect, focus: float) -> None:
        person = lobby.person(lobby.seats[number].person)
        place, name, ready, wins, ping = layout.split_columns(
            layout.inset(rect, right=14), 48, FILL, 102, 58, 60
        )
        y = rect.cy
        Widget(rect).draw(pen, focus)
        pen.text(str(number + 1), place.cx, y, 19, ACCENT, align="centre")
        if person is None:
            pen.text("Sit here", name.x, y, 17, MUTED, "body")
            return
        width = pen.text(printable(person.name), name.x, y, 19, TEXT if person.here else DIM, fit=190)
        roles = [role for role, who in (("you", self.room.me), ("host", lobby.host)) if who == person.id]
        pen.text(", ".join(roles), name.x + width + 10, y, 15, MUTED, "body", fit=70)
        pen.text(
            f"{person.ping} ms" if person.here else "away",
            ping.right,
            y,
            15,
            MUTED,
            "body",
            "right",
            fit=ping.w,
        )
        if person.wins:
            pen.icon("star", wins.x + 8, y, ACCENT, 0.7)
            pen.text(str(person.wins), wins.x + 20, y, 17, fit=32)
        if person.ready:
            pen.icon("check", ready.x + 8, y, ACCENT, 0.8)
            pen.caption("Ready", ready.x + 24, y, ACCENT, fit=70)

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        lobby = self._client.lobby
        if lobby is None:
            pen.text("Connecting…", page.cx, page.cy, 34, align="centre", outline=3)
            return
        self._draw_address(pen)
        choices, seats = self._areas()
        watching = [printable(each.name) for each in lobby.people if lobby.seat_of(each.id) is None]
        caption = f"Seats · watching: {', '.join(watching)}" if watching else "Seats"
        pen.caption("The host chooses", choices.x + 6, choices.y - 16, ACCENT)
        pen.caption(caption, seats.x + 6, seats.y - 16, ACCENT, fit=seats.w - 14)
        seats_end = max((row.bottom for row in self._seat_rows(lobby)), default=seats.y)
        self._draw_chat(pen, layout.inset(seats, top=seats_end + 10 - seats.y))

    def _draw_address(self, pen: Pen) -> None:
        right, top = self.body.right, self.context.page.y
        width = pen.text(
            str(self.room.address), right, top + 48, 30, ACCENT, align="right", outline=3, fit=760
        )
        pen.caption("Friends join with", right - 14 - width, top + 50, TEXT, "right")
        if self.room.hosted:
            words = f"Port {self.room.address.port} is open to your local network until you close the room."
            pen.text(words, right, top + 78, 16, TEXT, "body", "right", outline=2)

    def _draw_chat(self, pen: Pen, card: Rect) -> None:
        pen.card(card, 14)
        step = pen.line_height(16)
        lines_that_fit = int((card.h - 14) / step)
        for number, said in enumerate(list(self._client.chat)[-lines_that_fit:]):
            x, y = card.x + 16, card.y + 7 + (number + 0.5) * step
            if said.name:
                x += pen.text(said.name, x, y, 16, ACCENT, "bold") + 8
            pen.text(said.text, x, y, 16, TEXT if said.name else MUTED, "body", fit=card.right - 16 - x)
