"""Setting out on a run of the Toy Box."""

from msgspec.structs import replace

from smithereens.core.game import PERSON
from smithereens.games.tanks.endless import OFFERED, ToyBoxRun
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.proof import ADVISOR
from smithereens.games.tanks.rules.upgrades import UPGRADES
from smithereens.games.tanks.screens.offers import upgrade_menu
from smithereens.games.tanks.screens.play import BattleScreen
from smithereens.games.tanks.session import TOY_BOX
from smithereens.games.tanks.view.art import UPGRADE_ART
from smithereens.gfx.camera import Rect
from smithereens.kit.results import draw_figures
from smithereens.kit.seats import SeatingMenu, Seats
from smithereens.ui import layout
from smithereens.ui.actions import CONFIRM
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, INSET, MUTED
from smithereens.ui.widgets import Button, Widget

_ABOUT = (
    "Table after table, each harder than the last, and never the same run twice. After each one, "
    "choose an upgrade from three. You have three tanks, and one more every five tables up to the 20th."
)


class ToyBoxMenu(SeatingMenu):
    heading = "The Toy Box"
    in_order = True
    seats: Seats

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.seats = Seats(context, count=2, fewest=1, bots={ADVISOR: "The advisor"})

    def _areas(self) -> tuple[Rect, Rect, Rect]:
        """The places of the words, of the choices, and of the shelf of upgrades."""
        left, shelf = layout.split_columns(self.body, 500, FILL, gap=24)
        words, choices = layout.split_rows(
            left, FILL, self.row_height(62) + 2 * self.row_height(54) + 20, gap=16
        )
        return words, choices, shelf

    def widgets(self) -> list[Widget]:
        start, first, second = layout.split_rows(self._areas()[1], self.row_height(62), FILL, FILL, gap=10)
        return [
            Button(start, "Start", self._start, "play", gold=True, shortcut=CONFIRM),
            self.seats.choice(0, "Player 1", first),
            self.seats.choice(1, "Player 2", second),
            self.back_button(),
        ]

    def _start(self) -> None:
        run = ToyBoxRun.opening(self.context.fresh_seed(), self.seats.players)
        BattleScreen.start(self.context, TOY_BOX, run, self.seats.devices, replacing=self)

    def decorate(self, pen: Pen) -> None:
        words, _, shelf = self._areas()
        best = self.context.profile.open(PROGRESS).value.toy_box
        pen.card(words, 20)
        about, figures = layout.split_rows(words.grown(-24), FILL, 76, gap=10)
        pen.paragraph(_ABOUT, about, 21)
        draw_figures(
            pen, figures, {"Most tables cleared": str(best.furthest), "Best score": f"{best.score:,}"}
        )
        pen.card(shelf, 20)
        caption, cells = layout.split_rows(shelf.grown(-20), 24, FILL, gap=8)
        pen.caption("What is in the box", caption.x + 2, caption.cy, ACCENT)
        for (name, upgrade), cell in zip(UPGRADES.items(), cells.grid(5, 3, 8), strict=True):
            pen.layer.box(cell, INSET, 12)
            pen.layer.sprite(UPGRADE_ART[name], cell.cx, cell.cy - 14, 0.8)
            pen.text(upgrade.name, cell.cx, cell.bottom - 22, 15, MUTED, "body", "centre", fit=cell.w - 8)
        self.draw_hints(pen)


def open_sample_offers(context: Context) -> None:
    """Opens the choice of an upgrade with no run behind it, for a screenshot."""
    run = replace(ToyBoxRun.opening(1, (PERSON,)), offers=tuple(UPGRADES)[1 : 1 + OFFERED])
    context.push(upgrade_menu(context, run, take=lambda run: None, leave=lambda: None))
