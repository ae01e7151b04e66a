"""Inviting a friend: the room's link, its QR code, and this machine's other addresses."""

from functools import lru_cache

from smithereens.app.online.room_session import RoomSession
from smithereens.gfx.camera import Rect
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, MUTED, NAVY, TEXT
from smithereens.ui.widgets import Choice, MenuItem, Widget

_HOW = "A friend opens this link in a browser, points a phone at the code, or pastes it under Join a room."
_HOW_WITH_NO_PAGE = (
    "A friend pastes this link under Join a room. For it to open in a browser too, run `./play web` once."
)
_OTHERS = "This machine has several addresses. If a friend cannot reach one, try the next."
_QUIET_MODULES = 4


@lru_cache(maxsize=4)
def qr_modules(text: str) -> list[list[bool]]:
    """The rows of a QR code, with True for each dark module."""
    from segno import encoder  # Only an invitation pays for the import.

    code = encoder.encode(text, error="l", micro=False)  # type: ignore[no-untyped-call]
    return [list(map(bool, row)) for row in code.matrix]


@cached_draw
def _draw_qr(pen: Pen, area: Rect, text: str) -> None:
    rows = qr_modules(text)
    size = area.w / (len(rows) + 2 * _QUIET_MODULES)
    pen.layer.box(area, TEXT, 16)
    for y, row in enumerate(rows, _QUIET_MODULES):
        for x, is_dark in enumerate(row, _QUIET_MODULES):
            if is_dark:  # Each is a little too large, so that no seam shows between two.
                pen.layer.box(Rect(area.x + x * size, area.y + y * size, size, size).grown(0.4), NAVY)


class InviteMenu(Menu):
    heading = "Invite a friend"

    def __init__(self, context: Context, room: RoomSession) -> None:
        super().__init__(context)
        self._room = room

    def _areas(self) -> list[Rect]:
        """The places of the code, the link, the words, the buttons and the remark."""
        code, rest = layout.split_columns(layout.aligned(self.body, 1120, 420), 420, FILL, gap=48)
        return [code, *layout.split_rows(rest, 70, 76, 2 * self.row_height(54) + 14, FILL, gap=14)]

    def widgets(self) -> list[Widget]:
        room = self._room
        cells: list[Cell] = [MenuItem("Copy address", self._copy, "globe", gold=True).button]
        if len(room.hosts) > 1:
            hosts = {host: host for host in room.hosts}
            cells.append(lambda rect: Choice(rect, "Address", hosts, room.address.host, room.show_host))
        return [*self.column(self._areas()[3], cells, height=54, gap=14), self.back_button()]

    def _copy(self) -> None:
        if self.context.copy(self._room.address.link):
            self.context.notify("Copied. Send it to a friend.")

    def decorate(self, pen: Pen) -> None:
        code, link, how, _, others = self._areas()
        address = self._room.address
        _draw_qr(pen, code, address.link)
        pen.text(address.link, link.x, link.cy, 32, ACCENT, outline=3, fit=link.w)
        hosted = self._room.hosted
        pen.paragraph(_HOW_WITH_NO_PAGE if hosted and not hosted.serves_page else _HOW, how, 20)
        if len(self._room.hosts) > 1:
            pen.paragraph(_OTHERS, others, 17, MUTED)
        self.draw_hints(pen)
