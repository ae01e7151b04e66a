"""What the shop and the draft share: wares to browse, with a card for the one in focus."""

from smithereens.games.scorched.screens.ware_card import WareCard
from smithereens.ui.inputs import Finger, Input
from smithereens.ui.menu import Menu
from smithereens.ui.widgets import Button


class WareMenu(Menu):
    """A finger cannot hover, so its first tap on a ware only shows it."""

    card: WareCard

    def handle(self, event: Input) -> None:
        match event:
            case Finger(number, "down", x, y) if self._is_unshown_ware(x, y):
                super().handle(Finger(number, "move", x, y))
            case _:
                super().handle(event)

    def _is_unshown_ware(self, pixel_x: float, pixel_y: float) -> bool:
        widgets = self.widgets()
        index = self.index_at(widgets, *self.camera.to_world(pixel_x, pixel_y))
        return index is not None and index != self.focus and not isinstance(widgets[index], Button)
