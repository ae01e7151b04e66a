"""The result of a battle, with the kills by kind."""

from collections import Counter
from collections.abc import Callable

from smithereens.games.tanks.rules.campaign import Run
from smithereens.games.tanks.rules.level import MISSIONS, layout_of
from smithereens.games.tanks.rules.standing import outcome, victims, winning_side
from smithereens.games.tanks.rules.state import Battlefield, Intent, Tank
from smithereens.games.tanks.screens.sitting import RunSitting, SeriesSitting, Sitting
from smithereens.games.tanks.view.badges import draw_badge, draw_tank_icon
from smithereens.games.tanks.view.board import PLAYER_COLORS, color_of
from smithereens.games.tanks.view.hud import TEAM_NAMES
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop
from smithereens.kit.play import PlayScreen, RoomLink
from smithereens.kit.results import Results
from smithereens.ui.hud import clock_text
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, SPENT, TEXT

_ROW = 58


def _room_name(room: RoomLink | None, seat: int) -> str | None:
    """A room's people go by their names, which need not follow their seats."""
    return (room.name_of(seat) or f"Bot {seat + 1}") if room else None


def verdict(state: Battlefield, room: RoomLink | None) -> str:
    if not state.versus:
        return {"won": "Mission cleared!", "draw": "Cleared, at a price"}.get(outcome(state), "Tank lost")
    side = winning_side(state)
    winners = [tank.seat for tank in state.tanks if tank.side == side]
    if side is None:
        return "Draw"
    if len(winners) > 1:
        return f"Team {TEAM_NAMES[side]} wins"
    return f"{_room_name(room, winners[0]) or f'Player {winners[0] + 1}'} wins"


def _words(heading: str, before: Sitting, after: Sitting) -> tuple[str, str]:
    """The heading, and the gold button."""
    if isinstance(after, SeriesSitting):
        return (f"{heading} the match!", "Rematch") if after.ended else (heading, "Next round")
    if after.run.complete:
        return "Level cleared!" if after.run.own_level else "Campaign complete!", "Play again"
    if after.ended:
        return "Out of tanks", "Start again from here"
    return heading, "Try again" if after.setup.level == before.setup.level else "Next mission"


class ResultsMenu(Results):
    def __init__(
        self,
        battle: PlayScreen[Battlefield, Intent],
        before: Sitting,
        after: Sitting,
        go_on: Callable[[], None],
    ) -> None:
        state = battle.match.state
        words = _words(verdict(state, battle.room), before, after)
        super().__init__(battle, *words, go_on, (680, 212 + _ROW * state.players))
        self._battle, self._before, self._after = battle, before, after

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        card, state = self.card, self._battle.match.state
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
            rule = f"First to {goal} takes the match." if goal > 1 else "One round takes the match."
            pen.text(rule, card.cx, y, 18, MUTED, "body", "centre")

    def _draw_kills(self, pen: Pen, state: Battlefield, tank: Tank, row: Rect) -> None:
        pen.layer.box(row, 0x090B1880, 12)
        draw_tank_icon(pen, row.x + 32, row.cy + 2, color_of(tank))
        room, in_teams = self._battle.room, bool(self._battle.match.setup.settings.get("teams"))
        name = _room_name(room, tank.seat) or f"P{tank.seat + 1}"
        width = 140 if room else 84 if in_teams else 48
        pen.text(
            name + (f" · {TEAM_NAMES[tank.side]}" if in_teams else ""), row.x + 62, row.cy, 22, fit=width
        )
        killed, x = victims(state, tank.seat), row.x + 84 + width
        if not killed:
            pen.text("No kills", x - 14, row.cy, 17, MUTED, "body")
        if isinstance(self._after, SeriesSitting):
            for number, victim in enumerate(killed):
                draw_tank_icon(pen, x + number * 82, row.cy + 2, color_of(victim), 0.85)
                pen.text(f"P{victim.seat + 1}", x + 22 + number * 82, row.cy, 17, MUTED)
            series = self._after.series
            for number in range(series.goal):
                color = ACCENT if number < series.wins[tank.seat] else SPENT
                pen.icon("star", row.right - 28 * (series.goal - number), row.cy, color)
            return
        tally = Counter(victim.kind for victim in killed)
        pitch = min(84.0, (row.right - x) / max(1, len(tally)))
        for number, (kind, count) in enumerate(tally.items()):
            scale = pop((self.age - 0.12 * number) / 0.25) * min(1.0, pitch / 70)
            draw_badge(pen, kind, x + number * pitch, row.cy, max(0.01, scale))
            pen.text(f"×{count}", x + number * pitch + pitch * 0.26, row.cy, 19, fit=pitch * 0.5)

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
