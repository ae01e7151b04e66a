"""What a play screen knows of the online room that its match is in."""

from typing import Protocol

from smithereens.ui.context import Screen
from smithereens.ui.pen import Pen


class RoomLink(Protocol):
    @property
    def pace(self) -> float:
        """How much faster than usual to play, in order to keep step with the server."""

    def menu(self) -> Screen:
        """What the pause key opens. The match goes on behind it."""

    def name_of(self, seat: int) -> str | None:
        """The name of the person in a seat, or None if a bot has it."""

    def draw_status(self, pen: Pen, right: float, top: float) -> None:
        """Draws the turn timer, or a warning of a stalled connection."""
