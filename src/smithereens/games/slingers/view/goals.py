"""A fort's three goals, in words and on a card."""

from smithereens.games.slingers.rules.fort import Fort
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp
from smithereens.kit.goals import draw_goals
from smithereens.ui.hud import MARGIN
from smithereens.ui.pen import Pen

_CARD_SECONDS = 6.0
_FADE_SECONDS = 0.4
_HEIGHT = 100
_PADDING = 12
_ROOM_FOR_STARS = 46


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
    widest = max(pen.width(each, 18, "body") for each in goals)
    card = Rect(pen.context.area.x + MARGIN, top, widest + _ROOM_FOR_STARS + 2 * _PADDING, _HEIGHT)
    first_quad = len(pen.layer.quads)
    pen.card(card)
    draw_goals(pen, card.grown(-_PADDING), goals, [True] * len(goals))
    pen.layer.fade_from(first_quad, opacity)
