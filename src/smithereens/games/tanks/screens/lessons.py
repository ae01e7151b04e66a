"""The first mission's lessons."""

from collections.abc import Iterator

from smithereens.core.trig import DEGREE, swing
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.screens.controls import AIM, DRIVE, FIRE, MINE, TURN_LEFT, TURN_RIGHT
from smithereens.kit.lessons import Lesson
from smithereens.ui.context import Context
from smithereens.ui.controls import Controls

_DRIVING_TICKS = 40
_AIMING_ANGLE = 15 * DEGREE


class Practice:
    """How much of each thing the player has done, and so which lessons are still due."""

    def __init__(self, context: Context, controls: Controls) -> None:
        self._context = context
        self._controls = controls
        self._ticks_driven = 0
        self._angle_turned = 0
        self._shots_fired = 0
        self._has_fired_as_told = False
        self._mines_laid = 0

    @property
    def _has_aimed(self) -> bool:
        return self._angle_turned >= _AIMING_ANGLE or self._shots_fired > 0

    def note(self, intent: Intent, turret: int) -> None:
        self._ticks_driven += intent.drive is not None
        if intent.aim is not None and self._ticks_driven:
            self._angle_turned += abs(swing(turret, intent.aim))
        self._has_fired_as_told |= intent.fire and self._has_aimed
        self._shots_fired += intent.fire
        self._mines_laid += intent.mine

    def lessons_due(self) -> Iterator[Lesson]:
        by_touch = self._context.by_touch
        if self._ticks_driven < _DRIVING_TICKS:
            yield Lesson("Drag on the left to drive" if by_touch else "Drive", DRIVE)
        if not self._has_aimed:
            layout = self._controls.layout
            has_mouse = layout == "keys" and not by_touch
            actions = AIM if layout == "pad" else (TURN_LEFT, TURN_RIGHT)
            words = "Drag on the right to aim" if by_touch else "Aim the turret"
            yield Lesson(words, actions, controls=["mouse:"] if has_mouse else [])
        if not self._has_fired_as_told:
            yield Lesson("Fire. A shell bounces once, and can hit you too.", [FIRE])
        if not self._mines_laid:
            yield Lesson("Lay a mine by the cork, then back well away.", [MINE])
        yield Lesson("Destroy the brown tank.")
