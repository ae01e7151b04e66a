"""The title screen."""

from smithereens.core.game import PERSON, Level
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.level import STAGES, stage_of
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.screens.level_select import OwnStageSelect, StageSelect
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.games.nightfall.session import CAMPAIGN
from smithereens.games.nightfall.view.art import ART
from smithereens.games.nightfall.view.sounds import nocturne
from smithereens.gfx.pictures import Sheet
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Soundtrack
from smithereens.ui.widgets import MenuItem


class NightfallTitle(TitleScreen):
    logo = Sheet(ART / "title.svg")["title"]
    tagline = "A tower can shoot only what is lit."

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(nocturne())

    def items(self) -> list[MenuItem]:
        progress = self.context.profile.open(PROGRESS).value
        won = f"{progress.count_cleared(STAGES)} of {len(STAGES)} won"
        items = [
            MenuItem("Stages and co-op", self.opens(StageSelect), "flag", won),
            MenuItem("Your levels", self.opens(OwnStageSelect), "page"),
        ]
        if not self.has_suspended(CAMPAIGN):
            label = "Play the campaign" if self.has_suspended() else "Play"
            items.insert(0, MenuItem(label, self._play, "play", stage_of(Level(progress.next_stage)).name))
        return items

    def _play(self) -> None:
        self.focus = 0
        progress = self.context.profile.open(PROGRESS).value
        settings = Settings(progress.difficulty)
        run = SiegeRun.of(Level(progress.next_stage), self.context.fresh_seed(), (PERSON,), settings)
        SiegeScreen.start(self.context, CAMPAIGN, run)
