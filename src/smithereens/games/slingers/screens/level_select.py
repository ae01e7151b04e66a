"""The menus that choose a fort: the campaign's, and the player's own."""

from collections.abc import Sequence
from functools import partial

from smithereens.core.game import Level
from smithereens.games.slingers.progress import PROGRESS, suggested_fort
from smithereens.games.slingers.rules.level import LEVEL_FORMAT, LEVELS, LEVELS_BY_ISLE, Fort, fort_of
from smithereens.games.slingers.screens.play import start_fort
from smithereens.games.slingers.view.art import SKY
from smithereens.games.slingers.view.looks import LOOKS, isle_of
from smithereens.games.slingers.view.postcard import draw_postcard
from smithereens.gfx.camera import Rect
from smithereens.kit.level_select import LevelSelect, OwnLevelSelect
from smithereens.kit.settings.skies import sky_choice
from smithereens.profile.progress import MOST_STARS
from smithereens.ui import layout
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, SPENT
from smithereens.ui.widgets import MenuItem, Widget


class FortSelect(LevelSelect):
    heading = "The isles"
    levels = LEVELS
    progress_format = PROGRESS

    def first_shown(self) -> str:
        return suggested_fort(self.progress)

    def how_to_open(self, level: str) -> str:
        return f"Bring down fort {LEVELS.index(level)} first"

    def start(self, level: Level) -> None:
        start_fort(self.context, level)

    def options(self) -> list[layout.Cell]:
        return [partial(sky_choice, self.context, SKY)]

    def _isle_rows(self) -> list[Rect]:
        """A row of tiles for each isle, with room over it for its name."""
        return layout.split_rows(layout.inset(self.levels_area, top=42), *[84] * len(LEVELS_BY_ISLE), gap=60)

    def place_tiles(self, tiles: Sequence[layout.Cell]) -> list[Widget]:
        tile_of = dict(zip(LEVELS, tiles, strict=True))
        widgets = []
        for levels, row in zip(LEVELS_BY_ISLE.values(), self._isle_rows(), strict=True):
            widgets += layout.row(row, [tile_of[level] for level in levels], gap=4)
        return widgets

    def decorate(self, pen: Pen) -> None:
        for (isle, levels), row in zip(LEVELS_BY_ISLE.items(), self._isle_rows(), strict=True):
            stars = f"{self.progress.count_stars(levels)} / {MOST_STARS * len(levels)}"
            pen.text(LOOKS.isles[isle].name, row.x + 4, row.y - 20, 22, ACCENT, outline=2)
            width = pen.text(stars, row.right - 4, row.y - 20, 18, align="right", outline=2)
            pen.icon("star", row.right - width - 20, row.y - 20, ACCENT, 0.8)
        super().decorate(pen)

    def draw_preview(self, pen: Pen, level: str) -> None:
        fort = fort_of(Level(level))
        best = self.progress.record(level)
        draw_postcard(pen, self.preview_area, fort, isle_of(level))
        *rows, last = layout.split_rows(layout.inset(self.details_area, top=3), 30, 30, 30, 62)
        for stars, (mark, row) in enumerate(zip(fort.marks, rows, strict=True), 1):
            color = ACCENT if best.stars >= stars else SPENT
            for star in range(stars):
                pen.icon("star", row.x + 10 + 24 * star, row.cy, color, 0.85)
            pen.text(f"{mark:,}", row.right, row.cy, 19, MUTED, align="right")
        pen.caption("Your best", last.x, last.cy, ACCENT)
        pen.text(f"{best.score:,}" if best.score else "None yet", last.right, last.cy, 24, align="right")


class OwnFortSelect(OwnLevelSelect[Fort]):
    level_format = LEVEL_FORMAT

    def item(self, level: Level, built: Fort) -> MenuItem:
        start = partial(start_fort, self.context, level)
        return MenuItem(built.name, start, "flag", f"Birds: {len(built.birds)}")

    def draw_own_preview(self, pen: Pen, level: Level, built: Fort) -> None:
        draw_postcard(pen, self.preview_area, built, isle_of(""))
