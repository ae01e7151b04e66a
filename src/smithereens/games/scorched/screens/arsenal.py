"""Every weapon that a tank has, the biggest first."""

from collections.abc import Callable
from functools import partial

from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WEAPONS
from smithereens.games.scorched.screens import keys
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.games.scorched.view.board import WARE_ART
from smithereens.gfx.camera import Rect
from smithereens.ui.actions import Action
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, TEXT
from smithereens.ui.widgets import Tile, Widget


def radius_text(name: str) -> str:
    weapon = WEAPONS[name]
    if weapon.family == "plasma":
        return f"{weapon.charge}–{weapon.radius}"
    return ", ".join(str(radius) for radius in (weapon.radius, *weapon.hops) if radius)


class ArsenalMenu(Menu):
    heading = "Your weapons"

    def __init__(self, context: Context, gunner: Gunner) -> None:
        super().__init__(context)
        self._gunner = gunner
        self.weapons = sorted(gunner.tank.arsenal, key=lambda name: -WEAPONS[name].radius)
        self.focus = self.weapons.index(gunner.weapon)

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {keys.ARSENAL: self.cancel}

    def widgets(self) -> list[Widget]:
        page = self.context.page
        cells = Rect(page.x + 36, page.y + 104, page.w - 72, 480).grid(5, 7, 8)
        tiles = (
            Tile(cell, partial(self._paint, name), partial(self._load, name))
            for name, cell in zip(self.weapons, cells, strict=False)
        )
        return [*tiles, self.back_button()]

    def _load(self, name: str) -> None:
        self._gunner.load(name)
        self.context.close(self)

    def _paint(self, name: str, pen: Pen, rect: Rect, focus: float) -> None:
        Widget(rect).draw(pen, focus)
        pen.layer.sprite(WARE_ART[name], rect.x + 32, rect.cy)
        pen.text(WEAPONS[name].name, rect.x + 62, rect.y + 20, 18, fit=rect.w - 72)
        count = "Endless" if name == FREE_WEAPON else f"×{self._gunner.tank.stock[name]}"
        after = rect.x + 72 + pen.text(count, rect.x + 62, rect.y + 43, 15, ACCENT)
        if radius := radius_text(name):
            pen.text(
                f"radius {radius}",
                rect.right - 12,
                rect.y + 43,
                15,
                MUTED,
                "body",
                "right",
                fit=rect.right - 12 - after,
            )

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        if self.focus < len(self.weapons):
            pen.text(
                WEAPONS[self.weapons[self.focus]].about,
                page.cx,
                page.y + 612,
                20,
                TEXT,
                "body",
                "centre",
                outline=2,
                fit=1200,
            )
        self.draw_hints(pen)
