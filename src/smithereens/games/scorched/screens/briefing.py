"""The card that sets out a challenge before its first shot."""

from smithereens.games.scorched.rules.challenge import PLAYER
from smithereens.games.scorched.rules.state import DrawnLand, Yard
from smithereens.games.scorched.view.words import goal_texts
from smithereens.gfx.camera import Rect
from smithereens.kit.goals import draw_goals
from smithereens.ui.layout import FILL, aligned, inset, split_columns
from smithereens.ui.pen import Pen, cached_draw

_SIZE = (860, 84)
_GOALS_WIDTH = 290
_HIGHEST_CLEAR = 29  # Any higher, and a tank or its plate would be under a card at the top.


def briefing_card(yard: Yard, area: Rect) -> Rect | None:
    """The card's place, for as long as it is shown."""
    challenge = yard.challenge
    if challenge and not (challenge.is_practice or yard.tanks[PLAYER].shots or yard.over):
        is_in_the_way = any(tank.y > _HIGHEST_CLEAR for tank in yard.tanks)
        return aligned(inset(area, top=74, bottom=170), *_SIZE, down="bottom" if is_in_the_way else "top")
    return None


def draw_briefing(pen: Pen, land: DrawnLand, card: Rect, met: tuple[bool, ...]) -> None:
    assert land.challenge
    _draw(pen, card, land.briefing or land.name, tuple(goal_texts(land.challenge)), met)


@cached_draw
def _draw(pen: Pen, card: Rect, words: str, goals: tuple[str, ...], met: tuple[bool, ...]) -> None:
    left, right = split_columns(inset(card, 18, 8, 12, 8), FILL, _GOALS_WIDTH, gap=18)
    pen.card(card, 14)
    pen.paragraph(words, left, 17)
    draw_goals(pen, right, goals[: len(met)], met)
