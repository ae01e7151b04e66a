"""The campaign's missions. Any that has been reached starts a new run."""

from functools import partial

from smithereens.core.game import Level
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.level import BRIEFINGS, MISSIONS, layout_of
from smithereens.games.tanks.rules.start import DIFFICULTIES
from smithereens.games.tanks.screens.crew import CrewMenu
from smithereens.games.tanks.screens.records import Records, records_of
from smithereens.gfx.camera import Rect
from smithereens.kit.level_select import paint_level_tile
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import Tile, Widget

_COLUMNS = 6


class MissionsMenu(CrewMenu):
    heading = "Missions"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = self._shown = max(n for n in range(len(MISSIONS)) if self._records.is_open(n + 1))

    @property
    def _records(self) -> Records:
        return records_of(self.context.profile).value

    def widgets(self) -> list[Widget]:
        cells = self.levels_area.grid(_COLUMNS, len(MISSIONS) // _COLUMNS, 10)
        return [
            *(self._tile(n, cell) for n, cell in enumerate(cells, 1)),
            *self.options(),
            self.back_button(),
        ]

    def _tile(self, number: int, rect: Rect) -> Tile:
        """A mission has a star for each difficulty up to the hardest that it was cleared on."""
        if not self._records.is_open(number):
            return Tile(rect, partial(paint_level_tile, number, None), None)
        cleared = self._records.cleared.get(MISSIONS[number - 1])
        stars = DIFFICULTIES.index(cleared.difficulty) + 1 if cleared else 0
        return Tile(rect, partial(paint_level_tile, number, stars), partial(self.start, number))

    def decorate(self, pen: Pen) -> None:
        if self.focus < len(MISSIONS):
            self._shown = self.focus
        records, mission, panel, page = self._records, MISSIONS[self._shown], self.panel, self.context.page
        pen.card(panel, 20)
        if records.is_open(self._shown + 1):
            self.draw_preview(pen, layout_of(Level(mission)), BRIEFINGS[mission])
        else:
            pen.icon("lock", panel.cx, panel.y + 150, DIM, 2)
            pen.text(f"Clear mission {self._shown} first", panel.cx, panel.y + 214, 22, MUTED, align="centre")
        if (cleared := records.cleared.get(mission)) and cleared.ticks:
            pen.caption(
                f"Best time {clock_text(cleared.ticks)}", panel.right - 24, panel.y + 376, TEXT, "right"
            )
        pen.caption("High scores", panel.x + 24, panel.y + 376, ACCENT)
        for rank, score in enumerate(records.scores):
            y = panel.y + 402 + 25 * rank
            pen.text(f"{score.score:,}", panel.x + 110, y, 17, align="right")
            pen.text(f"to mission {score.mission}, {score.difficulty}", panel.x + 126, y, 16, MUTED, "body")
        if not records.scores:
            pen.text("None yet.", panel.x + 24, panel.y + 402, 16, MUTED, "body")
        in_hand = any(suspended.slot == "campaign" for suspended in self.context.profile.suspended(GAME.id))
        words = "A mission starts a new run with three tanks" + (
            ", in place of the one in hand." if in_hand else "."
        )
        pen.text(words, page.right - 36, page.y + 60, 17, TEXT, "body", "right", outline=2, fit=900)
        self.draw_hints(pen)
