"""A fort's three goals, in words and on a card."""

from smithereens.games.slingers.rules.fort import Fort
from smithereens.gfx.ease import clamp
from smithereens.kit.goal_card import draw_fading_goals, goal_card_at
from smithereens.ui.hud import MARGIN
from smithereens.ui.pen import Pen

_CARD_SECONDS = 6.0
_FADE_SECONDS = 0.4


def miss_limit(fort: Fort) -> str:
    """What the third star asks besides its score, as the end of a sentence. Some forts ask nothing."""
    if fort.misses is None:
        return ""
    return {0: ", no miss", 1: ", one miss"}.get(fort.misses, f", {fort.misses} misses")


def goals_of(fort: Fort) -> list[str]:
    _, second, third = fort.marks
    return [
        "Bring down every imp",
        f"Win with {second:,} points",
        f"Win with {third:,}{miss_limit(fort) or ' points'}",
    ]


def draw_goal_card(pen: Pen, fort: Fort, age: float, top: float) -> None:
    """Draws the goals over the sling as a siege begins, and then fades them."""
    opacity = clamp((_CARD_SECONDS - age) / _FADE_SECONDS)
    if not opacity:
        return
    goals = goals_of(fort)
    draw_fading_goals(pen, goal_card_at(pen, goals, pen.context.area.x + MARGIN, top), goals, opacity)
