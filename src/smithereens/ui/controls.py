"""One seat's view of the devices."""

from math import hypot

from smithereens.ui.actions import LAYOUTS, Action, Layout, bound
from smithereens.ui.inputs import KEYBOARD, TOUCH, Input, Pointer, Press, is_pad
from smithereens.ui.stage import Stage

ANY_HANDS = "any"
"""Hands are what a person plays with: `keys`, `keys2`, a pad's name, or this when playing alone."""
_DEAD_ZONE = 0.25

Stick = tuple[Action, Action, Action, Action]
"""Left, right, up and down."""


def hands_label(hands: str) -> str:
    names: dict[str, str] = {ANY_HANDS: "Any controls", **{str(k): v for k, v in LAYOUTS.items()}}
    return names.get(hands) or f"Gamepad {hands.removeprefix('pad')}"


class Controls:
    """A press is kept until `end_tick`, so one shorter than a tick still counts, and counts once."""

    def __init__(self, stage: Stage, hands: str) -> None:
        self._stage = stage
        self.hands = hands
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
        return self.hands in (ANY_HANDS, "keys")

    @property
    def layout(self) -> Layout:
        """The one to show in this seat's prompts."""
        if self.hands == ANY_HANDS:
            return self._stage.layout
        return "pad" if is_pad(self.hands) else "keys2" if self.hands == "keys2" else "keys"

    def owns(self, device: str) -> bool:
        if self.hands == ANY_HANDS:
            return True
        return device == self.hands or (device == KEYBOARD and not is_pad(self.hands))

    def means(self, device: str, control: str, action: Action) -> bool:
        if device == TOUCH:
            return self.has_pointer and control == action.id
        if self.hands == ANY_HANDS:
            return self._stage.means(control, action)
        return self.owns(device) and control in bound(self._stage.settings, action, self.layout)

    def presses(self, action: Action) -> int:
        return sum(self.means(press.device, press.control, action) for press in self._presses)

    def value(self, action: Action) -> float:
        held = [value for key, value in self._stage.inputs.values.items() if self.means(*key, action)]
        return max(held) if held else float(self.presses(action) > 0)

    def stick(self, stick: Stick) -> tuple[float, float] | None:
        """Its tilt, or None at rest."""
        left, right, up, down = map(self.value, stick)
        x, y = right - left, down - up
        return (x, y) if hypot(x, y) > _DEAD_ZONE else None

    def rumble(self, strength: float, seconds: float) -> None:
        stage = self._stage
        device = stage.inputs.last_device if self.hands == ANY_HANDS else self.hands
        if stage.settings.rumble and is_pad(device):
            stage.host.rumble(device, strength, seconds)
