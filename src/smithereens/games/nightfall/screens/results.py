"""How a siege ended, with the towers that did the most."""

from functools import partial

from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.standing import STAR_LIVES, stars_of
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.session import CAMPAIGN, ENDLESS
from smithereens.games.nightfall.view.towers import draw_tower
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import HELPED_REMARK, Results, draw_figures
from smithereens.ui.layout import FILL, aligned, split_columns, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, INSET, MUTED, SPENT
from smithereens.ui.widgets import MenuItem

_TOWERS_SHOWN = 5


def verdict(siege: Siege) -> str:
    if siege.won:
        return "Dawn breaks!"
    return f"Held until wave {siege.wave}" if siege.endless else "The keep has fallen"


class SiegeResults(Results):
    def __init__(self, played: PlayScreen[Siege, Intent, SiegeRun]) -> None:
        session = played.session
        siege = played.state
        self._siege = played.state
        self._helped = session.keeps_records and session.helped and session.run.setup.level.is_built_in
        if next_stage := session.run.next_stage(siege):
            lead = MenuItem("Next stage", partial(played.start_next, next_stage))
        else:
            again = session.run.again(played.context.fresh_seed())
            lead = MenuItem("Play again" if siege.won else "Try again", partial(played.start_next, again))
        others = []
        if siege.won:
            endless = session.run.endless(siege, session.helped)
            mode = ENDLESS if session.mode == CAMPAIGN else session.mode
            others.append(MenuItem("Endless", partial(played.start_next, endless, mode), "clock"))
        super().__init__(played, verdict(siege), lead, others, size=(720, 430))

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        siege = self._siege
        heading, tally, towers = split_rows(self.contents, 20, 108, FILL, gap=10)
        self._draw_heading(pen, heading)
        stars_area, figures_area = split_columns(tally, 240, FILL, gap=22)
        self._draw_stars(pen, stars_area)
        figures = {"Wave": siege.wave, "Lives": siege.lives, "Kills": siege.kills, "Gold": siege.gold_earned}
        draw_figures(pen, aligned(figures_area, FILL, 80), {name: f"{n:,}" for name, n in figures.items()})
        self._draw_best_towers(pen, towers)

    def _draw_heading(self, pen: Pen, row: Rect) -> None:
        siege = self._siege
        width = pen.caption(f"{siege.stage.name}, {siege.difficulty}", row.x + 2, row.cy, ACCENT, fit=row.w)
        if self._helped and (siege.won or siege.endless):
            remark = HELPED_REMARK if siege.won else "You had help, so this wave is no record."
            pen.text(remark, row.right, row.cy, 16, MUTED, "body", "right", fit=row.w - width - 16)

    def _draw_stars(self, pen: Pen, area: Rect) -> None:
        earned = 0 if self._helped else stars_of(self._siege)
        for number, (lives, column) in enumerate(zip(STAR_LIVES, area.grown(-6).columns(3, 0), strict=True)):
            pen.icon("star", column.cx, column.y + 36, SPENT, 2.6)
            if number < earned:
                grown = pop((self.age - 0.25 * number) / 0.3)
                pen.icon("star", column.cx, column.y + 36, ACCENT, max(0.01, 2.6 * grown))
            words = f"{lives} lives" if number else "A win"
            pen.text(words, column.cx, column.y + 82, 15, MUTED, "body", "centre", fit=72)

    def _draw_best_towers(self, pen: Pen, area: Rect) -> None:
        best = sorted(self._siege.towers.values(), key=lambda tower: -tower.kills)
        for tower, column in zip(best, area.columns(_TOWERS_SHOWN, 8), strict=False):
            pen.layer.box(column, INSET, 12)
            draw_tower(pen.layer, tower.kind, tower.tier, (column.cx, column.y + 96), zoom=0.85)
            pen.text(tower.stats.name, column.cx, column.y + 128, 16, align="centre", fit=column.w - 10)
            pen.text(f"Kills: {tower.kills}", column.cx, column.y + 148, 15, MUTED, "body", "centre")
        if not best:
            pen.text("No tower stood in their way.", area.cx, area.cy, 20, MUTED, "body", "centre")
