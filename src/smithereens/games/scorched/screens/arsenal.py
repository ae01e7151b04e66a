"""Every weapon that a tank has, the biggest first."""

from collections.abc import Callable
from functools import partial

from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, WEAPONS
from smithereens.games.scorched.screens import controls
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.games.scorched.view.art import WARE_ART
from smithereens.games.scorched.view.words import radius_text
from smithereens.gfx.camera import Rect
from smithereens.ui.actions import Action
from smithereens.ui.context import Context
from smithereens.ui.layout import inset, split_rows
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, TEXT
from smithereens.ui.widgets import Tile, Widget


class ArsenalMenu(Menu):
    heading = "Your weapons"

    def __init__(self, context: Context, gunner: Gunner) -> None:
        super().__init__(context)
        self._gunner = gunner
        self.weapons = sorted(gunner.tank.arsenal, key=lambda name: -WEAPONS[name].radius)
        self.focus = self.weapons.index(gunner.weapon)

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {controls.ARSENAL: self.cancel}

    def _areas(self) -> list[Rect]:
        """The places of the grid, and of the words about the weapon in focus."""
        return split_rows(inset(self.body, top=4), 480, 40, gap=8)

    def widgets(self) -> list[Widget]:
        cells = self._areas()[0].grid(columns=5, rows=7, gap=8)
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
            right = rect.right - 12
            pen.text(f"radius {radius}", right, rect.y + 43, 15, MUTED, "body", "right", fit=right - after)

    def decorate(self, pen: Pen) -> None:
        if self.focus < len(self.weapons):
            about = WEAPONS[self.weapons[self.focus]].about
            line = self._areas()[1]
            pen.text(about, line.cx, line.cy, 20, TEXT, "body", "centre", outline=2, fit=line.w)
        self.draw_hints(pen)
