"""The results of a game."""

from msgspec.structs import replace

from smithereens.games.scorched.endless import AnyRun
from smithereens.games.scorched.progress import PROGRESS, peoples_scores, winning_peoples_scores
from smithereens.games.scorched.rules.campaign import run_for
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.view.score_table import TABLE_WIDTH, draw_table, table_height
from smithereens.games.scorched.view.words import verdict, verdict_color
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results
from smithereens.ui.pen import Pen
from smithereens.ui.theme import MUTED
from smithereens.ui.widgets import MenuItem


def _remark(played: PlayScreen[Yard, Intent, AnyRun]) -> str:
    yard = played.state
    if not played.session.keeps_records:
        return ""
    if played.session.helped:
        if winning_peoples_scores(yard) and played.match.setup.level.is_built_in:
            return "You had help, so the land is won but no high score is set."
        return "You had help, so no high score is set."
    table = played.context.profile.open(PROGRESS).value.scores
    ranks = [table.index(entry) + 1 for entry in peoples_scores(yard) if entry in table]
    return f"Number {min(ranks)} in the high scores!" if ranks else ""


class YardResults(Results):
    def __init__(self, played: PlayScreen[Yard, Intent, AnyRun]) -> None:
        self._yard = played.state
        self._remark = _remark(played)
        size = TABLE_WIDTH, table_height(self._yard) + 120
        super().__init__(
            played,
            verdict(self._yard),
            MenuItem("Play again", self._play_again),
            size=size,
            color=verdict_color(self._yard),
        )

    def _play_again(self) -> None:
        self.played.start_next(run_for(replace(self.played.match.setup, seed=self.context.fresh_seed())))

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        contents = self.contents
        draw_table(pen, self._yard, self.card)
        pen.text(self._remark, contents.cx, contents.bottom - 8, 17, MUTED, "body", "centre", fit=contents.w)
