"""The list of the player's replays."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from smithereens.app.replay_entries import Entry, Part, loose_entries, recorded_entries
from smithereens.app.replay_screen import ReplayScreen
from smithereens.app.thumbnails import Thumbnails
from smithereens.core.errors import BadInput, printable
from smithereens.gfx.camera import Rect
from smithereens.kit.game_ui import GameUI
from smithereens.profile.replays import PLAYED_KEPT, Listing
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import FILL
from smithereens.ui.list_menu import ListMenu
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.scrolling import ScrollList
from smithereens.ui.theme import ACCENT, DANGER, MUTED, SPENT, TEXT, WELL
from smithereens.ui.widgets import Choice, MenuItem, Tile, Widget

_ROW_HEIGHT = 98
_THUMBNAIL_WIDTH = 146
_FILE_WIDTH = 92
_ANY_GAME = ""
_FILTERS: dict[str, Callable[[Entry], bool]] = {
    "Everything": lambda entry: True,
    "Played": lambda entry: not entry.last.watched,
    "Won": lambda entry: not entry.last.watched and entry.last.outcome == "won",
    "Watched": lambda entry: entry.last.watched,
    "Starred": lambda entry: entry.starred,
}


class ReplayMenu(Menu):
    heading = "Replays"

    def __init__(self, context: Context, uis: Sequence[GameUI], thumbnails: Thumbnails) -> None:
        super().__init__(context)
        self._uis = {ui.game.id: ui for ui in uis}
        self._games = {ui.game.id: ui.game for ui in uis}
        self._thumbnails = thumbnails
        self._replays = context.profile.replays
        self._scroll = ScrollList()
        self._game = _ANY_GAME
        self._filter = next(iter(_FILTERS))
        self._listings: dict[str, Listing] | None = None
        self._all: list[Entry] = []
        self._loose: list[Entry] = []
        self._unread = loose_entries(self._replays, self._games)

    @property
    def entries(self) -> list[Entry]:
        """The entries that pass the filters, the latest first."""
        if self._listings is not self._replays.listings:
            self._listings = self._replays.listings
            found = recorded_entries(self._replays, self._games) + self._loose
            self._all = sorted(found, key=lambda entry: entry.last.when, reverse=True)
        of_the_game = [entry for entry in self._all if self._game in (_ANY_GAME, entry.last.game)]
        return list(filter(_FILTERS[self._filter], of_the_game))

    def update(self, seconds: float) -> None:
        """A frame reads one of the files that were put in the folder, or else works on a thumbnail."""
        super().update(seconds)
        if found := list(islice(self._unread, 1)):
            self._loose += found
            self._listings = None
        else:
            self._thumbnails.work()

    def widgets(self) -> list[Widget]:
        rows = [partial(self._row, entry) for entry in self.entries]
        heading_row = layout.aligned(
            self.body._replace(y=self.context.page.y + 30, h=50), 600, self.row_height(50), "right"
        )
        game, kind = heading_row.columns(2, 10)
        titles = {_ANY_GAME: "All games"} | {name: each.title for name, each in self._games.items()}
        return [
            *layout.scrolled(self._scroll, self.body, rows, height=_ROW_HEIGHT, gap=8),
            self.back_button(),
            Choice(game, "", titles, self._game, self._choose_game),
            Choice(kind, "", {name: name for name in _FILTERS}, self._filter, self._choose_filter),
        ]

    def neighbour(self, widgets: list[Widget], index: int, dx: int, dy: int) -> int:
        """The two filters keep left and right for themselves, so up and down go through both."""
        game, kind = len(widgets) - 2, len(widgets) - 1
        if (index, dy) in ((game, -1), (kind, 1)):
            return kind if index == game else game
        found = super().neighbour(widgets, index, dx, dy)
        return found if found < game or index >= game else game if dy < 0 else kind

    def _choose_game(self, game: str) -> None:
        self._game = game
        self.focus = len(self.widgets()) - 2

    def _choose_filter(self, name: str) -> None:
        self._filter = name
        self.focus = len(self.widgets()) - 1

    def _row(self, entry: Entry, rect: Rect) -> list[Widget]:
        toggle_star = partial(self._replays.star, entry.names, not entry.starred) if entry.names else None
        items = [MenuItem("Save", partial(self._with_file, entry, self._save))]
        if not self.context.platform.page_url:
            items.append(MenuItem("Show", partial(self._with_file, entry, self._show)))
        place, width = (
            (layout.row, _FILE_WIDTH * len(items)) if self.for_fingers else (layout.column, _FILE_WIDTH)
        )
        watch, star, file = layout.split_columns(rect, FILL, self.row_height(62), width, gap=8)
        return [
            Tile(watch, partial(self._paint, entry), partial(self._watch, entry)),
            Tile(star, partial(_paint_star, entry.starred), toggle_star),
            *place(file, [item.button for item in items], gap=6),
        ]

    def _watch(self, entry: Entry) -> None:
        readers = [part.read for part in entry.parts]
        try:
            replay = readers[0]()
            self.context.push(
                ReplayScreen(self.context, self._uis[replay.header.setup.game], replay, readers)
            )
        except BadInput as error:
            self.context.notify(printable(str(error)), 8)

    def _with_file(self, entry: Entry, act: Callable[[Path], None]) -> None:
        """Each match of a run is a file of its own, so the player is asked which."""

        def item(index: int) -> MenuItem:
            listing, path, _ = entry.parts[index]
            note = f"{listing.outcome.title()}, {clock_text(listing.steps)}"
            return MenuItem(
                printable(f"{index + 1}.  {listing.level[:60]}"), partial(act, path), "page", note
            )

        if len(entry.parts) == 1:
            act(entry.parts[0].path)
        else:
            self.context.push(ListMenu(self.context, "Which match?", len(entry.parts), item))

    def _save(self, path: Path) -> None:
        try:
            self.context.give_file(path.name, path.read_bytes())
        except OSError as error:
            self.context.notify(f"That replay cannot be read ({error.strerror}).", 6)

    def _show(self, path: Path) -> None:
        self.context.platform.show_file(path)
        self.context.notify(printable(f"It is {path}"), 8)

    def _paint(self, entry: Entry, pen: Pen, rect: Rect, focus: float) -> None:
        picture, words, figures = layout.split_columns(
            layout.inset(rect, 8, 8, 18, 8), _THUMBNAIL_WIDTH, FILL, 170, gap=18
        )
        caption, title, about = layout.split_rows(words, 22, 36, FILL)
        Widget(rect).draw(pen, focus)
        pen.layer.box(picture, WELL, 4)
        pen.text(entry.title, title.x, title.cy, 24, fit=title.w)
        if entry.problem:
            pen.icon("page", picture.cx, picture.cy, MUTED, 1.4)
            pen.caption("Cannot be played", caption.x, caption.cy, DANGER)
            pen.text(entry.problem, about.x, about.cy, 16, MUTED, "body", fit=about.w + figures.w)
            return
        last = entry.last
        ui = self._uis[last.game]
        kind = f"{ui.game.title}, watched" if last.watched else ui.game.title
        pen.caption(kind, caption.x, caption.cy, ui.color, fit=caption.w)
        pen.text(_about(entry), about.x, about.cy, 16, MUTED, "body", fit=about.w)
        outcome_color = ACCENT if last.outcome == "won" else MUTED
        pen.text(
            last.outcome.title(),
            figures.right,
            title.cy - 10,
            22,
            outcome_color,
            align="right",
            fit=figures.w,
        )
        pen.text(entry.score, figures.right, title.cy + 20, 18, align="right", fit=figures.w)
        self._draw_thumbnail(pen, picture, ui, entry.parts[-1])

    def _draw_thumbnail(self, pen: Pen, place: Rect, ui: GameUI, part: Part) -> None:
        if picture := self._thumbnails.picture((part.path, part.listing.final_hash), ui, part.read):
            pen.frame.show_print(picture, place, pen.layer.camera)
        else:
            pen.icon("eye" if part.listing.watched else "play", place.cx, place.cy, ui.color, 1.4)

    def decorate(self, pen: Pen) -> None:
        page = self.context.page
        footer = self.footer
        words = f"Your last {PLAYED_KEPT} runs are here. Star one to keep it."
        pen.text(words, footer.x + 174, footer.cy, 17, TEXT, "body", outline=2)
        if not self.entries:
            nothing = "No replay passes that filter." if self._all else "Every match is recorded. Play one!"
            pen.text(nothing, page.cx, page.cy, 28, align="centre", outline=3)
        self.draw_hints(pen)


def _about(entry: Entry) -> str:
    facts = [entry.last.when[:16], clock_text(sum(part.listing.steps for part in entry.parts))]
    if len(entry.parts) > 1:
        facts.append(f"{len(entry.parts)} matches")
    if not entry.names:
        facts.append(entry.parts[0].path.name)
    return printable("  ·  ".join(facts))


def _paint_star(starred: bool, pen: Pen, rect: Rect, focus: float) -> None:
    """A starred replay's star is larger as well as gold, so that colour is not the only sign."""
    Widget(rect).draw(pen, focus)
    pen.icon("star", rect.cx, rect.cy, ACCENT if starred else SPENT, 1.2 if starred else 0.8)
