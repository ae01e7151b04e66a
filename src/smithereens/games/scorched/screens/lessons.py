"""A first game's lessons."""

from collections.abc import Iterator

from smithereens.games.scorched.screens import controls
from smithereens.games.scorched.screens.gunner import Gunner
from smithereens.kit.lessons import Lesson
from smithereens.ui.actions import bound
from smithereens.ui.context import Context

LESSONS_ID = "lessons"
"""What a player's progress lists as seen, once the lessons are over."""


def has_learned(gunner: Gunner) -> bool:
    """The lessons end after three shots if one was corrected, and after six in any case."""
    return gunner.tank.shots >= (3 if controls.CORRECT in gunner.actions_used else 6)


def lessons_due(context: Context, gunner: Gunner) -> Iterator[Lesson]:
    used = gunner.actions_used
    if not gunner.tank.shots:
        if not used & {controls.TURN_LEFT, controls.TURN_RIGHT}:
            words = "Drag on the field to aim" if context.by_touch else "Turn the barrel"
            yield Lesson(words, [controls.TURN_LEFT, controls.TURN_RIGHT])
        if not used & {controls.MORE, controls.LESS, controls.WHEEL_UP, controls.WHEEL_DOWN}:
            yield Lesson("Set the power, and mind the wind", [controls.MORE, controls.LESS])
        yield Lesson("Fire. The first shot is for finding the range.", [controls.FIRE])
    if gunner.target is None:
        yield Lesson("Mark a tank, to see how far you missed it", [controls.MARK])
    if controls.CORRECT not in used and gunner.miss is not None:
        yield Lesson("Correct the power, then fire again", [controls.CORRECT])
    if len(gunner.tank.arsenal) > 1 and not used & {controls.PREVIOUS, controls.NEXT}:
        yield Lesson("Load something bigger", [controls.PREVIOUS, controls.NEXT])
    if context.by_touch:
        yield Lesson("Tap the angle or the power to type it, or the weapon to see them all")
    if bound(context.settings, controls.HELP, context.layout):
        yield Lesson("Every key is listed here, and in the pause menu", [controls.HELP])
    yield Lesson("Every control is listed in the pause menu")
