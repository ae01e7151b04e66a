"""The title screen."""

from functools import partial

from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.screens.high_scores import HighScoresMenu
from smithereens.games.scorched.screens.level_select import OwnLandSelect
from smithereens.games.scorched.screens.lineup import LineupMenu, start_game
from smithereens.games.scorched.screens.option_menus import OptionsMenu
from smithereens.games.scorched.session import MODE
from smithereens.games.scorched.view.art import ASSETS
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Soundtrack
from smithereens.ui.widgets import MenuItem


class ScorchedTitle(TitleScreen):
    logo = ASSETS.picture("title")
    tagline = "A little more power. A little to the left."

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song("standoff"), ("drums",))

    def items(self) -> list[MenuItem]:
        progress = self.context.profile.open(PROGRESS).value
        won = f"{progress.count_cleared(LANDSCAPES)} of {len(LANDSCAPES)} lands won"
        items = [
            MenuItem("New game", self.opens(LineupMenu), "duel", "2 to 10 tanks"),
            MenuItem("High scores", self.opens(HighScoresMenu), "trophy", won),
            MenuItem("Your levels", self.opens(OwnLandSelect), "page"),
            MenuItem("Aim and look", self.opens(OptionsMenu), "eye"),
        ]
        if not self.has_suspended(MODE):
            about = f"{len(progress.lineup.players)} tanks on {progress.lineup.landscape}"
            items.insert(0, MenuItem("Play", partial(start_game, self.context), "play", about))
        return items
