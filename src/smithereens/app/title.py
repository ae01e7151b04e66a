"""A game's title screen."""

from collections.abc import Callable

from smithereens.gfx.camera import Rect
from smithereens.gfx.pictures import Sprite
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import Button, Entry, Widget


class TitleScreen(Menu):
    """The launcher's demo of the game plays behind it."""

    logo: Sprite
    """Drawn a fifth larger than it is, about its middle."""
    tagline: str

    def entries(self) -> list[Entry]:
        """Six at the most. The first is the gold one: it starts playing, or continues."""
        raise NotImplementedError

    def watch(self) -> None:
        raise NotImplementedError

    def settings(self) -> None:
        raise NotImplementedError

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
            Button(left, "Watch", self.watch, "eye"),
            Button(right, "Settings", self.settings, "gear"),
            self.back_button(),
        ]

    def decorate(self, pen: Pen) -> None:
        page = self.stage.page
        pen.layer.sprite(self.logo, page.cx, page.y + 112, 1.2)
        pen.text(self.tagline, page.cx, page.y + 200, 20, align="centre", outline=3)
        self.draw_hints(pen)
