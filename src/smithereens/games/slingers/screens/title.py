"""The title screen."""

from functools import partial

from smithereens.app.match_screen import resume
from smithereens.app.settings_menu import SettingsMenu
from smithereens.app.title import TitleScreen
from smithereens.core.game import Level, Setup
from smithereens.games.slingers.bots.brain import ARCHER
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.screens.forts import FortsMenu, OwnFortsMenu
from smithereens.games.slingers.screens.hand import ACTIONS
from smithereens.games.slingers.screens.records import campaign_of
from smithereens.games.slingers.screens.siege import play, reopen, start
from smithereens.games.slingers.view.isles import ART, BOARD
from smithereens.games.slingers.view.sounds import calypso
from smithereens.gfx.pictures import Sheet
from smithereens.profile.player import Suspended
from smithereens.ui.stage import Soundtrack
from smithereens.ui.widgets import Entry


def watched(seed: int) -> Setup:
    """The archer on the campaign, from one of the first forts."""
    return Setup(GAME.id, Level(LEVELS[2 + seed % 3]), seed, (ARCHER,))


def _describe(level: Level) -> str:
    return f"Fort {LEVELS.index(level.id) + 1}" if level.text is None and level.id in LEVELS else "Your level"


class TitleMenu(TitleScreen):
    logo = Sheet(ART / "title.svg")["title"]
    tagline = "Every fort has a weak point."

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(calypso(), ("ukulele",))

    def entries(self) -> list[Entry]:
        profile = self.stage.profile
        campaign, shelved = campaign_of(profile).value, profile.suspended(GAME.id)
        continues = [
            Entry("Continue", partial(self._continue, each), "play", _describe(each.match.setup.level))
            for each in reversed(shelved)
        ]
        frontier = Level(campaign.frontier)
        return [
            *(
                continues
                or [Entry("Play", partial(start, self.stage, frontier), "play", _describe(frontier))]
            ),
            Entry("The isles", self.opens(FortsMenu), "flag", f"{campaign.stars} of {3 * len(LEVELS)} stars"),
            Entry("Your levels", self.opens(OwnFortsMenu), "page"),
        ]

    def watch(self) -> None:
        self.stage.push(play(self.stage, watched(self.stage.fresh_seed())))

    def settings(self) -> None:
        self.stage.push(SettingsMenu(self.stage, {GAME.title: ACTIONS}, BOARD))

    def _continue(self, suspended: Suspended) -> None:
        self.focus = 0
        resume(self.stage, suspended, reopen)
