"""The panel that shows a proof as it goes, and what it has found."""

from statistics import mode

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color
from smithereens.kit.editor.buttons import ToolButton
from smithereens.kit.editor.proving import BEGINNER_TRIES, PROVER_TRIES, Proving
from smithereens.kit.editor.sheet import SidePanel
from smithereens.kit.editor.toolset import Proposal
from smithereens.kit.editor.watching import WatchScreen
from smithereens.kit.editor.workbench import Workbench
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, INSET, MUTED, TEXT
from smithereens.ui.widgets import Button, Widget

_DIFFICULTIES = (
    (0.8, "An easy level."),
    (0.4, "A fair level."),
    (0.01, "A hard level."),
    (0, "One for experts."),
)
"""What to call a level that a beginner wins at least so often."""


class ProvePanel(SidePanel):
    """The panel that runs a proof, and shows what it has found."""

    def __init__(self, context: Context, bench: Workbench, proving: Proving) -> None:
        super().__init__(context, "Prove")
        self.proving = proving
        self._bench = bench
        self._proposal: Proposal | None = None
        self._wins_seen = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        proving = self.proving
        if not proving.is_over:
            proving.work(seconds)
        if len(proving.wins) > self._wins_seen:
            self._wins_seen = len(proving.wins)
            states = [state for _, state in proving.wins]
            self._proposal = self._bench.toolset.proposal(self._bench.document.file, states)

    def leave(self) -> None:
        self.proving.stop()

    def _areas(self) -> list[Rect]:
        """The places of the bar, and of the cards on the prover, the beginner and the goals."""
        return layout.split_rows(self.body, 14, 168, 124, 186, gap=12)

    def widgets(self) -> list[Widget]:
        _, prover, _, goals = self._areas()
        proving = self.proving
        proposal = self._proposal
        is_new = proposal is not None and proposal.file != self._bench.document.file
        label, act = ("Done", self.cancel) if proving.is_over else ("Stop", proving.stop)
        return [
            Button(self.footer, label, act, "check", gold=True, shortcut=CANCEL if proving.is_over else None),
            self._watch_button(_button_area(prover)),
            ToolButton(_button_area(goals), "Use these goals", "star", self._use_goals if is_new else None),
        ]

    def _watch_button(self, rect: Rect) -> Widget:
        proving = self.proving
        label, played = (
            ("Watch the win", proving.wins[0]) if proving.wins else ("Watch it try", proving.first_try)
        )
        return ToolButton(
            rect, label, "eye", played and self.opens(WatchScreen, self._bench.toolset, *played)
        )

    def _use_goals(self) -> None:
        assert self._proposal
        self._bench.commit(self._proposal.file)

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        bar, prover, beginner, goals = self._areas()
        proving = self.proving
        is_whole = proving.beginner_tries == BEGINNER_TRIES
        pen.bar(bar.grown(-2), 1.0 if is_whole else proving.share, ACCENT)
        _draw_card(pen, prover, "Can it be won?", *self._prover_words())
        _draw_card(pen, beginner, "How hard is it?", *self._beginner_words())
        waiting = "None to propose" if proving.is_over or proving.wins else "They follow from a win"
        words = self._proposal.words if self._proposal else ""
        _draw_card(
            pen, goals, "Star goals", "Proposed" if words else waiting, words, TEXT if words else MUTED
        )

    def _prover_words(self) -> tuple[str, str, Color]:
        proving = self.proving
        if proving.faults:
            return "It is not sound", proving.faults[0].message, DANGER
        if proving.wins:
            best = self._bench.toolset.best_win([state for _, state in proving.wins])
            tally = f"The bot won {len(proving.wins)} of {proving.prover_tries}, {best} at best."
            return "Yes: proved", tally, ACCENT
        if proving.prover_tries == PROVER_TRIES:
            words = (
                f"The bot lost all {PROVER_TRIES} tries: it {mode(proving.losses)}. A person might yet win."
            )
            return "Not proved", words, DANGER
        return ("Stopped" if proving.is_over else "The bot is playing…"), "", MUTED

    def _beginner_words(self) -> tuple[str, str, Color]:
        proving = self.proving
        if not proving.beginner_tries:
            return ("Stopped" if proving.is_over else "A beginner plays next"), "", MUTED
        rate = proving.beginner_wins / proving.beginner_tries
        words = next(words for least, words in _DIFFICULTIES if rate >= least)
        if proving.mishaps:
            words += f" Crosses on the map show {self._bench.toolset.mishap_words}."
        return f"A beginner wins {proving.beginner_wins} of {proving.beginner_tries}", words, TEXT


def _button_area(card: Rect) -> Rect:
    return layout.aligned(card.grown(-12), layout.FILL, 44, down="bottom")


def _draw_card(pen: Pen, card: Rect, caption: str, headline: str, words: str, color: Color) -> None:
    pen.layer.box(card, INSET, 12)
    pen.caption(caption, card.x + 14, card.y + 18, MUTED)
    pen.text(headline, card.x + 14, card.y + 46, 24, color, fit=card.w - 28)
    pen.paragraph(words, Rect(card.x + 14, card.y + 66, card.w - 28, 48), 17)
