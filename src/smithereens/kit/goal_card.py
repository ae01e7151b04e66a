"""The card that shows a level's goals over the start of play."""

from collections.abc import Sequence

from smithereens.gfx.camera import Rect
from smithereens.kit.goals import draw_goals
from smithereens.ui.pen import Pen

_HEIGHT = 100
_PADDING = 12
_ROOM_FOR_STARS = 46


def goal_card_at(pen: Pen, goals: Sequence[str], left: float, top: float) -> Rect:
    """The place of a card that is wide enough for its longest goal."""
    words = max(pen.width(each, 18, "body") for each in goals)
    return Rect(left, top, words + _ROOM_FOR_STARS + 2 * _PADDING, _HEIGHT)


def draw_fading_goals(pen: Pen, card: Rect, goals: Sequence[str], opacity: float) -> None:
    """Draws the card, with a lit star beside each goal."""
    first_quad = len(pen.layer.quads)
    pen.card(card)
    draw_goals(pen, card.grown(-_PADDING), goals, [True] * len(goals))
    pen.layer.fade_from(first_quad, opacity)
