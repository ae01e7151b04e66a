"""The shop. It lies over the play screen, whose ticks carry its trades to the rules."""

from collections.abc import Callable
from dataclasses import dataclass

from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules import shop
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WARES, WEAPONS
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import DrawnLand, Tank
from smithereens.games.scorched.screens import controls
from smithereens.games.scorched.screens.aisles import Aisle, Plan, plan_for
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.games.scorched.screens.lessons import LESSONS_ID
from smithereens.games.scorched.screens.refusals import REFUSAL_WORDS
from smithereens.games.scorched.screens.ware_card import WareCard
from smithereens.games.scorched.screens.ware_menu import WareMenu
from smithereens.games.scorched.view.art import WARE_ART, color_of
from smithereens.games.scorched.view.tanks import draw_body
from smithereens.games.scorched.view.words import dollars, kit_text
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, fade, lit
from smithereens.ui.actions import CANCEL, CONFIRM, Action
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input, Press, is_pad
from smithereens.ui.layout import FILL, aligned, inset, split_columns, split_rows
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, DIM, MUTED, TEXT
from smithereens.ui.widgets import Button, Widget

_FIRST_ADVICE = (
    "You need buy nothing yet: Baby Missiles never run out, and the shop opens again after every round. "
    "Whatever you buy now can go back at no loss."
)
_SELL_TAB_WIDTH = 30
_OWNED_SHELF = 0x39406EF4
_WEAPON_SHELF = 0x151A2EE8
_ACCESSORY_SHELF = 0x142A38E8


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
        return self.trade(self.item, not (self.owned and x < self.rect.x + _SELL_TAB_WIDTH))

    def draw(self, pen: Pen, focus: float) -> None:
        _draw_shelf(pen, self.rect, self.item, self.owned, self.affordable)
        pen.halo(self.rect, 11, focus)


@cached_draw
def _draw_shelf(pen: Pen, rect: Rect, item: str, owned: int, affordable: bool) -> None:
    ware = WARES[item]
    layer = pen.layer
    free = item == FREE_WEAPON
    is_lit = affordable or owned or free
    layer.box(
        rect, _OWNED_SHELF if owned or free else _WEAPON_SHELF if item in WEAPONS else _ACCESSORY_SHELF, 11
    )
    layer.sprite(
        WARE_ART[item], rect.cx, rect.y + 20, scale=0.76, color=WHITE if is_lit else fade(WHITE, 0.5)
    )
    pen.text(
        ware.name, rect.cx, rect.y + 45, 13.5, TEXT if is_lit else MUTED, "bold", "centre", fit=rect.w - 6
    )
    price = "Endless" if free else f"{dollars(ware.price)} / {ware.pack}"
    ink = ACCENT if affordable or free else MUTED if owned else DIM
    pen.text(price, rect.cx, rect.y + 60, 13, ink, "bold", "centre", fit=rect.w - 6)
    if owned:
        pen.text(f"×{owned}", rect.right - 6, rect.y + 14, 14, TEXT, "heading", "right")
        layer.disc(rect.x + 16, rect.y + 16, 10, DANGER)
        layer.box(Rect.around(rect.x + 16, rect.y + 16, 10, 3), WHITE, 1.5)


class ShopMenu(WareMenu):
    def __init__(self, context: Context, gunner: Gunner) -> None:
        super().__init__(context)
        self.gunner = gunner
        self._items = list(self._plan().shelves)
        self._is_first_visit = (
            gunner.yard.round == 1
            and not gunner.yard.challenge
            and LESSONS_ID not in context.profile.open(PROGRESS).value.seen
        )
        self.focus = len(self._items) if self._is_first_visit else 1
        self._shown = 1
        """The index of the ware on the card, which stays while the focus is on the Start button."""
        self._widgets: tuple[object, list[Widget]] = None, []
        self._signs: tuple[tuple[Aisle, Rect], ...] = ()
        self.card = WareCard(self._items[self._shown])

    def _plan(self) -> Plan:
        return plan_for(shop.on_sale(self.gunner.yard), self._areas()[0])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.focus < len(self._items):
            self._shown = self.focus
        self.card.update(self._items[self._shown], seconds)

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {controls.SELL: self.cancel, controls.ONWARD: self._done}

    def handle(self, event: Input) -> None:
        if (
            isinstance(event, Press)
            and is_pad(event.device)
            and self.context.means(event.control, controls.MARK)
        ):
            self._done()
        else:
            super().handle(event)

    def cancel(self) -> None:
        """There is nothing to go back to, so the right button and a pad's Back sell."""
        if self.focus < len(self._items):
            self._trade(self._items[self.focus], buys=False)

    def _trade(self, item: str, buys: bool) -> bool:
        gunner = self.gunner
        able = (
            shop.purchase_refusal(gunner.yard, gunner.tank, item) is None
            if buys
            else item in gunner.tank.stock
        )
        if able:
            gunner.queued.append(Intent("buy" if buys else "sell", item))
        return able

    def _done(self) -> None:
        if Intent("ready") not in self.gunner.queued:
            self.gunner.queued.append(Intent("ready"))

    def _areas(self) -> tuple[Rect, Rect, Rect]:
        """The places of the shelves, of the card for the ware in focus, and of the Start button."""
        area = inset(self.context.page, left=16, top=74, right=16, bottom=88)
        shelves, side = split_columns(area, FILL, 304, gap=14)
        card, start = split_rows(side, FILL, self.row_height(60), gap=12)
        return shelves, card, start

    def widgets(self) -> list[Widget]:
        """The widgets are made again only after a trade, since there are so many."""
        tank = self.gunner.tank
        key = self.context.page, self.for_fingers, tank.cash, *tank.stock.items()
        if key != self._widgets[0]:
            yard = self.gunner.yard
            shelves, self._signs = self._plan()
            start = self._areas()[2]
            label = "Take the shot" if yard.challenge else f"Start round {yard.round}"
            done = Button(start, label, self._done, "play", gold=True, shortcut=controls.ONWARD)
            self._widgets = (key, [*map(self._shelf, shelves, shelves.values()), done])
        return self._widgets[1]

    def _shelf(self, item: str, rect: Rect) -> Shelf:
        tank = self.gunner.tank
        affordable = shop.purchase_refusal(self.gunner.yard, tank, item) is None
        return Shelf(rect, item, tank.stock.get(item, 0), affordable, self._trade)

    def decorate(self, pen: Pen) -> None:
        self.widgets()
        _draw_signs(pen, self._signs)
        self._draw_card(pen, self.card.demonstration.item, self._areas()[1])
        prompts = [
            (pen.controls_of([CONFIRM]), "Buy a pack"),
            (pen.controls_of([controls.SELL, CANCEL])[:1], "Sell"),
            (pen.controls_of([controls.ONWARD, controls.MARK])[:1], "Start the round"),
        ]
        footer = self.footer.grown(12)
        pen.hints(prompts, footer.right, footer.cy)
        pen.paragraph(self._advice(), aligned(footer, 760, 62, "left", "bottom"), 17)

    def _advice(self) -> str:
        yard = self.gunner.yard
        if isinstance(land := yard.landscape, DrawnLand) and land.challenge:
            return (
                f"Next: {land.name}, par {land.challenge.par}. You are lent {kit_text(land.challenge.kit)}. "
                "What you buy is yours to keep, but fees come out of the same purse."
            )
        if self._is_first_visit:
            return _FIRST_ADVICE
        advice = "Whatever you buy now can go back at no loss."
        if interest := yard.settings.interest:
            advice += f" Cash that you keep earns {interest}% a round."
        if wage := yard.settings.wage:
            advice += f" The wage is {dollars(wage)} a round, and double for whoever is last."
        return advice

    def _draw_card(self, pen: Pen, item: str, card: Rect) -> None:
        tank = self.gunner.tank
        shopper, ware, remark = split_rows(inset(card, left=14, right=14), 62, FILL, 44)
        pen.card(card, 18)
        draw_body(pen.layer, shopper.x + 26, shopper.y + 44, tank.seat, color_of(tank))
        pen.caption("Shopping", shopper.x + 62, shopper.y + 20, MUTED)
        pen.text(tank.name, shopper.x + 62, shopper.y + 40, 20, lit(color_of(tank), 0.4), fit=210)
        self.card.draw(pen, ware, _facts(tank, item))
        if item == FREE_WEAPON:
            return
        if why := shop.purchase_refusal(self.gunner.yard, tank, item):
            pen.text(REFUSAL_WORDS[why], remark.cx, remark.cy, 16, DANGER, "bold", "centre")
        elif self.context.by_touch:
            words = "Tap it again to buy" if self.focus == self._shown else "Tap twice to buy"
            pen.text(words, remark.cx, remark.cy, 16, ACCENT, "bold", "centre")


@cached_draw
def _draw_signs(pen: Pen, signs: tuple[tuple[Aisle, Rect], ...]) -> None:
    for aisle, rect in signs:
        taken = pen.caption(aisle.name, rect.x + 4, rect.cy, aisle.color, fit=rect.w - 8) + 12
        pen.layer.box(
            Rect(rect.x + taken, rect.cy - 1, max(0, rect.w - taken - 6), 2), fade(aisle.color, 0.45), 1
        )


def _facts(tank: Tank, item: str) -> dict[str, str]:
    ware = WARES[item]
    count, _, paid = shop.offer(tank, item)
    facts = {
        "Price": f"{dollars(ware.price)} for {ware.pack}",
        "You have": "Endless" if item == FREE_WEAPON else str(tank.stock.get(item, 0)),
    }
    if count:
        facts["Sells for"] = f"{dollars(paid)} for {count}"
    return facts
