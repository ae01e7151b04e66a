"""The cards on offer, as a row that the debrief and the route map both show."""

from collections.abc import Callable
from functools import partial

from smithereens.games.eyewall.rules.campaign import FORMS, chosen, with_fourth_card
from smithereens.games.eyewall.screens.records import almanac_of, campaign_of, with_sighted
from smithereens.games.eyewall.screens.story import story
from smithereens.games.eyewall.view.pictures import STORM, draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, TEXT
from smithereens.ui.widgets import Tile, Widget


def card_row(context: Context, row: Rect, then: Callable[[], object]) -> list[Widget]:
    """`then` is called once one has been chosen."""
    progress = campaign_of(context.profile)
    campaign = progress.value

    def choose(power: str) -> None:
        progress.update(lambda old: chosen(old, power))
        then()

    def buy() -> None:
        progress.update(with_fourth_card)
        almanac_of(context.profile).update(lambda old: with_sighted(old, progress.value.offer))

    places = row.columns(len(campaign.offer) + campaign.can_buy, 12) if campaign.offer else []
    replaces = campaign.form != "wind"
    tiles: list[Widget] = [
        Tile(rect, partial(_paint_card, power, replaces and power in FORMS), partial(choose, power))
        for power, rect in zip(campaign.offer, places, strict=False)
    ]
    return (
        [*tiles, Tile(places[-1], partial(_paint_tribute, campaign.tribute), buy)]
        if campaign.can_buy
        else tiles
    )


def _paint_card(name: str, replaces: bool, pen: Pen, rect: Rect, focus: float) -> None:
    power, rect = story().powers[name], rect.moved(0, -5 * focus)
    pen.card(rect, 16, 0x3A2C66F8 if name in FORMS else 0x252B4AF8)
    pen.halo(rect, 16, focus)
    draw_fitted(pen.layer, STORM[name], rect.cx, rect.y + 48, 62)
    pen.text(power.name, rect.cx, rect.y + 102, 22, ACCENT, align="centre", fit=rect.w - 20)
    words = power.effect + " It replaces your form." * replaces
    pen.paragraph(words, Rect(rect.x + 14, rect.y + 120, rect.w - 28, rect.h - 128), 16, TEXT, "centre")


def _paint_tribute(tribute: int, pen: Pen, rect: Rect, focus: float) -> None:
    pen.layer.box(rect, 0x69708FFF, 16, stroke=2)
    pen.halo(rect, 16, focus)
    pen.icon("trophy", rect.cx, rect.y + 48, ACCENT, 2)
    pen.text("A fourth card", rect.cx, rect.y + 102, 22, align="centre", fit=rect.w - 20)
    words = f"Spend one tribute to turn it over. You have {tribute}."
    pen.paragraph(words, Rect(rect.x + 14, rect.y + 120, rect.w - 28, rect.h - 128), 16, MUTED, "centre")


class CardsMenu(Menu):
    """For an offer that was left at the debrief."""

    heading = "Choose a card"

    def widgets(self) -> list[Widget]:
        page = self.context.page
        return [
            *card_row(self.context, Rect.around(page.cx, page.cy, 960, 210), self.cancel),
            self.back_button(),
        ]

    def decorate(self, pen: Pen) -> None:
        self.draw_hints(pen)
