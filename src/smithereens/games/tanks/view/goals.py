"""A mission's goals in words, and the card that shows them as it starts."""

from smithereens.core.game import TICK_RATE
from smithereens.games.tanks.rules.bosses import BOSSES
from smithereens.games.tanks.rules.goals import LIMITS, Goal, is_a_retry, measured
from smithereens.games.tanks.rules.layout import Layout
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp
from smithereens.ui.hud import MARGIN, clock_text
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, TEXT

_FADE_TICKS = 30
_SIZE = 18
_PADDING = 14
_ROOM_FOR_STAR = 28
_WORDS = {
    "banks": "Destroy {count} with a rebound",
    "blasts": "Destroy {count} with mines, kegs or fire",
    "parries": "Shoot down {count} of their shells",
    "piped": "Destroy {count} through a pipe",
    "dents": "Let the music box take at most {count} of their hits",
    "shots": "Fire at most {count} of your shells",
    "seconds": "Win within {time}",
}
_WORDS_FOR_NONE = {"dents": "Keep the music box without a dent", "shots": "Fire no shell"}


def _win_words(layout: Layout) -> str:
    if layout.boss:
        return f"Destroy {BOSSES[layout.boss[0]].name.replace('The', 'the')}"
    if layout.hold_seconds:
        doing = "Defend the music box" if layout.ward else "Hold out"
        return f"{doing} for {clock_text(layout.hold_seconds * TICK_RATE)}"
    task = "Reach every flag" if layout.flags else "Destroy every enemy"
    return f"{task}, and save the music box" if layout.ward else task


def describe_goal(goal: Goal, state: Battlefield | None) -> str:
    if goal.figure:
        words = _WORDS[goal.measure].format(count=goal.figure, time=clock_text(goal.figure * TICK_RATE))
    else:
        words = _WORDS_FOR_NONE[goal.measure]
    if state and goal.measure in LIMITS and is_a_retry(state):
        return f"{words} (in one life)"
    if state and state.over and goal.measure != "seconds":
        return f"{words} (you had {measured(state)[goal.measure]})"
    return words


def goal_words(layout: Layout, state: Battlefield | None = None) -> list[str]:
    """The win and the other goals. Given a `state`, each says how it stands."""
    return [_win_words(layout), *(describe_goal(goal, state) for goal in layout.goals)]


def draw_goal_card(pen: Pen, layout: Layout, state: Battlefield, right: float) -> None:
    """Draws the goals under the table, up to `right`. They fade as the fight begins."""
    opacity = clamp(1 - state.fight_ticks / _FADE_TICKS)
    if not opacity:
        return
    goals = goal_words(layout, state)
    area = pen.context.area
    left = area.x + MARGIN
    wanted = [pen.width(words, _SIZE, "body") for words in goals]
    trimmings = len(goals) * (_ROOM_FOR_STAR + _PADDING) + _PADDING
    squeeze = min(1.0, (right - left - trimmings) / sum(wanted))
    card = Rect(left, area.bottom - 51, trimmings + squeeze * sum(wanted), 44)
    first_quad = len(pen.layer.quads)
    pen.card(card, 15)
    x = card.x + _PADDING
    for words, width in zip(goals, wanted, strict=True):
        pen.icon("star", x + 10, card.cy, ACCENT, 0.85)
        pen.text(words, x + _ROOM_FOR_STAR, card.cy, _SIZE * squeeze, TEXT, "body")
        x += _ROOM_FOR_STAR + squeeze * width + _PADDING
    pen.layer.fade_from(first_quad, opacity)
