"""The menus that choose a fort: the built-in ones, and the player's own."""

from functools import partial

from smithereens.core.game import Level
from smithereens.games.slingers.progress import PROGRESS, SlingersProgress, suggested_fort
from smithereens.games.slingers.rules.campaign import DUELLISTS, RELIC_COUNT, RELICS_TO_OPEN
from smithereens.games.slingers.rules.fort import Fort
from smithereens.games.slingers.rules.level import BONUS_LEVELS, LEVELS, LEVELS_BY_ISLE, fort_of
from smithereens.games.slingers.screens.play import start_duel, start_fort
from smithereens.games.slingers.view.art import GEAR, SKY, UNFOUND
from smithereens.games.slingers.view.goals import goals_of
from smithereens.games.slingers.view.looks import LOOKS, isle_of
from smithereens.games.slingers.view.postcard import draw_miniature, draw_postcard
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE
from smithereens.kit.editor.own_levels import OwnLevelSelect
from smithereens.kit.goals import draw_goals
from smithereens.kit.level_select import LevelMenu
from smithereens.kit.settings.skies import sky_choice
from smithereens.kit.world_select import World, WorldSelect
from smithereens.ui import layout
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import Choice, MenuItem

_PLAYERS = {1: "One", DUELLISTS: "Two, in turns"}


class _FortMenu(LevelMenu):
    """What both menus have: the choice of one player or two."""

    players = 1

    def options(self) -> list[layout.Cell]:
        players = partial(Choice, label="Players", options=_PLAYERS, value=self.players, choose=self._seat)
        return [players, partial(sky_choice, self.context, SKY)]

    def _seat(self, players: int) -> None:
        self.players = players

    def start(self, level: Level) -> None:
        (start_duel if self.players == DUELLISTS else start_fort)(self.context, level)


class FortSelect(_FortMenu, WorldSelect):
    heading = "The isles"
    levels = LEVELS
    progress_format = PROGRESS
    columns = 5
    tallest_tile = 124
    worlds = (
        *(World(LOOKS.isles[isle].short_name, levels) for isle, levels in LEVELS_BY_ISLE.items()),
        World("Bonus", BONUS_LEVELS),
    )

    @property
    def progress(self) -> SlingersProgress:
        return self.context.profile.open(PROGRESS).value

    def first_shown(self) -> str:
        return suggested_fort(self.progress)

    def is_open(self, level: str) -> bool:
        return self.progress.can_play(level)

    def how_to_open(self, level: str) -> str:
        if needed := RELICS_TO_OPEN.get(level):
            return "Find a relic first" if needed == 1 else f"Find {needed} relics first"
        return f"Bring down fort {LEVELS.index(level)} first"

    def paint_tile(self, level: str, pen: Pen, rect: Rect, focus: float) -> None:
        super().paint_tile(level, pen, rect, focus)
        if self.is_open(level) and fort_of(Level(level)).relic:
            color = WHITE if level in self.progress.relics else UNFOUND
            pen.layer.sprite(GEAR["relic"], rect.right - 22, rect.y + 22, 0.48, 0, color)

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        self.draw_remark(pen, f"Relics: {self.progress.relic_count} of {RELIC_COUNT}")

    def draw_preview(self, pen: Pen, level: str) -> None:
        fort = fort_of(Level(level))
        best = self.progress.record(level)
        isle = isle_of(level, fort)
        words = fort.hint if level in self.progress.lost else isle.name
        draw_postcard(pen, self.preview_area, fort, isle, words)
        goals, last = layout.split_rows(layout.inset(self.details_area, top=3), 90, 62)
        draw_goals(pen, goals, goals_of(fort), best.goals_met)
        pen.caption("Your best", last.x, last.cy, ACCENT)
        pen.text(f"{best.score:,}" if best.score else "None yet", last.right, last.cy, 24, align="right")


class OwnFortSelect(OwnLevelSelect[Fort], _FortMenu):
    def item(self, level: Level, built: Fort) -> MenuItem:
        return MenuItem(built.name, partial(self.start, level), "flag", f"Birds: {len(built.birds)}")

    def draw_thumbnail(self, pen: Pen, level: Level, built: Fort, area: Rect) -> None:
        draw_miniature(pen, area, built, isle_of("", built))

    def draw_own_preview(self, pen: Pen, level: Level, built: Fort) -> None:
        isle = isle_of("", built)
        draw_postcard(pen, self.preview_area, built, isle, isle.name)
