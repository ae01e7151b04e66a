"""A game's title screen."""

from collections.abc import Callable
from functools import partial

from smithereens.app.front import Front
from smithereens.app.match_screen import resume
from smithereens.app.settings_menu import SettingsMenu
from smithereens.gfx.camera import Rect
from smithereens.gfx.pictures import Sprite
from smithereens.profile.player import Suspended
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Stage
from smithereens.ui.widgets import Button, Entry, Widget


class TitleScreen(Menu):
    """The launcher's demo of the game plays behind it."""

    logo: Sprite
    """Drawn a fifth larger than it is, about its middle."""
    tagline: str

    def __init__(self, stage: Stage, front: Front) -> None:
        super().__init__(stage)
        self._front = front

    def entries(self) -> list[Entry]:
        """Six at the most. The first is the gold one: it starts playing, or continues."""
        raise NotImplementedError

    def continues(self, describe: Callable[[Suspended], str]) -> list[Entry]:
        """An entry for each suspended match, the latest first."""
        shelved = reversed(self.stage.profile.suspended(self._front.game.id))
        return [Entry("Continue", partial(self._continue, each), "play", describe(each)) for each in shelved]

    def _continue(self, suspended: Suspended) -> None:
        self.focus = 0
        resume(self.stage, suspended, self._front.reopen)

    def _watch(self) -> None:
        self.stage.push(self._front.play(self.stage, self._front.watch(self.stage.fresh_seed())))

    def _open_settings(self) -> None:
        front = self._front
        self.stage.push(SettingsMenu(self.stage, {front.game.title: front.actions}, front.board))

    def opens(self, menu: Callable[..., Menu]) -> Callable[[], None]:
        return lambda: self.stage.push(menu(self.stage))

    def widgets(self) -> list[Widget]:
        page, (lead, *others) = self.stage.page, self.entries()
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
        page = self.stage.page
        pen.layer.sprite(self.logo, page.cx, page.y + 112, 1.2)
        pen.text(self.tagline, page.cx, page.y + 200, 20, align="centre", outline=3)
        self.draw_hints(pen)
