"""The title screen."""

from smithereens.core.game import PERSON, Level
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.level import MISSIONS, mission_number
from smithereens.games.tanks.screens.level_select import MissionSelect, OwnTableSelect
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.session import CAMPAIGN
from smithereens.games.tanks.view.art import ART
from smithereens.games.tanks.view.sounds import march
from smithereens.gfx.pictures import Sheet
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Soundtrack
from smithereens.ui.widgets import MenuItem


class TanksTitle(TitleScreen):
    logo = Sheet(ART / "title.svg")["title"]
    tagline = "The best shot is the one round the corner."

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(march(), ("ash", "pink"))

    def items(self) -> list[MenuItem]:
        cleared = self.context.profile.open(PROGRESS).value.count_cleared(MISSIONS)
        items = [
            MenuItem(
                "Missions and co-op",
                self.opens(MissionSelect),
                "flag",
                f"{cleared} of {len(MISSIONS)} cleared",
            ),
            MenuItem("Versus", self.opens(VersusMenu), "duel", "2 to 4 players"),
            MenuItem("Your levels", self.opens(OwnTableSelect), "page"),
        ]
        if not self.has_suspended(CAMPAIGN):
            label = "Play the campaign" if self.has_suspended() else "Play"
            items.insert(
                0, MenuItem(label, self._play, "play", f"Mission {mission_number(self._next_mission)}")
            )
        return items

    @property
    def _next_mission(self) -> Level:
        return Level(self.context.profile.open(PROGRESS).value.first_uncleared(MISSIONS) or MISSIONS[0])

    def _play(self) -> None:
        self.focus = 0
        difficulty = self.context.profile.open(PROGRESS).value.difficulty
        run = MissionRun(self.context.fresh_seed(), (PERSON,), self._next_mission, difficulty)
        BattleScreen.start(self.context, CAMPAIGN, run)
