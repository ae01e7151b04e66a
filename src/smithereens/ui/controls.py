"""One seat's view of the devices."""

from math import hypot

from smithereens.ui.actions import LAYOUTS, Action, Layout, Stick, bound
from smithereens.ui.context import Context
from smithereens.ui.inputs import KEYBOARD, TOUCH, Input, Pointer, Press, is_pad

ANY_DEVICE = "any"
"""The device of a person who plays alone. Otherwise it is `keys`, `keys2` or a pad's name."""
DEAD_ZONE = 0.25


def device_label(seat_device: str) -> str:
    names: dict[str, str] = {ANY_DEVICE: "Any controls", **{str(k): v for k, v in LAYOUTS.items()}}
    return names.get(seat_device) or f"Gamepad {seat_device.removeprefix('pad')}"


class Controls:
    """A press is kept until `end_tick`, so one shorter than a tick still counts, and counts once."""

    def __init__(self, context: Context, seat_device: str) -> None:
        self._context = context
        self.seat_device = seat_device
        self._presses: list[Press] = []
        self.pointer_moved = False

    def note(self, event: Input) -> None:
        if isinstance(event, Press):
            self._presses.append(event)
        elif isinstance(event, Pointer) and self.has_pointer:
            self.pointer_moved = True

    def end_tick(self) -> None:
        self._presses.clear()
        self.pointer_moved = False

    @property
    def has_pointer(self) -> bool:
        return self.seat_device in (ANY_DEVICE, "keys")

    @property
    def layout(self) -> Layout:
        """The layout to show in this seat's prompts."""
        if self.seat_device == ANY_DEVICE:
            return self._context.layout
        return "pad" if is_pad(self.seat_device) else "keys2" if self.seat_device == "keys2" else "keys"

    def owns(self, device: str) -> bool:
        if self.seat_device == ANY_DEVICE:
            return True
        return device == self.seat_device or (device == KEYBOARD and not is_pad(self.seat_device))

    def means(self, device: str, control: str, action: Action) -> bool:
        if device == TOUCH:
            return self.has_pointer and control == action.id
        if self.seat_device == ANY_DEVICE:
            return self._context.means(control, action)
        return self.owns(device) and control in bound(self._context.settings, action, self.layout)

    def presses(self, action: Action) -> int:
        return sum(self.means(press.device, press.control, action) for press in self._presses)

    def value(self, action: Action) -> float:
        held = [value for key, value in self._context.inputs.values.items() if self.means(*key, action)]
        return max(held) if held else float(self.presses(action) > 0)

    def stick(self, stick: Stick) -> tuple[float, float] | None:
        """A stick's tilt, or None at rest."""
        up, left, down, right = map(self.value, stick)
        x, y = right - left, down - up
        return (x, y) if hypot(x, y) > DEAD_ZONE else None

    def rumble(self, strength: float, seconds: float) -> None:
        context = self._context
        device = context.inputs.last_device if self.seat_device == ANY_DEVICE else self.seat_device
        if context.settings.rumble and is_pad(device):
            context.platform.rumble(device, strength, seconds)
