"""The scene that ends a campaign: the game's own picture, over the run's totals and what it has opened."""

from collections.abc import Mapping, Sequence

from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import settle
from smithereens.gfx.frame import Frame
from smithereens.kit.results import draw_figures
from smithereens.ui import layout
from smithereens.ui.actions import CONFIRM
from smithereens.ui.context import Context
from smithereens.ui.guarded_menu import GuardedMenu
from smithereens.ui.layout import FILL
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, TEXT
from smithereens.ui.widgets import MenuItem, Widget

_CARD_SIZE = (1040, 222)
_RISE = 30
_RISE_SECONDS = 0.7


class Finale(GuardedMenu):
    """A game fills in `draw_world`, with `age` as its clock, and usually `soundtrack`.

    The title takes the top sixth of the page and the card the bottom third, so the picture belongs between.
    """

    has_world = True
    veil = 0
    notices_top = 110
    deaf_seconds = 1.0

    def __init__(
        self, context: Context, title: str, words: str, totals: Mapping[str, str], opened: Sequence[str]
    ) -> None:
        super().__init__(context)
        self._title = title
        self._words = words
        self._totals = totals
        self._opened = opened

    def draw_world(self, frame: Frame) -> None:
        raise NotImplementedError

    @property
    def _card(self) -> Rect:
        width, height = _CARD_SIZE
        card = layout.aligned(layout.inset(self.context.page, bottom=18), width, height, down="bottom")
        return card.moved(0, _RISE * (1 - settle(self.age / _RISE_SECONDS)))

    def _parts(self) -> tuple[Rect, Rect, Rect, Rect]:
        """The places of the words, the totals, what has been opened, and the button."""
        words, totals, last = layout.split_rows(self._card.grown(-18), FILL, 72, 52, gap=8)
        opened, button = layout.split_columns(last, FILL, 240, gap=16)
        return words, totals, opened, button

    def widgets(self) -> list[Widget]:
        return [
            MenuItem("Continue", self.cancel, "play", gold=True, shortcut=CONFIRM).button(self._parts()[3])
        ]

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        words, totals, opened, _ = self._parts()
        pen.text(self._title, page.cx, page.y + 66, 60, ACCENT, align="centre", outline=6, fit=page.w - 80)
        pen.card(self._card, 22)
        pen.paragraph(self._words, words, 18, TEXT, "centre")
        draw_figures(pen, totals, self._totals)
        if self._opened:
            pen.caption("Now open", opened.x + 2, opened.y + 12, ACCENT)
            pen.text("  ·  ".join(self._opened), opened.x + 2, opened.y + 36, 20, fit=opened.w)
