"""The lobby: the host's choices on the left, and the seats and the chat on the right."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from smithereens.app.online.room_session import RoomSession
from smithereens.core.content import read_level
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import AnyGame, Level
from smithereens.gfx.camera import Rect
from smithereens.net import protocol as p
from smithereens.net.arrangement import usual
from smithereens.ui.actions import CANCEL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import ON_OFF, Button, Choice, Tile, Widget

_TEAMS = {0: "No team", 1: "Team A", 2: "Team B", 3: "Team C", 4: "Team D"}
_TIMERS = {seconds: f"{seconds} s" if seconds else "None" for seconds in p.TURN_SECONDS}
_SEAT_HEIGHT, _GAP = 38, 4


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return ON_OFF[value]
    return (
        f"{value:,}"
        if isinstance(value, int)
        else printable(str(value)).replace("_", " ").replace("-", " ").capitalize()
    )


def _choice(rect: Rect, label: str, options: Mapping[Any, str], value: Any, choose: Any) -> Choice[Any]:
    """Whatever the server says is chosen is shown, even if it is not one of this client's options."""
    return Choice(
        rect, label, options if value in options else {value: _worded(value), **options}, value, choose
    )


class LobbyMenu(Menu):
    heading = "Room"
    in_order = True

    def __init__(self, room: RoomSession) -> None:
        super().__init__(room.context)
        self.room, self._client = room, room.client
        self._levels: dict[str, dict[str, Level]] = {}
        self._named: dict[tuple[str, str], str] = {}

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

    def widgets(self) -> list[Widget]:
        page, lobby = self.context.page, self._client.lobby
        leave, chat, copy = Rect(page.x + 36, page.bottom - 76, 620, 52).columns(3, 12)
        out = Button(
            leave, "Close" if self.room.hosted else "Leave", self._client.leave, "power", shortcut=CANCEL
        )
        if lobby is None:
            return [out]
        return [
            self._ready_button(lobby, Rect(page.right - 396, leave.y - 2, 360, 56)),
            *self._choices(lobby, self.room.games[lobby.game]),
            *(
                widget
                for number, row in enumerate(self._seat_rows(lobby))
                for widget in self._seat(lobby, number, row)
            ),
            Button(chat, "Chat", self.room.chat, "page"),
            Button(copy, "Copy address", self._copy, "globe"),
            out,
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

    def _names(self, game: AnyGame, chosen: str) -> dict[str, str]:
        """Only the chosen level is read for its name, since only that one is shown."""
        levels = self._levels_of(game)
        if chosen in levels and (game.id, chosen) not in self._named:
            self._named[game.id, chosen] = printable(game.name_of(levels[chosen]))
        return {name: self._named.get((game.id, name), name) for name in levels}

    def _choices(self, lobby: p.Lobby, game: AnyGame) -> list[Widget]:
        assert game.online
        page, ask, games, levels = self.context.page, self._client.ask, self.room.games, self._levels_of(game)
        now = p.Arrange(
            lobby.game, levels.get(lobby.level, Level(lobby.level)), lobby.settings, lobby.turn_seconds
        )

        def set_option(key: str, value: Any) -> None:
            ask(replace(now, settings=now.settings | {key: value}))

        rows: list[tuple[str, Mapping[Any, str], Any, Any]] = [
            (
                "Game",
                {name: each.title for name, each in games.items()},
                game.id,
                lambda name: ask(usual(games[name])),
            ),
            (
                "Level",
                self._names(game, lobby.level),
                lobby.level,
                lambda name: ask(replace(now, level=levels[name])),
            ),
        ]
        for key, values in game.online.options.items():
            if lobby.level in game.levels and not game.online.applies(now.level, key):
                continue
            options = {value: _worded(value) for value in values}
            rows.append((_worded(key), options, lobby.settings.get(key, values[0]), partial(set_option, key)))
        if game.online.timer:
            rows.append(
                ("Turn timer", _TIMERS, lobby.turn_seconds, lambda s: ask(replace(now, turn_seconds=s)))
            )
        rects = Rect(page.x + 36, page.y + 122, 390, 46).stacked(len(rows), 6)
        return [_choice(rect, *row) for rect, row in zip(rects, rows, strict=True)]

    def _seat_rows(self, lobby: p.Lobby) -> list[Rect]:
        page = self.context.page
        return Rect(page.x + 450, page.y + 122, 794, _SEAT_HEIGHT + 8 * (len(lobby.seats) < 7)).stacked(
            len(lobby.seats), _GAP
        )

    def _seat(self, lobby: p.Lobby, number: int, row: Rect) -> list[Widget]:
        seat, ask, online = lobby.seats[number], self._client.ask, self.room.games[lobby.game].online
        assert online
        mine = seat.person == self.room.me
        sit = partial(ask, p.Sit(None if mine else number)) if mine or seat.person is None else None
        team = (
            row._replace(x=row.right - 170, w=170 * lobby.has_teams)
            if lobby.has_teams
            else row._replace(x=row.right + _GAP, w=0)
        )
        bot = row._replace(x=team.x - 214, w=210)
        name = row._replace(w=(bot.x if seat.person is None else team.x) - _GAP - row.x)
        widgets: list[Widget] = [Tile(name, partial(self._paint_seat, lobby, number), sit)]
        if seat.person is None:
            bots = {"": "Nobody"} | {each: f"{_worded(each)} bot" for each in online.bots}
            widgets.append(
                _choice(bot, "", bots, seat.bot, lambda each: ask(p.Fill(number, each, seat.team)))
            )
        if lobby.has_teams:
            widgets.append(
                _choice(team, "", _TEAMS, seat.team, lambda each: ask(p.Fill(number, seat.bot, each)))
            )
        return widgets

    def _paint_seat(self, lobby: p.Lobby, number: int, pen: Pen, rect: Rect, focus: float) -> None:
        Widget(rect).draw(pen, focus)
        person, y = lobby.person(lobby.seats[number].person), rect.cy
        pen.text(str(number + 1), rect.x + 24, y, 19, ACCENT, align="centre")
        if person is None:
            pen.text("Sit here", rect.x + 48, y, 17, MUTED, "body")
            return
        x = (
            rect.x
            + 58
            + pen.text(printable(person.name), rect.x + 48, y, 19, TEXT if person.here else DIM, fit=190)
        )
        roles = [
            role
            for role, has in (("you", person.id == self.room.me), ("host", person.id == lobby.host))
            if has
        ]
        pen.text(", ".join(roles), x, y, 15, MUTED, "body", fit=70)
        pen.text(
            f"{person.ping} ms" if person.here else "away",
            rect.right - 14,
            y,
            15,
            MUTED,
            "body",
            "right",
            fit=60,
        )
        if person.wins:
            pen.icon("star", rect.right - 124, y, ACCENT, 0.7)
            pen.text(str(person.wins), rect.right - 112, y, 17, fit=32)
        if person.ready:
            pen.icon("check", rect.right - 226, y, ACCENT, 0.8)
            pen.caption("Ready", rect.right - 210, y, ACCENT, fit=70)

    def decorate(self, pen: Pen) -> None:
        page, lobby = self.context.page, self._client.lobby
        if lobby is None:
            pen.text("Connecting…", page.cx, page.cy, 34, align="centre", outline=3)
            return
        width = pen.text(
            str(self.room.address),
            page.right - 36,
            page.y + 48,
            30,
            ACCENT,
            align="right",
            outline=3,
            fit=760,
        )
        pen.caption("Friends join with", page.right - 50 - width, page.y + 50, TEXT, "right")
        if self.room.hosted:
            words = f"Port {self.room.address.port} is open to your local network until you close the room."
            pen.text(words, page.right - 36, page.y + 78, 16, TEXT, "body", "right", outline=2)
        pen.caption("The host chooses", page.x + 42, page.y + 106, ACCENT)
        watching = [printable(each.name) for each in lobby.people if lobby.seat_of(each.id) is None]
        pen.caption(
            "Seats" + (f" · watching: {', '.join(watching)}" if watching else ""),
            page.x + 456,
            page.y + 106,
            ACCENT,
            fit=780,
        )
        top = max((row.bottom for row in self._seat_rows(lobby)), default=page.y + 122) + 10
        self._draw_chat(pen, Rect(page.x + 450, top, 794, page.bottom - 92 - top))

    def _draw_chat(self, pen: Pen, card: Rect) -> None:
        pen.card(card, 14)
        step = pen.line_height(16)
        for number, said in enumerate([*self._client.chat][-int((card.h - 14) / step) :]):
            x, y = card.x + 16, card.y + 7 + (number + 0.5) * step
            if said.name:
                x += pen.text(said.name, x, y, 16, ACCENT, "bold") + 8
            pen.text(said.text, x, y, 16, TEXT if said.name else MUTED, "body", fit=card.right - 16 - x)
