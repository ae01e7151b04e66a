"""The result of a battle, with the kills by kind."""

from collections import Counter
from collections.abc import Callable

from smithereens.app.match_screen import MatchScreen
from smithereens.games.tanks.rules.campaign import Run
from smithereens.games.tanks.rules.level import MISSIONS, layout_of
from smithereens.games.tanks.rules.standing import outcome, victims, winning_side
from smithereens.games.tanks.rules.state import Battlefield, Intent, Tank
from smithereens.games.tanks.screens.sitting import RunSitting, SeriesSitting, Sitting
from smithereens.games.tanks.view.badges import draw_badge, draw_tank_icon
from smithereens.games.tanks.view.board import PLAYER_COLORS, color_of
from smithereens.games.tanks.view.hud import TEAM_NAMES, clock_text
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop
from smithereens.ui.actions import CANCEL, CONFIRM
from smithereens.ui.inputs import Input, Pointer
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Stage
from smithereens.ui.theme import ACCENT, MUTED, TEXT
from smithereens.ui.widgets import Button, Widget

_DEAF_SECONDS = 0.4  # Fire is also confirm, and a player may still be hammering it.
_WATCHED_SECONDS = 3.5
_ROW = 58


def verdict(state: Battlefield) -> str:
    if not state.versus:
        return {"won": "Mission cleared!", "draw": "Cleared, at a price"}.get(outcome(state), "Tank lost")
    side = winning_side(state)
    winners = [tank.seat for tank in state.tanks if tank.side == side]
    if side is None:
        return "Draw"
    return f"Player {winners[0] + 1} wins" if len(winners) == 1 else f"Team {TEAM_NAMES[side]} wins"


class ResultsMenu(Menu):
    def __init__(
        self,
        stage: Stage,
        battle: MatchScreen[Battlefield, Intent],
        before: Sitting,
        after: Sitting,
        go_on: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._battle, self._before, self._after, self._go_on = battle, before, after, go_on
        self._age = 0.0

    def handle(self, event: Input) -> None:
        if self._age > _DEAF_SECONDS or isinstance(event, Pointer):
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds
        if not self._battle.people and self._age > _WATCHED_SECONDS:
            self._go_on()

    def cancel(self) -> None:
        self.stage.close(self._battle)

    @property
    def _card(self) -> Rect:
        page = self.stage.page
        return Rect.around(page.cx, page.cy + 24, 680, 212 + _ROW * self._battle.match.state.players)

    def _words(self) -> tuple[str, str]:
        """The heading, and the gold button."""
        after, heading = self._after, verdict(self._battle.match.state)
        if isinstance(after, SeriesSitting):
            return (f"{heading} the match!", "Rematch") if after.ended else (heading, "Next round")
        if after.run.complete:
            return "Level cleared!" if after.run.own_level else "Campaign complete!", "Play again"
        if after.ended:
            return "Out of tanks", "Start again from here"
        return heading, "Try again" if after.setup.level == self._before.setup.level else "Next mission"

    def widgets(self) -> list[Widget]:
        card = self._card
        row = Rect(card.x + 28, card.bottom - 82, card.w - 56, 54)
        return [
            Button(
                row._replace(w=row.w - 200),
                self._words()[1],
                self._go_on,
                "play",
                gold=True,
                shortcut=CONFIRM,
            ),
            Button(row._replace(x=row.right - 180, w=180), "Quit", self.cancel, "power", shortcut=CANCEL),
        ]

    def decorate(self, pen: Pen) -> None:
        card, state = self._card, self._battle.match.state
        pen.text(self._words()[0], card.cx, card.y - 52, 54, ACCENT, align="centre", outline=5)
        pen.card(card, 22)
        pen.caption(layout_of(self._battle.match.setup.level).name, card.x + 30, card.y + 30, ACCENT, fit=480)
        pen.icon("clock", card.right - 96, card.y + 30, MUTED, 0.8)
        pen.text(clock_text(state.fight_ticks), card.right - 80, card.y + 30, 18, MUTED, fit=60)
        rows = Rect(card.x + 28, card.y + 54, card.w - 56, _ROW - 6).stacked(state.players, 6)
        for tank, row in zip(state.tanks, rows, strict=False):
            self._draw_kills(pen, state, tank, row)
        y = rows[-1].bottom + 38
        if isinstance(self._after, RunSitting) and isinstance(self._before, RunSitting):
            self._draw_run(pen, self._before.run, self._after.run, Rect(card.x + 30, y - 15, card.w - 60, 30))
        elif isinstance(self._after, SeriesSitting):
            goal = self._after.series.goal
            pen.text(f"First to {goal} takes the match.", card.cx, y, 18, MUTED, "body", "centre")

    def _draw_kills(self, pen: Pen, state: Battlefield, tank: Tank, row: Rect) -> None:
        pen.layer.box(row, 0x090B1880, 12)
        draw_tank_icon(pen, row.x + 32, row.cy + 2, color_of(tank))
        pen.text(f"P{tank.seat + 1}", row.x + 62, row.cy, 22)
        killed, x = victims(state, tank.seat), row.x + 132
        if not killed:
            pen.text("No kills", x - 14, row.cy, 17, MUTED, "body")
        if isinstance(self._after, SeriesSitting):
            for number, victim in enumerate(killed):
                draw_tank_icon(pen, x + number * 82, row.cy + 2, color_of(victim), 0.85)
                pen.text(f"P{victim.seat + 1}", x + 22 + number * 82, row.cy, 17, MUTED)
            series = self._after.series
            for number in range(series.goal):
                color = ACCENT if number < series.wins[tank.seat] else 0x3A405CFF
                pen.icon("star", row.right - 28 * (series.goal - number), row.cy, color)
            return
        tally = Counter(victim.kind for victim in killed)
        pitch = min(84.0, (row.right - x) / max(1, len(tally)))
        for number, (kind, count) in enumerate(tally.items()):
            scale = pop((self._age - 0.12 * number) / 0.25) * min(1.0, pitch / 70)
            draw_badge(pen, kind, x + number * pitch, row.cy, max(0.01, scale))
            pen.text(f"×{count}", x + number * (pitch) + pitch * 0.26, row.cy, 19, fit=pitch * 0.5)

    def _draw_run(self, pen: Pen, before: Run, after: Run, row: Rect) -> None:
        draw_tank_icon(pen, row.x + 20, row.cy + 2, PLAYER_COLORS[0], 0.95)
        x = row.x + 58 + pen.text(f"×{after.lives}", row.x + 46, row.cy, 24)
        if after.lives > before.lives:
            pen.text("An extra tank!", x, row.cy, 18, ACCENT, "bold", fit=200)
        elif after.destroyed and not after.ended:
            pen.text("The enemies you destroyed stay down.", x, row.cy, 16, MUTED, "body", fit=330)
        elif not after.own_level:
            done = min(after.mission - 1, len(MISSIONS))
            pen.bar(Rect(x + 10, row.cy - 4, 270, 8), done / len(MISSIONS), 0x5CC8FFFF)
        left = row.right - pen.text(f"{after.score:,}", row.right, row.cy, 24, TEXT, align="right")
        pen.caption("Score", left - 10, row.cy, MUTED, "right")
