"""The cards on offer, as a row that the debrief and the route map both show."""

from collections.abc import Callable
from functools import partial

from smithereens.games.eyewall.progress import PROGRESS, campaign_of, change_campaign
from smithereens.games.eyewall.rules.campaign import FORMS, Campaign, Power, with_fourth_card, with_power
from smithereens.games.eyewall.story import power_of
from smithereens.games.eyewall.view.art import card_picture, draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import Tile, Widget

CHANGED_ELSEWHERE = "The campaign has changed in another window."
_FORM_CARD = 0x3A2C66F8
_PLAIN_CARD = 0x252B4AF8


def card_row(context: Context, area: Rect, on_chosen: Callable[[], object]) -> list[Widget]:
    """The tiles of the offer. A choice counts only if the campaign on disk is still the one shown."""
    profile = context.profile
    shown = campaign_of(profile)

    def act(change: Callable[[Campaign], Campaign]) -> None:
        if profile.open(PROGRESS).refresh().campaign != shown:
            context.notify(CHANGED_ELSEWHERE, 5)
        change_campaign(profile, lambda campaign: change(campaign) if campaign == shown else campaign)
        if not campaign_of(profile).offer:
            on_chosen()

    cells = [
        partial(
            Tile, paint=partial(_paint_card, shown, power), act=partial(act, partial(with_power, power=power))
        )
        for power in shown.offer
    ]
    if shown.can_buy:
        cells.append(partial(Tile, paint=partial(_paint_tribute, shown), act=partial(act, with_fourth_card)))
    return layout.row(area, cells, gap=12)


def _paint_card(campaign: Campaign, power: Power, pen: Pen, rect: Rect, focus: float) -> None:
    card = power_of(power)
    words = card.effect
    if power in FORMS and campaign.form != "wind":
        words += " Changing form keeps your pick."
    rect = rect.moved(0, -5 * focus)
    pen.card(rect, 16, _FORM_CARD if power in FORMS else _PLAIN_CARD)
    pen.halo(rect, 16, focus)
    draw_fitted(pen.layer, card_picture(power), rect.cx, rect.y + 40, 56)
    _draw_words(pen, rect, card.name, ACCENT, words, TEXT)


def _paint_tribute(campaign: Campaign, pen: Pen, rect: Rect, focus: float) -> None:
    pen.layer.box(rect, DIM, 16, stroke=2)
    pen.halo(rect, 16, focus)
    pen.icon("trophy", rect.cx, rect.y + 48, ACCENT, 2)
    words = f"Spend one tribute to turn it over. You have {campaign.tribute}."
    _draw_words(pen, rect, "A fourth card", TEXT, words, MUTED)


def _draw_words(pen: Pen, card: Rect, title: str, title_color: Color, words: str, color: Color) -> None:
    pen.text(title, card.cx, card.y + 88, 22, title_color, align="centre", fit=card.w - 20)
    pen.paragraph(words, layout.inset(card, 14, 104, 14, 6), 16, color, "centre")


class CardsMenu(Menu):
    """Shows an offer that was left at the debrief."""

    heading = "Choose a card"

    def widgets(self) -> list[Widget]:
        area = layout.aligned(self.context.page, 960, 210)
        return [*card_row(self.context, area, self.cancel), self.back_button()]

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen)
