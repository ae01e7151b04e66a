"""Choosing one of the player's own places. The campaign's are chosen on the route map."""

from functools import partial

from smithereens.core.game import Level, Setup
from smithereens.core.settings import untyped
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.rules.campaign import NodeRun
from smithereens.games.eyewall.rules.level import Layout
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.screens.company import Company
from smithereens.games.eyewall.screens.play import NodeScreen
from smithereens.games.eyewall.view.hud import place_name
from smithereens.games.eyewall.view.minimap import draw_plan
from smithereens.gfx.camera import Rect
from smithereens.kit.editor.own_levels import OwnLevelSelect
from smithereens.kit.game_ui import GameUI
from smithereens.kit.minimap import Minimap
from smithereens.kit.session_rules import SINGLE
from smithereens.ui.context import Context
from smithereens.ui.layout import Cell
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import MenuItem


class OwnPlaceSelect(OwnLevelSelect[Layout]):
    def __init__(self, context: Context, ui: GameUI) -> None:
        super().__init__(context, ui)
        self._company = Company(context)
        self.seats = self._company.seats

    def options(self) -> list[Cell]:
        return self._company.cells()

    def item(self, level: Level, built: Layout) -> MenuItem:
        return MenuItem(
            place_name(built), partial(self._start, level), "flag", f"Category {built.file.category}"
        )

    def _start(self, level: Level) -> None:
        company = self._company
        settings = Settings(story="off", difficulty=company.difficulty)
        setup = Setup(GAME.id, level, self.context.fresh_seed(), company.seats.players, untyped(settings))
        NodeScreen.start(self.context, SINGLE, NodeRun(setup), company.seats.devices)

    def draw_thumbnail(self, pen: Pen, level: Level, built: Layout, area: Rect) -> None:
        draw_plan(Minimap(pen.layer, built.file.size, area), built)

    def draw_own_preview(self, pen: Pen, level: Level, built: Layout) -> None:
        self.draw_thumbnail(pen, level, built, self.picture_area)
        stars = [f"Star: {title}" for title in built.star_titles[1:]]
        self.draw_name(pen, place_name(built), " · ".join([*built.goal_titles, *stars]))
