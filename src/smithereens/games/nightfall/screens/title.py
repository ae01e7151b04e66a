"""The title screen."""

from smithereens.core.game import PERSON, Level
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.level import STAGES, stage_of
from smithereens.games.nightfall.rules.roster import ENEMIES
from smithereens.games.nightfall.screens.bestiary import Bestiary
from smithereens.games.nightfall.screens.level_select import OwnStageSelect, StageSelect
from smithereens.games.nightfall.screens.long_night import LongNightMenu
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.games.nightfall.screens.upgrades import UpgradeMenu
from smithereens.games.nightfall.session import CAMPAIGN
from smithereens.games.nightfall.view.art import ASSETS
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Soundtrack
from smithereens.ui.widgets import MenuItem


class NightfallTitle(TitleScreen):
    logo = ASSETS.picture("title")
    tagline = "A tower can shoot only what is lit."
    progress_format = PROGRESS

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song("nocturne"))

    def items(self) -> list[MenuItem]:
        progress = self.context.profile.open(PROGRESS).value
        won = f"{progress.count_cleared(STAGES)} of {len(STAGES)} won"
        best = max(progress.long_nights.values(), default=0)
        night = f"Best: wave {best}" if best else "Endless"
        met = f"{sum(kind in progress.seen for kind in ENEMIES)} of {len(ENEMIES)} met"
        return [
            *self.play_items(CAMPAIGN, self._play, stage_of(Level(progress.next_stage)).name),
            MenuItem("Stages and co-op", self.opens(StageSelect), "flag", won),
            *self.once_earned(
                MenuItem("The Long Night", self.opens(LongNightMenu), "clock", night),
                MenuItem("Upgrades", self.opens(UpgradeMenu), "star", f"{progress.stars_to_spend} to spend"),
                MenuItem("Bestiary", self.opens(Bestiary), "eye", met),
            ),
            MenuItem("Your levels", self.opens(OwnStageSelect, self.ui), "page"),
        ]

    def _play(self) -> None:
        progress = self.context.profile.open(PROGRESS).value
        settings = progress.campaign_settings(progress.next_stage, progress.difficulty)
        run = SiegeRun.of(Level(progress.next_stage), self.context.fresh_seed(), (PERSON,), settings)
        SiegeScreen.start(self.context, CAMPAIGN, run)
