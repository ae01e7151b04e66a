"""The lobby: the host's choices on the left, and the seats and the chat on the right."""

from collections.abc import Callable
from functools import partial

from smithereens.app.online.host_choices import HostChoices, choice_cell, worded
from smithereens.app.online.invite import InviteMenu
from smithereens.app.online.people import PeopleMenu
from smithereens.app.online.room_session import RoomSession
from smithereens.core.errors import printable
from smithereens.gfx.camera import Rect
from smithereens.net import protocol as p
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL, CHAT, HAND_OVER, Action
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import Button, Tile, Widget

_TEAMS = {0: "No team", 1: "Team A", 2: "Team B", 3: "Team C", 4: "Team D"}
_GAP = 4
_MOST_SEATS_FOR_FINGERS = 5
_MOST_WATCHERS_NAMED = 3


class LobbyMenu(Menu):
    heading = "Room"
    in_order = True

    def __init__(self, room: RoomSession) -> None:
        super().__init__(room.context)
        self.room = room
        self._client = room.client
        self._host_choices = HostChoices(room)
        self._choices_scroll = ScrollList()
        self._seats_scroll = ScrollList()

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {CHAT: self.room.chat, HAND_OVER: self.room.list_phrases}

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
            self.room.ask_to_leave()
        self.focus = last

    def _areas(self) -> list[Rect]:
        """The places of the host's choices, and of the seats with the chat under them."""
        return layout.split_columns(layout.inset(self.body, top=22, bottom=-4), 390, FILL, gap=24)

    def widgets(self) -> list[Widget]:
        lobby = self._client.lobby
        widths = 170, 140, 150, 150, FILL, 330
        leave, chat, people, invite, _, ready = layout.split_columns(self.footer, *widths, gap=10)
        label = "Close" if self.room.hosted else "Leave"
        leave_button = Button(leave, label, self.room.ask_to_leave, "power", shortcut=CANCEL)
        if lobby is None:
            return [leave_button]
        widgets: list[Widget] = [self._ready_button(lobby, layout.aligned(ready, FILL, self.row_height(56)))]
        choices = self._host_choices.cells(lobby)
        area = self._areas()[0]
        height = self.row_height(min(46, area.h / len(choices) - 6))
        widgets += layout.scrolled(self._choices_scroll, area, choices, height=height, gap=6)
        seats = [partial(self._seat_widgets, lobby, number) for number in range(len(lobby.seats))]
        widgets += layout.scrolled(
            self._seats_scroll, self._seats_area(lobby), seats, height=self._seat_height(lobby), gap=_GAP
        )
        return [
            *widgets,
            Button(chat, "Chat", self.room.chat, "page"),
            Button(people, "People", self.opens(PeopleMenu, self._client), "eye"),
            Button(invite, "Invite", self.opens(InviteMenu, self.room), "globe"),
            leave_button,
        ]

    def _ready_button(self, lobby: p.Lobby, rect: Rect) -> Button:
        me = lobby.person(self._client.person)
        if me is None or lobby.seat_of(me.id) is None:
            return Button(
                rect, "You are watching", partial(self.context.notify, "Choose a seat to play."), "eye"
            )
        label = "Rematch" if self.room.screen else "Ready"
        if me.ready:
            label = "Waiting for the rest"
        elif lobby.next_match_in is not None:
            label = f"Next match in {lobby.next_match_in}"
        toggle = partial(self._client.ask, p.Ready(not me.ready, lobby.revision))
        return Button(rect, label, toggle, "check" if me.ready else "play", gold=True)

    def _seat_height(self, lobby: p.Lobby) -> float:
        return self.row_height(46 if len(lobby.seats) < 7 else 38)

    def _seats_area(self, lobby: p.Lobby) -> Rect:
        shown = min(len(lobby.seats), _MOST_SEATS_FOR_FINGERS) if self.for_fingers else len(lobby.seats)
        return self._areas()[1]._replace(h=shown * (self._seat_height(lobby) + _GAP) - _GAP)

    def _seat_widgets(self, lobby: p.Lobby, number: int, row: Rect) -> list[Widget]:
        """The seat itself, the bot that fills it if nobody sits there, and its team if there are teams."""
        online = self.room.games[lobby.game].online
        assert online
        seat = lobby.seats[number]
        ask = self._client.ask
        mine = seat.person == self._client.person
        sit = partial(ask, p.Sit(None if mine else number)) if mine or seat.person is None else None
        cells: list[Cell] = [partial(Tile, paint=partial(self._paint_seat, lobby, number), act=sit)]
        widths: list[layout.Size] = [FILL]
        if seat.person is None:
            bots = {"": "Nobody"} | {bot: f"{worded(bot)} bot" for bot in online.bots}
            cells.append(choice_cell("", bots, seat.bot, lambda bot: ask(p.Fill(number, bot, seat.team))))
            widths.append(210)
        if lobby.has_teams:
            cells.append(choice_cell("", _TEAMS, seat.team, lambda team: ask(p.Fill(number, seat.bot, team))))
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
        width = pen.text(printable(person.name), name.x, y, 19, TEXT if person.here else DIM, fit=name.w - 80)
        roles = [
            role for role, who in (("you", self._client.person), ("host", lobby.host)) if who == person.id
        ]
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
        named = ", ".join(watching) if len(watching) <= _MOST_WATCHERS_NAMED else f"{len(watching)} people"
        caption = f"Seats · watching: {named}" if watching else "Seats"
        pen.caption("The host chooses", choices.x + 6, choices.y - 16, ACCENT)
        pen.caption(caption, seats.x + 6, seats.y - 16, ACCENT, fit=seats.w - 14)
        self._draw_chat(pen, layout.inset(seats, top=self._seats_area(lobby).h + 10))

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
