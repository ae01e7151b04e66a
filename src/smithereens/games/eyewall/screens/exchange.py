"""The words before a node: the exchange with its herald, and the line that Vane dictates."""

from smithereens.games.eyewall.screens.controls import HURL
from smithereens.games.eyewall.story import VANE, Chapter, story
from smithereens.games.eyewall.view.art import ASSETS, FACES
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.gfx.ease import pop
from smithereens.ui.actions import CANCEL, CONFIRM
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input, Press
from smithereens.ui.layout import FILL, aligned, inset, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, NAVY, TEXT

_LETTERS_A_SECOND = 42
_HURRIED_SPEED = 6
_HURRIED_PAUSE = 70  # Letters' worth, before a hurried line gives way to the next.


class Exchange:
    """Types out a chapter's lines, one at a time."""

    def __init__(self, context: Context, chapter: Chapter) -> None:
        self._context = context
        self._lines = list(chapter.exchange)
        self._letters_typed = 0.0
        self._line_age = 0.0
        self._skip_button = Rect(0, 0, 0, 0)

    @property
    def over(self) -> bool:
        return not self._lines

    def takes(self, event: Input) -> bool:
        """Skips or advances on a press, a click or a tap. Returns whether that used the event up."""
        context = self._context
        control = event.control if isinstance(event, Press) else ""
        pixel = context.clicked_pixel(event)
        if context.presses(event, self._skip_button) or context.means(control, CANCEL):
            self._lines = []
        elif pixel or context.means(control, CONFIRM):
            self._advance()
        else:
            return False
        return True

    def _advance(self) -> None:
        """Finishes the line, or if it is finished goes on to the next."""
        _, line = self._lines[0]
        if self._letters_typed < len(line):
            self._letters_typed = len(line)
        else:
            del self._lines[0]
            self._letters_typed = 0.0
            self._line_age = 0.0

    def update(self, seconds: float, hurried: bool) -> None:
        _, line = self._lines[0]
        before = self._letters_typed
        self._line_age += seconds
        if hurried or before < len(line):
            self._letters_typed += seconds * _LETTERS_A_SECOND * (_HURRIED_SPEED if hurried else 1)
        if before < len(line) and before // 3 != self._letters_typed // 3:
            self._context.sound.play(ASSETS.cues["voice"])
        if self._letters_typed > len(line) + _HURRIED_PAUSE:
            self._advance()

    def draw(self, pen: Pen) -> None:
        """Vane is on the left, and whoever he is talking to on the right."""
        who, line = self._lines[0]
        speaker = story().speakers[who]
        area = aligned(inset(self._context.area, bottom=12), 1000, 214, down="bottom")
        card, footer = split_rows(area, FILL, 38, gap=8)
        face_x, words_x = (card.x + 88, card.x + 176) if who == VANE else (card.right - 88, card.x + 32)
        pen.card(card, 22, fade(NAVY, 0.957))
        pen.layer.sprite(FACES[who], face_x, card.cy, 0.85 + 0.15 * pop(self._line_age / 0.2))
        width = pen.text(speaker.name, words_x, card.y + 32, 24, ACCENT)
        pen.text(speaker.title, words_x + width + 14, card.y + 34, 16, MUTED, "body")
        letters = int(self._letters_typed)
        for number, row in enumerate(pen.wrap(line, 22, 790)):
            y = card.y + 72 + number * pen.line_height(22)
            pen.text(row[: max(0, letters)], words_x, y, 22, TEXT, "body")
            letters -= len(row) + 1
        prompts = [
            (pen.controls_of([action]), label)
            for action, label in ((CONFIRM, "Next"), (HURL, "Hold to hurry"), (CANCEL, "Skip"))
            if not (action is HURL and pen.context.by_touch)
        ]
        pen.card(aligned(footer, pen.prompts_width(prompts) + 28, FILL, "right"), 14)
        pen.prompts(prompts, footer.right - 14, footer.cy)
        self._skip_button = aligned(footer, pen.prompts_width(prompts[-1:]) + 24, FILL, "right")


def draw_dictation(pen: Pen, chapter: Chapter, summoned: float) -> None:
    """Types out Vane's line for his record. `summoned` is the share of the summoning that has passed."""
    line = f"“{chapter.dictation}”"
    card = aligned(inset(pen.context.area, top=44), pen.width(line, 26, "body") + 56, 84, down="top")
    pen.card(card, 20)
    pen.caption("Vane, for the record", card.x + 28, card.y + 22, MUTED)
    pen.text(
        line[: round(summoned * 2.5 * len(chapter.dictation))], card.x + 28, card.y + 54, 26, TEXT, "body"
    )
