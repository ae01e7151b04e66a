"""What the pause key opens in an online match, which goes on behind it."""

from collections.abc import Callable
from functools import partial

from smithereens.app.online.room_session import RoomSession
from smithereens.gfx.camera import Rect
from smithereens.kit.settings.controls import ControlsMenu
from smithereens.kit.settings.menu import SettingsMenu
from smithereens.net.protocol import Sit
from smithereens.ui.actions import PAUSE, Action
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import MenuItem, Widget


class RoomMenu(Menu):
    def __init__(self, room: RoomSession) -> None:
        super().__init__(room.context)
        self._room = room

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {PAUSE: self.cancel}

    def _seat_entries(self) -> list[MenuItem]:
        """A player can give their seat to the bot, and a watcher can take one that a bot has."""
        client = self._room.client
        if not (client.match and client.lobby):
            return []
        if client.match.seat is not None:
            return [MenuItem("Give up your seat", partial(client.ask, Sit(None)), "eye")]
        seats = enumerate(client.lobby.seats[: len(client.match.setup.players)])
        free = [number for number, seat in seats if seat.person is None]
        return [
            MenuItem(f"Take seat {number + 1}", partial(client.ask, Sit(number)), "flag")
            for number in free[:2]
        ]

    def widgets(self) -> list[Widget]:
        context, room, page = self.context, self._room, self.context.page
        assert room.screen
        games, sky = {room.screen.match.game.title: room.screen.actions}, room.screen.sky
        entries = [
            MenuItem("Back to the match", self.cancel, "play"),
            MenuItem("Chat", room.chat, "page"),
            *self._seat_entries(),
            MenuItem("Controls", lambda: context.push(ControlsMenu(context, games)), "pad"),
            MenuItem("Settings", lambda: context.push(SettingsMenu(context, games, sky)), "gear"),
            MenuItem("Close the room" if room.hosted else "Leave the room", room.client.leave, "power"),
        ]
        rows = Rect(page.cx - 185, page.y + 190, 370, 53).stacked(len(entries), 10)
        return [entry.button(row, gold=row is rows[0]) for entry, row in zip(entries, rows, strict=True)]

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        pen.text("The match goes on", page.cx, page.y + 104, 48, align="centre", outline=4)
        pen.text(str(self._room.address), page.cx, page.y + 158, 19, TEXT, "body", "centre", outline=2)
