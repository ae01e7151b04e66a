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


@dataclass
class _Drag:
    """A stick floats: it is centred wherever the finger came down."""

    stick: Stick
    x: float
    y: float
    dx: float = 0.0
    dy: float = 0.0


class TouchPad:
    """A stick for each half of the screen, and buttons up its right edge."""

    def __init__(self, context: Context, sticks: tuple[Stick, Stick], buttons: Sequence[Action]) -> None:
        self._context = context
        self._sticks = sticks
        self._buttons = buttons
        self._fingers: dict[int, _Drag | Action] = {}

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
            under = [
                action
                for action, bx, by in self._button_places()
                if hypot(x - bx, y - by) < _BUTTON_RADIUS + 8
            ]
            self._fingers[finger.id] = (
                under[0] if under else _Drag(self._sticks[x > self._context.area.cx], x, y)
            )
        if finger.phase == "up":
            return _signals(self._fingers.pop(finger.id), 0.0) if finger.id in self._fingers else []
        held = self._fingers.get(finger.id)
        if isinstance(held, _Drag):
            pull = max(_REACH, hypot(x - held.x, y - held.y))
            held.dx, held.dy = (x - held.x) / pull, (y - held.y) / pull
        return _signals(held, 1.0) if held else []

    def let_go(self) -> list[Signal]:
        """Lifts every finger."""
        fingers = self._fingers
        self._fingers = {}
        return [signal for held in fingers.values() for signal in _signals(held, 0.0)]

    def draw(self, pen: Pen) -> None:
        area = self._context.area
        layer = pen.layer
        for stick, x in zip(self._sticks, (area.x + 140, area.right - 230), strict=True):
            held = (d for d in self._fingers.values() if isinstance(d, _Drag) and d.stick is stick)
            drag = next(held, _Drag(stick, x, area.bottom - 150))
            layer.disc(drag.x, drag.y, _REACH, fade(NAVY, 0.22))
            layer.arc(drag.x, drag.y, _REACH, 2, fade(TEXT, 0.44))
            layer.disc(drag.x + drag.dx * _REACH, drag.y + drag.dy * _REACH, 24, fade(TEXT, 0.44))
        for action, x, y in self._button_places():
            pressed = action in self._fingers.values()
            layer.disc(x, y, _BUTTON_RADIUS, fade(NAVY, 0.69 if pressed else 0.44))
            layer.arc(x, y, _BUTTON_RADIUS, 3, ACCENT if pressed else fade(TEXT, 0.63))
            pen.text(action.label, x, y, 17, TEXT, align="centre", fit=2 * _BUTTON_RADIUS - 14)


def _signals(held: _Drag | Action, pressure: float) -> list[Signal]:
    if isinstance(held, Action):
        return [Signal(TOUCH, held.id, pressure)]
    tilts = (-held.dy, -held.dx, held.dy, held.dx)
    return [Signal(TOUCH, a.id, max(0.0, tilt) * pressure) for a, tilt in zip(held.stick, tilts, strict=True)]
