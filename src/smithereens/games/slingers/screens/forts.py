"""The menus that choose a fort: the campaign's, and the player's own."""

from functools import partial

from smithereens.core.game import Level
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.campaign import Best, Campaign
from smithereens.games.slingers.rules.level import LEVELS, Fort, fort_of
from smithereens.games.slingers.screens.records import campaign_of
from smithereens.games.slingers.screens.siege import start
from smithereens.games.slingers.view.isles import ISLES, LEVELS_AN_ISLE, SKY, isle_of
from smithereens.games.slingers.view.postcard import draw_postcard
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.kit.level_select import LevelsMenu, OwnLevelsMenu, paint_level_tile
from smithereens.kit.settings.skies import sky_choice
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, SPENT
from smithereens.ui.widgets import MenuItem, Tile, Widget


class _PostcardMenu(LevelsMenu):
    """A postcard has a layer of its own, so it is drawn once the menu has been."""

    shown: tuple[Fort, str] | None = None
    """The fort in the panel, and its id."""

    def draw(self, frame: Frame) -> None:
        self.shown = None
        super().draw(frame)
        self._draw_shown(frame)

    def _draw_shown(self, frame: Frame) -> None:
        if self.shown:
            fort, level = self.shown
            draw_postcard(frame, Pen(self.context, frame, self.camera), self.panel, fort, isle_of(level))


class FortsMenu(_PostcardMenu):
    heading = "The isles"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = self._chosen = LEVELS.index(self._campaign.frontier)

    @property
    def _campaign(self) -> Campaign:
        return campaign_of(self.context.profile).value

    def _rows(self) -> list[Rect]:
        area = self.levels_area
        return Rect(area.x, area.y + 42, area.w, 84).stacked(len(ISLES), 60)

    def widgets(self) -> list[Widget]:
        cells = [cell for row in self._rows() for cell in row.columns(LEVELS_AN_ISLE, 4)]
        sky = sky_choice(self.context, SKY, self.option_rows[2])
        return [*map(self._tile, LEVELS, cells), sky, self.back_button()]

    def _tile(self, level: str, rect: Rect) -> Tile:
        number, campaign = LEVELS.index(level) + 1, self._campaign
        if not campaign.is_open(level):
            return Tile(rect, partial(paint_level_tile, number, None), None)
        stars = campaign.cleared.get(level, Best()).stars
        return Tile(
            rect, partial(paint_level_tile, number, stars), partial(start, self.context, Level(level))
        )

    def decorate(self, pen: Pen) -> None:
        campaign, panel = self._campaign, self.panel
        for isle, row in zip(ISLES, self._rows(), strict=True):
            stars = sum(best.stars for level, best in campaign.cleared.items() if isle_of(level) is isle)
            pen.text(isle.name, row.x + 4, row.y - 20, 22, ACCENT, outline=2)
            width = pen.text(
                f"{stars} / {3 * LEVELS_AN_ISLE}", row.right - 4, row.y - 20, 18, align="right", outline=2
            )
            pen.icon("star", row.right - width - 20, row.y - 20, ACCENT, 0.8)
        if self.focus < len(LEVELS):
            self._chosen = self.focus
        pen.card(panel, 20)
        if campaign.is_open(level := LEVELS[self._chosen]):
            self.shown = (fort := fort_of(Level(level))), level
            self._draw_marks(pen, fort, campaign.cleared.get(level, Best()))
        else:
            pen.icon("lock", panel.cx, panel.y + 210, DIM, 2)
            pen.text(
                f"Bring down fort {self._chosen} first", panel.cx, panel.y + 274, 22, MUTED, align="centre"
            )
        self.draw_hints(pen)

    def _draw_marks(self, pen: Pen, fort: Fort, best: Best) -> None:
        x, y, right = self.panel.x + 24, self.panel.y + 384, self.panel.right - 24
        for number, mark in enumerate(fort.marks):
            for star in range(number + 1):
                pen.icon(
                    "star",
                    x + 10 + 24 * star,
                    y + 30 * number,
                    ACCENT if best.stars > number else SPENT,
                    0.85,
                )
            pen.text(f"{mark:,}", right, y + 30 * number, 19, MUTED, align="right")
        pen.caption("Your best", x, y + 106, ACCENT)
        pen.text(f"{best.score:,}" if best.score else "None yet", right, y + 106, 24, align="right")


class OwnFortsMenu(OwnLevelsMenu[Fort], _PostcardMenu):
    game = GAME.id

    def read(self, level: Level) -> Fort:
        return fort_of(level)

    def entry(self, level: Level, read: Fort) -> MenuItem:
        return MenuItem(read.name, partial(start, self.context, level), "flag", f"Birds: {len(read.birds)}")

    def preview(self, pen: Pen, level: Level, read: Fort) -> None:
        self.shown = read, ""
