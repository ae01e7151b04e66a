"""What the shop and the draft share: wares to browse, with a card for the one in focus."""

from smithereens.games.scorched.screens.ware_card import WareCard
from smithereens.ui.menu import Menu
from smithereens.ui.widgets import Button


class WareMenu(Menu):
    """A finger cannot hover, so its first tap on a ware only shows it."""

    card: WareCard

    def takes_two_taps(self, index: int) -> bool:
        return not isinstance(self.widgets()[index], Button)
