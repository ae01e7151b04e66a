"""The words before a node: the exchange with its herald, and the prompts that teach the first."""

from smithereens.games.eyewall.rules.kinds import CLOD
from smithereens.games.eyewall.rules.standing import dealt_with
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.screens.driver import FOLLOW, HURL, MOVE_KEYS, SURGE
from smithereens.games.eyewall.screens.story import Chapter, story
from smithereens.games.eyewall.view.pictures import FACES
from smithereens.games.eyewall.view.sounds import cues
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import pop
from smithereens.ui.actions import CANCEL, CONFIRM
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen, Prompt
from smithereens.ui.theme import ACCENT, MUTED, TEXT

_LETTERS_A_SECOND, _HURRY = 42, 6
_LIFTED_BY_STEERING = 5  # A storm left alone wanders on to fewer.
_HURRIED_PAUSE = 70  # Letters' worth, before a hurried line gives way to the next.


class Exchange:
    def __init__(self, context: Context, chapter: Chapter) -> None:
        self._context, self._lines = context, list(chapter.exchange)
        self._letters = self._age = 0.0
        self.skip_button = Rect(0, 0, 0, 0)

    @property
    def over(self) -> bool:
        return not self._lines

    def advance(self) -> None:
        """Finishes the line, or if it is finished goes on to the next."""
        if self._letters < len(self._lines[0][1]):
            self._letters = len(self._lines[0][1])
        else:
            self._lines, self._letters, self._age = self._lines[1:], 0.0, 0.0

    def skip(self) -> None:
        self._lines = []

    def update(self, seconds: float, hurried: bool) -> None:
        before, length = self._letters, len(self._lines[0][1])
        self._age += seconds
        self._letters += seconds * _LETTERS_A_SECOND * (_HURRY if hurried else before < length)
        if before < length and before // 3 != self._letters // 3:
            self._context.sound.play(cues()["voice"])
        if self._letters > length + _HURRIED_PAUSE:
            self.advance()

    def draw(self, pen: Pen) -> None:
        """Vane is on the left, and whoever he is talking to on the right."""
        (who, line), page = self._lines[0], self._context.page
        speaker, card = story().speakers[who], Rect(page.cx - 500, self._context.area.bottom - 226, 1000, 168)
        face_x, words = (card.x + 88, card.x + 176) if who == "vane" else (card.right - 88, card.x + 32)
        pen.card(card, 22, 0x151A2EF4)
        pen.layer.sprite(FACES[who], face_x, card.cy, 0.85 + 0.15 * pop(self._age / 0.2))
        width = pen.text(speaker.name, words, card.y + 32, 24, ACCENT)
        pen.text(speaker.title, words + width + 14, card.y + 34, 16, MUTED, "body")
        left = int(self._letters)
        for number, row in enumerate(pen.wrap(line, 22, 790)):
            pen.text(row[: max(0, left)], words, card.y + 72 + number * pen.line_height(22), 22, TEXT, "body")
            left -= len(row) + 1
        prompts = [
            (pen.controls_of([action]), label)
            for action, label in ((CONFIRM, "Next"), (HURL, "Hold to hurry"), (CANCEL, "Skip"))
            if not (action is HURL and pen.context.by_touch)
        ]
        row_width, skip_width = pen.prompts_width(prompts) + 28, pen.prompts_width(prompts[-1:]) + 24
        pen.card(Rect(card.right - row_width, card.bottom + 8, row_width, 38), 14)
        pen.prompts(prompts, card.right - 14, card.bottom + 27)
        self.skip_button = Rect(card.right - skip_width, card.bottom + 8, skip_width, 38)


def lesson(pen: Pen, state: Realm) -> Prompt | None:
    """The first thing that the player has yet to do."""
    tally = state.tally
    if state.storm.category == 1:
        if dealt_with(state, "prop", "beast") - tally.get(CLOD, 0) < _LIFTED_BY_STEERING:
            return pen.controls_of(MOVE_KEYS) + pen.controls_of([FOLLOW]), "Steer into the fences."
        return (), "Whatever you lift feeds you. Fill the gold bar to grow."
    if "cottage" not in tally:
        return (), "Now you can take roofs. Stay on a marked cottage until it is down."
    if "hurl" not in tally:
        return pen.controls_of([HURL]), "Hold to ready a volley, and let go to throw it. It costs you mass."
    if "surge" not in tally:
        return pen.controls_of([SURGE]), "Surge, to catch what runs away."
    return None
