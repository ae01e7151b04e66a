"""The card that is shown until the first wave is called: what the stage is about, and its goals."""

from smithereens.games.nightfall.rules.stage import Stage, Trial
from smithereens.games.nightfall.screens.messages import goal_words, trial_words
from smithereens.profile.progress import MOST_STARS
from smithereens.ui.layout import FILL, aligned, inset, split_rows
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, MUTED, TEXT

_WIDTH = 640
_LINE = 21
_CARD = 0x151A2EC8


@cached_draw
def draw_briefing(pen: Pen, stage: Stage, trial: Trial | None, is_endless: bool, lift: float) -> None:
    """Draws the card with its foot `lift` above the bottom of the screen."""
    about = f"{trial.name}. {trial_words(trial)}" if trial else stage.about
    goals = [] if trial or is_endless else goal_words(stage)
    if not (about or goals):
        return
    lines = pen.wrap(about, 16, _WIDTH - 28) if about else []
    height = 14 + pen.line_height(16) * len(lines) + _LINE * bool(goals)
    card = aligned(inset(pen.context.area, bottom=lift), _WIDTH, height, down="bottom")
    words, stars = split_rows(inset(card, 14, 6, 14, 8), FILL, _LINE * bool(goals))
    pen.card(card, 16, _CARD)
    pen.paragraph(about, inset(words, bottom=-1), 16, TEXT, "centre")
    for goal, column in zip(goals, inset(stars, 70, 0, 50).columns(MOST_STARS, 0), strict=False):
        pen.icon("star", column.x + 12, column.cy, ACCENT, 0.6)
        pen.text(goal, column.x + 26, column.cy, 15, MUTED, "body", fit=column.w - 28)
