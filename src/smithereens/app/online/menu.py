"""Hosting a room, or joining one."""

from collections.abc import Sequence

from msgspec.structs import replace

from smithereens.app.online.contacts import contacts_of
from smithereens.app.online.lobby import LobbyMenu
from smithereens.app.online.room_session import RoomSession, games_of
from smithereens.core.errors import BadInput, Unavailable, printable
from smithereens.gfx.camera import Rect
from smithereens.kit.game_ui import GameUI
from smithereens.net.address import Address
from smithereens.net.network import Hosted, Network
from smithereens.net.protocol import LONGEST_NAME
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.text_entry import TextEntry
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import Button, Widget

_HOSTING = "Hosting opens a port to your local network, until you close the room."
_OPENING = "The room is on the server that this page came from."
_JOINING = "Type or paste a friend's address. A server's, with no code, opens a new room."


class OnlineMenu(Menu):
    heading = "Play online"

    def __init__(self, context: Context, uis: Sequence[GameUI], network: Network) -> None:
        super().__init__(context)
        self._uis = uis
        self._network = network
        self._contacts = contacts_of(context.profile)
        self._typed: str | None = None

    def _rows(self) -> list[Rect]:
        """The places of the three buttons, with room under each for a line about it."""
        area = layout.aligned(layout.inset(self.context.page, top=200), 520, FILL)
        return layout.split_rows(area, *[self.row_height(60)] * 3, gap=66)

    def widgets(self) -> list[Widget]:
        host, join, name = self._rows()
        your_name = printable(self._contacts.value.name) or "not set"
        return [
            Button(
                host,
                "Open a room" if self._network.own_server else "Host a room",
                self._host,
                "flag",
                gold=True,
            ),
            Button(join, "Join a room", self._ask_address, "globe"),
            Button(name, "Your name", self._ask_name, "page", note=your_name),
            self.back_button(),
        ]

    def enter(self, where: Address | Hosted) -> None:
        self.context.push(LobbyMenu(RoomSession(self.context, self._uis, self._network, where)))

    def _host(self) -> None:
        try:
            self.enter(self._network.own_server or self._network.host(games_of(self._uis)))
        except Unavailable as error:
            self.context.notify(str(error), 6)

    def _ask_address(self) -> None:
        last = printable(self._contacts.value.address) if self._typed is None else self._typed
        self.context.push(TextEntry(self.context, "The room's address", last, self._join, 120))

    def _join(self, text: str) -> None:
        self._typed = text
        try:
            self.enter(Address.parse(text))
        except BadInput as error:
            self.context.notify(str(error), 6)

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self._contacts.update(lambda old: replace(old, name=name))

        self.context.push(
            TextEntry(self.context, "Your name", self._contacts.value.name, rename, LONGEST_NAME)
        )

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        titles = [game.title for game in games_of(self._uis).values()]
        pen.text(" · ".join(titles), page.cx, page.y + 146, 26, align="centre", outline=3)
        opening = _OPENING if self._network.own_server else _HOSTING
        for words, row in zip((opening, _JOINING), self._rows(), strict=False):
            pen.text(words, page.cx, row.bottom + 24, 17, TEXT, "body", "centre", outline=2)
        self.draw_hints(pen)
