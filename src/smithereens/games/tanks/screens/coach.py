"""The first mission's prompts, and the advisor's hint."""

from smithereens.core.trig import swing, unit
from smithereens.games.tanks.bots.brain import think
from smithereens.games.tanks.bots.gunnery import intended_aim
from smithereens.games.tanks.bots.mind import Mind
from smithereens.games.tanks.rules.state import Battlefield, Intent
from smithereens.games.tanks.screens.driver import AIM_KEYS, DRIVE_KEYS, FIRE, MINE, TURN_LEFT, TURN_RIGHT
from smithereens.games.tanks.view import guides
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer
from smithereens.ui.actions import Layout
from smithereens.ui.hud import draw_tip
from smithereens.ui.pen import Pen, Prompt
from smithereens.ui.theme import ACCENT

_DRIVING_TICKS = 40
_AIMING_ANGLE = 600
_SHOWN_TICKS = 24  # A press of the advisor's lasts one tick, which nobody could see.


class Lessons:
    """One prompt at a time. Each goes when the player has done what it says."""

    def __init__(self) -> None:
        self._driven = self._turned = self._fired = self._mined = 0

    def note(self, intent: Intent, turret: int) -> None:
        self._driven += intent.drive is not None
        self._turned += 0 if intent.aim is None or not self._driven else abs(swing(turret, intent.aim))
        self._fired += intent.fire
        self._mined += intent.mine

    def _lesson(self, pen: Pen, layout: Layout) -> Prompt:
        if self._driven < _DRIVING_TICKS:
            return pen.controls_of(DRIVE_KEYS, layout), "Drive"
        if self._turned < _AIMING_ANGLE and not self._fired:
            aiming = pen.controls_of(AIM_KEYS if layout == "pad" else (TURN_LEFT, TURN_RIGHT), layout)
            mouse = ("mouse:",) * (layout == "keys" and not pen.context.by_touch)
            return mouse + aiming, "Aim the turret"
        if self._fired < 2:
            return pen.controls_of([FIRE], layout), "Fire. A shell bounces once, and can hit you too."
        if not self._mined:
            return pen.controls_of([MINE], layout), "Lay a mine by the cork, then back well away."
        return (), "Destroy the brown tank."

    def draw(self, pen: Pen, layout: Layout) -> None:
        draw_tip(pen, *self._lesson(pen, layout))


class Hint:
    """The advisor, thinking along beside a person, showing what it would press and where it would aim."""

    def __init__(self, mind: Mind, seat: int) -> None:
        self._mind, self._seat = mind, seat
        self._drive: int | None = None
        self._fired_at = self._mined_at = -_SHOWN_TICKS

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
        """On a card centred at (x, y), with those that it would press lit."""
        dx, dy = (0.0, 0.0) if self._drive is None else unit(self._drive)
        fired, mined = (state.tick - at < _SHOWN_TICKS for at in (self._fired_at, self._mined_at))
        lit = dict(zip(DRIVE_KEYS, (dy < -0.38, dx < -0.38, dy > 0.38, dx > 0.38), strict=True))
        lit |= {FIRE: fired, MINE: mined}
        caps = [(control, on) for action, on in lit.items() for control in pen.controls_of([action], layout)]
        if not caps:
            return
        card = Rect.around(x, y, sum(pen.cap_width(control) + 3 for control, _ in caps) + 13, 34)
        pen.card(card, 10, 0x151A2E90)
        x = card.x + 8
        for control, on in caps:
            if on:
                pen.layer.box(Rect(x - 2, y - 14, pen.cap_width(control) + 4, 29), ACCENT, 7)
            x += pen.cap(control, x, y, pressed=on) + 3
