"""Everybody in the room, and what the host can do about each."""

from functools import partial

from smithereens.core.errors import printable
from smithereens.gfx.camera import Rect
from smithereens.net import protocol as p
from smithereens.net.client import Client
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.list_menu import ListMenu
from smithereens.ui.menu import Menu
from smithereens.ui.widgets import Button, MenuItem, Widget

_ROWS = p.MOST_PEOPLE // 2


class PeopleMenu(Menu):
    heading = "People"

    def __init__(self, context: Context, client: Client) -> None:
        super().__init__(context)
        self._client = client

    def widgets(self) -> list[Widget]:
        lobby = self._client.lobby
        assert lobby
        widgets = []
        for number, column in enumerate(layout.split_columns(self.body, FILL, FILL, gap=16)):
            people = lobby.people[number * _ROWS :][:_ROWS]
            buttons = [partial(self._button, lobby, person) for person in people]
            widgets += self.column(column, buttons, height=56, gap=8)
        return [*widgets, self.back_button()]

    def _button(self, lobby: p.Lobby, person: p.Person, rect: Rect) -> Button:
        seat = lobby.seat_of(person.id)
        roles = [
            role for role, who in (("you", self._client.person), ("host", lobby.host)) if who == person.id
        ]
        roles.append("watching" if seat is None else f"seat {seat + 1}")
        roles.append(f"{person.ping} ms" if person.here else "away")
        manage = partial(self._manage, lobby, person)
        return Button(
            rect, printable(person.name), manage, "eye" if seat is None else "flag", note=" · ".join(roles)
        )

    def _manage(self, lobby: p.Lobby, person: p.Person) -> None:
        client = self._client
        if client.person != lobby.host:
            self.context.notify("Only the host can move or remove somebody.")
        elif person.id == client.person:
            self.context.notify("That is you.")
        else:
            items = [
                MenuItem("Hand over the room", partial(client.ask, p.Manage(person.id, "hand_over")), "star"),
                MenuItem("Remove from the room", partial(client.ask, p.Manage(person.id, "remove")), "power"),
            ]
            if lobby.seat_of(person.id) is not None:
                items.insert(
                    0, MenuItem("Move to watching", partial(client.ask, p.Manage(person.id, "unseat")), "eye")
                )
            self.context.push(ListMenu(self.context, printable(person.name), len(items), items.__getitem__))
