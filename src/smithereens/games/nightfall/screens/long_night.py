"""Setting out on the Long Night: its map, its record, and who plays."""

from functools import partial

from smithereens.games.nightfall.bots.brain import PLANNER
from smithereens.games.nightfall.endless import long_night
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.campaign import SiegeRun
from smithereens.games.nightfall.rules.level import stage_of
from smithereens.games.nightfall.rules.state import DIFFICULTIES, MOST_PLAYERS, Difficulty
from smithereens.games.nightfall.screens.level_select import draw_enemies_of
from smithereens.games.nightfall.screens.play import SiegeScreen
from smithereens.games.nightfall.session import LONG_NIGHT
from smithereens.games.nightfall.view.minimap import draw_minimap
from smithereens.kit.level_select import LevelMenu
from smithereens.kit.results import draw_figures
from smithereens.kit.seats import Seats
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL, Cell, aligned, inset, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import Choice, MenuItem, Widget, titled

_ABOUT = "Waves without end, on a new map each time. Every five waves you take a boon, or a curse that pays."


class LongNightMenu(LevelMenu):
    heading = "The Long Night"
    option_columns = 2
    seats: Seats

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.seats = Seats(context, count=MOST_PLAYERS, fewest=1, bots={PLANNER: "The planner"})
        self._progress = context.profile.open(PROGRESS)
        self._difficulty = self._progress.value.difficulty
        self._draw_lots()

    def _draw_lots(self) -> None:
        self._seed = self.context.fresh_seed()
        self._stage = stage_of(self._run().setup.level)

    def _run(self) -> SiegeRun:
        return long_night(self._seed, self.seats.players, self._difficulty, self._progress.value.hero)

    def _begin(self) -> None:
        SiegeScreen.start(self.context, LONG_NIGHT, self._run(), self.seats.devices, replacing=self)

    def _set_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def options(self) -> list[Cell]:
        return [
            lambda rect: Choice(
                rect, "Difficulty", titled(DIFFICULTIES), self._difficulty, self._set_difficulty
            ),
            *(partial(self.seats.choice, seat, f"Player {seat + 1}") for seat in range(MOST_PLAYERS)),
        ]

    def widgets(self) -> list[Widget]:
        items = [
            MenuItem("Begin", self._begin, "play", gold=True),
            MenuItem("Another map", self._draw_lots, "restart"),
        ]
        area = aligned(self.levels_area, FILL, self.row_height(58), down="bottom")
        return self._with_options(layout.row(area, [item.button for item in items], gap=10))

    def decorate(self, pen: Pen) -> None:
        card = inset(self.levels_area, bottom=self.row_height(58) + 14)
        words, bests = split_rows(card.grown(-24), FILL, 110, gap=10)
        caption, figures = split_rows(bests, 24, FILL, gap=6)
        furthest = self._progress.value.long_nights
        pen.card(card, 20)
        pen.paragraph(_ABOUT, words, 22)
        pen.caption("Furthest wave", caption.x + 2, caption.cy, ACCENT)
        draw_figures(
            pen, figures, {name: str(furthest.get(name, "None")) for name in DIFFICULTIES}, self._difficulty
        )
        pen.card(self.panel, 20)
        draw_minimap(pen, self._stage, self.picture_area)
        self.draw_name(pen, self._stage.name, self._stage.about)
        draw_enemies_of(pen, self._stage, self._progress.value.seen, self.details_area)
        self.draw_hints(pen)
