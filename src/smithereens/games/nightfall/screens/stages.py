"""Choosing a stage, from the campaign or from the player's own, and who plays it."""

from functools import partial

from smithereens.core.errors import printable
from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.site import STAGES, Site, site_of
from smithereens.games.nightfall.rules.start import MOST_PLAYERS
from smithereens.games.nightfall.rules.state import DIFFICULTIES, Difficulty
from smithereens.games.nightfall.rules.waves import headcount
from smithereens.games.nightfall.screens.records import CAMPAIGN, ENDLESS, SINGLE, Records, records_of
from smithereens.games.nightfall.screens.siege import SiegeScreen
from smithereens.games.nightfall.view.minimap import draw_minimap
from smithereens.games.nightfall.view.rigs import draw_portrait
from smithereens.gfx.camera import Rect
from smithereens.kit.level_select import LevelsMenu, OwnLevelsMenu
from smithereens.kit.seats import Seats
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, SPENT, TEXT
from smithereens.ui.widgets import Choice, MenuItem, Tile, Widget


class _CompanyMenu(LevelsMenu):
    """What both menus have: the difficulty, the mode, four seats, and a look at the map."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._seats = Seats(context, MOST_PLAYERS, 1, {PLANNER: "The planner"})
        self._difficulty, self._endless = self._records.difficulty, False

    @property
    def _records(self) -> Records:
        return records_of(self.context.profile).value

    def handle(self, event: Input) -> None:
        if not self._seats.joins(event):
            super().handle(event)

    def options(self) -> list[Widget]:
        first, second, *seats = (half for row in self.option_rows for half in row.columns(2, 10))
        names: dict[Difficulty, str] = {difficulty: difficulty.title() for difficulty in DIFFICULTIES}
        modes = {False: "To the dawn", True: "Endless"}
        return [
            Choice(first, "Difficulty", names, self._difficulty, partial(setattr, self, "_difficulty")),
            Choice(second, "Waves", modes, self._endless, partial(setattr, self, "_endless")),
            *(self._seats.choice(seat, rect, f"Player {seat + 1}") for seat, rect in enumerate(seats)),
        ]

    def neighbour(self, widgets: list[Widget], index: int, dx: int, dy: int) -> int:
        """The options keep left and right for themselves, so up and down go through both their columns."""
        first = len(widgets) - 1 - len(self.options())
        if dy and first <= index + dy < len(widgets) and index >= first:
            return index + dy
        found = super().neighbour(widgets, index, dx, dy)
        return first if dy > 0 and index < first < found else found

    def start(self, level: Level, slot: str) -> None:
        context, settings = (
            self.context,
            {"difficulty": self._difficulty} | ({"endless": True} if self._endless else {}),
        )
        setup = Setup(GAME.id, level, context.fresh_seed(), self._seats.players, settings)
        context.replace(self, SiegeScreen(context, Match(GAME, setup), self._seats.devices, slot))

    def draw_preview(self, pen: Pen, site: Site, words: str) -> None:
        panel = self.panel
        draw_minimap(pen, site, Rect(panel.x + 24, panel.y + 26, panel.w - 48, 226))
        waves = pen.caption(f"{len(site.waves)} waves", panel.right - 24, panel.y + 284, ACCENT, "right")
        pen.text(site.name, panel.x + 24, panel.y + 284, 25, fit=panel.w - 60 - waves)
        pen.paragraph(words, Rect(panel.x + 24, panel.y + 304, panel.w - 48, 48), 16, MUTED)


class StagesMenu(_CompanyMenu):
    heading = "Stages"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = self._shown = STAGES.index(self._records.next_stage)

    def _is_open(self, stage: str) -> bool:
        return self._records.stars(stage) > 0 if self._endless else self._records.is_open(stage)

    def widgets(self) -> list[Widget]:
        slot, tiles = ENDLESS if self._endless else CAMPAIGN, []
        for stage, cell in zip(STAGES, self.levels_area.grid(3, 2, 10), strict=True):
            start = partial(self.start, Level(stage), slot) if self._is_open(stage) else None
            tiles.append(Tile(cell, partial(self._paint_tile, stage), start))
        return [*tiles, *self.options(), self.back_button()]

    def _paint_tile(self, stage: str, pen: Pen, rect: Rect, focus: float) -> None:
        site, is_open = site_of(Level(stage)), self._is_open(stage)
        Widget(rect).draw(pen, focus)
        if is_open:
            draw_minimap(pen, site, Rect(rect.x + 14, rect.y + 16, rect.w - 28, 100))
        else:
            pen.icon("lock", rect.cx, rect.y + 66, DIM, 1.5)
        pen.text(site.name, rect.x + 14, rect.bottom - 24, 19, TEXT if is_open else DIM, fit=rect.w - 92)
        for star in range(3):
            color = ACCENT if star < self._records.best(stage, self._difficulty).stars else SPENT
            pen.icon("star", rect.right - 62 + 20 * star, rect.bottom - 24, color, 0.7)

    def decorate(self, pen: Pen) -> None:
        if self.focus < len(STAGES):
            self._shown = self.focus
        stage, panel, page, records = STAGES[self._shown], self.panel, self.context.page, self._records
        site = site_of(Level(stage))
        pen.card(panel, 20)
        locked = (
            "Win this stage to play it endlessly."
            if self._endless
            else "Win the stage before to open this one."
        )
        self.draw_preview(pen, site, site.about if self._is_open(stage) else locked)
        pen.caption("Enemies", panel.x + 24, panel.y + 368, ACCENT)
        kinds = [kind for kind in ENEMIES if any(kind in headcount(wave) for wave in site.waves)]
        for kind, cell in zip(kinds, Rect(panel.x + 20, panel.y + 386, 444, 44).columns(12, 0), strict=False):
            pen.layer.disc(cell.cx, cell.cy, 17.5, 0x2E365AFF)
            if kind in records.met:
                draw_portrait(pen.layer, kind, cell.cx, cell.cy, 31)
            else:
                pen.text("?", cell.cx, cell.cy, 20, MUTED, align="centre")
        wave = records.best(stage, self._difficulty).endless_wave
        pen.caption("Best endless run", panel.x + 24, panel.y + 460, ACCENT)
        pen.text(
            f"Wave {wave} on {self._difficulty}" if wave else "None yet.",
            panel.x + 24,
            panel.y + 486,
            17,
            MUTED,
            "body",
        )
        slot = ENDLESS if self._endless else CAMPAIGN
        in_hand = any(suspended.slot == slot for suspended in self.context.profile.suspended(GAME.id))
        words = (
            "Starting a stage replaces the one in hand. " * in_hand + "A gamepad joins by pressing a button."
        )
        pen.text(words, page.right - 36, page.y + 60, 17, TEXT, "body", "right", outline=2, fit=900)
        self.draw_hints(pen)


class OwnStagesMenu(OwnLevelsMenu[Site], _CompanyMenu):
    game = GAME.id

    def read(self, level: Level) -> Site:
        return site_of(level)

    def entry(self, level: Level, read: Site) -> MenuItem:
        return MenuItem(read.name, partial(self.start, level, SINGLE), "flag", f"{len(read.waves)} waves")

    def preview(self, pen: Pen, level: Level, read: Site) -> None:
        self.draw_preview(pen, read, read.about or printable(level.id))
