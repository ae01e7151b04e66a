"""The title screen."""

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.site import STAGES, site_of
from smithereens.games.nightfall.screens.records import CAMPAIGN, ENDLESS, SINGLE, records_of
from smithereens.games.nightfall.screens.siege import SiegeScreen
from smithereens.games.nightfall.screens.stages import OwnStagesMenu, StagesMenu
from smithereens.games.nightfall.view.board import ART
from smithereens.games.nightfall.view.sounds import nocturne
from smithereens.gfx.pictures import Sheet
from smithereens.kit.title import TitleScreen
from smithereens.profile.profile import Suspended
from smithereens.ui.context import Context, Soundtrack
from smithereens.ui.controls import ANY_DEVICE
from smithereens.ui.widgets import MenuItem


def play(context: Context, setup: Setup, slot: str = SINGLE) -> SiegeScreen:
    """For a match with one person at the most."""
    devices = [ANY_DEVICE if player == PERSON else None for player in setup.players]
    return SiegeScreen(context, Match(GAME, setup), devices, slot)


def watched(seed: int) -> Setup:
    """The planner, from a wave where it has gold enough to show its hand."""
    return Setup(GAME.id, Level(STAGES[seed % len(STAGES)]), seed, (PLANNER,), {"wave": 7})


def _describe(suspended: Suspended) -> str:
    level = suspended.match.setup.level
    name = site_of(level).name if level.text is None and level.id in STAGES else "Your level"
    return f"{name}, endless" if suspended.slot == ENDLESS else name


class TitleMenu(TitleScreen):
    logo = Sheet(ART / "title.svg")["title"]
    tagline = "A tower can shoot only what is lit."

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(nocturne())

    def entries(self) -> list[MenuItem]:
        records = records_of(self.context.profile).value
        continues = self.continues(_describe)
        won = sum(records.stars(stage) > 0 for stage in STAGES)
        return [
            *(continues or [MenuItem("Play", self._start, "play", site_of(Level(records.next_stage)).name)]),
            MenuItem("Stages and co-op", self.opens(StagesMenu), "flag", f"{won} of {len(STAGES)} won"),
            MenuItem("Your levels", self.opens(OwnStagesMenu), "page"),
        ]

    def _start(self) -> None:
        context, records = self.context, records_of(self.context.profile).value
        settings = {"difficulty": records.difficulty}
        context.push(
            play(
                context,
                Setup(GAME.id, Level(records.next_stage), context.fresh_seed(), (PERSON,), settings),
                CAMPAIGN,
            )
        )
