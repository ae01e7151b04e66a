"""The menu before a Long Storm: who plays and in what form, the records, and the cards yet to be opened."""

from functools import partial

from smithereens.core.game import TICK_RATE
from smithereens.games.eyewall.endless import OPENINGS, long_storm
from smithereens.games.eyewall.generation.kingdom import NAME, STARS
from smithereens.games.eyewall.progress import PROGRESS
from smithereens.games.eyewall.rules.cards import CARDS
from smithereens.games.eyewall.rules.level import LONG_STORM, WIN_TITLE
from smithereens.games.eyewall.rules.settings import Form
from smithereens.games.eyewall.screens.company import Company
from smithereens.games.eyewall.screens.entries import pedigree_of
from smithereens.games.eyewall.screens.options import OPTIONS
from smithereens.games.eyewall.screens.play import NodeScreen
from smithereens.games.eyewall.session import LONG_STORM_MODE
from smithereens.games.eyewall.story import power_of
from smithereens.games.eyewall.view.art import card_picture, draw_fitted
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE
from smithereens.kit.goals import draw_goals
from smithereens.kit.seats import SeatingMenu
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import FILL
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, TEXT
from smithereens.ui.widgets import Choice, MenuItem, Tile, Widget

_FORMS: tuple[Form, ...] = ("thunderhead", "ashstorm", "hailstorm", "wind")
_SHOWN = (*CARDS, "hailstorm")
_SILHOUETTE = 0x100C24FF
_ABOUT = (
    "Twenty minutes across a new kingdom, from a dust devil up."
    " Feed to earn cards, outlast the muster, and beat the Archmage."
)


class LongStormMenu(SeatingMenu):
    heading = NAME

    def __init__(self, context: Context, company: Company) -> None:
        super().__init__(context)
        self._company = company
        self.seats = company.seats
        self._progress = context.profile.open(PROGRESS)
        self._options = context.profile.open(OPTIONS)
        self._shown = _SHOWN[0]

    def _is_open(self, name: str) -> bool:
        return name not in OPENINGS or name in self._progress.value.opened

    @property
    def _form(self) -> Form:
        form = self._options.value.long_storm_form
        return form if self._is_open(form) else _FORMS[0]

    def _choose_form(self, form: Form) -> None:
        self._options.set(long_storm_form=form)

    def _begin(self) -> None:
        company = self._company
        opened = self._progress.refresh().opened
        run = long_storm(
            self.context.fresh_seed(), company.seats.players, self._form, company.difficulty, opened
        )
        NodeScreen.start(self.context, LONG_STORM_MODE, run, company.seats.devices, replacing=self)

    def _areas(self) -> list[Rect]:
        """The places of the choices, the records, the deck, and the words on one card."""
        left, right = layout.split_columns(self.body, 470, FILL, gap=24)
        return [*layout.split_rows(left, 250, FILL, gap=14), *layout.split_rows(right, 380, FILL, gap=14)]

    def widgets(self) -> list[Widget]:
        choices, _, deck, _ = self._areas()
        forms = {
            form: "Plain wind" if form == "wind" else power_of(form).name
            for form in _FORMS
            if self._is_open(form)
        }
        cells: list[layout.Cell] = [
            partial(Choice, label="Form", options=forms, value=self._form, choose=self._choose_form),
            *self._company.cells(),
        ]
        tiles = [partial(Tile, paint=partial(self._paint_card, name), act=None) for name in _SHOWN]
        begin = MenuItem("Raise the storm", self._begin, "play", gold=True)
        if self.for_fingers:  # The choices need all the room that there is.
            first = begin.button(layout.aligned(self.footer, choices.w, FILL, "right"))
        else:
            top, choices = layout.split_rows(choices, 55, FILL, gap=10)
            first = begin.button(top)
        return [
            first,
            *layout.column(choices, cells, gap=10),
            *layout.grid(deck, tiles, columns=8, gap=6),
            self.back_button(),
        ]

    def _paint_card(self, name: str, pen: Pen, rect: Rect, focus: float) -> None:
        Widget(rect).draw(pen, focus)
        draw_fitted(
            pen.layer, card_picture(name), rect.cx, rect.cy, 50, WHITE if self._is_open(name) else _SILHOUETTE
        )
        if not self._is_open(name):
            pen.icon("lock", rect.right - 16, rect.bottom - 16, MUTED, 0.6)
        if focus > 0.5:
            self._shown = name

    def decorate(self, pen: Pen) -> None:
        _, records, deck, words = self._areas()
        opened = sum(map(self._is_open, _SHOWN))
        pen.text(f"{opened} of {len(_SHOWN)} open", deck.right, deck.y - 40, 19, align="right", outline=2)
        self._draw_records(pen, records)
        self._draw_card(pen, words)
        self.draw_hints(pen)

    def _draw_records(self, pen: Pen, card: Rect) -> None:
        record = self._progress.value.record(LONG_STORM)
        about, best, goals = layout.split_rows(card.grown(-20), 78, 40, FILL)
        pen.card(card, 20)
        pen.paragraph(_ABOUT, about, 17)
        words = f"Longest {clock_text(TICK_RATE * record.furthest)} · best score {record.score:,}"
        pen.text(words if record.furthest else "No record yet", best.x, best.cy, 20, ACCENT, fit=best.w)
        draw_goals(pen, goals, [WIN_TITLE, *(star.title for star in STARS)], record.goals_met)

    def _draw_card(self, pen: Pen, card: Rect) -> None:
        name = self._shown
        power = power_of(name)
        title, effect, how = layout.split_rows(layout.inset(card, 22, 12, 22, 10), 34, FILL, 26)
        pen.card(card, 20)
        pen.text(power.name, title.x, title.cy, 24, ACCENT)
        pen.paragraph(power.effect, effect, 17, TEXT)
        if not self._is_open(name):
            pen.text(
                f"To open it, in one Long Storm: {OPENINGS[name].title}.",
                how.x,
                how.cy,
                16,
                ACCENT,
                "bold",
                fit=how.w,
            )
        elif name in CARDS:
            pen.text(pedigree_of(CARDS[name]), how.x, how.cy, 16, MUTED, "body", fit=how.w)
