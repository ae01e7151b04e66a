"""Choosing who plays a tank."""

from collections.abc import Callable
from functools import partial

from smithereens.core.game import PERSON
from smithereens.games.scorched.bots.mind import ACE, HABITS, SKILLS, UNKNOWN
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules.career import CAREER
from smithereens.gfx.camera import Rect
from smithereens.ui import layout
from smithereens.ui.context import Context
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, SPENT
from smithereens.ui.widgets import Tile, Widget

_BOTS = ("novice", "moron", "shooter", "poolshark", "tosser", "chooser", "cyborg", "spoiler")
_ABOUT = {
    PERSON: "Somebody here. People take turns at the same controls.",
    **{name: HABITS[name].about for name in _BOTS},
    UNKNOWN: "One of the others, drawn in secret each round.",
    ACE: HABITS[ACE].about,
}


class PlayerPicker(Menu):
    heading = "Who plays this tank?"

    def __init__(self, context: Context, current: str, choose: Callable[[str], object]) -> None:
        super().__init__(context)
        self._choose = choose
        has_finished = context.profile.open(PROGRESS).value.record(CAREER[-1]).cleared
        self._players = [name for name in _ABOUT if name != ACE or has_finished]
        self.focus = self._players.index(current) if current in self._players else 0

    def _pick(self, player: str) -> None:
        self.context.close(self)
        self._choose(player)

    def widgets(self) -> list[Widget]:
        tiles = [
            partial(Tile, paint=partial(_paint, name), act=partial(self._pick, name))
            for name in self._players
        ]
        area = layout.aligned(self.context.page, 1100, 480)
        return [*layout.grid(area, tiles, columns=2, gap=12), self.back_button()]


def _paint(player: str, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    pen.icon("pad" if player == PERSON else "bot", rect.x + 34, rect.cy, ACCENT, scale=1.3)
    pen.text(player.title(), rect.x + 68, rect.y + 28, 23)
    pen.text(_ABOUT[player], rect.x + 68, rect.y + 58, 17, MUTED, "body", fit=rect.w - 82)

    if player in HABITS:
        _draw_skill(pen, HABITS[player].skill, rect.right - 18, rect.y + 28)


def _draw_skill(pen: Pen, skill: int, right: float, y: float) -> None:
    """How hard a bot is with its own skill, in a word and in pips."""
    for level in SKILLS:
        x = right - 15 * (len(SKILLS) - level) - 5
        pen.layer.disc(x, y, 5, ACCENT if level <= skill else SPENT)
    pen.text(SKILLS[skill].name, right - 15 * len(SKILLS) - 6, y, 16, ACCENT, "bold", "right")
