"""On-screen sticks and buttons, which turn fingers into the signals that keys would give."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot

from smithereens.gfx.color import fade
from smithereens.ui.actions import Action, Stick
from smithereens.ui.context import Context
from smithereens.ui.inputs import TOUCH, Finger, Signal
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, NAVY, TEXT

_REACH = 58
_BUTTON_RADIUS = 44
_THUMB_ROLL = 30  # A thumb strays this far on a button without meaning to drag.


@dataclass
class _Touch:
    """A finger, from where it came down. A stick floats: that is its centre."""

    x: float
    y: float
    stick: Stick | None = None
    button: Action | None = None
    dx: float = 0.0
    dy: float = 0.0


class TouchPad:
    """A stick for each half of the screen, and buttons up its right edge.

    A drag from the button of `aimed` keeps it held and works the right stick, so one thumb does both.
    """

    def __init__(
        self,
        context: Context,
        sticks: tuple[Stick, Stick],
        buttons: Sequence[Action],
        aimed: Action | None = None,
    ) -> None:
        self._context = context
        self._sticks = sticks
        self._buttons = buttons
        self._aimed = aimed
        self._fingers: dict[int, _Touch] = {}

    @property
    def shown(self) -> bool:
        mode = self._context.settings.touch
        return mode == "on" or (mode == "auto" and self._context.by_touch)

    def _button_places(self) -> list[tuple[Action, float, float]]:
        area = self._context.area
        return [
            (action, area.right - 76, area.bottom - 130 - 104 * n) for n, action in enumerate(self._buttons)
        ]

    def signals(self, finger: Finger) -> list[Signal]:
        x, y = self._context.camera.to_world(finger.x, finger.y)
        if finger.phase == "down" and self.shown:
            self._fingers[finger.id] = self._touch_at(x, y)
        touch = self._fingers.get(finger.id)
        if touch is None:
            return []
        if finger.phase == "up":
            return _signals(self._fingers.pop(finger.id), 0.0)
        distance = hypot(x - touch.x, y - touch.y)
        if touch.button and touch.button is self._aimed and distance > _THUMB_ROLL:
            touch.stick = self._sticks[1]
        pull = max(_REACH, distance)
        touch.dx, touch.dy = (x - touch.x) / pull, (y - touch.y) / pull
        return _signals(touch, 1.0)

    def _touch_at(self, x: float, y: float) -> _Touch:
        for action, button_x, button_y in self._button_places():
            if hypot(x - button_x, y - button_y) < _BUTTON_RADIUS + 8:
                return _Touch(x, y, button=action)
        return _Touch(x, y, stick=self._sticks[x > self._context.area.cx])

    def let_go(self) -> list[Signal]:
        """Lifts every finger."""
        fingers = self._fingers
        self._fingers = {}
        return [signal for touch in fingers.values() for signal in _signals(touch, 0.0)]

    def draw(self, pen: Pen) -> None:
        area = self._context.area
        layer = pen.layer
        for stick, x in zip(self._sticks, (area.x + 140, area.right - 230), strict=True):
            held = (touch for touch in self._fingers.values() if touch.stick is stick)
            drag = next(held, _Touch(x, area.bottom - 150))
            layer.disc(drag.x, drag.y, _REACH, fade(NAVY, 0.22))
            layer.arc(drag.x, drag.y, _REACH, 2, fade(TEXT, 0.44))
            layer.disc(drag.x + drag.dx * _REACH, drag.y + drag.dy * _REACH, 24, fade(TEXT, 0.44))
        for action, x, y in self._button_places():
            pressed = any(touch.button is action for touch in self._fingers.values())
            layer.disc(x, y, _BUTTON_RADIUS, fade(NAVY, 0.69 if pressed else 0.44))
            layer.arc(x, y, _BUTTON_RADIUS, 3, ACCENT if pressed else fade(TEXT, 0.63))
            pen.text(action.label, x, y, 17, TEXT, align="centre", fit=2 * _BUTTON_RADIUS - 14)


def _signals(touch: _Touch, pressure: float) -> list[Signal]:
    signals = [Signal(TOUCH, touch.button.id, pressure)] if touch.button else []
    if touch.stick:
        tilts = (-touch.dy, -touch.dx, touch.dy, touch.dx)
        for action, tilt in zip(touch.stick, tilts, strict=True):
            signals.append(Signal(TOUCH, action.id, max(0.0, tilt) * pressure))
    return signals
