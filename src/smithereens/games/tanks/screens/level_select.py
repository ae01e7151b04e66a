"""Choosing a mission, from the campaign or from the player's own levels, and who plays it."""

from functools import partial

from smithereens.core.errors import printable
from smithereens.core.game import Level
from smithereens.games.tanks.progress import PROGRESS, HighScore, TanksProgress
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.catalogue import CAMPAIGNS, MISSIONS, campaign_of, mission_number
from smithereens.games.tanks.rules.layout import Layout
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.settings import DIFFICULTIES, Difficulty
from smithereens.games.tanks.screens.high_scores import reach_words
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.session import CAMPAIGN
from smithereens.games.tanks.view.badges import draw_badge, draw_map
from smithereens.games.tanks.view.goals import goal_words
from smithereens.games.tanks.view.places import LOOKS
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.own_levels import OwnLevelSelect
from smithereens.kit.goals import draw_goals
from smithereens.kit.level_select import LevelMenu
from smithereens.kit.seats import Seats
from smithereens.kit.session_rules import SINGLE
from smithereens.kit.world_select import World, WorldSelect
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import FILL, Cell, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, MUTED, TEXT
from smithereens.ui.widgets import Choice, MenuItem, titled


class _MissionMenu(LevelMenu):
    """What both menus have: the difficulty, two seats, and a look at the table."""

    seats: Seats

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.seats = Seats(context, count=2, fewest=1, bots={ADVISOR: "The advisor"})
        self._difficulty = context.profile.open(PROGRESS).value.difficulty

    def options(self) -> list[Cell]:
        return [
            lambda rect: Choice(
                rect, "Enemies", titled(DIFFICULTIES), self._difficulty, self._choose_difficulty
            ),
            partial(self.seats.choice, 0, "Player 1"),
            partial(self.seats.choice, 1, "Player 2 (a gamepad joins by a button)"),
        ]

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def start(self, level: Level) -> None:
        context = self.context
        seats = self.seats
        if len(seats.players) > len(layout_of(level).starts):
            context.notify("This level has no start for player 2.", 3)
            return
        run = MissionRun(context.fresh_seed(), seats.players, level, self._difficulty)
        BattleScreen.start(
            context, CAMPAIGN if level.is_built_in else SINGLE, run, seats.devices, replacing=self
        )

    def _draw_table(self, pen: Pen, layout: Layout, words: str) -> None:
        draw_map(pen, layout, self.picture_area)
        kinds = list(dict.fromkeys(kind for kind, _, _ in layout.enemies))
        for number, kind in enumerate(reversed(kinds)):
            draw_badge(pen, kind, self.name_row.right - 12 - 27 * number, self.name_row.cy, 0.75)
        self.draw_name(pen, layout.name, words, spare=8 + 27 * len(kinds))


class MissionSelect(_MissionMenu, WorldSelect):
    """Any mission that has been reached starts a new run."""

    heading = "Missions"
    levels = MISSIONS
    worlds = tuple(World(each.name, each.missions, LOOKS[place].color) for place, each in CAMPAIGNS.items())
    progress_format = PROGRESS

    @property
    def progress(self) -> TanksProgress:
        return self.context.profile.open(PROGRESS).value

    def is_open(self, level: str) -> bool:
        return self.progress.can_play(level)

    def how_to_open(self, level: str) -> str:
        campaign = campaign_of(Level(level))
        if campaign and campaign.opened_by and level == campaign.missions[0]:
            return f"Clear mission {mission_number(Level(campaign.opened_by))} first"
        return f"Clear mission {MISSIONS.index(level)} first"

    def paint_tile(self, level: str, pen: Pen, rect: Rect, focus: float) -> None:
        super().paint_tile(level, pen, rect, focus)
        if layout_of(Level(level)).boss:
            pen.icon("trophy", rect.right - 16, rect.y + 16, DANGER, 0.65)

    def draw_preview(self, pen: Pen, level: str) -> None:
        layout = layout_of(Level(level))
        self._draw_table(pen, layout, layout.briefing)

    def draw_details(self, pen: Pen, level: str) -> None:
        progress = self.progress
        record = progress.record(level)
        goals, bests, best_run = split_rows(self.details_area.moved(0, -10), 84, 26, FILL)
        if self.is_open(level):
            draw_goals(pen, goals, goal_words(layout_of(Level(level))), record.goals_met)
        if record.ticks:
            pen.caption(f"Best time {clock_text(record.ticks)}", bests.x, bests.cy, TEXT)
        if hardest := progress.hardest_cleared(level):
            pen.caption(f"Cleared on {hardest}", bests.right, bests.cy, TEXT, "right")
        if progress.scores:
            self._draw_best_run(pen, best_run, progress.scores[0])
        self.draw_remark(pen, "A mission starts a new run with three tanks.")

    def _draw_best_run(self, pen: Pen, row: Rect, best: HighScore) -> None:
        width = pen.caption(f"High score {best.score:,}", row.x, row.cy, ACCENT, fit=row.w / 2)
        pen.text(reach_words(best), row.right, row.cy, 15, MUTED, "body", "right", fit=row.w - width - 12)


class OwnTableSelect(OwnLevelSelect[Layout], _MissionMenu):
    def item(self, level: Level, built: Layout) -> MenuItem:
        if built.is_arena:
            return MenuItem(built.name, self.opens(VersusMenu, [level]), "duel", "Arena")
        return MenuItem(built.name, partial(self.start, level), "flag", "Mission")

    def draw_thumbnail(self, pen: Pen, level: Level, built: Layout, area: Rect) -> None:
        draw_map(pen, built, area)

    def draw_own_preview(self, pen: Pen, level: Level, built: Layout) -> None:
        self._draw_table(pen, built, built.briefing or printable(level.id))
