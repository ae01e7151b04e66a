"""The title screen."""

from functools import partial

from smithereens.core.game import PERSON
from smithereens.games.scorched.endless import TourRun
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules.career import CAREER
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.level import firing_range
from smithereens.games.scorched.screens.high_scores import HighScoresMenu
from smithereens.games.scorched.screens.level_select import CareerSelect, OwnLandSelect, start_challenge
from smithereens.games.scorched.screens.lineup import LineupMenu, start_game
from smithereens.games.scorched.screens.option_menus import OptionsMenu
from smithereens.games.scorched.screens.play import BattleScreen
from smithereens.games.scorched.session import MODE, TOUR_MODE
from smithereens.games.scorched.view.art import ASSETS
from smithereens.kit.title import TitleScreen
from smithereens.profile.progress import MOST_STARS
from smithereens.ui.context import Soundtrack
from smithereens.ui.widgets import MenuItem


class ScorchedTitle(TitleScreen):
    logo = ASSETS.picture("title")
    tagline = "A little more power. A little to the left."
    progress_format = PROGRESS

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(ASSETS.song("standoff"), ("drums",))

    def _start_tour(self) -> None:
        BattleScreen.start(self.context, TOUR_MODE, TourRun.opening(self.context.fresh_seed(), (PERSON,)))

    def _open_range(self) -> None:
        start_challenge(self.context, MODE, firing_range())

    def items(self) -> list[MenuItem]:
        progress = self.context.profile.open(PROGRESS).value
        won = f"{progress.count_cleared(LANDSCAPES)} of {len(LANDSCAPES)} lands won"
        stars = f"{progress.count_stars(CAREER)} of {MOST_STARS * len(CAREER)} stars"
        tour = f"Best: {progress.best_tour} cleared" if progress.best_tour else "Endless, on one purse"
        items = [
            MenuItem("Career", self.opens(CareerSelect), "star", stars),
            MenuItem("New game", self.opens(LineupMenu), "duel", "2 to 10 tanks"),
            *self.once_earned(MenuItem("Grand Tour", self._start_tour, "globe", tour)),
            MenuItem("Firing range", self._open_range, "flag", "Everything is free"),
            MenuItem("Your levels", self.opens(OwnLandSelect, self.ui), "page"),
            MenuItem("Aim and look", self.opens(OptionsMenu), "eye"),
        ]
        if progress.scores or not self.is_new_player:
            items.insert(-1, MenuItem("High scores", self.opens(HighScoresMenu), "trophy", won))
        if not self.has_suspended(MODE):
            about = f"{len(progress.lineup.players)} tanks on {progress.lineup.landscape}"
            items.insert(0, MenuItem("Play", partial(start_game, self.context), "play", about))
        return items
