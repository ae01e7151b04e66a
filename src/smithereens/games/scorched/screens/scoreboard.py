"""The table between rounds, and the results."""

from collections.abc import Callable, Collection
from typing import Any

from smithereens.games.scorched.rules.standing import winner
from smithereens.games.scorched.rules.state import Tank, Yard
from smithereens.games.scorched.screens import keys
from smithereens.games.scorched.screens.records import entries_of, records_of
from smithereens.games.scorched.view.labels import team_letter
from smithereens.games.scorched.view.table import TABLE_WIDTH, draw_table, table_height
from smithereens.gfx.camera import Rect
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results
from smithereens.ui.actions import Action
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED
from smithereens.ui.widgets import Button, Widget

_BUTTON_ROOM = 96


def _subject(tank: Tank, verb: str) -> str:
    if tank.side > 0:
        return f"Team {team_letter(tank.side)} {verb}s"
    return f"You {verb}" if tank.name == "You" else f"{tank.name} {verb}s"


def round_verdict(yard: Yard) -> str:
    return f"{_subject(yard.living[0], 'take')} round {yard.round}" if yard.living else "Nobody is left"


def verdict(yard: Yard) -> str:
    seat = winner(yard)
    return "A dead heat" if seat is None else f"{_subject(yard.tanks[seat], 'win')}!"


class Scoreboard(Menu):
    """It lies over the play screen, as the shop does."""

    def __init__(
        self, context: Context, yard: Yard, people: Collection[int], go_on: Callable[[], object]
    ) -> None:
        """`people` are the seats that are played here."""
        super().__init__(context)
        self._yard, self._people, self._go_on = yard, people, go_on

    @property
    def _card(self) -> Rect:
        page = self.context.page
        return Rect.around(page.cx, page.cy + 56, TABLE_WIDTH, table_height(self._yard) + _BUTTON_ROOM)

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {keys.ONWARD: self._go_on}

    def cancel(self) -> None:
        """There is no way back from the end of a round."""

    def widgets(self) -> list[Widget]:
        place = Rect(self._card.cx - 170, self._card.bottom - 80, 340, 56)
        if self._people and all(self._yard.tanks[seat].ready for seat in self._people):
            return [Button(place, "Waiting for the others", self._go_on, "clock")]
        return [Button(place, "To the shop", self._go_on, "play", gold=True, shortcut=keys.ONWARD)]

    def decorate(self, pen: Pen) -> None:
        card = self._card
        pen.text(
            round_verdict(self._yard), card.cx, card.y - 42, 44, ACCENT, align="centre", outline=4, fit=1200
        )
        pen.card(card, 22)
        draw_table(pen, self._yard, card.x, card.y)


def _record_note(played: PlayScreen[Yard, Any]) -> str:
    if played.assisted:
        return "Assisted, so no high score is kept."
    kept = records_of(played.context.profile).value.scores if played.keeps_records else ()
    ranks = [kept.index(entry) + 1 for entry in entries_of(played.match.state) if entry in kept]
    return f"Number {min(ranks)} in the high scores!" if ranks else ""


class ResultsMenu(Results):
    def __init__(self, played: PlayScreen[Yard, Any], again: Callable[[], object]) -> None:
        self._yard, self._note = played.match.state, _record_note(played)
        size = TABLE_WIDTH, table_height(self._yard) + _BUTTON_ROOM + 24
        super().__init__(played, verdict(self._yard), "Play again", again, size)

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        card = self.card
        draw_table(pen, self._yard, card.x, card.y)
        pen.text(self._note, card.cx, card.bottom - 104, 17, MUTED, "body", "centre", fit=card.w - 40)
