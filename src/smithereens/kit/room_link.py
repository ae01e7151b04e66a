"""What a play screen knows of the online room that its match is in."""

from typing import Protocol

from smithereens.ui.context import Screen
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import MenuItem


class RoomLink(Protocol):
    @property
    def pace(self) -> float:
        """How much faster than usual to play, in order to keep step with the server."""

    def menu(self) -> Screen:
        """What the pause key opens. The match goes on behind it."""

    def way_on(self, back_to_room: MenuItem) -> MenuItem:
        """The results' one button: the next match of the room's run if it has one, or else `back_to_room`."""

    def chat_line(self) -> None:
        """Opens a line of chat over the match."""

    def quick_phrases(self) -> None:
        """Opens a few things to say that need no typing."""

    def name_of(self, seat: int) -> str | None:
        """The name of the person in a seat, or None if a bot has it."""

    def draw_status(self, pen: Pen, right: float, top: float) -> None:
        """Draws the turn timer, or a warning of a stalled connection."""
