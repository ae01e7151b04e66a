"""The shop. It lies over the play screen, whose ticks carry its trades to the rules."""

from collections.abc import Callable
from dataclasses import dataclass

from smithereens.games.scorched.rules import shop
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WARES, WEAPONS
from smithereens.games.scorched.rules.state import Intent
from smithereens.games.scorched.screens import keys
from smithereens.games.scorched.screens.arsenal import radius_text
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.games.scorched.view.board import WARE_ART, color_of, dollars
from smithereens.games.scorched.view.puppets import draw_body
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, lit
from smithereens.ui.actions import CANCEL, CONFIRM, Action
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input, Press, is_pad
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, TEXT
from smithereens.ui.widgets import Button, Widget

_SELL_TAB = 30


@dataclass
class Shelf(Widget):
    """One ware. Once some is owned, a tab at its left sells."""

    item: str
    owned: int
    affordable: bool
    trade: Callable[[str, bool], bool]

    def confirm(self) -> bool:
        return self.trade(self.item, True)

    def click(self, x: float) -> bool:
        return self.trade(self.item, not (self.owned and x < self.rect.x + _SELL_TAB))

    def draw(self, pen: Pen, focus: float) -> None:
        _draw_shelf(pen, self.rect, self.item, self.owned, self.affordable)
        pen.halo(self.rect, 11, focus)


@cached_draw
def _draw_shelf(pen: Pen, rect: Rect, item: str, owned: int, affordable: bool) -> None:
    ware, layer, free = WARES[item], pen.layer, item == FREE_WEAPON
    layer.box(rect, 0x39406EF4 if owned or free else 0x151A2EE8 if item in WEAPONS else 0x142A38E8, 11)
    layer.sprite(
        WARE_ART[item], rect.cx, rect.y + 25, 0.92, 0, WHITE if affordable or owned or free else 0xFFFFFF80
    )
    pen.text(
        ware.name,
        rect.cx,
        rect.y + 54,
        13.5,
        TEXT if affordable or owned or free else MUTED,
        "bold",
        "centre",
        fit=rect.w - 6,
    )
    price = "Endless" if free else f"{dollars(ware.price)} / {ware.pack}"
    ink = ACCENT if affordable or free else MUTED if owned else DIM
    pen.text(price, rect.cx, rect.y + 71, 13, ink, "bold", "centre", fit=rect.w - 6)
    if owned:
        pen.text(f"×{owned}", rect.right - 6, rect.y + 14, 14, TEXT, "heading", "right")
        layer.disc(rect.x + 16, rect.y + 16, 10, DANGER)
        layer.box(Rect.around(rect.x + 16, rect.y + 16, 10, 3), WHITE, 1.5)


class ShopMenu(Menu):
    def __init__(self, context: Context, gunner: Gunner) -> None:
        super().__init__(context)
        self.gunner, self._items = gunner, shop.on_sale(gunner.yard)
        self.focus = self._shown = 1
        self._widgets: tuple[object, list[Widget]] = None, []

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {keys.SELL: self.cancel, keys.ONWARD: self._done}

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and is_pad(event.device) and self.context.means(event.control, keys.MARK):
            self._done()
        else:
            super().handle(event)

    def cancel(self) -> None:
        """There is nothing to go back to, so the right button and a pad's Back sell."""
        if self.focus < len(self._items):
            self._trade(self._items[self.focus], False)

    def _trade(self, item: str, buys: bool) -> bool:
        gunner = self.gunner
        able = shop.why_not(gunner.yard, gunner.tank, item) is None if buys else item in gunner.tank.stock
        if able:
            gunner.orders.append(Intent("buy" if buys else "sell", item))
        return able

    def _done(self) -> None:
        if Intent("ready") not in self.gunner.orders:
            self.gunner.orders.append(Intent("ready"))

    def widgets(self) -> list[Widget]:
        page, yard, tank = self.context.page, self.gunner.yard, self.gunner.tank
        if (key := (page, tank.cash, *tank.stock.items())) != self._widgets[0]:
            cells = Rect(page.x + 16, page.y + 80, 930, 528).grid(8, 6, 6)
            shelves = (
                Shelf(
                    cell, item, tank.stock.get(item, 0), shop.why_not(yard, tank, item) is None, self._trade
                )
                for item, cell in zip(self._items, cells, strict=False)
            )
            done = Button(
                Rect(page.x + 960, page.y + 548, 304, 60),
                f"Start round {yard.round}",
                self._done,
                "play",
                True,
                keys.ONWARD,
            )
            self._widgets = key, [*shelves, done]
        return self._widgets[1]

    def decorate(self, pen: Pen) -> None:
        page, tank, yard = self.context.page, self.gunner.tank, self.gunner.yard
        self._shown = self.focus if self.focus < len(self._items) else self._shown
        item, card = self._items[self._shown], Rect(page.x + 960, page.y + 80, 304, 456)
        ware, layer = WARES[item], pen.layer
        pen.card(card, 18)
        draw_body(layer, card.x + 40, card.y + 44, tank.seat, color_of(tank))
        pen.caption("Shopping", card.x + 76, card.y + 20, MUTED)
        pen.text(tank.name, card.x + 76, card.y + 40, 20, lit(color_of(tank), 0.4), fit=210)
        layer.box(Rect(card.x + 14, card.y + 62, card.w - 28, 112), 0x4A4F94FF, 14, bottom=0x232848FF)
        layer.sprite(WARE_ART[item], card.cx, card.y + 118, 1.7)
        pen.text(ware.name, card.cx, card.y + 198, 25, align="centre", fit=280)
        pen.paragraph(ware.about, Rect(card.x + 18, card.y + 218, card.w - 36, 70), 17, 0xD8DCF0FF, "centre")
        count, _, paid = shop.offer(tank, item)
        facts = {
            "Price": f"{dollars(ware.price)} for {ware.pack}",
            "Radius": radius_text(item) if item in WEAPONS else "",
            "You have": "Endless" if item == FREE_WEAPON else str(tank.stock.get(item, 0)),
            "Sells for": f"{dollars(paid)} for {count}" if count else "",
        }
        for n, (label, value) in enumerate(fact for fact in facts.items() if fact[1]):
            pen.text(label, card.x + 20, card.y + 312 + 28 * n, 16, MUTED, "body")
            pen.text(value, card.right - 20, card.y + 312 + 28 * n, 18, align="right", fit=170)
        if item != FREE_WEAPON and (why := shop.why_not(yard, tank, item)):
            pen.text(why.capitalize(), card.cx, card.bottom - 24, 16, DANGER, "bold", "centre")
        prompts = [
            (pen.controls_of([CONFIRM]), "Buy a pack"),
            (keys.first_of(pen, keys.SELL, CANCEL), "Sell"),
            (keys.first_of(pen, keys.ONWARD, keys.MARK), "Start the round"),
        ]
        pen.hints(prompts, page.right - 24, page.bottom - 50)
        interest = f" Cash that you keep earns {yard.settings.interest}% a round." * bool(
            yard.settings.interest
        )
        pen.text(
            f"Whatever you buy now can go back at no loss.{interest}",
            page.x + 24,
            page.bottom - 50,
            17,
            TEXT,
            "body",
            outline=2,
            fit=730,
        )
