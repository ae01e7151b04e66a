"""The HUD's cards, drawn afresh a few times a second and copied in the frames between."""

from collections.abc import Callable
from typing import NamedTuple

from smithereens.games.eyewall.view.metronome import Metronome
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.ui.pen import Pen

REDRAWS_A_SECOND = 12


class Pens(NamedTuple):
    """A card is drawn in two parts."""

    back: Pen
    """For what seldom changes. The renderer keeps that as a picture, which is far cheaper with no GPU."""
    front: Pen


class HudCache:
    def __init__(self, redraw: Callable[[Pens], None]) -> None:
        self._redraw = redraw
        self._redraws = Metronome(REDRAWS_A_SECOND)
        self._back = Layer()
        self._front = Layer()

    def draw(self, pen: Pen, outcome: str) -> None:
        """Draws the cards with `pen`, which must be the frame's latest. A new `outcome` redraws them."""
        context = pen.context
        if self._redraws.is_due(context.time, context.size, context.area, outcome):
            aside = Frame(context.size)
            pens = Pens(back=Pen(context, aside), front=Pen(context, aside))
            self._redraw(pens)
            self._back = pens.back.layer
            self._back.steady = True
            self._front = pens.front.layer
        pen.frame.hud.insert(-1, self._back)
        pen.layer.add(self._front)
