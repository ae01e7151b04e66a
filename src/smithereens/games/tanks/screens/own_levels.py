"""The player's own missions and arenas."""

from functools import partial

from smithereens.core.errors import printable
from smithereens.core.game import Level
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.level import Layout, layout_of
from smithereens.games.tanks.screens.crew import CrewMenu
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.kit.level_select import OwnLevelsMenu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import MenuItem


class OwnTablesMenu(OwnLevelsMenu[Layout], CrewMenu):
    game = GAME.id

    def read(self, level: Level) -> Layout:
        return layout_of(level)

    def entry(self, level: Level, read: Layout) -> MenuItem:
        if read.is_arena:
            return MenuItem(
                read.name, lambda: self.context.push(VersusMenu(self.context, [level])), "duel", "Arena"
            )
        return MenuItem(read.name, partial(self.start, 1, level, len(read.starts)), "flag", "Mission")

    def preview(self, pen: Pen, level: Level, read: Layout) -> None:
        self.draw_preview(pen, read, printable(level.id))
