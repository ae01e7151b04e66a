"""The high scores, and the lands that have been won."""

from smithereens.core.errors import printable
from smithereens.games.scorched.progress import MOST_HIGH_SCORES, PROGRESS, HighScore
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.view.art import ROW
from smithereens.gfx.camera import Rect
from smithereens.ui.layout import FILL, aligned, inset, split_rows
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT


class HighScoresMenu(Menu):
    heading = "High scores"

    def decorate(self, pen: Pen) -> None:
        progress = self.context.profile.open(PROGRESS).value
        card, lands = split_rows(aligned(inset(self.body, top=10), 840, FILL), 420, 50, gap=16)
        pen.card(card, 20)
        rows = card.grown(-18).grid(columns=1, rows=MOST_HIGH_SCORES, gap=6)
        for rank, row in enumerate(rows, 1):
            pen.layer.box(row, ROW, 10)
            pen.text(str(rank), row.x + 26, row.cy, 20, MUTED, align="centre")
        for entry, row in zip(progress.scores, rows, strict=False):
            _draw_entry(pen, entry, row)
        for land, cell in zip(LANDSCAPES, lands.columns(len(LANDSCAPES), gap=8), strict=True):
            record = progress.record(land)
            icon, icon_color, color = ("trophy", ACCENT, TEXT) if record.cleared else ("flag", DIM, MUTED)
            pen.card(cell, 12)
            pen.icon(icon, cell.x + 20, cell.cy, icon_color, scale=0.8)
            pen.text(
                land.title(), cell.x + 38, cell.cy - (9 if record.score else 0), 17, color, fit=cell.w - 44
            )
            if record.score:
                pen.text(
                    f"Best {record.score:,}", cell.x + 38, cell.cy + 11, 14, ACCENT, "body", fit=cell.w - 44
                )


def _draw_entry(pen: Pen, entry: HighScore, row: Rect) -> None:
    rounds = "1 round" if entry.rounds == 1 else f"{entry.rounds} rounds"
    about = f"{entry.tanks} tanks on {printable(entry.landscape)}, {rounds}"
    pen.text(printable(entry.name), row.x + 60, row.cy, 21, fit=240)
    pen.text(about, row.x + 320, row.cy, 17, MUTED, "body", fit=340)
    pen.text(f"{entry.score:,}", row.right - 18, row.cy, 23, ACCENT, align="right", fit=120)
