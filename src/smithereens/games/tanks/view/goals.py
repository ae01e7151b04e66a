"""A mission's goals in words, and the card that shows them as it starts."""

from smithereens.core.game import TICK_RATE
from smithereens.games.tanks.rules.bosses import BOSSES
from smithereens.games.tanks.rules.goals import LIMITS, Goal, is_a_retry, measured
from smithereens.games.tanks.rules.layout import Layout
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.gfx.ease import clamp
from smithereens.kit.goal_card import draw_fading_goals, goal_card_at
from smithereens.ui.hud import HEIGHT, TOP, clock_text
from smithereens.ui.pen import Pen

_FADE_TICKS = 30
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


def draw_goal_card(pen: Pen, layout: Layout, state: Battlefield) -> None:
    """Draws the goals through the countdown, and fades them as the fight begins."""
    opacity = clamp(1 - state.fight_ticks / _FADE_TICKS)
    if not opacity:
        return
    words = goal_words(layout, state)
    card = goal_card_at(pen, words, pen.context.area.cx, TOP + HEIGHT + 26)
    draw_fading_goals(pen, card.moved(-card.w / 2, 0), words, opacity)
