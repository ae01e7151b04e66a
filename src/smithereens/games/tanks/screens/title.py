"""The title screen."""

from functools import partial

from smithereens.core.game import PERSON, Level
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.catalogue import MISSIONS, mission_number
from smithereens.games.tanks.rules.settings import Difficulty
from smithereens.games.tanks.screens.high_scores import HighScoresMenu
from smithereens.games.tanks.screens.level_select import MissionSelect, OwnTableSelect
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.screens.toy_box import ToyBoxMenu
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.session import CAMPAIGN
from smithereens.games.tanks.view.art import ASSETS
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Soundtrack
from smithereens.ui.widgets import MenuItem


class TanksTitle(TitleScreen):
    logo = ASSETS.picture("title")
    tagline = "The best shot is the one round the corner."
    progress_format = PROGRESS

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song("march"), ("ash", "pink"))

    def items(self) -> list[MenuItem]:
        progress = self.context.profile.open(PROGRESS).value
        mission = Level(progress.first_uncleared(MISSIONS) or MISSIONS[0])
        play = partial(self._play, mission, progress.difficulty)
        cleared = f"{progress.count_cleared(MISSIONS)} of {len(MISSIONS)} cleared"
        best = f"Best: {progress.toy_box.furthest} cleared" if progress.toy_box.furthest else "Endless"
        return [
            *self.play_items(CAMPAIGN, play, f"Mission {mission_number(mission)}"),
            MenuItem("Missions and co-op", self.opens(MissionSelect), "flag", cleared),
            *self.once_earned(MenuItem("The Toy Box", self.opens(ToyBoxMenu), "trophy", best)),
            MenuItem("Versus", self.opens(VersusMenu), "duel", "2 to 4 players"),
            MenuItem("Your levels", self.opens(OwnTableSelect, self.ui), "page"),
            *self.once_earned(MenuItem("High scores", self.opens(HighScoresMenu), "star")),
        ]

    def _play(self, mission: Level, difficulty: Difficulty) -> None:
        run = MissionRun(self.context.fresh_seed(), (PERSON,), mission, difficulty)
        BattleScreen.start(self.context, CAMPAIGN, run)
