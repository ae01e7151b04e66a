"""Choosing a stage, from the campaign or from the player's own, and who plays it."""

from collections.abc import Collection
from functools import partial
from typing import Literal

from msgspec.structs import replace

from smithereens.core.errors import printable
from smithereens.core.game import Level
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.level import STAGES, WORLDS, stage_of
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.stage import Stage
from smithereens.games.nightfall.rules.stage_file import MAX_TRIALS
from smithereens.games.nightfall.rules.state import DIFFICULTIES, MOST_PLAYERS, Difficulty
from smithereens.games.nightfall.rules.waves import headcount
from smithereens.games.nightfall.screens.messages import goal_words, trial_words
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.games.nightfall.session import CAMPAIGN, ENDLESS, TRIAL
from smithereens.games.nightfall.view.art import PORTRAIT_DISC, VIOLET
from smithereens.games.nightfall.view.minimap import draw_minimap
from smithereens.games.nightfall.view.rigs import draw_portrait
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.own_levels import OwnLevelSelect
from smithereens.kit.goals import draw_goals
from smithereens.kit.level_select import LevelMenu, draw_stars
from smithereens.kit.results import draw_figures
from smithereens.kit.seats import Seats
from smithereens.kit.session_rules import SINGLE
from smithereens.kit.world_select import World, WorldSelect
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell, aligned, inset, split_columns, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, SPENT, TEXT
from smithereens.ui.widgets import Choice, MenuItem, Widget, titled

_DIFFICULTIES = titled(DIFFICULTIES)
_WORLD_COLORS = (0x8CE070FF, VIOLET, 0x5CC8FFFF, 0xD4F0FFFF)
_ENEMIES_IN_A_ROW = 13

Way = Literal["dawn", "endless", "trial 1", "trial 2"]
"""How a stage is to be played."""
_WAYS: dict[Way, str] = {
    "dawn": "To the dawn",
    "endless": "Endless",
    "trial 1": "Trial 1",
    "trial 2": "Trial 2",
}
_TRIAL_NUMBERS: dict[Way, int] = {"trial 1": 1, "trial 2": 2}


def draw_enemies_of(pen: Pen, stage: Stage, met: Collection[str], area: Rect) -> None:
    """Draws a stage's enemies along the top of an area, with a question mark for any not yet met."""
    kinds = [kind for kind in ENEMIES if any(kind in headcount(wave) for wave in stage.waves)]
    cells = aligned(area, FILL, 34, down="top").columns(max(len(kinds), _ENEMIES_IN_A_ROW), 0)
    for kind, cell in zip(kinds, cells, strict=False):
        pen.layer.disc(cell.cx, cell.cy, cell.w / 2 - 0.5, PORTRAIT_DISC)
        if kind in met:
            draw_portrait(pen.layer, kind, cell.cx, cell.cy, cell.w - 5)
        else:
            pen.text("?", cell.cx, cell.cy, 18, MUTED, align="centre")


class _StageMenu(LevelMenu):
    """What both menus have: the difficulty, the way to play, four seats, and a look at the map."""

    option_columns = 2
    seats: Seats

    def __init__(self, context: Context) -> None:
        self._document = context.profile.open(PROGRESS)
        self._difficulty = self._document.value.difficulty
        self._way: Way = "dawn"
        super().__init__(context)
        self.seats = Seats(context, count=MOST_PLAYERS, fewest=1, bots={PLANNER: "The planner"})

    @property
    def _trial_number(self) -> int:
        return _TRIAL_NUMBERS.get(self._way, 0)

    def options(self) -> list[Cell]:
        return [
            lambda rect: Choice(rect, "Difficulty", _DIFFICULTIES, self._difficulty, self._set_difficulty),
            lambda rect: Choice(rect, "Waves", _WAYS, self._way, self._set_way),
            *(partial(self.seats.choice, seat, f"Player {seat + 1}") for seat in range(MOST_PLAYERS)),
        ]

    def _set_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _set_way(self, way: Way) -> None:
        self._way = way

    def start(self, level: Level) -> None:
        if self._trial_number > len(stage_of(level).trials):
            self.context.notify(f"That stage has no trial {self._trial_number}.")
            return
        progress = self._document.value
        if level.is_built_in:
            settings = progress.campaign_settings(level.id, self._difficulty)
            mode = TRIAL if self._trial_number else ENDLESS if self._way == "endless" else CAMPAIGN
        else:
            settings = Settings(self._difficulty, heroes=(progress.hero,))
            mode = SINGLE
        settings = replace(settings, endless=self._way == "endless", trial=self._trial_number)
        run = SiegeRun.of(level, self.context.fresh_seed(), self.seats.players, settings)
        SiegeScreen.start(self.context, mode, run, self.seats.devices, replacing=self)

    def _draw_stage(self, pen: Pen, stage: Stage, words: str) -> None:
        row = self.name_row
        draw_minimap(pen, stage, self.picture_area)
        waves_width = pen.caption(f"{len(stage.waves)} waves", row.right, row.cy, ACCENT, "right")
        self.draw_name(pen, stage.name, words, spare=12 + waves_width)

    def _words_for(self, stage: Stage) -> str:
        """What the chosen trial asks, or else what the stage is about."""
        if 0 < self._trial_number <= len(stage.trials):
            trial = stage.trials[self._trial_number - 1]
            return f"{trial.name}. {trial_words(trial)}"
        return stage.about


class StageSelect(_StageMenu, WorldSelect):
    heading = "Stages"
    levels = STAGES
    worlds = tuple(World(*world, color) for world, color in zip(WORLDS.items(), _WORLD_COLORS, strict=True))
    progress_format = PROGRESS
    columns = 3
    tallest_tile = 280  # Tall enough for its map.

    def is_open(self, level: str) -> bool:
        return super().is_open(level) if self._way == "dawn" else self.progress.record(level).cleared

    def stars(self, level: str) -> int:
        return self.progress.record(level, self._difficulty).stars

    def how_to_open(self, level: str) -> str:
        if self._way == "dawn":
            return "Win the stage before to open this one."
        return "Win this stage to open its trials and its endless waves."

    def paint_tile(self, level: str, pen: Pen, rect: Rect, focus: float) -> None:
        stage = stage_of(Level(level))
        is_open = self.is_open(level)
        picture, name, stars, trials = split_rows(inset(rect, 14, 16, 14, 10), 106, 44, 34, FILL)
        Widget(rect).draw(pen, focus)
        if is_open:
            draw_minimap(pen, stage, picture)
        else:
            pen.icon("lock", picture.cx, picture.cy, DIM, 1.5)
        pen.text(stage.name, name.cx, name.cy + 4, 21, TEXT if is_open else DIM, align="centre", fit=name.w)
        draw_stars(pen, stars.cx, stars.cy, self.stars(level), scale=0.95)
        won = self._document.value.trials.get(level, ())
        for number, (trial, row) in enumerate(
            zip(stage.trials, trials.grid(1, MAX_TRIALS, 0), strict=False), 1
        ):
            pen.icon("trophy", row.x + 14, row.cy, ACCENT if number in won else SPENT, 0.7)
            pen.text(
                trial.name, row.x + 32, row.cy, 15, TEXT if number in won else DIM, "body", fit=row.w - 32
            )

    def draw_preview(self, pen: Pen, level: str) -> None:
        stage = stage_of(Level(level))
        self._draw_stage(pen, stage, self._words_for(stage))

    def draw_locked(self, pen: Pen, level: str) -> None:
        self._draw_stage(pen, stage_of(Level(level)), self.how_to_open(level))

    def draw_details(self, pen: Pen, level: str) -> None:
        stage = stage_of(Level(level))
        record = self.progress.record(level, self._difficulty)
        enemies, rest = split_rows(inset(self.details_area, top=-6), 42, FILL, gap=4)
        goals, best = split_columns(inset(rest, bottom=10), FILL, 170)
        draw_enemies_of(pen, stage, self.progress.seen, enemies)
        draw_goals(pen, goals, goal_words(stage), record.goals_met)
        draw_figures(pen, aligned(best, FILL, 76), {"Best endless wave": str(record.furthest or "None")})
        self.draw_remark(pen, "A gamepad joins by pressing a button.")


class OwnStageSelect(OwnLevelSelect[Stage], _StageMenu):
    def item(self, level: Level, built: Stage) -> MenuItem:
        return MenuItem(built.name, partial(self.start, level), "flag", f"{len(built.waves)} waves")

    def draw_thumbnail(self, pen: Pen, level: Level, built: Stage, area: Rect) -> None:
        draw_minimap(pen, built, area)

    def draw_own_preview(self, pen: Pen, level: Level, built: Stage) -> None:
        self._draw_stage(pen, built, self._words_for(built) or printable(level.id))
