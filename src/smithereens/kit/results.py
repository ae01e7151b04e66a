"""What every game's results have: a verdict over a card, a way on and a way out."""

from collections.abc import Mapping, Sequence

from smithereens.core.errors import printable
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import Color
from smithereens.kit.play import AnyPlayScreen
from smithereens.kit.ways_on import ways_on
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL, CONFIRM
from smithereens.ui.guarded_menu import GuardedMenu
from smithereens.ui.layout import FILL
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, INSET, MUTED, TEXT
from smithereens.ui.widgets import MenuItem, Widget

HELPED_REMARK = "You had help, so the way on is open but nothing is earned."
"""What results say of a win that was helped."""

_WATCHED_SECONDS = 3.5
_ROOM_OVER_THE_CARD = 140
"""What it takes to hold a notice and, under that, the verdict."""
_PADDING = 28
_BUTTON_HEIGHT = 54
_SIDE_BUTTON_WIDTH = 180
_EXTRA_WIDTH = 180
_EXTRA_HEIGHT = 46
_EXTRA_GAP = 10


class Results(GuardedMenu):
    """`lead` is the gold button, `others` stand between it and Quit, and `extras` go under the card.

    A game draws in `contents`. With nobody playing, the results press `lead` by themselves.
    """

    def __init__(
        self,
        played: AnyPlayScreen,
        verdict: str,
        lead: MenuItem,
        others: Sequence[MenuItem] = (),
        *,
        extras: Sequence[MenuItem] = (),
        size: tuple[float, float] = (560, 110),
        color: Color = ACCENT,
    ) -> None:
        super().__init__(played.context)
        self.played = played
        self._verdict = verdict
        self._size = size
        self._color = color
        if self.card.y <= _ROOM_OVER_THE_CARD:  # With no room over the verdict, a notice goes under it.
            self.notices_top = self.card.y - 20
        self._ways_on = ways_on(played)
        self._extras = (*self._ways_on.extras, *extras)
        lead = self._ways_on.lead or lead
        if played.room:
            lead = MenuItem("Back to the room", self.cancel, "globe")
            self._side_items = []
        elif played.session.is_tryout:
            lead = MenuItem("Back to the editor", self.cancel, "draw")
            self._side_items = [MenuItem("Again", self._try_again, "restart")]
        else:
            self._side_items = [*others, MenuItem("Quit", self.cancel, "power", shortcut=CANCEL)]
        self._lead = lead._replace(icon=lead.icon or "play", gold=True, shortcut=CONFIRM)

    @property
    def card(self) -> Rect:
        return layout.aligned(self.context.page, *self._size).moved(0, 24)

    @property
    def contents(self) -> Rect:
        """The part of the card above the buttons."""
        return layout.inset(self.card, _PADDING, 20, _PADDING, _PADDING + _BUTTON_HEIGHT + 14)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.played.people and self.age > _WATCHED_SECONDS:
            self._lead.act()

    def _try_again(self) -> None:
        played = self.played
        played.start_next(played.sessions.begin(played.session.run.setup))

    def cancel(self) -> None:
        self.context.close(self.played)

    def widgets(self) -> list[Widget]:
        area = layout.aligned(self.card.grown(-_PADDING), FILL, _BUTTON_HEIGHT, down="bottom")
        area = area._replace(h=self.row_height(_BUTTON_HEIGHT))  # A finger's go down into the padding.
        lead = self.played.room.way_on(self._lead) if self.played.room else self._lead
        buttons = [item.button for item in (lead, *self._side_items)]
        widgets = layout.row(
            area, buttons, widths=[FILL, *[_SIDE_BUTTON_WIDTH] * len(self._side_items)], gap=14
        )
        extras = [item.button for item in self._extras]
        return widgets + layout.row(
            self._extras_row, extras, widths=[_EXTRA_WIDTH] * len(extras), gap=_EXTRA_GAP
        )

    @property
    def _extras_row(self) -> Rect:
        """The row under the card, for what every game's results have."""
        card = self.card
        bottom = self.context.page.bottom
        top = min(card.bottom + 12, bottom - _EXTRA_HEIGHT)
        return Rect(card.x, top, card.w, min(self.row_height(_EXTRA_HEIGHT), bottom - top))

    def decorate(self, pen: Pen) -> None:
        card = self.card
        pen.text(self._verdict, card.cx, card.y - 52, 54, self._color, align="centre", outline=5, fit=1200)
        pen.card(card, 22)
        if remark := printable(self._ways_on.remark):
            row = layout.inset(self._extras_row, left=len(self._extras) * (_EXTRA_WIDTH + _EXTRA_GAP))
            pen.text(remark, row.right - 6, row.cy, 17, TEXT, "body", "right", outline=2, fit=row.w - 6)


def draw_figures(pen: Pen, area: Rect, figures: Mapping[str, str], highlighted: str = "") -> None:
    """A row of boxes, each with a figure under its label."""
    for (label, figure), box in zip(figures.items(), area.columns(len(figures), 9), strict=True):
        color = ACCENT if label == highlighted else TEXT
        pen.layer.box(box, INSET, 12)
        pen.caption(label, box.cx, box.cy - 18, MUTED, "centre", fit=box.w - 8)
        pen.text(figure, box.cx, box.cy + 12, 27, color, align="centre", fit=box.w - 10)
