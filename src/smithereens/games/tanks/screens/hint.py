"""The advisor's hint."""

from smithereens.core.trig import unit
from smithereens.games.tanks.bots.brain import think
from smithereens.games.tanks.bots.gunnery import intended_aim
from smithereens.games.tanks.bots.mind import Mind
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.screens.controls import DRIVE, FIRE, MINE
from smithereens.games.tanks.view import guides
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.gfx.layer import Layer
from smithereens.ui.actions import Layout
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, NAVY

_SHOWN_TICKS = 24  # A press of the advisor's lasts one tick, which nobody could see.


class Hint:
    """The advisor, thinking along beside a person, showing what it would press and where it would aim."""

    def __init__(self, mind: Mind, seat: int) -> None:
        self._mind = mind
        self._seat = seat
        self._drive: int | None = None
        self._fired_at = -_SHOWN_TICKS
        self._mined_at = -_SHOWN_TICKS

    def think(self, state: Battlefield) -> None:
        advice = think(self._mind, state, self._seat) or Intent()
        self._drive = advice.drive
        if advice.fire:
            self._fired_at = state.tick
        if advice.mine:
            self._mined_at = state.tick

    def draw_aim(self, layer: Layer, state: Battlefield) -> None:
        tank = state.tanks[self._seat]
        if (aim := intended_aim(self._mind, state, tank)) and (
            end := guides.draw_aim_line(layer, state, tank, *aim, ACCENT)
        ):
            layer.arc(*end, 13, 3.5, ACCENT)

    def draw_keys(self, pen: Pen, state: Battlefield, layout: Layout, x: float, y: float) -> None:
        """Draws the keys on a card about (x, y), with those that the advisor would press lit."""
        dx, dy = (0.0, 0.0) if self._drive is None else unit(self._drive)
        fired, mined = (state.tick - at < _SHOWN_TICKS for at in (self._fired_at, self._mined_at))
        lit = dict(zip(DRIVE, (dy < -0.38, dx < -0.38, dy > 0.38, dx > 0.38), strict=True))
        lit |= {FIRE: fired, MINE: mined}
        caps = [(control, on) for action, on in lit.items() for control in pen.controls_of([action], layout)]
        if not caps:
            return
        card = Rect.around(x, y, sum(pen.cap_width(control) + 3 for control, _ in caps) + 13, 34)
        pen.card(card, 10, fade(NAVY, 0.565))
        x = card.x + 8
        for control, on in caps:
            if on:
                pen.layer.box(Rect(x - 2, y - 14, pen.cap_width(control) + 4, 29), ACCENT, 7)
            x += pen.cap(control, x, y, pressed=on) + 3
