"""What the next wave brings, for those who have no mouse to hold over its pictures."""

from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.waves import headcount, wave_of
from smithereens.games.nightfall.view.hud import draw_introduction
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, aligned
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen

_COLUMNS = 3
_CARD_HEIGHT = 86
_GAP = 10


class NextWaveMenu(Menu):
    def __init__(self, context: Context, siege: Siege) -> None:
        super().__init__(context)
        self.heading = f"Wave {siege.wave + 1} brings"
        self._coming = headcount(wave_of(siege.stage, siege.wave + 1))

    def decorate(self, pen: Pen) -> None:
        rows = -(-len(self._coming) // _COLUMNS)
        area = aligned(self.body, FILL, rows * (_CARD_HEIGHT + _GAP) - _GAP, down="top")
        for (kind, count), card in zip(self._coming.items(), area.grid(_COLUMNS, rows, _GAP), strict=False):
            draw_introduction(pen, card, kind, f"×{count}")
