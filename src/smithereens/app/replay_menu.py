"""The replay browser."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from smithereens.app.replay_screen import ReplayScreen
from smithereens.core import replay
from smithereens.core.errors import BadInput, printable
from smithereens.gfx.camera import Rect
from smithereens.kit.game_ui import GameUI
from smithereens.profile.replays import PLAYED_KEPT, Listing
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, SPENT, TEXT
from smithereens.ui.widgets import Choice, Tile, Widget

_PER_PAGE = 8


class ReplayMenu(Menu):
    heading = "Replays"

    def __init__(self, context: Context, uis: Sequence[GameUI]) -> None:
        super().__init__(context)
        self._uis, self._replays = {ui.game.id: ui for ui in uis}, context.profile.replays
        self._page = 0

    @property
    def _listed(self) -> list[tuple[str, Listing]]:
        return [each for each in reversed(self._replays.listings.items()) if each[1].game in self._uis]

    def widgets(self) -> list[Widget]:
        page, listed = self.context.page, self._listed
        *rows, last = Rect(page.x + 140, page.y + 100, 930, 50).stacked(_PER_PAGE + 1, 8)
        widgets: list[Widget] = []
        for (name, listing), row in zip(listed[self._page * _PER_PAGE :], rows, strict=False):
            star = partial(self._replays.star, name, not listing.starred)
            widgets.append(Tile(row, partial(self._paint, listing), partial(self._watch, name, listing)))
            widgets.append(
                Tile(row._replace(x=row.right + 8, w=62), partial(_paint_star, listing.starred), star)
            )
        if (pages := ceil(len(listed) / _PER_PAGE)) > 1:
            numbers = {page: f"{page + 1} of {pages}" for page in range(pages)}
            widgets.append(Choice(last, "Page", numbers, self._page, self._turn_to))
        return [*widgets, self.back_button()]

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.focus = len(self.widgets()) - 2

    def _watch(self, name: str, listing: Listing) -> None:
        ui = self._uis[listing.game]
        try:
            self.context.push(ReplayScreen(self.context, ui, replay.load(self._replays.path(name))))
        except BadInput as error:
            self.context.notify(printable(str(error)), 8)

    def _paint(self, listing: Listing, pen: Pen, rect: Rect, focus: float) -> None:
        ui, y = self._uis[listing.game], rect.cy
        Widget(rect).draw(pen, focus)
        pen.icon("eye" if listing.watched else "play", rect.x + 28, y, ui.color)
        pen.text(ui.game.title, rect.x + 54, y, 19, fit=160)
        pen.text(printable(listing.level[:60]), rect.x + 226, y, 17, TEXT, "body", fit=220)
        pen.text(
            listing.outcome.title(),
            rect.x + 460,
            y,
            17,
            ACCENT if listing.outcome == "won" else MUTED,
            "bold",
            fit=110,
        )
        pen.text(f"{listing.score:,}", rect.x + 670, y, 17, align="right", fit=90)
        pen.text(clock_text(listing.steps), rect.x + 746, y, 17, MUTED, "body", "right", fit=66)
        pen.text(printable(listing.when[:16]), rect.right - 16, y, 16, MUTED, "body", "right", fit=150)

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        words = f"Your last {PLAYED_KEPT} matches are here. Star one to keep it."
        pen.text(words, page.right - 140, page.y + 60, 17, TEXT, "body", "right", outline=2)
        if not self._listed:
            pen.text("Every match is recorded. Play one!", page.cx, page.cy, 28, align="centre", outline=3)
        self.draw_hints(pen)


def _paint_star(starred: bool, pen: Pen, rect: Rect, focus: float) -> None:
    """Starred, it is larger as well as gold."""
    Widget(rect).draw(pen, focus)
    pen.icon("star", rect.cx, rect.cy, ACCENT if starred else SPENT, 1.2 if starred else 0.8)
