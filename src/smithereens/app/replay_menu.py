"""The list of the player's replays."""

from collections.abc import Sequence
from functools import partial

from smithereens.app.replay_screen import ReplayScreen
from smithereens.core.errors import BadInput, printable
from smithereens.gfx.camera import Rect
from smithereens.kit.game_ui import GameUI
from smithereens.profile.replays import PLAYED_KEPT, Listing
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT, MUTED, SPENT, TEXT
from smithereens.ui.widgets import Button, Tile, Widget


class ReplayMenu(Menu):
    heading = "Replays"

    def __init__(self, context: Context, uis: Sequence[GameUI]) -> None:
        super().__init__(context)
        self._uis = {ui.game.id: ui for ui in uis}
        self._replays = context.profile.replays
        self._scroll = ScrollList()

    @property
    def _listed(self) -> list[tuple[str, Listing]]:
        """Each replay's name and listing, the latest first."""
        latest_first = reversed(self._replays.listings.items())
        return [(name, listing) for name, listing in latest_first if listing.game in self._uis]

    def widgets(self) -> list[Widget]:
        rows = [partial(self._row, name, listing) for name, listing in self._listed]
        area = layout.aligned(self.body, 1122, 514, down="top")
        return [*layout.scrolled(self._scroll, area, rows, height=50, gap=8), self.back_button()]

    def _row(self, name: str, listing: Listing, rect: Rect) -> list[Widget]:
        watch, star, save = layout.split_columns(rect, FILL, 62, 92, gap=8)
        return [
            Tile(watch, partial(self._paint, listing), partial(self._watch, name, listing)),
            Tile(
                star,
                partial(_paint_star, listing.starred),
                partial(self._replays.star, name, not listing.starred),
            ),
            Button(save, "Save", partial(self._save, name)),
        ]

    def _watch(self, name: str, listing: Listing) -> None:
        ui = self._uis[listing.game]
        try:
            self.context.push(ReplayScreen(self.context, ui, self._replays.open(name, ui.game)))
        except BadInput as error:
            self.context.notify(printable(str(error)), 8)

    def _save(self, name: str) -> None:
        path = self._replays.path(name)
        try:
            self.context.give_file(path.name, path.read_bytes())
        except OSError as error:
            self.context.notify(f"That replay cannot be read ({error.strerror}).", 6)

    def _paint(self, listing: Listing, pen: Pen, rect: Rect, focus: float) -> None:
        ui = self._uis[listing.game]
        y = rect.cy
        cells = layout.split_columns(
            layout.inset(rect, 12, 0, 16, 0), 32, 162, FILL, 110, 90, 66, 158, gap=10
        )
        icon, title, level, outcome, score, length, when = cells
        outcome_color = ACCENT if listing.outcome == "won" else MUTED
        Widget(rect).draw(pen, focus)
        pen.icon("eye" if listing.watched else "play", icon.cx, y, ui.color)
        pen.text(ui.game.title, title.x, y, 19, fit=title.w)
        pen.text(printable(listing.level[:60]), level.x, y, 17, TEXT, "body", fit=level.w)
        pen.text(listing.outcome.title(), outcome.x, y, 17, outcome_color, "bold", fit=outcome.w)
        pen.text(f"{listing.score:,}", score.right, y, 17, align="right", fit=score.w)
        pen.text(clock_text(listing.steps), length.right, y, 17, MUTED, "body", "right", fit=length.w)
        pen.text(printable(listing.when[:16]), when.right, y, 16, MUTED, "body", "right", fit=when.w)

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        words = f"Your last {PLAYED_KEPT} matches are here. Star one to keep it."
        pen.text(words, page.right - 140, page.y + 60, 17, TEXT, "body", "right", outline=2)
        if not self._listed:
            pen.text("Every match is recorded. Play one!", page.cx, page.cy, 28, align="centre", outline=3)
        self.draw_hints(pen)


def _paint_star(starred: bool, pen: Pen, rect: Rect, focus: float) -> None:
    """A starred replay's star is larger as well as gold, so that colour is not the only sign."""
    Widget(rect).draw(pen, focus)
    pen.icon("star", rect.cx, rect.cy, ACCENT if starred else SPENT, 1.2 if starred else 0.8)
