"""A menu that opens by itself, in the middle of play."""

from smithereens.ui.context import Context
from smithereens.ui.inputs import Input, Pointer
from smithereens.ui.menu import Menu


class GuardedMenu(Menu):
    """It hears no press at first. Fire is also confirm, and a player may still be hammering it."""

    deaf_seconds = 0.4

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.age = 0.0
        """How many seconds the menu has been shown for."""

    def handle(self, event: Input) -> None:
        if self.age > self.deaf_seconds or isinstance(event, Pointer):
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.age += seconds
