"""The banners in the middle of the screen, and the words of the last refusal."""

from collections.abc import Collection
from math import inf

from smithereens.core.game import Event, Refused
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.state import Yard
from smithereens.games.scorched.screens.refusals import REFUSAL_WORDS
from smithereens.gfx.color import Color
from smithereens.ui.context import Context
from smithereens.ui.hud import draw_banner
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER

_BANNER_SECONDS = 1.3
_REFUSAL_SECONDS = 1.5


class Announcer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._banner = "", ACCENT
        self._banner_at = -inf
        self._refusal = ""
        self._refused_at = -inf

    def on_event(self, yard: Yard, event: Event, people: Collection[int]) -> None:
        """`people` are the seats that are played here."""
        match event:
            case ev.Round(number):
                is_last = number == yard.settings.rounds > 1
                self._announce("Last round" if is_last else f"Round {number}")
            case ev.SuddenDeath():
                self._announce("Sudden death!", DANGER)
            case ev.Turn(seat) if seat in people and sum(tank.is_person for tank in yard.tanks) > 1:
                if self._context.time - self._banner_at > _BANNER_SECONDS:
                    self._announce(yard.tanks[seat].name)
            case Refused(seat, why) if seat in people:
                self.refuse(REFUSAL_WORDS[why])

    def _announce(self, words: str, color: Color = ACCENT) -> None:
        self._banner = words, color
        self._banner_at = self._context.time

    def refuse(self, words: str) -> None:
        self._refusal = words
        self._refused_at = self._context.time

    @property
    def refusal(self) -> str:
        """Why something was refused a moment ago, or "" if nothing was."""
        return self._refusal if self._context.time - self._refused_at < _REFUSAL_SECONDS else ""

    def draw_banner(self, pen: Pen) -> None:
        words, color = self._banner
        draw_banner(pen, words, self._context.time - self._banner_at, _BANNER_SECONDS, color, size=64)
