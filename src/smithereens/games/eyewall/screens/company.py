"""Who plays, and how hard the kingdom fights."""

from functools import partial

from smithereens.games.eyewall.rules.settings import HARDSHIPS, MOST_STORMS, Difficulty
from smithereens.games.eyewall.screens.options import OPTIONS
from smithereens.kit.seats import SeatingMenu, Seats
from smithereens.kit.settings.options import RowsMenu
from smithereens.ui.context import Context
from smithereens.ui.layout import Cell
from smithereens.ui.pen import Pen
from smithereens.ui.theme import TEXT
from smithereens.ui.widgets import Field, field_cells, titled

_DIFFICULTY = Field("difficulty", "Difficulty", titled(HARDSHIPS))
_TOGETHER = (
    "Throw at your partner to pass them pieces. If their storm dissipates, stay over them to rekindle it."
)


class Company:
    """The seats, which last while the game's title is open, and the difficulty, which is saved."""

    def __init__(self, context: Context) -> None:
        self.seats = Seats(context, MOST_STORMS, fewest=1, bots={"pilot": "The bot (help)"})
        self._options = context.profile.open(OPTIONS)

    @property
    def difficulty(self) -> Difficulty:
        return self._options.value.difficulty

    def cells(self) -> list[Cell]:
        second_seat = partial(self.seats.choice, 1, "Second storm")
        return [*field_cells([_DIFFICULTY], self._options.value, self._options.set), second_seat]


class CompanyMenu(RowsMenu, SeatingMenu):
    heading = "Storms"

    def __init__(self, context: Context, company: Company) -> None:
        super().__init__(context)
        self._company = company
        self.seats = company.seats

    def cells(self) -> list[Cell]:
        return self._company.cells()

    def decorate(self, pen: Pen) -> None:
        body = self.body
        pen.text(_TOGETHER, body.cx, body.cy + 60, 18, TEXT, "body", "centre", outline=2, fit=body.w)
        self.draw_hints(pen)
