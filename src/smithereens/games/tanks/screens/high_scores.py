"""The best runs through the missions."""

from smithereens.core.game import Level
from smithereens.games.tanks.progress import PROGRESS, SCORES_KEPT, HighScore
from smithereens.games.tanks.rules.catalogue import mission_number
from smithereens.ui.layout import aligned
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, INSET, MUTED


def reach_words(score: HighScore) -> str:
    verb = "Cleared" if score.complete else "Reached"
    return f"{verb} mission {mission_number(Level(score.mission))} on {score.difficulty}"


class HighScoresMenu(Menu):
    heading = "High scores"

    def decorate(self, pen: Pen) -> None:
        scores = self.context.profile.open(PROGRESS).value.scores
        card = aligned(self.body, 700, 360)
        pen.card(card, 20)
        rows = card.grown(-18).grid(columns=1, rows=SCORES_KEPT, gap=6)
        for rank, row in enumerate(rows, 1):
            pen.layer.box(row, INSET, 10)
            pen.text(str(rank), row.x + 26, row.cy, 20, MUTED, align="centre")
        for score, row in zip(scores, rows, strict=False):
            pen.text(reach_words(score), row.x + 60, row.cy, 20, face="body", fit=440)
            pen.text(f"{score.score:,}", row.right - 18, row.cy, 23, ACCENT, align="right", fit=130)
