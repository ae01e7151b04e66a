"""What the pause key opens in an online match, which goes on behind it."""

from collections.abc import Callable
from functools import partial

from smithereens.app.controls_menu import ControlsMenu
from smithereens.app.online.visit import Visit
from smithereens.app.settings_menu import SettingsMenu
from smithereens.gfx.camera import Rect
from smithereens.net.protocol import Sit
from smithereens.ui.actions import PAUSE, Action
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import Entry, Widget


class RoomMenu(Menu):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.stage)
        self._visit = visit

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {PAUSE: self.cancel}

    def _seat_entries(self) -> list[Entry]:
        """A player can give their seat to the bot, and a watcher can take one that a bot has."""
        client = self._visit.client
        if not (client.match and client.lobby):
            return []
        if client.match.seat is not None:
            return [Entry("Give up your seat", partial(client.ask, Sit(None)), "eye")]
        seats = enumerate(client.lobby.seats[: len(client.match.setup.players)])
        free = [number for number, seat in seats if seat.person is None]
        return [
            Entry(f"Take seat {number + 1}", partial(client.ask, Sit(number)), "flag") for number in free[:2]
        ]

    def widgets(self) -> list[Widget]:
        stage, visit, page = self.stage, self._visit, self.stage.page
        assert visit.screen
        games, board = {visit.screen.match.game.title: visit.screen.actions}, visit.screen.board
        entries = [
            Entry("Back to the match", self.cancel, "play"),
            Entry("Chat", visit.chat, "page"),
            *self._seat_entries(),
            Entry("Controls", lambda: stage.push(ControlsMenu(stage, games)), "pad"),
            Entry("Settings", lambda: stage.push(SettingsMenu(stage, games, board)), "gear"),
            Entry("Close the room" if visit.hosted else "Leave the room", visit.client.leave, "power"),
        ]
        rows = Rect(page.cx - 185, page.y + 190, 370, 53).stacked(len(entries), 10)
        return [entry.button(row, gold=row is rows[0]) for entry, row in zip(entries, rows, strict=True)]

    def decorate(self, pen: Pen) -> None:
        page = self.stage.page
        pen.text("The match goes on", page.cx, page.y + 104, 48, align="centre", outline=4)
        pen.text(str(self._visit.address), page.cx, page.y + 158, 19, TEXT, "body", "centre", outline=2)
