"""The result of a siege, with the stars counted out one by one."""

from smithereens.core.campaign import SingleMatch
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.level import LEVELS, SPARE_BIRD_POINTS
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.view.art import ASSETS, BITS
from smithereens.gfx.color import fade
from smithereens.gfx.ease import pop, settle
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import HELPED_REMARK, Results
from smithereens.ui.layout import split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED
from smithereens.ui.widgets import MenuItem

_STAR_SECONDS = 0.4


def verdict(state: Siege) -> str:
    if state.outcome != "won":
        return "Out of birds"
    return "The isles are free!" if state.level_id == LEVELS[-1] else "Fort down!"


class SiegeResults(Results):
    def __init__(
        self, played: PlayScreen[Siege, Intent, SingleMatch], ways_on: list[MenuItem], old_best: int
    ) -> None:
        self._state = played.state
        super().__init__(played, verdict(self._state), ways_on[0], ways_on[1:], size=(860, 380))
        self._old_best = old_best
        self._stars = 0 if played.session.helped else stars_of(self._state)
        self._stars_chimed = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._stars_chimed < min(self._stars, int(self.age / _STAR_SECONDS)):
            self._stars_chimed += 1
            self.context.sound.play(ASSETS.cues[f"star-{self._stars_chimed}"])

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        name, stars, marks, score, remark = split_rows(self.contents, 20, 108, 20, 76, 24)
        pen.caption(self._state.fort.name, name.x + 2, name.cy, ACCENT, fit=260)
        for number, mark in enumerate(self._state.fort.marks):
            x = stars.cx + 124 * (number - 1)
            self._draw_star(pen, number, x, stars.y + (40 if number == 1 else 56))
            pen.text(f"{mark:,}", x, marks.cy, 15, MUTED, "body", "centre")
        counted = round(self._state.score * settle(self.age / (3 * _STAR_SECONDS)))
        pen.text(f"{counted:,}", score.cx, score.cy, 46, align="centre")
        pen.text(self._remark(), remark.cx, remark.cy, 18, MUTED, "body", "centre", fit=remark.w)

    def _draw_star(self, pen: Pen, number: int, x: float, y: float) -> None:
        size = 1.3 if number == 1 else 1.05
        tilt = 0.2 * (number - 1)
        pen.layer.sprite(BITS["no-star"], x, y, size * 0.85, tilt)
        if number < self._stars and (age := self.age - _STAR_SECONDS * (number + 1)) > 0:
            pen.layer.glow(x, y, 96, fade(ACCENT, 0.4 * settle(age / 0.3)))
            pen.layer.sprite(BITS["big-star"], x, y, size * pop(age / 0.25), tilt + 1 - settle(age / 0.3))

    def _remark(self) -> str:
        state = self._state
        if state.outcome != "won":
            left = state.enemies_left
            return f"{left} {'imp is' if left == 1 else 'imps are'} still standing.  {state.fort.hint}"
        spare = len(state.waiting)
        bonus = f"Spare birds: {spare} × {SPARE_BIRD_POINTS:,}." if spare else "No bird to spare."
        if not self.played.people or not state.level_id:
            return bonus
        if self.played.session.helped:
            return HELPED_REMARK
        best = f"Your best: {self._old_best:,}." if self._old_best >= state.score else "A new best!"
        return f"{bonus}  {best}"
