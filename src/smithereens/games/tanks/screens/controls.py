"""The game's actions, and the one place where they become intents."""

from dataclasses import dataclass

from smithereens.core.trig import DEGREE, TURN, bearing
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.state import Battlefield, Tank
from smithereens.games.tanks.view.camera import pick
from smithereens.gfx.camera import Camera
from smithereens.ui.actions import Action, left_stick, right_stick
from smithereens.ui.controls import Controls

DRIVE = left_stick("tanks", "Drive")
AIM = right_stick("tanks")
FOLLOW = Action("tanks.follow", "Drive to the pointer", ("mouse:middle",))
FIRE = Action("tanks.fire", "Fire", ("mouse:left", "key:F"), ("key:Return",), ("pad:rt", "pad:rb", "pad:a"))
MINE = Action(
    "tanks.mine", "Mine", ("key:Space", "mouse:right"), ("key:Right Shift",), ("pad:lt", "pad:lb", "pad:x")
)
TURN_LEFT = Action("tanks.turn-left", "Turn the turret left", ("key:Q",), ("key:,",))
TURN_RIGHT = Action("tanks.turn-right", "Turn the turret right", ("key:E",), ("key:.",))
HINT = Action("tanks.hint", "Show the advisor's hint", ("key:H",), ("key:/",), ("pad:y",))
ACTIONS = (*DRIVE, FOLLOW, FIRE, MINE, TURN_LEFT, TURN_RIGHT, *AIM, HINT)

# A tap on a turret key is a fine correction, and holding it winds up to a sweep. Degrees a tick.
_TURN_FIRST = 0.5
_TURN_GAIN = 0.2
_TURN_FASTEST = 4.5
_MOST_QUEUED = 2
_ARRIVED = 0.3


@dataclass
class Driver:
    """One person at the controls. The turret follows whichever of mouse, stick or keys was used last."""

    by_pointer: bool
    shots_queued: int = 0
    """How many presses came while the gun was reloading."""
    turning_ticks: int = 0

    def intent(
        self,
        controls: Controls,
        pointer: tuple[float, float] | None,
        camera: Camera,
        state: Battlefield,
        tank: Tank,
    ) -> Intent | None:
        if not tank.alive:
            return None
        target = pick(camera, *pointer) if pointer and controls.has_pointer else None
        aim = self._aim(controls, target, tank)
        if state.fight_ticks < 0:
            return Intent(aim=aim)
        self.shots_queued = min(_MOST_QUEUED, self.shots_queued + controls.presses(FIRE))
        fire = self.shots_queued > 0 and tank.reload <= 1
        self.shots_queued -= fire
        tilt = controls.stick(DRIVE)
        if target and controls.value(FOLLOW) and abs(target[0] - tank.x) + abs(target[1] - tank.y) > _ARRIVED:
            tilt = target[0] - tank.x, target[1] - tank.y
        return Intent(bearing(*tilt) if tilt else None, aim, fire, controls.presses(MINE) > 0)

    def _aim(self, controls: Controls, target: tuple[float, float] | None, tank: Tank) -> int | None:
        turn = controls.value(TURN_RIGHT) - controls.value(TURN_LEFT)
        tilt = controls.stick(AIM)
        self.turning_ticks = self.turning_ticks + 1 if turn else 0
        self.by_pointer = (self.by_pointer or controls.pointer_moved) and not (turn or tilt)
        if tilt:
            return bearing(*tilt)
        if turn:
            rate = min(_TURN_FASTEST, _TURN_FIRST + _TURN_GAIN * (self.turning_ticks - 1))
            return (tank.turret + round(turn * rate * DEGREE)) % TURN
        return bearing(target[0] - tank.x, target[1] - tank.y) if self.by_pointer and target else None
