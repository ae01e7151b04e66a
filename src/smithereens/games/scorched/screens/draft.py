"""The draft. Like the shop, it lies over the play screen."""

from collections.abc import Callable
from functools import partial

from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.draft import picks_each
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.games.scorched.screens.ware_card import WareCard
from smithereens.games.scorched.screens.ware_menu import WareMenu
from smithereens.games.scorched.view.art import WARE_ART, color_of
from smithereens.games.scorched.view.words import damage_text
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color, lit
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, inset, split_columns, split_rows
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import Tile, Widget


class DraftMenu(WareMenu):
    """Each weapon keeps its place once it is taken, so that nothing moves under the pointer."""

    def __init__(self, context: Context, yard: Yard, gunners: Callable[[], list[Gunner]]) -> None:
        super().__init__(context)
        self._gunners = gunners
        self._first_yard = yard
        picked = [name for tank in yard.tanks for name, count in tank.stock.items() for _ in range(count)]
        self._weapons = sorted([*yard.draft_pool, *picked], key=list(WEAPONS).index)
        self.card = WareCard(self._weapons[0])

    @property
    def _yard(self) -> Yard:
        """A room may replace the state, and a gunner always has the latest."""
        return next((gunner.yard for gunner in self._gunners()), self._first_yard)

    @property
    def _picker(self) -> Gunner | None:
        return next((gunner for gunner in self._gunners() if gunner.seat == self._yard.turn), None)

    def cancel(self) -> None:
        """There is no way back from a draft."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.card.update(self._weapons[self.focus], seconds)

    def _areas(self) -> tuple[Rect, Rect, Rect, Rect]:
        """The places of the heading, the pool, the tanks' hands and the card."""
        left, card = split_columns(inset(self.context.page, 16, 74, 16, 24), FILL, 304, gap=14)
        heading, pool, hands = split_rows(left, 44, 380, FILL, gap=10)
        return heading, pool, hands, card._replace(h=420)

    def _is_left(self, index: int) -> bool:
        name = self._weapons[index]
        return self._weapons[:index].count(name) < self._yard.draft_pool.count(name)

    def widgets(self) -> list[Widget]:
        picker = self._picker
        cells = self._areas()[1].grid(columns=5, rows=4, gap=8)
        tiles: list[Widget] = []
        for index, (name, cell) in enumerate(zip(self._weapons, cells, strict=True)):
            is_left = self._is_left(index)
            pick = partial(_pick, picker, name) if picker and is_left else None
            tiles.append(Tile(cell, partial(_paint, name, is_left), pick))
        return tiles

    def decorate(self, pen: Pen) -> None:
        yard = self._yard
        heading, _, hands, card = self._areas()
        tank = yard.tanks[yard.turn]
        words = "Your pick" if self._picker and tank.name == "You" else f"{tank.name} picks"
        pen.text(words, heading.x + 4, heading.cy, 32, lit(color_of(tank), 0.4), outline=3, fit=480)
        terms = f"{picks_each(yard)} picks each, and each is fired once"
        pen.text(terms, heading.right, heading.cy, 18, TEXT, "body", "right", outline=2, fit=420)
        pen.card(card, 18)
        self.card.draw(pen, card.grown(-14), {})
        if self.context.by_touch and self._picker and self._is_left(self.focus):
            pen.text("Tap it again to pick", card.cx, card.bottom - 26, 16, ACCENT, "bold", "centre")
        columns = 1 if len(yard.tanks) <= 5 else 2
        for each, row in zip(yard.tanks, hands.grid(columns, 5, 4), strict=False):
            hand = tuple(name for name, count in each.stock.items() for _ in range(count))
            _draw_hand(pen, row, each.name, color_of(each), hand)


def _pick(gunner: Gunner, name: str) -> None:
    if not gunner.queued:
        gunner.queued.append(Intent("pick", name))


def _paint(name: str, is_left: bool, pen: Pen, rect: Rect, focus: float) -> None:
    _draw_weapon(pen, rect, name, is_left)
    pen.halo(rect, 14, focus)


@cached_draw
def _draw_weapon(pen: Pen, rect: Rect, name: str, is_left: bool) -> None:
    pen.card(rect, 14)
    if is_left:
        pen.layer.sprite(WARE_ART[name], rect.cx, rect.y + 27, scale=0.9)
    pen.text(
        WEAPONS[name].name,
        rect.cx,
        rect.y + 57,
        17,
        TEXT if is_left else DIM,
        align="centre",
        fit=rect.w - 12,
    )
    about = f"Damage: {damage_text(name).lower()}" if is_left else "Taken"
    pen.text(about, rect.cx, rect.y + 76, 13, ACCENT if is_left else MUTED, "body", "centre", fit=rect.w - 12)


@cached_draw
def _draw_hand(pen: Pen, row: Rect, name: str, color: Color, hand: tuple[str, ...]) -> None:
    pen.card(row, 10)
    pen.text(name, row.x + 12, row.cy, 17, lit(color, 0.4), fit=150)
    for number, weapon in enumerate(hand):
        pen.layer.sprite(WARE_ART[weapon], row.x + 190 + 42 * number, row.cy, scale=0.62)
