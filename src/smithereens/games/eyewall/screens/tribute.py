"""The storm's powers between nodes: changing form, what tribute buys, and the spoils of razing."""

from functools import partial

from smithereens.core.game import Level
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.progress import campaign_of, change_campaign
from smithereens.games.eyewall.rules.campaign import (
    GIFT_PRICE,
    GIFTS,
    SPOILS,
    TRIBUTE,
    Campaign,
    Gift,
    with_form,
    with_gift,
)
from smithereens.games.eyewall.rules.settings import Form
from smithereens.games.eyewall.story import power_of
from smithereens.games.eyewall.view.art import SPARED_GREEN, card_picture, draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, Color
from smithereens.ui import layout
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, TEXT
from smithereens.ui.widgets import Choice, Tile, Widget

_NOT_HELD = 0x9098B0FF


class TributeMenu(Menu):
    heading = "Powers"

    @property
    def _campaign(self) -> Campaign:
        return campaign_of(self.context.profile)

    def _rows(self) -> list[Rect]:
        """The places of the form, and of the gifts and the spoils, each under a caption."""
        return layout.split_rows(self.body, self.row_height(54), 34, FILL, 34, FILL, gap=8)

    def _change_form(self, form: Form) -> None:
        change_campaign(self.context.profile, partial(with_form, form=form))

    def _buy(self, gift: Gift) -> None:
        change_campaign(self.context.profile, partial(with_gift, gift=gift))

    def widgets(self) -> list[Widget]:
        campaign = self._campaign
        top, _, shop, _, _ = self._rows()
        forms = {
            form: "None yet" if form == "wind" else power_of(form).name
            for form in (*campaign.forms, campaign.form)
        }
        form = Choice(layout.aligned(top, 420, FILL, "left"), "Form", forms, campaign.form, self._change_form)
        tiles = [
            partial(
                Tile,
                paint=partial(self._paint_gift, gift),
                act=partial(self._buy, gift) if self._can_buy(gift) else None,
            )
            for gift in GIFTS
        ]
        return [form, *layout.row(shop, tiles, gap=12), self.back_button()]

    def _can_buy(self, gift: Gift) -> bool:
        return gift not in self._campaign.gifts and self._campaign.tribute >= GIFT_PRICE

    def _paint_gift(self, gift: Gift, pen: Pen, rect: Rect, focus: float) -> None:
        Widget(rect).draw(pen, focus)
        if gift in self._campaign.gifts:
            _draw_card(pen, rect, gift, "Yours", SPARED_GREEN, WHITE)
        else:
            _draw_card(
                pen, rect, gift, f"{GIFT_PRICE} tribute", ACCENT if self._can_buy(gift) else DIM, _NOT_HELD
            )

    def decorate(self, pen: Pen) -> None:
        campaign = self._campaign
        top, shop, _, spoils, row = self._rows()
        about = "Your first form is a card. After that, change it here for nothing."
        if campaign.form != "wind":
            about = power_of(campaign.form).effect
        pen.text(about, top.x + 440, top.cy, 18, TEXT, "body", outline=2, fit=top.w - 440)
        words = f"Spare a place, and it sends {TRIBUTE} tribute. You have {campaign.tribute}."
        pen.text(words, shop.x, shop.cy + 4, 20, SPARED_GREEN, outline=2)
        words = "Raze a place, and take its spoils. The kingdom will muster more defenders."
        pen.text(words, spoils.x, spoils.cy + 4, 20, DANGER, outline=2)
        for (node, card), rect in zip(SPOILS.items(), row.columns(len(SPOILS), 12), strict=True):
            pen.card(rect, 14)
            fate = campaign.cleared.get(node)
            if fate == "razed":
                _draw_card(pen, rect, card, "Yours", DANGER, WHITE)
            else:
                name = GAME.name_of(Level(node))
                _draw_card(
                    pen, rect, card, f"{name} was spared" if fate else f"Raze {name}", MUTED, _NOT_HELD
                )
        self.draw_hints(pen)


def _draw_card(pen: Pen, rect: Rect, name: str, status: str, color: Color, tint: Color) -> None:
    card = power_of(name)
    draw_fitted(pen.layer, card_picture(name), rect.x + 48, rect.y + 48, 60, tint)
    pen.text(card.name, rect.x + 92, rect.y + 34, 22, fit=rect.w - 104)
    pen.text(status, rect.x + 92, rect.y + 62, 16, color, "bold", fit=rect.w - 104)
    pen.paragraph(card.effect, layout.inset(rect, 18, 94, 18, 10), 17, MUTED)
