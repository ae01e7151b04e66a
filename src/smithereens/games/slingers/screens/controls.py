"""The game's actions, and the one place where they become intents and camera moves."""

from collections import deque
from dataclasses import dataclass
from math import atan2, degrees, dist, hypot

from smithereens.core.game import ticks
from smithereens.core.trig import HALF_TURN, QUARTER_TURN
from smithereens.games.slingers.rules.flight import FULL_PULL, LEAST_PULL, SLING_X, SLING_Y, Shot
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.view.scene import SiegeScene
from smithereens.gfx.ease import clamp
from smithereens.ui.actions import Action, Stick
from smithereens.ui.context import Context
from smithereens.ui.controls import ANY_DEVICE, Controls
from smithereens.ui.inputs import Finger, Input, Pointer, Press, Release

GRAB = Action("slingers.grab", "Grab the bird", ("mouse:left",))
LOOSE = Action("slingers.loose", "Launch, or play the trick", ("key:Space",), pad=("pad:a",))
RAISE = Action("slingers.raise", "Aim higher", ("key:Up",), pad=("pad:up", "pad:ls-up"))
LOWER = Action("slingers.lower", "Aim lower", ("key:Down",), pad=("pad:down", "pad:ls-down"))
HARDER = Action("slingers.harder", "Pull harder", ("key:Left",), pad=("pad:left", "pad:ls-left"))
SOFTER = Action("slingers.softer", "Pull less", ("key:Right",), pad=("pad:right", "pad:ls-right"))
SKIP = Action("slingers.skip", "Skip the wait", ("key:Return",), pad=("pad:x",))
RESTART = Action("slingers.restart", "Restart", ("key:R",), pad=("pad:y",))
PAN = Stick(
    Action("slingers.pan-up", "Look up", ("key:W",), pad=("pad:rs-up",)),
    Action("slingers.pan-left", "Look left", ("key:A",), pad=("pad:rs-left",)),
    Action("slingers.pan-down", "Look down", ("key:S",), pad=("pad:rs-down",)),
    Action("slingers.pan-right", "Look right", ("key:D",), pad=("pad:rs-right",)),
)
ZOOM_IN = Action("slingers.zoom-in", "Zoom in", ("key:E", "mouse:wheel-up"), pad=("pad:rt",))
ZOOM_OUT = Action("slingers.zoom-out", "Zoom out", ("key:Q", "mouse:wheel-down"), pad=("pad:lt",))
AIM_KEYS = (RAISE, LOWER, HARDER, SOFTER)
ACTIONS = (GRAB, LOOSE, *AIM_KEYS, SKIP, RESTART, *PAN, ZOOM_IN, ZOOM_OUT)

_MOUSE = -1  # Stands where a finger's id would.
_GRAB_REACH = 48  # In the screens' units, as is the next.
_TAP_SLOP = 10
_REPEAT_TICKS = ticks(0.2)
_RAMP_TICKS = ticks(0.6)
_SETTLE_TICKS = ticks(0.4)  # A press meant for the last bird must not launch the next.
_ARRIVAL_SECONDS = 0.4  # Nor may one meant for the menu that has just closed.
_SKIPPABLE_TICKS = ticks(1.2)  # Nor may one that came too late for the trick cut a shot short.
_PAN_SPEED = 900
_ZOOM_SPEED = 1.3
_ZOOM_NOTCH = 1.1
_DEAD_ZONE = 0.25


@dataclass
class _Touch:
    """A finger or the mouse, down on the field. Places are in the screens' units."""

    x: float
    y: float
    may_act: bool
    travelled: float = 0.0


@dataclass
class _Dial:
    """Two actions that turn a number. A press is one step, the finest there is, and a hold gathers speed."""

    up: Action
    down: Action
    most_a_tick: int
    _ticks_held: int = 0
    _owed: float = 0.0

    def turn(self, controls: Controls) -> int:
        tilt = controls.value(self.up) - controls.value(self.down)
        self._ticks_held = self._ticks_held + 1 if abs(tilt) > _DEAD_ZONE else 0
        ramp = clamp((self._ticks_held - _REPEAT_TICKS) / _RAMP_TICKS)
        self._owed += tilt * abs(tilt) * self.most_a_tick * ramp
        steps = int(self._owed)
        self._owed -= steps
        return steps + controls.presses(self.up) - controls.presses(self.down)


def offers_skip(state: Siege) -> bool:
    """Whether the one button now means "get on with it"."""
    if not state.can_skip or state.can_tap:
        return False
    volley = state.volley
    long_landed = volley.struck_at is not None and volley.age - volley.struck_at > _SKIPPABLE_TICKS
    return volley.flight is None or long_landed


class Slinger:
    """The person at the sling, with keys, a pad, the mouse or fingers."""

    def __init__(self, context: Context, scene: SiegeScene, state: Siege) -> None:
        self._context = context
        self._scene = scene
        self._state = state
        self._camera_controls = Controls(context, ANY_DEVICE)
        self._queued: deque[Intent] = deque()
        self._touches: dict[int, _Touch] = {}
        self._holder: int | None = None
        """The finger, or the mouse, that has the bird."""
        self._grabbed_at: tuple[float, float] | None = None
        """The pixel where the bird was grabbed, until it has been moved far enough to mean a pull."""
        self._aim_before = state.aim
        self._drawn = state.aim
        self._angle = _Dial(RAISE, LOWER, most_a_tick=6)
        self._pull = _Dial(HARDER, SOFTER, most_a_tick=12)
        self._ticks_loaded = _SETTLE_TICKS

    def handle(self, event: Input, playing: bool) -> None:
        """Takes in the mouse and fingers. Someone who is not `playing` can still move the camera."""
        context = self._context
        pointer = self._context.inputs.pointer
        match event:
            case Press(_, control) if pointer and context.means(control, GRAB):
                self._down(_MOUSE, *pointer, playing)
            case Release(_, control) if context.means(control, GRAB):
                self._up(_MOUSE)
            case Pointer(x, y):
                self._move(_MOUSE, x, y)
            case Finger(number, "down", x, y):
                self._down(number, x, y, playing)
            case Finger(number, phase, x, y):
                self._move(number, x, y)
                if phase == "up":
                    self._up(number)
            case Press(_, control) if pointer and control.startswith("mouse:") and self._holder is None:
                if notches := context.means(control, ZOOM_IN) - context.means(control, ZOOM_OUT):
                    self._scene.rig.magnify(_ZOOM_NOTCH**notches, context.camera.to_world(*pointer)[0])

    def _down(self, who: int, x: float, y: float, playing: bool) -> None:
        state = self._state
        pouch_x, pouch_y = self._scene.pouch(state)
        gap = dist((x, y), self._scene.camera.to_screen(pouch_x, -pouch_y))
        if self._holder is not None:
            return
        if playing and state.can_tap:
            self._queued.append(Intent("tap"))
        elif playing and state.loaded and gap < _GRAB_REACH * self._context.camera.zoom:
            self._hold(who)
            self._aim_before = state.aim
            self._drawn = state.aim if state.taut else Shot(0, 0)
            self._grabbed_at = (x, y)
        else:
            may_act = playing and not self._touches and self._one_button() is not None
            self._touches[who] = _Touch(*self._context.camera.to_world(x, y), may_act)
            for touch in self._touches.values():
                touch.may_act &= len(self._touches) == 1

    def _hold(self, who: int | None) -> None:
        self._holder = who
        self._scene.rig.frozen = who is not None

    def _move(self, who: int, x: float, y: float) -> None:
        if who == self._holder:
            if self._grabbed_at and dist(self._grabbed_at, (x, y)) <= _TAP_SLOP * self._context.camera.zoom:
                return
            self._grabbed_at = None
            world_x, down = self._scene.camera.to_world(x, y)
            dx, dy = SLING_X - world_x, SLING_Y + down
            pull = round(FULL_PULL * clamp(hypot(dx, dy) / self._scene.rig.pull_length))
            self._drawn = Shot(round(10 * degrees(atan2(dy, dx))), pull)
        elif touch := self._touches.get(who):
            self._drag(touch, *self._context.camera.to_world(x, y))

    def _drag(self, touch: _Touch, x: float, y: float) -> None:
        """One finger pans, and two pinch."""
        dx, dy = x - touch.x, y - touch.y
        touch.travelled += hypot(dx, dy)
        if other := next((each for each in self._touches.values() if each is not touch), None):
            was = hypot(touch.x - other.x, touch.y - other.y)
            now = hypot(x - other.x, y - other.y)
            self._scene.rig.magnify((now + _TAP_SLOP) / (was + _TAP_SLOP), other.x)
        elif touch.travelled > _TAP_SLOP:
            self._scene.rig.pan(-dx, -dy)
        touch.x, touch.y = x, y

    def _up(self, who: int) -> None:
        if who == self._holder and self._drawn.pull >= LEAST_PULL:
            self._hold(None)
            self._queued.append(Intent("loose", self._drawn.angle, self._drawn.pull))
        elif who == self._holder:
            self.let_go()
        elif (touch := self._touches.pop(who, None)) and touch.may_act and touch.travelled <= _TAP_SLOP:
            self._queued.extend(filter(None, [self._one_button()]))

    def let_go(self) -> None:
        """Ends every drag without a shot, and puts back the aim that there was."""
        self._touches.clear()
        self._queued.clear()
        if self._holder is not None:
            self._hold(None)
            self.set_aim(self._aim_before)

    def set_aim(self, aim: Shot) -> None:
        """Sets the aim, and leaves the sling slack."""
        self._queued.append(Intent("slacken", aim.angle, aim.pull))

    def _one_button(self) -> Intent | None:
        state = self._state
        if state.can_tap:
            return Intent("tap")
        arrived = self._context.time - self._context.changed_at >= _ARRIVAL_SECONDS
        if state.loaded and arrived and self._ticks_loaded >= _SETTLE_TICKS:
            return Intent("loose", state.aim.angle, max(LEAST_PULL, state.aim.pull))
        return Intent("skip") if offers_skip(state) else None

    def intent(self, controls: Controls) -> Intent | None:
        state = self._state
        self._ticks_loaded = self._ticks_loaded + 1 if state.loaded else 0
        turn = self._angle.turn(controls)
        pull = self._pull.turn(controls)
        if self._queued:
            return self._queued.popleft()
        if self._holder is not None:
            moved = not state.taut or self._drawn != state.aim
            return Intent("draw", self._drawn.angle, self._drawn.pull) if moved else None
        if controls.presses(LOOSE):
            return self._one_button()
        if controls.presses(SKIP) and state.shot_age is not None:
            return Intent("skip")
        if state.loaded and (turn or pull):
            angle = int(clamp(state.aim.angle + turn, -QUARTER_TURN, HALF_TURN))
            return Intent("draw", angle, int(clamp(state.aim.pull + pull, LEAST_PULL, FULL_PULL)))
        return None

    def look_about(self, seconds: float) -> None:
        """Pans and zooms by keys or pad, on the wall clock, whatever the game's speed."""
        controls = self._camera_controls
        if tilt := controls.stick(PAN):
            self._scene.rig.pan(tilt[0] * _PAN_SPEED * seconds, tilt[1] * _PAN_SPEED * seconds)
        if abs(zoom := controls.value(ZOOM_IN) - controls.value(ZOOM_OUT)) > _DEAD_ZONE:
            self._scene.rig.magnify(1 + zoom * _ZOOM_SPEED * seconds, self._context.area.cx)
