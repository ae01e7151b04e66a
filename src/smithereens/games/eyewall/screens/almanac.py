"""The almanac: everything met so far, and the lifetime records."""

from functools import partial

from smithereens.core.game import Level
from smithereens.games.eyewall.rules.node import NODES, layout_of
from smithereens.games.eyewall.screens.entries import Entry, every_entry, sections
from smithereens.games.eyewall.screens.records import almanac_of
from smithereens.games.eyewall.view.pictures import draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import Choice, Tile, Widget

_RECORDS = "Records"
_SILHOUETTE = 0x100C24FF


class AlmanacMenu(Menu):
    heading = "Almanac"

    def __init__(self, context: Context, tally: dict[str, int] | None = None) -> None:
        """`tally` is that of a node in play."""
        super().__init__(context)
        self._tally = tally or {}
        self._almanac = almanac_of(context.profile).value
        self._section, self._shown = next(iter(sections())), 0

    def _known(self, entries: list[Entry]) -> int:
        return sum(entry.id in self._almanac.counts for entry in entries)

    def _is_sighted(self, entry: Entry) -> bool:
        return entry.id in self._almanac.sighted or entry.id in self._almanac.counts

    def _turn_to(self, section: str) -> None:
        self._section, self._shown = section, 0

    def widgets(self) -> list[Widget]:
        page = self.context.page
        titles = {name: f"{name}  {self._known(each)}/{len(each)}" for name, each in sections().items()}
        turner = Choice(
            Rect(page.x + 36, page.y + 100, 740, 50),
            "",
            titles | {_RECORDS: _RECORDS},
            self._section,
            self._turn_to,
        )
        cells = Rect(page.x + 36, page.y + 162, 740, 462).grid(5, 4, 8)
        listed = zip(sections().get(self._section, ()), cells, strict=False)
        return [
            turner,
            *(Tile(cell, partial(self._paint, entry), None) for entry, cell in listed),
            self.back_button(),
        ]

    def _paint(self, entry: Entry, pen: Pen, rect: Rect, focus: float) -> None:
        known = entry.id in self._almanac.counts
        pen.card(rect, 14, 0x39416AF0 if self._is_sighted(entry) else 0x151A2EE0)
        pen.halo(rect, 14, focus)
        if self._is_sighted(entry):
            draw_fitted(
                pen.layer, entry.art, rect.cx, rect.y + 44, 66 * entry.size, WHITE if known else _SILHOUETTE
            )
            pen.text(
                entry.name,
                rect.cx,
                rect.bottom - 17,
                15,
                TEXT if known else MUTED,
                "bold",
                "centre",
                fit=rect.w - 12,
            )
        else:
            pen.text("?", rect.cx, rect.cy, 34, DIM, align="centre")

    def decorate(self, pen: Pen) -> None:
        page, everything = self.context.page, every_entry()
        share = self._known(everything) / len(everything)
        pen.text(
            f"{self._known(everything)} of {len(everything)} known",
            page.right - 290,
            page.y + 56,
            19,
            align="right",
            outline=2,
        )
        pen.bar(Rect(page.right - 276, page.y + 51, 240, 10), share, ACCENT)
        if self._section == _RECORDS:
            self._draw_records(pen, Rect(page.x + 36, page.y + 162, 740, 462))
        else:
            entries = sections()[self._section]
            if 0 < self.focus <= len(entries):
                self._shown = self.focus - 1
            self._draw_entry(pen, entries[self._shown], Rect(page.x + 796, page.y + 100, 448, 524))
        self.draw_hints(pen)

    def _draw_entry(self, pen: Pen, entry: Entry, panel: Rect) -> None:
        counts, words = self._almanac.counts, Rect(panel.x + 26, panel.y + 282, panel.w - 52, 92)
        count = max(1, counts[entry.id] + self._tally.get(entry.id, 0)) if entry.id in counts else 0
        pen.card(panel, 20)
        if not self._is_sighted(entry):
            pen.text("Not yet sighted", panel.cx, panel.cy, 22, MUTED, align="centre")
            return
        pen.layer.glow(panel.cx, panel.y + 124, 190, 0x6878C890, squash=0.62, additive=0)
        draw_fitted(
            pen.layer,
            entry.art,
            panel.cx,
            panel.y + 124,
            200 * entry.size,
            WHITE if count else _SILHOUETTE,
            most=3.2 * entry.size,
        )
        pen.text(entry.name, words.x, panel.y + 256, 28, fit=words.w)
        if not count:
            pen.paragraph("Sighted. Deal with it to learn more.", words, 17, MUTED)
            return
        pen.paragraph(entry.lore, words, 17)
        pen.paragraph(entry.facts, words.moved(0, 98), 16, MUTED)
        pen.caption(f"{entry.counted}: {count:,}", words.x, panel.bottom - 28, ACCENT)

    def _draw_records(self, pen: Pen, card: Rect) -> None:
        almanac = self._almanac
        rows = [
            ("Storms raised", f"{almanac.storms:,}"),
            ("Buildings torn down", f"{almanac.torn_down:,}"),
            ("Things taken", f"{almanac.taken:,}"),
            ("Best score in one storm", f"{almanac.best_score:,}"),
        ]
        for node in NODES:
            best = almanac.best_ticks.get(node)
            rows.append(
                (f"Best time: {layout_of(Level(node)).name}", clock_text(best) if best else "none yet")
            )
        pen.card(card, 20)
        for number, (label, value) in enumerate(rows):
            pen.text(label, card.x + 30, card.y + 40 + 47 * number, 19, TEXT, "body")
            pen.text(value, card.right - 30, card.y + 40 + 47 * number, 21, ACCENT, align="right")
