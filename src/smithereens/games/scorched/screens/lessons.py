"""A first game's lessons."""

from collections.abc import Iterator

from smithereens.games.scorched.rules.catalogue import WEAPONS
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


def _how_to_aim(context: Context) -> str:
    if context.by_touch:
        return "Drag on the field to aim. Further out is more power."
    return "Turn the barrel, or drag on the field" if context.layout == "keys" else "Turn the barrel"


def _has_something_bigger(gunner: Gunner) -> bool:
    return any(WEAPONS[name].radius > WEAPONS[gunner.weapon].radius for name in gunner.tank.arsenal)


def lessons_due(context: Context, gunner: Gunner) -> Iterator[Lesson]:
    used = gunner.actions_used
    if not gunner.tank.shots:
        if not used & {controls.TURN_LEFT, controls.TURN_RIGHT}:
            yield Lesson(_how_to_aim(context), [controls.TURN_LEFT, controls.TURN_RIGHT])
        if not used & {controls.MORE, controls.LESS, controls.WHEEL_UP, controls.WHEEL_DOWN}:
            yield Lesson("Set the power, and mind the wind", [controls.MORE, controls.LESS])
        yield Lesson("Fire. The first shot is for finding the range.", [controls.FIRE])
    if gunner.target is None:
        verb = "Tap" if context.by_touch else "Mark"
        yield Lesson(f"{verb} a tank, to see how far you missed it", [controls.MARK])
    if controls.CORRECT not in used and gunner.miss is not None:
        correct = "Tap Correct" if context.by_touch else "Correct the power"
        yield Lesson(f"{correct}, then fire again", [controls.CORRECT])
    if _has_something_bigger(gunner) and not used & {controls.PREVIOUS, controls.NEXT}:
        yield Lesson("Load something bigger", [controls.PREVIOUS, controls.NEXT])
    if context.by_touch:
        yield Lesson("Tap the angle or the power to type it, or the weapon to see them all")
    if bound(context.settings, controls.HELP, context.layout):
        yield Lesson("Every key is listed here, and in the pause menu", [controls.HELP])
    yield Lesson("Every control is listed in the pause menu")
