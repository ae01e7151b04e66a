"""The result of a battle, with the kills by kind."""

from collections import Counter

from smithereens.core.settings import settings_of
from smithereens.games.tanks.endless import TanksRun, ToyBoxRun
from smithereens.games.tanks.rules.campaign import MissionRun, Series
from smithereens.games.tanks.rules.catalogue import CAMPAIGNS, campaign_of
from smithereens.games.tanks.rules.goals import goals_met
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.objectives import is_cleared
from smithereens.games.tanks.rules.settings import Settings
from smithereens.games.tanks.rules.standing import outcome, victims, winning_side
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.screens.finale import CampaignFinale
from smithereens.games.tanks.view.art import PLAYER_COLORS, SKY_BLUE, color_of
from smithereens.games.tanks.view.badges import draw_badge, draw_tank_icon
from smithereens.games.tanks.view.goals import goal_words
from smithereens.games.tanks.view.hud import TEAM_NAMES
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop
from smithereens.kit.goals import draw_goals
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import Results
from smithereens.kit.room_link import RoomLink
from smithereens.ui.hud import clock_text
from smithereens.ui.layout import FILL, aligned, inset, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, INSET, MUTED, SPENT, TEXT
from smithereens.ui.widgets import MenuItem

_ROW_HEIGHT = 52
_GOALS_HEIGHT = 84
_GAP = 6
_MOST_STARS_IN_A_ROW = 5


def _room_name(room: RoomLink | None, seat: int) -> str | None:
    """A room's people go by their names, which need not follow their seats."""
    return (room.name_of(seat) or f"Bot {seat + 1}") if room else None


def verdict(state: Battlefield, room: RoomLink | None) -> str:
    if state.ward and not state.ward.alive:
        return "Music box broken"
    if not state.versus:
        return {"won": "Mission cleared!", "draw": "Cleared, at a price"}.get(outcome(state), "Tank lost")
    side = winning_side(state)
    winners = [tank.seat for tank in state.tanks if tank.side == side]
    if side is None:
        return "Draw"
    if len(winners) > 1:
        return f"Team {TEAM_NAMES[side]} wins"
    name = _room_name(room, winners[0]) or f"Player {winners[0] + 1}"
    return f"{name} wins"


def _words(battle_verdict: str, state: Battlefield, run: TanksRun) -> tuple[str, str]:
    """The heading and the gold button's label, given the `run` after the battle."""
    if isinstance(run, Series):
        return (f"{battle_verdict} the match!", "Rematch") if run.ended else (battle_verdict, "Next round")
    if isinstance(run, ToyBoxRun):
        if run.ended:
            return "Out of tanks", "Another run"
        if not is_cleared(state):
            return battle_verdict, "Try again"
        return "Table cleared!", "Choose an upgrade" if run.offers else "Next table"
    if run.complete:
        return (
            ("Campaign complete!", "Take a bow")
            if run.level.is_built_in
            else ("Level cleared!", "Play again")
        )
    if run.ended:
        return "Out of tanks", "Start again from here"
    return battle_verdict, "Next mission" if is_cleared(state) else "Try again"


class BattleResults(Results):
    def __init__(self, battle: PlayScreen[Battlefield, Intent, TanksRun]) -> None:
        assert battle.session.next_run
        self._state = battle.state
        self._before = battle.session.run
        self._after = battle.session.next_run
        self._in_teams = bool(settings_of(battle.match.setup, Settings).teams)
        heading, label = _words(verdict(self._state, battle.room), self._state, self._after)
        self._layout = layout_of(battle.match.setup.level)
        self._goals_height = _GOALS_HEIGHT if self._layout.goals else 0
        height = 218 + (_ROW_HEIGHT + _GAP) * self._state.players + self._goals_height
        super().__init__(battle, heading, MenuItem(label, self._go_on), size=(680, height))

    def _go_on(self) -> None:
        run = self._after
        campaign = campaign_of(run.level) if isinstance(run, MissionRun) and run.complete else None
        if campaign and isinstance(run, MissionRun) and self.played.people:
            self.context.replace(self.played, CampaignFinale(self.context, run))
        elif run.ended:
            self.played.start_next(self._after.again(self.context.fresh_seed()))
        else:
            self.played.continue_run()

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        state = self._state
        heights = [28, *[_ROW_HEIGHT] * state.players, self._goals_height, FILL]
        top, *rows, goals, bottom = split_rows(self.contents, *heights, gap=_GAP)
        pen.caption(self._layout.name, top.x + 2, top.y + 10, ACCENT, fit=480)
        pen.icon("clock", top.right - 68, top.y + 10, MUTED, 0.8)
        pen.text(clock_text(state.fight_ticks), top.right - 52, top.y + 10, 18, MUTED, fit=60)
        self._draw_opening(pen, top.right - 96, top.y + 10)
        for tank, row in zip(state.tanks, rows, strict=False):
            self._draw_player(pen, tank, row)
        if self._layout.goals:
            self._draw_goals(pen, inset(goals, left=8))
        if isinstance(self._after, Series):
            goal = self._after.goal
            rule = f"First to {goal} takes the match." if goal > 1 else "One round takes the match."
            pen.text(rule, bottom.cx, bottom.cy, 18, MUTED, "body", "centre")
        elif not isinstance(self._before, Series):
            self._draw_run(pen, self._before, self._after, inset(bottom, left=2, right=2))

    def _draw_opening(self, pen: Pen, right: float, y: float) -> None:
        """Names the place that clearing this mission opens, if there is one."""
        level = self.played.match.setup.level
        if level.is_built_in and self.played.session.keeps_records and is_cleared(self._state):
            for campaign in CAMPAIGNS.values():
                if campaign.opened_by == level.id:
                    pen.text(f"The {campaign.name} is open!", right, y, 18, ACCENT, "bold", "right")

    def _draw_goals(self, pen: Pen, area: Rect) -> None:
        met = [
            is_met and not self.played.session.helped for is_met in goals_met(self._layout.goals, self._state)
        ]
        draw_goals(pen, area, goal_words(self._layout, self._state), met, self.age)

    def _draw_player(self, pen: Pen, tank: Tank, row: Rect) -> None:
        room = self.played.room
        name = _room_name(room, tank.seat) or f"P{tank.seat + 1}"
        if self._in_teams:
            name += f" · {TEAM_NAMES[tank.side]}"
        name_width = 140 if room else 84 if self._in_teams else 48
        pen.layer.box(row, INSET, 12)
        draw_tank_icon(pen, row.x + 32, row.cy + 2, color_of(tank))
        pen.text(name, row.x + 62, row.cy, 22, fit=name_width)
        kills = inset(row, left=84 + name_width)
        killed = victims(self._state, tank.seat)
        if not killed:
            pen.text("No kills", kills.x - 14, kills.cy, 17, MUTED, "body")
        if isinstance(self._after, Series):
            _draw_round(pen, kills, killed, self._after.wins[tank.seat], self._after.goal)
        else:
            self._draw_kills_by_kind(pen, kills, killed)

    def _draw_kills_by_kind(self, pen: Pen, area: Rect, killed: list[Tank]) -> None:
        counts = Counter(victim.kind for victim in killed)
        pitch = min(84.0, area.w / max(1, len(counts)))
        for number, (kind, count) in enumerate(counts.items()):
            x = area.x + number * pitch
            scale = pop((self.age - 0.12 * number) / 0.25) * min(1.0, pitch / 70)
            draw_badge(pen, kind, x, area.cy, max(0.01, scale))
            pen.text(f"×{count}", x + pitch * 0.26, area.cy, 19, fit=pitch * 0.5)

    def _draw_run(
        self, pen: Pen, before: MissionRun | ToyBoxRun, after: MissionRun | ToyBoxRun, row: Rect
    ) -> None:
        session = self.played.session
        draw_tank_icon(pen, row.x + 20, row.cy + 2, PLAYER_COLORS[0], 0.95)
        x = row.x + 58 + pen.text(f"×{after.lives}", row.x + 46, row.cy, 24)
        if after.destroyed and not after.ended:
            pen.text("The enemies you destroyed stay down.", x, row.cy, 16, MUTED, "body", fit=330)
        elif is_cleared(self._state) and session.keeps_records and session.helped and after.level.is_built_in:
            pen.text("You had help, so no stars are earned.", x, row.cy, 16, MUTED, "body", fit=330)
        elif after.lives > before.lives:
            pen.text("An extra tank!", x, row.cy, 18, ACCENT, "bold", fit=200)
        elif isinstance(after, ToyBoxRun):
            pen.text(f"Tables cleared: {after.table - 1}", x, row.cy, 18, MUTED, "body", fit=330)
        elif campaign := campaign_of(after.level):
            done = campaign.missions.index(after.level.id) + after.complete
            pen.bar(aligned(row._replace(x=x + 10), 270, 8, "left"), done / len(campaign.missions), SKY_BLUE)
        left = row.right - pen.text(f"{after.score:,}", row.right, row.cy, 24, TEXT, align="right")
        pen.caption("Score", left - 10, row.cy, MUTED, "right")


def _draw_round(pen: Pen, area: Rect, killed: list[Tank], wins: int, goal: int) -> None:
    """Draws the rivals that one player destroyed, and a star for each round that the player has won."""
    for number, victim in enumerate(killed):
        x = area.x + number * 82
        draw_tank_icon(pen, x, area.cy + 2, color_of(victim), 0.85)
        pen.text(f"P{victim.seat + 1}", x + 22, area.cy, 17, MUTED)
    pitch = 28 if goal <= _MOST_STARS_IN_A_ROW else 19
    for number in range(goal):
        color = ACCENT if number < wins else SPENT
        pen.icon("star", area.right - 8 - pitch * (goal - number), area.cy, color, pitch / 28)
