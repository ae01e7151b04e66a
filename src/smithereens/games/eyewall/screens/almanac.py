"""The almanac's menu: everything met so far, and the lifetime records."""

from collections.abc import Mapping
from functools import partial

from smithereens.core.game import TICK_RATE, Level
from smithereens.games.eyewall.almanac import ALMANAC, Almanac
from smithereens.games.eyewall.progress import open_progress
from smithereens.games.eyewall.rules.level import LONG_STORM, NODES, layout_of
from smithereens.games.eyewall.screens.entries import Entry, every_entry, sections
from smithereens.games.eyewall.view.art import SLATE, draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, fade
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import FILL, inset, split_columns, split_rows
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, CARD, DIM, MUTED, TEXT
from smithereens.ui.widgets import Choice, Tile, Widget

_RECORDS = "Records"
_SILHOUETTE = 0x100C24FF
_SPOTLIGHT = 0x6878C890


class AlmanacMenu(Menu):
    """`tally` is that of a match in play, which the almanac's counts do not have yet."""

    heading = "Almanac"

    def __init__(self, context: Context, tally: Mapping[str, int] | None = None) -> None:
        super().__init__(context)
        self._tally = tally or {}
        self._progress = open_progress(context.profile)
        self._turn_to(next(iter(sections())))

    def _turn_to(self, section: str) -> None:
        self._section = section
        self._shown = 0

    @property
    def _almanac(self) -> Almanac:
        return self.context.profile.open(ALMANAC).value

    def _is_known(self, entry: Entry) -> bool:
        return entry.id in self._almanac.counts

    def _is_sighted(self, entry: Entry) -> bool:
        return entry.id in self._almanac.sighted or self._is_known(entry)

    def _count_known(self, entries: list[Entry]) -> int:
        return sum(map(self._is_known, entries))

    def _areas(self) -> list[Rect]:
        """The places of the section's name, its entries, and the panel for one entry."""
        left, panel = split_columns(self.body, 740, FILL, gap=20)
        return [*split_rows(left, self.row_height(50), FILL, gap=12), panel]

    def widgets(self) -> list[Widget]:
        top, grid, _ = self._areas()
        titles = {name: f"{name}  {self._count_known(each)}/{len(each)}" for name, each in sections().items()}
        chooser = Choice(top, "", titles | {_RECORDS: _RECORDS}, self._section, self._turn_to)
        placed = zip(sections().get(self._section, ()), grid.grid(columns=8, rows=5, gap=6), strict=False)
        tiles = [Tile(cell, partial(self._paint_tile, entry), act=None) for entry, cell in placed]
        return [chooser, *tiles, self.back_button()]

    def _paint_tile(self, entry: Entry, pen: Pen, rect: Rect, focus: float) -> None:
        pen.card(rect, 14, fade(SLATE, 0.942) if self._is_sighted(entry) else CARD)
        pen.halo(rect, 14, focus)
        if self._is_sighted(entry):
            tint, color = (WHITE, TEXT) if self._is_known(entry) else (_SILHOUETTE, MUTED)
            draw_fitted(pen.layer, entry.art, rect.cx, rect.y + 34, 54 * entry.size, tint)
            pen.text(entry.name, rect.cx, rect.bottom - 14, 13, color, "bold", "centre", fit=rect.w - 6)
        else:
            pen.text("?", rect.cx, rect.cy, 34, DIM, align="centre")

    def decorate(self, pen: Pen) -> None:
        _, grid, panel = self._areas()
        known = self._count_known(every_entry())
        total = len(every_entry())
        bar = Rect(panel.right - 240, panel.y - 49, 240, 10)
        pen.text(f"{known} of {total} known", bar.x - 14, bar.cy, 19, align="right", outline=2)
        pen.bar(bar, known / total, ACCENT)
        if self._section == _RECORDS:
            self._draw_records(pen, grid)
        else:
            entries = sections()[self._section]
            if 0 < self.focus <= len(entries):
                self._shown = self.focus - 1
            self._draw_entry(pen, entries[self._shown], panel)
        self.draw_hints(pen)

    def _draw_entry(self, pen: Pen, entry: Entry, panel: Rect) -> None:
        pen.card(panel, 20)
        if not self._is_sighted(entry):
            pen.text("Not yet sighted", panel.cx, panel.cy, 22, MUTED, align="centre")
            return
        art, name, lore, facts, footer = split_rows(
            inset(panel, 26, 18, 26, 10), 212, 40, 92, 92, FILL, gap=6
        )
        tint = WHITE if self._is_known(entry) else _SILHOUETTE
        pen.layer.glow(art.cx, art.cy, 190, _SPOTLIGHT, squash=0.62, additive=0)
        draw_fitted(pen.layer, entry.art, art.cx, art.cy, 200 * entry.size, tint, most=3.2 * entry.size)
        pen.text(entry.name, name.x, name.cy, 28, fit=name.w)
        if not self._is_known(entry):
            pen.paragraph("Sighted. Deal with it to learn more.", lore, 17, MUTED)
            return
        count = max(1, self._almanac.counts[entry.id] + self._tally.get(entry.id, 0))
        pen.paragraph(entry.lore, lore, 17)
        pen.paragraph(entry.facts, facts, 16, MUTED)
        pen.caption(f"{entry.count_label}: {count:,}", footer.x, footer.cy, ACCENT)

    def _draw_records(self, pen: Pen, card: Rect) -> None:
        almanac = self._almanac
        records = {
            "Storms raised": f"{almanac.storms:,}",
            "Buildings torn down": f"{almanac.torn_down:,}",
            "Things taken": f"{almanac.taken:,}",
            "Best score in one storm": f"{almanac.best_score:,}",
        }
        for node in NODES:
            best = self._progress.value.record(node).ticks
            records[f"Best time: {layout_of(Level(node)).name}"] = clock_text(best) if best else "none yet"
        longest = self._progress.value.record(LONG_STORM).furthest
        records["Longest Long Storm"] = clock_text(TICK_RATE * longest) if longest else "none yet"
        pen.card(card, 20)
        rows = inset(card, 30, 17, 30, 22).grid(columns=1, rows=len(records), gap=0)
        for (label, value), row in zip(records.items(), rows, strict=True):
            pen.text(label, row.x, row.cy, 19, TEXT, "body")
            pen.text(value, row.right, row.cy, 21, ACCENT, align="right")
