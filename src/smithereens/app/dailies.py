"""Today's dailies, side by side."""

from collections.abc import Sequence
from datetime import UTC
from functools import partial

from smithereens.app.library import Card
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.kit.dailies import FACTS_HEIGHT, copy_items, day_words, draw_facts, start_daily, today
from smithereens.kit.game_ui import GameUI
from smithereens.profile.dailies import DAILIES
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import NAVY, TEXT
from smithereens.ui.widgets import Tile, Widget

_CARD_WIDTH = 228
_GAP = 16
_ART_SHAPE = 260 / 280
_MINUTES_IN_A_DAY = 24 * 60


class DailiesMenu(Menu):
    heading = "Today's dailies"

    def __init__(self, context: Context, uis: Sequence[GameUI]) -> None:
        super().__init__(context)
        self._uis = [ui for ui in uis if ui.game.dailies]

    def widgets(self) -> list[Widget]:
        context = self.context
        count = len(self._uis)
        band = layout.aligned(self.body, min(self.body.w, count * (_CARD_WIDTH + _GAP) - _GAP), 480)
        cards: list[Widget] = []
        buttons: list[Widget] = []
        for ui, column in zip(self._uis, band.columns(count, _GAP), strict=True):
            card, under = layout.split_rows(column, FILL, self.row_height(50), gap=12)
            cards.append(Tile(card, partial(_paint_card, ui), partial(start_daily, context, ui)))
            buttons += [item.button(under) for item in copy_items(context, ui.game, today(context))]
        return [*cards, *buttons, self.back_button()]

    def decorate(self, pen: Pen) -> None:
        now = self.context.platform.now().astimezone(UTC)
        hours, minutes = divmod(_MINUTES_IN_A_DAY - 60 * now.hour - now.minute, 60)
        words = f"{day_words(now.date())}. The same for everyone, and new in {hours} h {minutes} min."
        pen.text(words, self.body.right, self.body.y - 42, 17, TEXT, "body", "right", outline=2, fit=820)
        self.draw_hints(pen)


def _paint_card(ui: GameUI, pen: Pen, rect: Rect, focus: float) -> None:
    art, words = layout.split_rows(rect, rect.w * _ART_SHAPE, FILL)
    pen.card(rect, 19, fade(NAVY, 0.96))
    pen.layer.sprite(ui.card, art.cx, art.cy, rect.w / 280)
    pen.layer.box(Rect(rect.x, art.bottom - 1, rect.w, 3), ui.color)
    pen.halo(rect, 19, focus)
    caption, facts = layout.split_rows(words.grown(-16), 22, FACTS_HEIGHT, gap=6)
    pen.caption(ui.game.title, caption.x, caption.cy, ui.color, fit=caption.w)
    draw_facts(pen, facts, ui.game)


def paint_dailies(cards: Sequence[Card], pen: Pen, rect: Rect, focus: float) -> None:
    """The launcher's button: a ring for each game, which is filled and ticked once its daily is won."""
    dailies = pen.context.profile.open(DAILIES).value
    day = today(pen.context)
    shown = [card for card in cards if card.has_dailies]
    Widget(rect).draw(pen, focus)
    pen.text("Today's dailies", rect.cx, rect.y + 18, 18, align="centre", fit=rect.w - 20)
    rings = layout.inset(rect, 20, 32, 20, 8).columns(len(shown), 0)
    for card, ring in zip(shown, rings, strict=True):
        if dailies.win_on(card.game, day):
            pen.layer.disc(ring.cx, ring.cy, 10, card.color)
            pen.icon("check", ring.cx, ring.cy, NAVY, 0.6)
        else:
            pen.layer.arc(ring.cx, ring.cy, 8, 2.5, card.color)
