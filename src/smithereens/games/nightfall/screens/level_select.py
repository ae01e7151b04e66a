"""Choosing a stage, from the campaign or from the player's own, and who plays it."""

from functools import partial

from smithereens.core.errors import printable
from smithereens.core.game import Level
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.level import LEVEL_FORMAT, STAGES, Stage, stage_of
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.state import DIFFICULTIES, MOST_PLAYERS, Difficulty
from smithereens.games.nightfall.rules.waves import headcount
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.games.nightfall.session import CAMPAIGN, ENDLESS
from smithereens.games.nightfall.view.art import PORTRAIT_DISC
from smithereens.games.nightfall.view.minimap import draw_minimap
from smithereens.games.nightfall.view.rigs import draw_portrait
from smithereens.gfx.camera import Rect
from smithereens.kit.level_select import LevelMenu, LevelSelect, OwnLevelSelect, draw_stars
from smithereens.kit.seats import Seats
from smithereens.kit.session_rules import SINGLE
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell, inset, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import Choice, MenuItem, Widget, titled

_DIFFICULTIES = titled(DIFFICULTIES)
_WAVE_CHOICES = {False: "To the dawn", True: "Endless"}


class _StageMenu(LevelMenu):
    """What both menus have: the difficulty, the waves, four seats, and a look at the map."""

    option_columns = 2
    seats: Seats

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.seats = Seats(context, count=MOST_PLAYERS, fewest=1, bots={PLANNER: "The planner"})
        self._difficulty = context.profile.open(PROGRESS).value.difficulty
        self._endless = False

    def options(self) -> list[Cell]:
        return [
            lambda rect: Choice(rect, "Difficulty", _DIFFICULTIES, self._difficulty, self._set_difficulty),
            lambda rect: Choice(rect, "Waves", _WAVE_CHOICES, self._endless, self._set_endless),
            *(partial(self.seats.choice, seat, f"Player {seat + 1}") for seat in range(MOST_PLAYERS)),
        ]

    def _set_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _set_endless(self, endless: bool) -> None:
        self._endless = endless

    def start(self, level: Level) -> None:
        settings = Settings(self._difficulty, endless=self._endless)
        run = SiegeRun.of(level, self.context.fresh_seed(), self.seats.players, settings)
        mode = ENDLESS if self._endless else CAMPAIGN
        SiegeScreen.start(
            self.context, mode if level.is_built_in else SINGLE, run, self.seats.devices, replacing=self
        )

    def _draw_stage(self, pen: Pen, stage: Stage, words: str) -> None:
        row = self.name_row
        draw_minimap(pen, stage, self.picture_area)
        waves_width = pen.caption(f"{len(stage.waves)} waves", row.right, row.cy, ACCENT, "right")
        self.draw_name(pen, stage.name, words, spare=12 + waves_width)


class StageSelect(_StageMenu, LevelSelect):
    heading = "Stages"
    levels = STAGES
    progress_format = PROGRESS
    columns = 3

    def is_open(self, level: str) -> bool:
        return self.progress.record(level).cleared if self._endless else super().is_open(level)

    def stars(self, level: str) -> int:
        return self.progress.record(level, self._difficulty).stars

    def how_to_open(self, level: str) -> str:
        if self._endless:
            return "Win this stage to play it endlessly."
        return "Win the stage before to open this one."

    def paint_tile(self, level: str, pen: Pen, rect: Rect, focus: float) -> None:
        stage = stage_of(Level(level))
        is_open = self.is_open(level)
        picture, name = split_rows(inset(rect, 14, 16, 14), 100, FILL)
        Widget(rect).draw(pen, focus)
        if is_open:
            draw_minimap(pen, stage, picture)
        else:
            pen.icon("lock", picture.cx, picture.cy, DIM, 1.5)
        pen.text(stage.name, name.x, name.cy, 19, TEXT if is_open else DIM, fit=name.w - 64)
        draw_stars(pen, name.right - 28, name.cy, self.stars(level), scale=0.7)

    def draw_preview(self, pen: Pen, level: str) -> None:
        stage = stage_of(Level(level))
        self._draw_stage(pen, stage, stage.about)

    def draw_locked(self, pen: Pen, level: str) -> None:
        self._draw_stage(pen, stage_of(Level(level)), self.how_to_open(level))

    def draw_details(self, pen: Pen, level: str) -> None:
        enemies_caption, enemies, best_caption, best = split_rows(self.details_area, 4, 72, 20, 28, gap=2)
        pen.caption("Enemies", enemies_caption.x, enemies_caption.cy, ACCENT)
        self._draw_enemies(pen, stage_of(Level(level)), enemies)
        pen.caption("Best endless run", best_caption.x, best_caption.cy, ACCENT)
        wave = self.progress.record(level, self._difficulty).furthest
        words = f"Wave {wave} on {self._difficulty}" if wave else "None yet."
        pen.text(words, best.x, best.cy, 17, MUTED, "body")
        self.draw_remark(pen, "A gamepad joins by pressing a button.")

    def _draw_enemies(self, pen: Pen, stage: Stage, row: Rect) -> None:
        kinds = [kind for kind in ENEMIES if any(kind in headcount(wave) for wave in stage.waves)]
        for kind, cell in zip(kinds, row.grown(2).columns(len(ENEMIES), 0), strict=False):
            pen.layer.disc(cell.cx, cell.cy, 17.5, PORTRAIT_DISC)
            if kind in self.progress.seen:
                draw_portrait(pen.layer, kind, cell.cx, cell.cy, 31)
            else:
                pen.text("?", cell.cx, cell.cy, 20, MUTED, align="centre")


class OwnStageSelect(_StageMenu, OwnLevelSelect[Stage]):
    level_format = LEVEL_FORMAT

    def item(self, level: Level, built: Stage) -> MenuItem:
        return MenuItem(built.name, partial(self.start, level), "flag", f"{len(built.waves)} waves")

    def draw_own_preview(self, pen: Pen, level: Level, built: Stage) -> None:
        self._draw_stage(pen, built, built.about or printable(level.id))
