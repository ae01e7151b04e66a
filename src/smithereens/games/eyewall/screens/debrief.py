"""After a node: the tally, what the almanac has gained, and the cards."""

from collections.abc import Callable

from smithereens.games.eyewall.rules.standing import RAZED_BONUS, bystanders, dealt_with, is_razed
from smithereens.games.eyewall.rules.state import Intent, Realm
from smithereens.games.eyewall.screens.cards import card_row
from smithereens.games.eyewall.screens.entries import Entry as AlmanacEntry
from smithereens.games.eyewall.screens.records import campaign_of
from smithereens.games.eyewall.view.pictures import draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop, settle
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results
from smithereens.ui.hud import clock_text
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, TEXT
from smithereens.ui.widgets import MenuItem, Widget

_WIDTH, _HEIGHT, _CARDS_HEIGHT = 980, 296, 236
_MOST_LEARNED = 16


class Debrief(Results):
    def __init__(
        self,
        played: PlayScreen[Realm, Intent],
        learned: list[AlmanacEntry],
        onward: str,
        go_on: Callable[[], None],
        in_campaign: bool,
    ) -> None:
        self._state, self._learned, self._leave = played.match.state, learned, go_on
        won = self._state.outcome == "won"
        self._offers = in_campaign and won and bool(campaign_of(played.context.profile).value.offer)
        self._others = [
            MenuItem("Try again", played.restart, "restart") if won else MenuItem(onward, go_on, "flag")
        ] * in_campaign
        if in_campaign and not won:
            onward, go_on = "Try again", played.restart
        verdict = "Dissipated" if not won else "Razed" if is_razed(self._state) else "Spared"
        super().__init__(played, verdict, onward, go_on, (_WIDTH, _HEIGHT + _CARDS_HEIGHT * self._offers))

    def other_ways(self) -> list[MenuItem]:
        return self._others

    def widgets(self) -> list[Widget]:
        card = self.card
        row = Rect(card.x + 28, card.y + 230, card.w - 56, 204)
        return [*(card_row(self.context, row, self._leave) if self._offers else ()), *super().widgets()]

    def _consequence(self) -> str:
        if self._state.outcome == "lost":
            return "The storm ran out of energy. Keep lifting things, and silence mages quickly."
        fallen, others = bystanders(self._state)
        if is_razed(self._state):
            return (
                f"{fallen} of {others} others fell: {RAZED_BONUS:.0%} more score, and more defenders ahead."
            )
        return (
            f"{others - fallen} of {others} other buildings still stand."
            + " The grateful send tribute." * self._offers
        )

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        card, state, counted = self.card, self._state, settle(self.age / 0.8)
        figures = {
            "Score": f"{round(state.score * counted):,}",
            "Time": clock_text(state.clock),
            "Torn down": str(dealt_with(state, "building")),
            "Taken": str(dealt_with(state, "prop", "beast")),
            "Defenders": str(dealt_with(state, "defender")),
        }
        cells = Rect(card.x + 28, card.y + 20, card.w - 56, 74).columns(len(figures), 10)
        for (label, value), cell in zip(figures.items(), cells, strict=True):
            pen.layer.box(cell, 0x090B1880, 12)
            pen.caption(label, cell.cx, cell.y + 19, MUTED, "centre")
            pen.text(value, cell.cx, cell.y + 49, 28, ACCENT if label == "Score" else TEXT, align="centre")
        pen.text(self._consequence(), card.cx, card.y + 118, 18, TEXT, "body", "centre", fit=card.w - 56)
        words = f"New in the almanac: {len(self._learned)}" if self._learned else "Nothing new in the almanac"
        left = card.x + 64 + pen.caption(words, card.x + 30, card.y + 168, ACCENT if self._learned else MUTED)
        for number, entry in enumerate(self._learned[:_MOST_LEARNED]):
            draw_fitted(
                pen.layer,
                entry.art,
                left + 42 * number,
                card.y + 168,
                0.1 + 37 * pop((self.age - 0.05 * number) / 0.25),
            )
        if self._offers:
            pen.caption("Choose a card", card.x + 30, card.y + 210, ACCENT)
