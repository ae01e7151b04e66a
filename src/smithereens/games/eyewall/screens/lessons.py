"""The first node's lessons, and the campaign's warnings of each new defender."""

from collections.abc import Iterator

from smithereens.games.eyewall.rules.kinds import BALLISTA, BELL, CAVALRY, CLOD, MAGE, SHIELDBEARER, TOWER
from smithereens.games.eyewall.rules.standing import dealt_with
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.screens.controls import FOLLOW, HURL, MOVE, SURGE
from smithereens.kit.lessons import Lesson

_LIFTED_BY_STEERING = 5  # A storm left alone wanders on to fewer.
_NEAR = 720
_WARNING_SECONDS = 7
_WARNINGS = {
    kind: Lesson(words, actions, seconds=_WARNING_SECONDS)
    for kind, words, actions in (
        (MAGE, "A warded mage cannot be lifted. Three thrown hits break the ward.", [HURL]),
        (CAVALRY, "Cavalry charge down the red lane. Surge out of it.", [SURGE]),
        (BALLISTA, "A ballista shoots down the red lane. Surge out of it.", [SURGE]),
        (BELL, "Hit a bell as it swings, or surge as it rings.", [HURL]),
        (SHIELDBEARER, "A shield stops throws. Go in and lift its bearer.", []),
        (TOWER, "Ropes slow you. Roped pieces are thrown first.", [HURL]),
    )
}


def lessons_due(state: Realm, by_touch: bool) -> Iterator[Lesson]:
    if state.storms[0].category == 1:
        if dealt_with(state, "prop", "beast") - state.tally.get(CLOD, 0) < _LIFTED_BY_STEERING:
            words = "Drag on the left to steer into the fences." if by_touch else "Steer into the fences."
            yield Lesson(words, [*MOVE, FOLLOW])
        yield Lesson("Whatever you lift feeds you. Fill the gold bar to grow.")
    if "coop" not in state.tally:
        yield Lesson("Stay on a marked hen house until it is down.")
    if "surge" not in state.tally:
        yield Lesson("Surge, to catch what runs away.", [SURGE])
    if "hurl" not in state.tally:
        hold = "Hold Hurl" if by_touch else "Hold"
        yield Lesson(f"{hold} to ready a volley, and let go to throw it. It costs you mass.", [HURL])
    if by_touch:
        yield Lesson("Throws aim themselves. Drag from Hurl to aim your own.", seconds=_WARNING_SECONDS)


def warnings_due(state: Realm) -> Iterator[Lesson]:
    """A few words on each defender as it first comes near, in the place that brings it in."""
    storm = state.storms[0]
    near = {each.kind for each in state.units if each.alert}
    near |= {each.kind for each in state.buildings_near(storm.x, storm.y, _NEAR) if each.aim is not None}
    if storm.ropes:
        near.add(TOWER)
    for kind, lesson in _WARNINGS.items():
        if kind in near and kind not in state.tally:
            yield lesson
