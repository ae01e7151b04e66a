"""The title screen."""

import msgspec

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.campaign import Run
from smithereens.games.tanks.rules.level import MISSIONS
from smithereens.games.tanks.screens.battle import BattleScreen, sitting_of
from smithereens.games.tanks.screens.missions import MissionsMenu
from smithereens.games.tanks.screens.own_levels import OwnTablesMenu
from smithereens.games.tanks.screens.records import records_of
from smithereens.games.tanks.screens.sitting import RunSitting, sitting_for, usual_hands
from smithereens.games.tanks.screens.versus import VersusMenu
from smithereens.games.tanks.view.board import ART
from smithereens.games.tanks.view.sounds import march
from smithereens.gfx.pictures import Sheet
from smithereens.kit.title import TitleScreen
from smithereens.profile.profile import Suspended
from smithereens.ui.context import Context, Soundtrack
from smithereens.ui.controls import ANY_DEVICE
from smithereens.ui.widgets import MenuItem


def play(context: Context, setup: Setup) -> BattleScreen:
    return BattleScreen(context, sitting_for(setup), usual_hands(setup))


def watched(seed: int) -> Setup:
    """The advisor on the campaign, from somewhere that the table is lively."""
    return Setup(GAME.id, Level(MISSIONS[4 + seed % 8]), seed, (ADVISOR,))


def _describe(suspended: Suspended) -> str:
    try:
        sitting = sitting_of(suspended)
    except msgspec.ValidationError:
        return ""
    if not isinstance(sitting, RunSitting):
        return f"Versus, round {sitting.series.rounds + 1}"
    return "Your level" if sitting.run.own_level else f"Mission {sitting.run.mission}"


class TitleMenu(TitleScreen):
    logo = Sheet(ART / "title.svg")["title"]
    tagline = "The best shot is the one round the corner."

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(march(), ("ash", "pink"))

    def entries(self) -> list[MenuItem]:
        shelved = self.context.profile.suspended(GAME.id)
        continues = self.continues(_describe)
        in_campaign = any(suspended.slot == "campaign" for suspended in shelved)
        label = "Play the campaign" if continues else "Play"
        cleared = len(records_of(self.context.profile).value.cleared)
        return [
            *continues,
            *([] if in_campaign else [MenuItem(label, self._start, "play", f"Mission {self._furthest()}")]),
            MenuItem(
                "Missions and co-op",
                self.opens(MissionsMenu),
                "flag",
                f"{cleared} of {len(MISSIONS)} cleared",
            ),
            MenuItem("Versus", self.opens(VersusMenu), "duel", "2 to 4 players"),
            MenuItem("Your levels", self.opens(OwnTablesMenu), "page"),
        ]

    def _furthest(self) -> int:
        """The first mission yet to be cleared."""
        cleared = records_of(self.context.profile).value.cleared
        return next((number for number, mission in enumerate(MISSIONS, 1) if mission not in cleared), 1)

    def _start(self) -> None:
        context, self.focus = self.context, 0
        run = Run(
            context.fresh_seed(), (PERSON,), records_of(context.profile).value.difficulty, self._furthest()
        )
        context.push(BattleScreen(context, RunSitting(run), [ANY_DEVICE]))
