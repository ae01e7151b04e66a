"""The title screen."""

from functools import partial

from smithereens.core.game import Level, Setup
from smithereens.games.slingers.bots.brain import ARCHER
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.screens.forts import FortsMenu, OwnFortsMenu
from smithereens.games.slingers.screens.records import campaign_of
from smithereens.games.slingers.screens.siege import start
from smithereens.games.slingers.view.isles import ART
from smithereens.games.slingers.view.sounds import calypso
from smithereens.gfx.pictures import Sheet
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Soundtrack
from smithereens.ui.widgets import MenuItem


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

    def entries(self) -> list[MenuItem]:
        campaign = campaign_of(self.context.profile).value
        continues = self.continues(lambda suspended: _describe(suspended.match.setup.level))
        frontier = Level(campaign.frontier)
        return [
            *(
                continues
                or [MenuItem("Play", partial(start, self.context, frontier), "play", _describe(frontier))]
            ),
            MenuItem(
                "The isles", self.opens(FortsMenu), "flag", f"{campaign.stars} of {3 * len(LEVELS)} stars"
            ),
            MenuItem("Your levels", self.opens(OwnFortsMenu), "page"),
        ]
