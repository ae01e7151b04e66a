"""The table between rounds."""

from collections.abc import Callable, Collection

from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.screens.controls import ONWARD
from smithereens.games.scorched.view.score_table import TABLE_WIDTH, draw_table, table_height
from smithereens.games.scorched.view.words import round_verdict
from smithereens.gfx.camera import Rect
from smithereens.ui.actions import Action
from smithereens.ui.context import Context
from smithereens.ui.layout import aligned
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import Button, Widget


class Scoreboard(Menu):
    """An overlay on the play screen, as the shop is. `people` are the seats that are played here."""

    def __init__(
        self, context: Context, yard: Yard, people: Collection[int], go_on: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self._yard = yard
        self._people = people
        self._go_on = go_on

    @property
    def _card(self) -> Rect:
        return aligned(self.context.page, TABLE_WIDTH, table_height(self._yard) + 96).moved(0, 56)

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {ONWARD: self._go_on}

    def cancel(self) -> None:
        """There is no way back from the end of a round."""

    def widgets(self) -> list[Widget]:
        place = aligned(self._card.grown(-24), 340, 56, down="bottom")._replace(h=self.row_height(56))
        if self._people and all(self._yard.tanks[seat].ready for seat in self._people):
            return [Button(place, "Waiting for the others", self._go_on, "clock")]
        return [
            Button(
                place,
                f"To the {self._yard.settings.arsenal}",
                self._go_on,
                "play",
                gold=True,
                shortcut=ONWARD,
            )
        ]

    def decorate(self, pen: Pen) -> None:
        card = self._card
        pen.text(
            round_verdict(self._yard), card.cx, card.y - 42, 44, ACCENT, align="centre", outline=4, fit=1200
        )
        pen.card(card, 22)
        draw_table(pen, self._yard, card)
