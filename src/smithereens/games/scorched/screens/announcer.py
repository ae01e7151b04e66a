"""The banners in the middle of the screen, and the tip over the panel."""

from collections.abc import Collection
from math import inf

from smithereens.core.game import Event, Refused
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.screens.coach import Lesson
from smithereens.ui.context import Context
from smithereens.ui.hud import draw_banner, draw_tip
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER

_BANNER_SECONDS, _REFUSAL_SECONDS = 1.3, 1.5
_TIP_LIFT = 142


class Announcer:
    """Each thing that it shows is kept with the time that it first showed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._banner = "", ACCENT, -inf
        self._refusal = "", -inf

    def hear(self, yard: Yard, event: Event, people: Collection[int]) -> None:
        """`people` are the seats that are played here."""
        now = self._context.time
        match event:
            case ev.Round(number):
                last = number == yard.settings.rounds > 1
                self._banner = "Last round" if last else f"Round {number}", ACCENT, now
            case ev.SuddenDeath():
                self._banner = "Sudden death!", DANGER, now
            case ev.Turn(seat) if seat in people and sum(tank.crewed for tank in yard.tanks) > 1:
                if now - self._banner[2] > _BANNER_SECONDS:
                    self._banner = yard.tanks[seat].name, ACCENT, now
            case Refused(seat, why) if seat in people:
                self.refuse(why.capitalize())

    def refuse(self, why: str) -> None:
        self._refusal = why, self._context.time

    def draw(self, pen: Pen, tip: Lesson | None) -> None:
        """Why something was refused comes before `tip`."""
        now, (words, color, since) = self._context.time, self._banner
        if now - self._refusal[1] < _REFUSAL_SECONDS:
            tip = (), self._refusal[0]
        if tip:
            draw_tip(pen, pen.controls_of(tip[0]), tip[1], _TIP_LIFT)
        draw_banner(pen, words, now - since, _BANNER_SECONDS, color, 64)
