"""The results of a trick shot or a duel, and of a stop on the Grand Tour."""

from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.games.scorched.endless import AnyRun, TourRun, earnings, fee_for
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules.campaign import run_for
from smithereens.games.scorched.rules.career import CAREER
from smithereens.games.scorched.rules.challenge import PLAYER
from smithereens.games.scorched.rules.goals import goals_met
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.screens.finale import CareerFinale
from smithereens.games.scorched.view.words import dollars, goal_texts, verdict, verdict_color
from smithereens.kit.goals import draw_goals
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import HELPED_REMARK, Results, draw_figures
from smithereens.ui.layout import FILL, inset, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import MUTED
from smithereens.ui.widgets import MenuItem

Played = PlayScreen[Yard, Intent, AnyRun]


class ChallengeResults(Results):
    def __init__(self, played: Played) -> None:
        yard = played.state
        level = played.match.setup.level
        self._yard = yard
        self._met = goals_met(yard)
        again = MenuItem("Try again", self._try_once_more, "restart")
        lead, others = again, []
        if self._met[0] and level.is_built_in and level.id in CAREER:
            is_last = level.id == CAREER[-1] and played.session.keeps_records
            lead = MenuItem("The end", self._open_finale) if is_last else MenuItem("Next level", self._go_on)
            others = [again]
        super().__init__(played, verdict(yard), lead, others, size=(680, 350), color=verdict_color(yard))

    def _try_once_more(self) -> None:
        """A lost duel gets a new seed. On the old one, the rivals' lucky first shots would land again."""
        assert self._yard.challenge
        if self._yard.challenge.rivals and not self._met[0]:
            self._start(self.played.match.setup.level)
        else:
            self.played.restart()

    def _go_on(self) -> None:
        number = CAREER.index(self.played.match.setup.level.id)
        self._start(Level(CAREER[(number + 1) % len(CAREER)]))

    def _start(self, level: Level) -> None:
        setup = replace(self.played.match.setup, level=level, seed=self.context.fresh_seed())
        self.played.start_next(run_for(setup))

    def _open_finale(self) -> None:
        self.cancel()
        self.context.push(CareerFinale(self.context))

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        yard = self._yard
        assert yard.challenge
        figures, goals, remark = split_rows(self.contents, 76, FILL, 22, gap=10)
        counts = {"Shots": yard.shots_counted, "Par": yard.challenge.par, "Health": yard.tanks[PLAYER].health}
        draw_figures(pen, figures, {label: str(count) for label, count in counts.items()})
        session = self.played.session
        is_helped = session.keeps_records and session.helped and self._met[0]
        met = (False,) * len(self._met) if is_helped else self._met
        draw_goals(pen, inset(goals, left=130), goal_texts(yard.challenge), met, self.age)
        if is_helped:
            pen.text(HELPED_REMARK, remark.cx, remark.cy, 16, MUTED, "body", "centre", fit=remark.w)


class TourResults(Results):
    def __init__(self, played: Played, run: TourRun) -> None:
        yard = played.state
        after = played.session.next_run
        assert isinstance(after, TourRun)
        paid = earnings(yard)
        self._figures = {
            "Prize" if paid > 0 else "Forfeit": dollars(abs(paid)),
            "Fee": dollars(fee_for(run.stop)),
            "Purse": "Empty" if after.ended else dollars(after.cash),
            "Cleared": str(after.cleared),
        }
        best = played.context.profile.open(PROGRESS).value.best_tour
        self._remark = f"The next fee is {dollars(fee_for(after.stop))}. Your best is {best} cleared."
        if after.ended:
            self._remark = f"Your best is {best} cleared."
        if after.helped:
            self._remark = "You had help, so this tour sets no record."
        lead = (
            MenuItem("New tour", self._begin_again)
            if after.ended
            else MenuItem("Next stop", played.continue_run)
        )
        words = "Broke! The tour is over" if after.ended else verdict(yard)
        super().__init__(played, words, lead, size=(720, 240), color=verdict_color(yard))

    def _begin_again(self) -> None:
        self.played.start_next(TourRun.opening(self.context.fresh_seed(), self.played.match.setup.players))

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        figures, remark = split_rows(self.contents, 76, FILL, gap=10)
        draw_figures(pen, figures, self._figures, highlighted="Purse")
        pen.text(self._remark, remark.cx, remark.cy, 17, MUTED, "body", "centre", fit=remark.w)
