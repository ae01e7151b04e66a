"""The result of a siege, with the stars counted out one by one; and of a leg of the Voyage, or a turn."""

from smithereens.games.slingers.endless import Voyage
from smithereens.games.slingers.progress import PROGRESS, SiegeRun
from smithereens.games.slingers.rules.campaign import DUELLISTS, THRONES, Duel
from smithereens.games.slingers.rules.fort import SPARE_BIRD_POINTS
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.view.art import ASSETS, BITS
from smithereens.games.slingers.view.goals import miss_limit
from smithereens.gfx.color import fade
from smithereens.gfx.ease import pop, settle
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import HELPED_REMARK, Results, draw_figures
from smithereens.profile.progress import MOST_STARS
from smithereens.ui.layout import split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED
from smithereens.ui.widgets import MenuItem

_STAR_SECONDS = 0.4
_Played = PlayScreen[Siege, Intent, SiegeRun]


def verdict(state: Siege) -> str:
    if state.outcome != "won":
        return "Out of birds"
    return "The king is down!" if state.level_id in THRONES else "Fort down!"


class SiegeResults(Results):
    def __init__(self, played: _Played, ways_on: list[MenuItem], old_best: int) -> None:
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
            limit = miss_limit(self._state.fort) if number == MOST_STARS - 1 else ""
            pen.text(f"{mark:,}{limit}", x, marks.cy, 15, MUTED, "body", "centre")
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
        if state.score >= state.fort.marks[-1] and not state.fort.forgives(state.misses):
            bonus = "A bird felled no imp, and that cost a star."
        if not self.played.people or not state.level_id:
            return bonus
        if self.played.session.helped:
            return HELPED_REMARK
        best = f"Your best: {self._old_best:,}." if self._old_best >= state.score else "A new best!"
        return f"{bonus}  {best}"


class VoyageResults(Results):
    def __init__(self, played: _Played, voyage: Voyage, lead: MenuItem) -> None:
        super().__init__(
            played, "The Voyage is over" if voyage.ended else "Fort down!", lead, size=(760, 236)
        )
        self._voyage = voyage

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        voyage = self._voyage
        best = self.context.profile.open(PROGRESS).value.best_voyage
        row, remark = split_rows(self.contents, 80, 40)
        figures = {
            "Forts down": str(voyage.leg - 1),
            "Birds left": str(len(self.played.state.waiting)),
            "Score": f"{voyage.score:,}",
        }
        draw_figures(pen, row, figures, "Forts down")
        words = f"Your bests. Forts: {best.furthest}. Score: {best.score:,}."
        if voyage.helped:
            words = "You had help, so this voyage sets no record."
        pen.text(words, remark.cx, remark.cy + 4, 18, MUTED, "body", "centre", fit=remark.w)


class DuelResults(Results):
    def __init__(self, played: _Played, duel: Duel, lead: MenuItem) -> None:
        words = verdict(played.state)
        if duel.ended:
            words = "A tie!" if duel.winner is None else f"Player {duel.winner + 1} wins!"
        super().__init__(played, words, lead, size=(640, 200))
        self._duel = duel

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        scores = [f"{score:,}" for score in self._duel.scores] + ["To play"]
        figures = {f"Player {seat + 1}": scores[seat] for seat in range(DUELLISTS)}
        winner = self._duel.winner
        draw_figures(pen, self.contents, figures, "" if winner is None else f"Player {winner + 1}")
