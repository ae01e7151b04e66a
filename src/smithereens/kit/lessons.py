"""Teaching in play: one prompt at a time, and a card for each thing that is met for the first time."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import Any, NamedTuple

from smithereens.profile.document import Document
from smithereens.ui.actions import Action, Layout
from smithereens.ui.hud import draw_tip
from smithereens.ui.pen import Pen


class Lesson(NamedTuple):
    words: str
    actions: Sequence[Action] = ()
    """The actions whose keys are shown before the words, as the player has them bound."""
    controls: Sequence[str] = ()
    """Controls to show before those, that belong to no action, such as the mouse itself."""
    seconds: float = inf
    """How long the lesson is shown for if the player does not do what it says."""


class Lessons:
    """Shows the first lesson that is still due. `due` gives those that the player has yet to act on."""

    def __init__(self, due: Callable[[], Iterable[Lesson]]) -> None:
        self._due = due
        self._seconds_shown: defaultdict[str, float] = defaultdict(float)

    @property
    def current(self) -> Lesson | None:
        return next((each for each in self._due() if self._seconds_shown[each.words] < each.seconds), None)

    def update(self, seconds: float) -> None:
        """Counts the time that the current lesson has had. Only lessons that run out need this."""
        if lesson := self.current:
            self._seconds_shown[lesson.words] += seconds

    def draw(self, pen: Pen, layout: Layout | None = None, lift: float = 76) -> None:
        """Draws the current lesson `lift` above the bottom of the screen, with the keys of `layout`."""
        if lesson := self.current:
            draw_tip(pen, (*lesson.controls, *_controls_for(pen, lesson.actions, layout)), lesson.words, lift)


def _controls_for(pen: Pen, actions: Sequence[Action], layout: Layout | None) -> tuple[str, ...]:
    """The first control of each action. A lone mouse button is followed by the key that does the same."""
    controls = pen.controls_of(actions, layout)
    keys = pen.controls_of(actions, layout, by_keys=True) if len(actions) == 1 else controls
    return controls if keys == controls else (*controls, *keys)


class Introductions:
    """A queue of things to introduce. Each counts as seen, for good, once it has been shown for `seconds`."""

    def __init__(self, progress: Document[Any], seconds: float = inf) -> None:
        self._progress = progress
        self._seconds = seconds
        self._waiting: deque[str] = deque()
        self.age = 0.0
        """How many seconds the current one has been shown for."""

    @property
    def current(self) -> str | None:
        return self._waiting[0] if self._waiting else None

    def meet(self, name: str) -> None:
        if name not in self._progress.value.seen and name not in self._waiting:
            self._waiting.append(name)

    def update(self, seconds: float) -> None:
        if self._waiting:
            self.age += seconds
            if self.age > self._seconds:
                self.finish()

    def finish(self) -> None:
        """Counts the current one as seen, and goes on to the next."""
        if self._waiting:
            name = self._waiting.popleft()
            self.age = 0.0
            self._progress.update(lambda progress: progress.with_seen(name))
