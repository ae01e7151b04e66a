"""The debrief after a match: the tally, what the almanac has gained, and the cards."""

from collections.abc import Callable, Collection, Mapping

from msgspec.structs import replace

from smithereens.core.game import TICK_RATE, Level
from smithereens.core.settings import settings_of
from smithereens.games.eyewall.almanac import ALMANAC
from smithereens.games.eyewall.endless import OPENINGS, layout_for, long_storm
from smithereens.games.eyewall.progress import PROGRESS, campaign_of, variant_of
from smithereens.games.eyewall.rules.campaign import SPOILS, NodeRun
from smithereens.games.eyewall.rules.energy import worst_drain
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.level import LONG_STORM, NODES
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.rules.standing import (
    RAZED_BONUS,
    bystanders,
    dealt_with,
    is_razed,
    stars_earned,
)
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.screens.cards import CHANGED_ELSEWHERE, card_row
from smithereens.games.eyewall.screens.entries import every_entry
from smithereens.games.eyewall.session import LONG_STORM_MODE
from smithereens.games.eyewall.story import chapter_of, power_of, story
from smithereens.games.eyewall.view.art import draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop, settle
from smithereens.kit.goals import draw_goals
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results, draw_figures
from smithereens.profile.progress import Record
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import FILL, inset, split_columns, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, TEXT
from smithereens.ui.widgets import MenuItem, Widget

_CARDS_HEIGHT = 206
_REMARK_HEIGHT = 24
_MOST_LEARNED_SHOWN = 16


def verdict(state: Realm) -> str:
    return "Dissipated" if state.outcome == "lost" else "Razed!" if is_razed(state) else "Blown through!"


def _record_words(state: Realm, record: Record) -> str:
    """How a Long Storm compares with the player's `record`, which has it in already."""
    longest = f"Your longest is {clock_text(TICK_RATE * record.furthest)}."
    if state.clock // TICK_RATE >= record.furthest:
        longest = "Your longest storm yet!"
    is_best = 0 < record.score <= state.score
    score = "A new best score!" if is_best else f"Your best score is {record.score:,}."
    return f"{longest} {score}"


class Debrief(Results):
    """`counts_before` and `opened_before` are the almanac's counts and the open cards, before the match."""

    def __init__(
        self,
        played: PlayScreen[Realm, Intent, NodeRun],
        counts_before: Mapping[str, int],
        opened_before: Collection[str],
        to_map: Callable[[], None],
    ) -> None:
        state = played.state
        run = played.session.run
        self._state = state
        self._run = run
        self._star_titles = layout_for(played.match.setup).star_titles
        self._has_stars = not played.session.helped
        opened = played.context.profile.open(PROGRESS).value.opened
        self._opened = [
            power_of(name).name for name in opened if name not in opened_before and name in OPENINGS
        ]
        self._to_map = to_map
        campaign = campaign_of(played.context.profile)
        counts = played.context.profile.open(ALMANAC).value.counts
        self._learned = [
            each for each in every_entry() if counts.get(each.id) and not counts_before.get(each.id)
        ]
        won = state.outcome == "won"
        fate = campaign.cleared.get(run.setup.level.id)
        self._fate = fate
        self._has_offer = run.in_campaign and won and bool(fate and campaign.offer)
        self._earned_tribute = self._has_offer and fate == "spared" and not played.session.helped
        self._remark = f"Now open: {', '.join(self._opened)}" if self._opened else ""
        if run.in_campaign and won and not fate:
            self._remark = f"{CHANGED_ELSEWHERE} This win is no part of it."
        elif played.session.keeps_records and played.session.helped:
            self._remark = "You had help, so this storm earns no stars, tribute or records."
        elif played.session.keeps_records and run.is_long_storm:
            record = played.context.profile.open(PROGRESS).value.record(LONG_STORM, variant_of(state))
            self._remark = f"{_record_words(state, record)} {self._remark}".strip()
        route_map = MenuItem("Route map", to_map, "flag")
        try_again = MenuItem("Try again", played.restart, "restart")
        if run.in_campaign:
            lead, *others = (route_map, try_again) if won else (try_again, route_map)
        elif run.is_long_storm and played.people:
            lead, *others = [MenuItem("Another kingdom", self._next_kingdom), try_again]
        else:
            lead, *others = [MenuItem("Play again", played.restart if played.people else self._watch_next)]
        heading = verdict(state).rstrip("!")
        if won and bystanders(state)[1] and not is_razed(state):
            heading = "Spared"
        height = 322 + (_REMARK_HEIGHT if self._remark else 0) + (_CARDS_HEIGHT if self._has_offer else 0)
        super().__init__(played, heading, lead._replace(icon=None), others, size=(980, height))

    def _watch_next(self) -> None:
        setup = self._run.setup
        if chapter_of(setup.level):
            setup = replace(setup, level=Level(NODES[(NODES.index(setup.level.id) + 1) % len(NODES)]))
        self.played.start_next(NodeRun(replace(setup, seed=setup.seed + 1)))

    def _next_kingdom(self) -> None:
        setup = self._run.setup
        settings = settings_of(setup, Settings)
        opened = self.context.profile.open(PROGRESS).value.opened
        run = long_storm(self.context.fresh_seed(), setup.players, settings.form, settings.difficulty, opened)
        self.played.start_next(run, LONG_STORM_MODE)

    def _rows(self) -> list[Rect]:
        """The places of the figures, consequence, remark, almanac's gains, cards' caption and cards."""
        return split_rows(self.contents, 88, 56, _REMARK_HEIGHT if self._remark else 0, 52, 30, 180)

    def widgets(self) -> list[Widget]:
        cards = card_row(self.context, self._rows()[-1], self._to_map) if self._has_offer else []
        return cards + super().widgets()

    def _consequence(self) -> str:
        state = self._state
        if state.outcome == "lost":
            return story().advice[worst_drain(state.storms[next(iter(self.played.people), 0)])]
        fallen, others = bystanders(state)
        if not others:
            return ""
        if not is_razed(state):
            words = f"{others - fallen} of {others} other buildings still stand."
            return f"{words} The grateful send tribute." if self._earned_tribute else words
        words = f"{fallen} of {others} other buildings fell, for {RAZED_BONUS:.0%} more score."
        node = self._run.setup.level.id
        if self._has_offer and self._fate == "razed":
            words += f" Your spoils: {power_of(SPOILS[node]).name}. There will be more defenders ahead."
        return words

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
        tally, goals = split_columns(top, 560, FILL, gap=24)
        draw_figures(pen, inset(tally, top=7, bottom=7), figures, highlighted="Score")
        earned = [met and self._has_stars for met in stars_earned(state)]
        draw_goals(pen, goals, self._star_titles, earned, self.age)
        pen.paragraph(self._consequence(), inset(consequence, top=12), 18, TEXT, "centre")
        pen.text(self._remark, remark.cx, remark.y + 2, 16, MUTED, "body", "centre", fit=top.w)
        self._draw_learned(pen, learned)
        if self._has_offer:
            pen.caption("Choose a card", caption.x + 2, caption.y + 6, ACCENT)

    def _draw_learned(self, pen: Pen, row: Rect) -> None:
        if not self._learned:
            pen.caption("Nothing new in the almanac", row.x + 2, row.cy, MUTED)
            return
        left = (
            row.x + 42 + pen.caption(f"New in the almanac: {len(self._learned)}", row.x + 2, row.cy, ACCENT)
        )
        for number, entry in enumerate(self._learned[:_MOST_LEARNED_SHOWN]):
            size = 0.1 + 37 * pop((self.age - 0.05 * number) / 0.25)
            draw_fitted(pen.layer, entry.art, left + 41 * number, row.cy, size)
