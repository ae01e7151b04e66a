"""The result of a siege, with the stars counted out one by one."""

from smithereens.games.slingers.rules.campaign import Best
from smithereens.games.slingers.rules.level import LEVELS, SPARE_BIRD_POINTS
from smithereens.games.slingers.rules.state import Intent, Siege
from smithereens.games.slingers.rules.step import stars_of
from smithereens.games.slingers.view import sounds
from smithereens.games.slingers.view.isles import BITS
from smithereens.gfx.color import fade
from smithereens.gfx.ease import pop, settle
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED
from smithereens.ui.widgets import MenuItem

_STAR_SECONDS = 0.4


def verdict(state: Siege) -> str:
    if state.outcome != "won":
        return "Out of birds"
    return "The isles are free!" if state.level == LEVELS[-1] else "Fort down!"


class ResultsMenu(Results):
    def __init__(
        self, played: PlayScreen[Siege, Intent], lead: MenuItem, others: list[MenuItem], best: Best | None
    ) -> None:
        self._state = played.match.state
        super().__init__(played, verdict(self._state), lead.label, lead.act, (860, 380))
        self._others, self._best = others, best
        self._chimed = 0

    def other_ways(self) -> list[MenuItem]:
        return self._others

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._chimed < min(stars_of(self._state), int(self.age / _STAR_SECONDS)):
            self._chimed += 1
            self.context.sound.play(sounds.cues()[f"star-{self._chimed}"])

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        card, state = self.card, self._state
        pen.caption(state.fort.name, card.x + 30, card.y + 30, ACCENT, fit=260)
        for number, mark in enumerate(state.fort.marks):
            x, y, size = (
                card.cx + 124 * (number - 1),
                card.y + (80 if number == 1 else 96),
                1.3 if number == 1 else 1.05,
            )
            pen.layer.sprite(BITS["no-star"], x, y, size * 0.85, 0.2 * (number - 1))
            if number < stars_of(state) and (age := self.age - _STAR_SECONDS * (number + 1)) > 0:
                pen.layer.glow(x, y, 96, fade(ACCENT, 0.4 * settle(age / 0.3)))
                pen.layer.sprite(
                    BITS["big-star"], x, y, size * pop(age / 0.25), 0.2 * (number - 1) + 1 - settle(age / 0.3)
                )
            pen.text(f"{mark:,}", x, card.y + 158, 15, MUTED, "body", "centre")
        counted = round(state.score * settle(self.age / (3 * _STAR_SECONDS)))
        pen.text(f"{counted:,}", card.cx, card.y + 206, 46, align="centre")
        pen.text(self._remark(), card.cx, card.y + 256, 18, MUTED, "body", "centre", fit=card.w - 60)

    def _remark(self) -> str:
        state, best = self._state, self._best
        if state.outcome != "won":
            left = state.enemies_left
            return f"{left} {'imp is' if left == 1 else 'imps are'} still standing.  {state.fort.hint}"
        spare = len(state.waiting)
        bonus = f"Spare birds: {spare} × {SPARE_BIRD_POINTS:,}." if spare else "No bird to spare."
        if not self._played.people or not state.level:
            return bonus
        if self._played.assisted:
            return "The bot helped, so the way on is open but no stars are kept."
        return f"{bonus}  " + (
            f"Your best: {best.score:,}." if best and best.score >= state.score else "A new best!"
        )
