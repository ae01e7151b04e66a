"""A choice of one card from a few, such as an upgrade between two levels of an endless run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, fade
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.guarded_menu import GuardedMenu
from smithereens.ui.layout import FILL
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED
from smithereens.ui.widgets import Tile, Widget

_WIDEST_CARD = 290
_CARD_HEIGHT = 350
_GAP = 22


class Offer(NamedTuple):
    """One card that can be taken."""

    name: str
    about: str
    paint: Callable[[Pen, Rect], None]
    """Draws the card's picture in an area."""
    take: Callable[[], object]
    kind: str = ""
    """A word or two over the name, such as "Curse" or "Level 2"."""
    color: Color = ACCENT


def offer_row(area: Rect, offers: Sequence[Offer]) -> list[Widget]:
    """The cards side by side, in the middle of `area`."""
    width = min(area.w, len(offers) * (_WIDEST_CARD + _GAP) - _GAP)
    tiles = [partial(Tile, paint=partial(_paint_card, offer), act=offer.take) for offer in offers]
    return layout.row(layout.aligned(area, width, FILL), tiles, gap=_GAP)


def _paint_card(offer: Offer, pen: Pen, rect: Rect, focus: float) -> None:
    card = rect.moved(0, -6 * focus)
    Widget(card).draw(pen, focus)
    picture, kind, name, about = layout.split_rows(card.grown(-16), 0.4 * card.h, 30, 38, FILL)
    pen.layer.box(picture, fade(offer.color, 0.3), 10, bottom=fade(offer.color, 0.08))
    offer.paint(pen, picture.grown(-10))
    pen.caption(offer.kind, kind.cx, kind.cy + 5, offer.color, "centre", fit=kind.w)
    pen.text(offer.name, name.cx, name.cy, 24, align="centre", fit=name.w)
    pen.paragraph(offer.about, about, 17, MUTED, "centre")


class OfferMenu(GuardedMenu):
    """Closes itself as a card is taken. Going back calls `leave`, which should keep the choice for later."""

    def __init__(
        self,
        context: Context,
        question: str,
        offers: Sequence[Offer],
        leave: Callable[[], object],
        remark: str = "",
        is_on_offer: Callable[[], bool] = lambda: True,
        live_remark: Callable[[], str] | None = None,
    ) -> None:
        """It also closes once the cards are no longer on offer, as when a friend in a room has chosen.

        `live_remark` takes the place of `remark` with words that change, such as a countdown.
        """
        super().__init__(context)
        self._question = question
        self._offers = [offer._replace(take=partial(self._take, offer)) for offer in offers]
        self._leave = leave
        self._remark = remark
        self._is_on_offer = is_on_offer
        self._live_remark = live_remark

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._is_on_offer():
            self.context.close(self)

    def _take(self, offer: Offer) -> None:
        self.context.close(self)
        offer.take()

    def cancel(self) -> None:
        self.context.close(self)
        self._leave()

    @property
    def _cards_area(self) -> Rect:
        return layout.aligned(self.body, FILL, _CARD_HEIGHT).moved(0, 10)

    def widgets(self) -> list[Widget]:
        return [*offer_row(self._cards_area, self._offers), self.back_button()]

    def decorate(self, pen: Pen) -> None:
        cards = self._cards_area
        pen.text(self._question, cards.cx, cards.y - 64, 46, ACCENT, align="centre", outline=4, fit=cards.w)
        remark = self._live_remark() if self._live_remark else self._remark
        pen.text(remark, cards.cx, cards.bottom + 34, 18, face="body", align="centre", outline=2, fit=cards.w)
        self.draw_hints(pen)
