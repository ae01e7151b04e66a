"""A line of text as it is being typed."""

from smithereens.core.errors import printable
from smithereens.ui.context import Context
from smithereens.ui.inputs import Input, Press, Typed

_ERASERS = ("key:Backspace", "pad:x")
_REPEAT_AFTER_SECONDS = 0.4
_REPEAT_EVERY_SECONDS = 0.04


class LineEditor:
    """The text that it starts with is selected, so that typing replaces it."""

    def __init__(self, context: Context, text: str, longest: int) -> None:
        self.text = text
        self.selected = True
        self._context = context
        self._longest = longest
        self._eraser: Press | None = None
        self._repeats_at = 0.0

    def handle(self, event: Input) -> bool:
        """Returns whether the event was an edit."""
        match event:
            case Typed(text):
                self.type(text)
            case Press(_, control) if control in _ERASERS:
                self.erase()
                self._eraser = event
                self._repeats_at = self._context.time + _REPEAT_AFTER_SECONDS
            case _:
                return False
        return True

    def update(self) -> None:
        """Goes on erasing for as long as the key is held."""
        context = self._context
        if self._eraser and (self._eraser.device, self._eraser.control) not in context.inputs.down:
            self._eraser = None
        while self._eraser and context.time >= self._repeats_at:
            self._repeats_at += _REPEAT_EVERY_SECONDS
            self.erase()

    def type(self, text: str) -> None:
        before = "" if self.selected else self.text
        self.selected = False
        self.text = (before + "".join(char for char in text if printable(char) == char))[: self._longest]

    def erase(self) -> None:
        self.text = "" if self.selected else self.text[:-1]
        self.selected = False
