"""The title screen."""

from functools import partial

from smithereens.core.game import Level
from smithereens.games.slingers.progress import ALL_STARS, PROGRESS, suggested_fort
from smithereens.games.slingers.rules.campaign import fort_number
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.screens.level_select import FortSelect, OwnFortSelect
from smithereens.games.slingers.screens.play import start_fort, start_voyage
from smithereens.games.slingers.session import CAMPAIGN, VOYAGE
from smithereens.games.slingers.view.art import ASSETS
from smithereens.kit.title import TitleScreen
from smithereens.ui.context import Soundtrack
from smithereens.ui.widgets import MenuItem


class SlingersTitle(TitleScreen):
    logo = ASSETS.picture("title")
    tagline = "Every fort has a weak point."
    progress_format = PROGRESS

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song("calypso"), ("ukulele",))

    def items(self) -> list[MenuItem]:
        progress = self.context.profile.open(PROGRESS).value
        stars = f"{progress.count_stars(LEVELS)} of {ALL_STARS} stars"
        fort = suggested_fort(progress)
        play = partial(start_fort, self.context, Level(fort))
        furthest = progress.best_voyage.furthest
        voyage = MenuItem(
            "A new Voyage" if self.has_suspended(VOYAGE) else "The Voyage",
            partial(start_voyage, self.context),
            "globe",
            f"Best: {furthest}" if furthest else "Endless",
        )
        return [
            *self.play_items(CAMPAIGN, play, f"Fort {fort_number(fort)}"),
            MenuItem("The isles", self.opens(FortSelect), "flag", stars),
            *self.once_earned(voyage),
            MenuItem("Your levels", self.opens(OwnFortSelect, self.ui), "page"),
        ]
