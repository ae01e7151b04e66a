"""What teaches: how to sling on the first fort, each new piece, and a fort's hint after a loss."""

from collections.abc import Iterator

from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.screens.controls import AIM_KEYS, GRAB, PAN, ZOOM_IN, ZOOM_OUT
from smithereens.games.slingers.view.looks import LOOKS
from smithereens.kit.lessons import Lesson
from smithereens.ui.context import Context

_FORTS_THAT_EXPLAIN_A_MISS = 5


def lessons_due(context: Context, state: Siege, has_lost: bool) -> Iterator[Lesson]:
    is_first_fort = state.level_id == LEVELS[0]
    if is_first_fort and state.shots:
        look = "Drag and pinch to look" if context.by_touch else "Look"
        yield Lesson(f"{look} about. A spare bird is worth 5,000.", [PAN.left, PAN.right, ZOOM_OUT, ZOOM_IN])
    elif is_first_fort and not state.taut:
        if context.by_touch:
            yield Lesson("Drag the bird back, and let go.")
        elif context.layout == "pad":
            yield Lesson("Aim, and pull back.", AIM_KEYS)
        else:
            yield Lesson("Drag the bird back and let go, or aim with the keys.", [GRAB, *AIM_KEYS])
    elif not state.shots and (words := (has_lost and state.fort.hint) or LOOKS.lessons.get(state.level_id)):
        yield Lesson(words)
    elif state.level_id in LEVELS[:_FORTS_THAT_EXPLAIN_A_MISS] and state.misses:
        yield Lesson("A bird that fells no imp is a miss. You can still win two stars.")
