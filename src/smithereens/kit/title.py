"""A game's title screen."""

from collections.abc import Callable
from functools import partial

from smithereens.gfx.camera import Rect
from smithereens.gfx.pictures import Sprite
from smithereens.kit.game_ui import GameUI
from smithereens.kit.play import resume
from smithereens.kit.settings.menu import SettingsMenu
from smithereens.profile.profile import Suspended
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import Button, MenuItem, Widget


class TitleScreen(Menu):
    """The launcher's demo of the game plays behind it."""

    logo: Sprite
    """Drawn a fifth larger than it is, about its middle."""
    tagline: str

    def __init__(self, context: Context, ui: GameUI) -> None:
        super().__init__(context)
        self._ui = ui

    def entries(self) -> list[MenuItem]:
        """Six at the most. The first is the gold one: it starts playing, or continues."""
        raise NotImplementedError

    def continues(self, describe: Callable[[Suspended], str]) -> list[MenuItem]:
        """An entry for each suspended match, the latest first."""
        shelved = reversed(self.context.profile.suspended(self._ui.game.id))
        return [
            MenuItem("Continue", partial(self._continue, each), "play", describe(each)) for each in shelved
        ]

    def _continue(self, suspended: Suspended) -> None:
        self.focus = 0
        resume(self.context, suspended, self._ui.reopen)

    def _watch(self) -> None:
        self.context.push(self._ui.play(self.context, self._ui.watch(self.context.fresh_seed())))

    def _open_settings(self) -> None:
        ui = self._ui
        self.context.push(SettingsMenu(self.context, {ui.game.title: ui.actions}, ui.sky))

    def opens(self, menu: Callable[..., Menu]) -> Callable[[], None]:
        return lambda: self.context.push(menu(self.context))

    def widgets(self) -> list[Widget]:
        page, (lead, *others) = self.context.page, self.entries()
        first = Rect(page.cx - 230, page.y + 236, 460, 58)
        *rows, last = Rect(first.x, first.bottom + 14, first.w, 50).stacked(len(others) + 1, 9)
        left, right = last.columns(2, 10)
        return [
            lead.button(first, gold=True),
            *(entry.button(row) for entry, row in zip(others, rows, strict=True)),
            Button(left, "Watch", self._watch, "eye"),
            Button(right, "Settings", self._open_settings, "gear"),
            self.back_button(),
        ]

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        pen.layer.sprite(self.logo, page.cx, page.y + 112, 1.2)
        pen.text(self.tagline, page.cx, page.y + 200, 20, align="centre", outline=3)
        self.draw_hints(pen)
