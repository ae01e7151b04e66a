"""The one place where keys, a pad, the mouse and fingers become intents and camera moves."""

from collections import deque
from dataclasses import dataclass
from math import atan2, degrees, dist, hypot

from smithereens.core.game import ticks
from smithereens.core.trig import QUARTER_TURN
from smithereens.games.slingers.rules.flight import FULL_PULL, LEAST_PULL, SLING_X, SLING_Y, Shot
from smithereens.games.slingers.rules.state import Intent, Siege
from smithereens.games.slingers.view.cast import DRAW_LENGTH
from smithereens.games.slingers.view.scene import SiegeScene
from smithereens.gfx.ease import clamp
from smithereens.ui.actions import Action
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
PAN = (
    Action("slingers.pan-left", "Look left", ("key:A",), pad=("pad:rs-left",)),
    Action("slingers.pan-right", "Look right", ("key:D",), pad=("pad:rs-right",)),
    Action("slingers.pan-up", "Look up", ("key:W",), pad=("pad:rs-up",)),
    Action("slingers.pan-down", "Look down", ("key:S",), pad=("pad:rs-down",)),
)
ZOOM_IN = Action("slingers.zoom-in", "Zoom in", ("key:E", "mouse:wheel-up"), pad=("pad:rt",))
ZOOM_OUT = Action("slingers.zoom-out", "Zoom out", ("key:Q", "mouse:wheel-down"), pad=("pad:lt",))
ACTIONS = (GRAB, LOOSE, RAISE, LOWER, HARDER, SOFTER, SKIP, RESTART, *PAN, ZOOM_IN, ZOOM_OUT)

_MOUSE = -1  # Stands where a finger's id would.
_GRAB_REACH = 48  # In the screens' units, as is the next.
_TAP_SLOP = 10
_REPEAT_TICKS, _RAMP_TICKS = ticks(0.2), ticks(0.6)
_FASTEST_TURN, _FASTEST_PULL = 6, 12  # A tick.
_SETTLE_TICKS = ticks(0.4)  # A press meant for the last bird must not launch the next.
_ARRIVAL_SECONDS = 0.4  # Nor may one meant for the menu that has just closed.
_SKIPPABLE_TICKS = ticks(1.2)  # Nor may one that came too late for the trick cut a shot short.
_PAN_SPEED, _ZOOM_SPEED, _ZOOM_NOTCH = 900, 1.3, 1.1
_DEAD_ZONE = 0.25


@dataclass
class _Touch:
    """A finger or the mouse, down on the field. Places are in the screens' units."""

    x: float
    y: float
    may_act: bool
    travelled: float = 0.0


class _Dial:
    """A press is one step, the finest there is. Held, it gathers speed."""

    def __init__(self, up: Action, down: Action, fastest: int) -> None:
        self._up, self._down, self._fastest = up, down, fastest
        self._held = 0
        self._owed = 0.0

    def turn(self, controls: Controls) -> int:
        tilt = controls.value(self._up) - controls.value(self._down)
        self._held = self._held + 1 if abs(tilt) > _DEAD_ZONE else 0
        self._owed += tilt * abs(tilt) * self._fastest * clamp((self._held - _REPEAT_TICKS) / _RAMP_TICKS)
        steps = int(self._owed)
        self._owed -= steps
        return steps + controls.presses(self._up) - controls.presses(self._down)


def can_skip(state: Siege) -> bool:
    """Whether the one button now means "get on with it"."""
    if state.age is None or state.skipped_at is not None or state.can_tap:
        return False
    volley = state.volley
    return volley.flight is None or (
        volley.struck_at is not None and state.age - volley.struck_at > _SKIPPABLE_TICKS
    )


class Hand:
    def __init__(self, context: Context, scene: SiegeScene, state: Siege) -> None:
        self._context, self._scene, self._state = context, scene, state
        self._watching = Controls(context, ANY_DEVICE)
        self._queued: deque[Intent] = deque()
        self._touches: dict[int, _Touch] = {}
        self._holder: int | None = None
        """The finger, or the mouse, that has the bird."""
        self._grabbed_at: tuple[float, float] | None = None
        """In pixels, until the hand has moved far enough to mean a pull."""
        self._before = self._drawn = state.aim
        self._angle, self._pull = _Dial(RAISE, LOWER, _FASTEST_TURN), _Dial(HARDER, SOFTER, _FASTEST_PULL)
        self._loaded_for = _SETTLE_TICKS

    def handle(self, event: Input, playing: bool) -> None:
        """Someone who is not `playing` can still move the camera."""
        context, pointer = self._context, self._context.inputs.pointer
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
                    self._scene.lens.magnify(_ZOOM_NOTCH**notches, context.camera.to_world(*pointer)[0])

    def _down(self, who: int, x: float, y: float, playing: bool) -> None:
        state, unit = self._state, self._context.camera
        pouch_x, pouch_y = self._scene.pouch(state)
        bird_x, bird_y = self._scene.camera.to_screen(pouch_x, -pouch_y)
        if self._holder is not None:
            return
        if playing and state.can_tap:
            self._queued.append(Intent("tap"))
        elif playing and state.loaded and hypot(x - bird_x, y - bird_y) < _GRAB_REACH * unit.zoom:
            self._holder, self._before, self._scene.lens.held = who, state.aim, True
            self._drawn, self._grabbed_at = state.aim if state.taut else Shot(0, 0), (x, y)
        else:
            may_act = playing and not self._touches and self._one_button() is not None
            self._touches[who] = _Touch(*unit.to_world(x, y), may_act)
            for touch in self._touches.values():
                touch.may_act &= len(self._touches) == 1

    def _move(self, who: int, x: float, y: float) -> None:
        if who == self._holder:
            if self._grabbed_at and dist(self._grabbed_at, (x, y)) <= _TAP_SLOP * self._context.camera.zoom:
                return
            self._grabbed_at = None
            world_x, down = self._scene.camera.to_world(x, y)
            dx, dy = SLING_X - world_x, SLING_Y + down
            pull = round(FULL_PULL * clamp(hypot(dx, dy) / DRAW_LENGTH))
            self._drawn = Shot(round(10 * degrees(atan2(dy, dx))), pull)
        elif touch := self._touches.get(who):
            self._drag(touch, *self._context.camera.to_world(x, y))

    def _drag(self, touch: _Touch, x: float, y: float) -> None:
        """One finger pans, and two pinch."""
        lens, dx, dy = self._scene.lens, x - touch.x, y - touch.y
        touch.travelled += hypot(dx, dy)
        if other := next((each for each in self._touches.values() if each is not touch), None):
            was, now = hypot(touch.x - other.x, touch.y - other.y), hypot(x - other.x, y - other.y)
            lens.magnify((now + _TAP_SLOP) / (was + _TAP_SLOP), other.x)
        elif touch.travelled > _TAP_SLOP:
            lens.pan(-dx, dy)
        touch.x, touch.y = x, y

    def _up(self, who: int) -> None:
        if who == self._holder and self._drawn.pull >= LEAST_PULL:
            self._holder, self._scene.lens.held = None, False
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
            self._holder, self._scene.lens.held = None, False
            self.set_aim(self._before)

    def set_aim(self, aim: Shot) -> None:
        """With the sling left slack."""
        self._queued.append(Intent("slacken", aim.angle, aim.pull))

    def _one_button(self) -> Intent | None:
        state = self._state
        if state.can_tap:
            return Intent("tap")
        arrived = self._context.time - self._context.changed_at >= _ARRIVAL_SECONDS
        if state.loaded and arrived and self._loaded_for >= _SETTLE_TICKS:
            return Intent("loose", state.aim.angle, max(LEAST_PULL, state.aim.pull))
        return Intent("skip") if can_skip(state) else None

    def intent(self, controls: Controls) -> Intent | None:
        state = self._state
        self._loaded_for = self._loaded_for + 1 if state.loaded else 0
        turn, pull = self._angle.turn(controls), self._pull.turn(controls)
        if self._queued:
            return self._queued.popleft()
        if self._holder is not None:
            moved = not state.taut or self._drawn != state.aim
            return Intent("draw", self._drawn.angle, self._drawn.pull) if moved else None
        if controls.presses(LOOSE):
            return self._one_button()
        if controls.presses(SKIP) and state.age is not None:
            return Intent("skip")
        if state.loaded and (turn or pull):
            angle = int(clamp(state.aim.angle + turn, -QUARTER_TURN, QUARTER_TURN))
            return Intent("draw", angle, int(clamp(state.aim.pull + pull, LEAST_PULL, FULL_PULL)))
        return None

    def look_about(self, seconds: float) -> None:
        """The camera runs on the wall clock, whatever the game's speed."""
        lens, controls = self._scene.lens, self._watching
        if tilt := controls.stick(PAN):
            lens.pan(tilt[0] * _PAN_SPEED * seconds, -tilt[1] * _PAN_SPEED * seconds)
        if abs(zoom := controls.value(ZOOM_IN) - controls.value(ZOOM_OUT)) > _DEAD_ZONE:
            lens.magnify(1 + zoom * _ZOOM_SPEED * seconds, self._context.area.cx)
