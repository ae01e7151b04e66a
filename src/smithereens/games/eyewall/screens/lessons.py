"""The first node's lessons."""

from collections.abc import Iterator

from smithereens.games.eyewall.rules.kinds import CLOD
from smithereens.games.eyewall.rules.standing import dealt_with
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.screens.controls import FOLLOW, HURL, MOVE, SURGE
from smithereens.kit.lessons import Lesson

_LIFTED_BY_STEERING = 5  # A storm left alone wanders on to fewer.


def lessons_due(state: Realm) -> Iterator[Lesson]:
    if state.storm.category == 1:
        if dealt_with(state, "prop", "beast") - state.tally.get(CLOD, 0) < _LIFTED_BY_STEERING:
            yield Lesson("Steer into the fences.", [*MOVE, FOLLOW])
        yield Lesson("Whatever you lift feeds you. Fill the gold bar to grow.")
    if "cottage" not in state.tally:
        yield Lesson("Now you can take roofs. Stay on a marked cottage until it is down.")
    if "hurl" not in state.tally:
        yield Lesson("Hold to ready a volley, and let go to throw it. It costs you mass.", [HURL])
    if "surge" not in state.tally:
        yield Lesson("Surge, to catch what runs away.", [SURGE])
