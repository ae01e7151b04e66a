"""The debrief after a match: the tally, what the almanac has gained, and the cards."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.games.eyewall.almanac import ALMANAC
from smithereens.games.eyewall.progress import campaign_of
from smithereens.games.eyewall.rules.campaign import NodeRun
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.level import NODES
from smithereens.games.eyewall.rules.standing import RAZED_BONUS, bystanders, dealt_with, is_razed
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.screens.cards import CHANGED_ELSEWHERE, card_row
from smithereens.games.eyewall.screens.entries import every_entry
from smithereens.games.eyewall.story import chapter_of
from smithereens.games.eyewall.view.art import draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop, settle
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results, draw_figures
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, TEXT
from smithereens.ui.widgets import MenuItem, Widget

_CARDS_HEIGHT = 236
_REMARK_HEIGHT = 24
_MOST_LEARNED_SHOWN = 16


def verdict(state: Realm) -> str:
    return "Dissipated" if state.outcome == "lost" else "Razed!" if is_razed(state) else "Blown through!"


class Debrief(Results):
    """`counts_before` are the almanac's counts from before the match."""

    def __init__(
        self,
        played: PlayScreen[Realm, Intent, NodeRun],
        counts_before: Mapping[str, int],
        to_map: Callable[[], None],
    ) -> None:
        self._state = played.state
        state = played.state
        self._run = played.session.run
        run = played.session.run
        self._to_map = to_map
        campaign = campaign_of(played.context.profile)
        counts = played.context.profile.open(ALMANAC).value.counts
        self._learned = [
            each for each in every_entry() if counts.get(each.id) and not counts_before.get(each.id)
        ]
        won = state.outcome == "won"
        fate = campaign.cleared.get(run.setup.level.id)
        self._has_offer = run.in_campaign and won and bool(fate and campaign.offer)
        self._earned_tribute = self._has_offer and fate == "spared" and not played.session.helped
        self._remark = ""
        if run.in_campaign and won and not fate:
            self._remark = f"{CHANGED_ELSEWHERE} This win is no part of it."
        elif played.session.keeps_records and played.session.helped:
            self._remark = "You had help, so this storm earns no tribute, best score or time."
        route_map = MenuItem("Route map", to_map, "flag")
        try_again = MenuItem("Try again", played.restart, "restart")
        if run.in_campaign:
            lead, *others = (route_map, try_again) if won else (try_again, route_map)
        else:
            lead, *others = [MenuItem("Play again", played.restart if played.people else self._watch_next)]
        heading = "Dissipated" if not won else "Razed" if is_razed(state) else "Spared"
        height = 296 + (_REMARK_HEIGHT if self._remark else 0) + (_CARDS_HEIGHT if self._has_offer else 0)
        super().__init__(played, heading, lead._replace(icon=None), others, size=(980, height))

    def _watch_next(self) -> None:
        setup = self._run.setup
        if chapter_of(setup.level):
            setup = replace(setup, level=Level(NODES[(NODES.index(setup.level.id) + 1) % len(NODES)]))
        self.played.start_next(NodeRun(replace(setup, seed=setup.seed + 1)))

    def _rows(self) -> list[Rect]:
        """The places of the figures, consequence, remark, almanac's gains, cards' caption and cards."""
        return split_rows(self.contents, 74, 48, _REMARK_HEIGHT if self._remark else 0, 52, 36, 204)

    def widgets(self) -> list[Widget]:
        cards = card_row(self.context, self._rows()[-1], self._to_map) if self._has_offer else []
        return cards + super().widgets()

    def _consequence(self) -> str:
        if self._state.outcome == "lost":
            return "The storm ran out of energy. Keep lifting things, and silence mages quickly."
        fallen, others = bystanders(self._state)
        if is_razed(self._state):
            return (
                f"{fallen} of {others} others fell: {RAZED_BONUS:.0%} more score, and more defenders ahead."
            )
        words = f"{others - fallen} of {others} other buildings still stand."
        return f"{words} The grateful send tribute." if self._earned_tribute else words

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        state = self._state
        top, consequence, remark, learned, caption, _ = self._rows()
        figures = {
            "Score": f"{round(state.score * settle(self.age / 0.8)):,}",
            "Time": clock_text(state.clock),
            "Torn down": str(dealt_with(state, "building")),
            "Taken": str(dealt_with(state, "prop", "beast")),
            "Defenders": str(dealt_with(state, "defender")),
        }
        draw_figures(pen, top, figures, highlighted="Score")
        pen.text(self._consequence(), consequence.cx, consequence.cy, 18, TEXT, "body", "centre", fit=top.w)
        pen.text(self._remark, remark.cx, remark.y + 2, 16, MUTED, "body", "centre", fit=top.w)
        self._draw_learned(pen, learned)
        if self._has_offer:
            pen.caption("Choose a card", caption.x + 2, caption.y + 16, ACCENT)

    def _draw_learned(self, pen: Pen, row: Rect) -> None:
        if not self._learned:
            pen.caption("Nothing new in the almanac", row.x + 2, row.cy, MUTED)
            return
        left = (
            row.x + 36 + pen.caption(f"New in the almanac: {len(self._learned)}", row.x + 2, row.cy, ACCENT)
        )
        for number, entry in enumerate(self._learned[:_MOST_LEARNED_SHOWN]):
            size = 0.1 + 37 * pop((self.age - 0.05 * number) / 0.25)
            draw_fitted(pen.layer, entry.art, left + 42 * number, row.cy, size)
