"""Chat over a running match: a line to type, and quick phrases for a pad."""

from collections.abc import Callable
from functools import partial

from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.net.protocol import LONGEST_LINE
from smithereens.ui import layout
from smithereens.ui.actions import HAND_OVER, Action
from smithereens.ui.context import Context, Screen
from smithereens.ui.inputs import Input, Press
from smithereens.ui.line_editor import LineEditor
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, TEXT, WELL
from smithereens.ui.widgets import MenuItem, Widget

PHRASES = (
    "Good luck!",
    "Nice shot!",
    "Help!",
    "On my way.",
    "Wait for me.",
    "Sorry!",
    "Thanks!",
    "Good game.",
    "One more?",
)

_SENDERS = ("key:Return", "key:Keypad Enter")
_CLOSERS = ("key:Escape", "pad:b")
_LIFT = 112  # Above the prompts and the tips.


class ChatLine(Screen):
    """The match goes on under it, with its HUD."""

    captures_input = True
    takes_text = True

    def __init__(self, context: Context, under: Screen, say: Callable[[str], object]) -> None:
        super().__init__(context)
        self._under = under
        self._say = say
        self._line = LineEditor(context, "", LONGEST_LINE)

    def handle(self, event: Input) -> None:
        if self._line.handle(event):
            return
        control = event.control if isinstance(event, Press) else ""
        if control in _SENDERS:
            self._say(self._line.text.strip())
        if control in _SENDERS + _CLOSERS or self.context.clicked_pixel(event):
            self.context.close(self)

    def update(self, seconds: float) -> None:
        self._line.update()

    def draw(self, frame: Frame) -> None:
        self._under.draw(frame)
        pen = Pen(self.context, frame)
        field = layout.aligned(layout.inset(self.context.area, bottom=_LIFT), 900, 44, down="bottom")
        pen.card(field, 14, WELL)
        left = field.x + 30 + pen.caption("Say", field.x + 18, field.cy, ACCENT)
        width = pen.text(self._line.text, left, field.cy, 18, TEXT, "body", fit=field.right - left - 20)
        pen.layer.box(Rect(left + width + 2, field.y + 10, 2, field.h - 20), ACCENT)


class PhraseMenu(Menu):
    """The match goes on under it, with its HUD."""

    veil = 0

    def __init__(self, context: Context, under: Screen, say: Callable[[str], object]) -> None:
        super().__init__(context)
        self.focus = len(PHRASES) // 2
        self._under = under
        self._say = say

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        return {HAND_OVER: self.cancel}

    def widgets(self) -> list[Widget]:
        height = 3 * self.row_height(43) + 12
        area = layout.aligned(layout.inset(self.context.area, bottom=_LIFT), 570, height, down="bottom")
        buttons = [MenuItem(phrase, partial(self._choose, phrase)).button for phrase in PHRASES]
        return layout.grid(area, buttons, columns=3, gap=6)

    def _choose(self, phrase: str) -> None:
        self.context.close(self)
        self._say(phrase)

    def decorate(self, pen: Pen) -> None:
        """The match's own prompts are there already."""

    def draw(self, frame: Frame) -> None:
        self._under.draw(frame)
        super().draw(frame)
