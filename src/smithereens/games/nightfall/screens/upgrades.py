"""Spending stars on lasting upgrades, which can be taken back at any time."""

from functools import partial

from msgspec.structs import replace

from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.perks import UPGRADES
from smithereens.games.nightfall.view.pictures import draw_picture
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, aligned, inset, split_columns, split_rows
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, INSET, MUTED, TEXT
from smithereens.ui.widgets import MenuItem, Tile, Widget

_COLUMNS = 4


class UpgradeMenu(Menu):
    heading = "Upgrades"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._progress = context.profile.open(PROGRESS)

    def widgets(self) -> list[Widget]:
        tiles = [partial(self._tile, name) for name in UPGRADES]
        take_back = MenuItem("Take all back", self._take_all_back, "restart")
        return [
            *layout.grid(self.body, tiles, columns=_COLUMNS, gap=12),
            self.back_button(),
            take_back.button(aligned(inset(self.footer, left=162), 210, FILL, "left")),
        ]

    def _tile(self, name: str, rect: Rect) -> Tile:
        progress = self._progress.value
        can_change = name in progress.upgrades or UPGRADES[name].stars <= progress.stars_to_spend
        return Tile(
            rect, partial(self._paint, name, can_change), partial(self._toggle, name) if can_change else None
        )

    def _toggle(self, name: str) -> None:
        self._progress.update(lambda progress: progress.with_upgrade_toggled(name))

    def _take_all_back(self) -> None:
        self._progress.update(lambda progress: replace(progress, upgrades=()))

    def _paint(self, name: str, can_change: bool, pen: Pen, rect: Rect, focus: float) -> None:
        perk = UPGRADES[name]
        is_owned = name in self._progress.value.upgrades
        Widget(rect).draw(pen, focus)
        picture, words = split_columns(rect.grown(-14), 88, FILL, gap=12)
        title, about, price = split_rows(words, 28, FILL, 26, gap=4)
        pen.layer.box(picture, fade(ACCENT, 0.3) if is_owned else INSET, 10)
        draw_picture(pen.layer, perk.picture, picture.grown(-4))
        pen.text(perk.name, title.x, title.cy, 20, TEXT if can_change else DIM, fit=title.w)
        pen.paragraph(perk.about, about, 16, MUTED)
        pen.icon("check" if is_owned else "star", price.x + 10, price.cy, ACCENT if can_change else DIM, 0.75)
        cost = f"Bought for {perk.stars}" if is_owned else str(perk.stars)
        pen.text(cost, price.x + 26, price.cy, 18, ACCENT if can_change else DIM, fit=price.w - 26)

    def decorate(self, pen: Pen) -> None:
        body = self.body
        stars = self._progress.value.stars_to_spend
        width = pen.text(f"{stars} to spend", body.right, body.y - 46, 26, ACCENT, align="right", outline=3)
        pen.icon("star", body.right - width - 22, body.y - 46, ACCENT, 1.1)
        words = "Stages and trials earn stars. Choose an upgrade again to get its stars back."
        pen.text(words, body.cx, body.y - 44, 17, TEXT, "body", "centre", outline=2, fit=720)
        self.draw_hints(pen)
