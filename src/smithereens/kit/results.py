"""What every game's results have: a verdict over a card, a way on and a way out."""

from collections.abc import Callable
from typing import Any

from smithereens.gfx.camera import Rect
from smithereens.kit.play import PlayScreen
from smithereens.ui.actions import CANCEL, CONFIRM
from smithereens.ui.inputs import Input, Pointer
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import Button, MenuItem, Widget

_DEAF_SECONDS = 0.4  # Fire is also confirm, and a player may still be hammering it.
_WATCHED_SECONDS = 3.5
_SIDE_BUTTON = 180


class Results(Menu):
    """The buttons take the bottom 96 of the card's `size`. With nobody playing, it goes on by itself."""

    def __init__(
        self,
        played: PlayScreen[Any, Any],
        verdict: str,
        onward: str,
        go_on: Callable[[], object],
        size: tuple[int, int],
    ) -> None:
        super().__init__(played.context)
        self._played, self._verdict, self._onward, self._go_on, self._size = (
            played,
            verdict,
            onward,
            go_on,
            size,
        )
        self.age = 0.0
        if played.room:
            self._onward, self._go_on = "Back to the room", self.cancel

    @property
    def card(self) -> Rect:
        page = self.context.page
        return Rect.around(page.cx, page.cy + 24, *self._size)

    def other_ways(self) -> list[MenuItem]:
        """Buttons between the gold one and Quit."""
        return []

    def handle(self, event: Input) -> None:
        if self.age > _DEAF_SECONDS or isinstance(event, Pointer):
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.age += seconds
        if not self._played.people and self.age > _WATCHED_SECONDS:
            self._go_on()

    def cancel(self) -> None:
        self.context.close(self._played)

    def widgets(self) -> list[Widget]:
        card, others = self.card, self.other_ways()
        if self._played.room:
            alone = Rect(card.x + 28, card.bottom - 82, card.w - 56, 54)
            return [Button(alone, self._onward, self._go_on, "globe", gold=True, shortcut=CONFIRM)]
        sides = (len(others) + 1) * (_SIDE_BUTTON + 14)
        lead = Rect(card.x + 28, card.bottom - 82, card.w - 56 - sides, 54)
        *rects, last = lead._replace(x=lead.right + 14, w=sides - 14).columns(len(others) + 1, 14)
        return [
            Button(lead, self._onward, self._go_on, "play", gold=True, shortcut=CONFIRM),
            *(entry.button(rect) for entry, rect in zip(others, rects, strict=True)),
            Button(last, "Quit", self.cancel, "power", shortcut=CANCEL),
        ]

    def decorate(self, pen: Pen) -> None:
        card = self.card
        pen.text(self._verdict, card.cx, card.y - 52, 54, ACCENT, align="centre", outline=5, fit=1200)
        pen.card(card, 22)
