"""What devices report, and what is held down as a result.

A control is named `key:W` (by position), `mouse:left` or `pad:a`. The mouse counts as part of the keyboard.
"""

from dataclasses import dataclass

KEYBOARD = "keyboard"
TOUCH = "touch"
# A stick or trigger must come well back before it can press again, so that a tremor does not repeat.
_PRESSED_AT = 0.6
_RELEASED_AT = 0.35


@dataclass(frozen=True)
class Signal:
    """A control moved to `value`, from 0 to 1."""

    device: str
    control: str
    value: float


@dataclass(frozen=True)
class Press:
    device: str
    control: str


@dataclass(frozen=True)
class Release:
    device: str
    control: str


@dataclass(frozen=True)
class Pointer:
    """The mouse is here, in pixels."""

    x: float
    y: float


@dataclass(frozen=True)
class Finger:
    id: int
    phase: str
    """What the finger did: `down`, `move` or `up`."""
    x: float
    y: float


@dataclass(frozen=True)
class Typed:
    """Text was typed or pasted. It is reported only to a screen that takes text."""

    text: str


@dataclass(frozen=True)
class Pasted:
    """Text was pasted outside a text field, or came after the `#` of a link to the page."""

    text: str


@dataclass(frozen=True)
class Unplugged:
    device: str


@dataclass(frozen=True)
class FileGiven:
    """A file has been dropped on the window, or chosen."""

    name: str
    content: bytes


@dataclass(frozen=True)
class DeviceFault:
    """A device has failed at something that the player asked of it."""

    words: str


@dataclass(frozen=True)
class FocusLost:
    pass


@dataclass(frozen=True)
class Quit:
    pass


Input = (
    Signal
    | Press
    | Release
    | Pointer
    | Finger
    | Typed
    | Pasted
    | FileGiven
    | Unplugged
    | DeviceFault
    | FocusLost
    | Quit
)


def is_pad(device: str) -> bool:
    return device.startswith("pad")


class Inputs:
    def __init__(self) -> None:
        self.values: dict[tuple[str, str], float] = {}
        """The value of every control that is not at rest, by device and control."""
        self.down: set[tuple[str, str]] = set()
        self.pointer: tuple[float, float] | None = None
        self.last_device = KEYBOARD
        self.pads: list[str] = []
        """The pads that have joined, by pressing something, and are still plugged in."""

    def feed(self, event: Input) -> Input | None:
        """Takes note of `event`, and returns what a screen should hear of it."""
        match event:
            case Signal():
                return self._edge(event)
            case Pointer(x, y):
                if self.pointer == (x, y):
                    return None
                self.pointer = (x, y)
                self.last_device = KEYBOARD
            case Finger():
                self.last_device = TOUCH
            case Unplugged(device):
                self.pads = [pad for pad in self.pads if pad != device]
                self.values = {key: value for key, value in self.values.items() if key[0] != device}
                self.down &= self.values.keys()
            case FocusLost():
                self.values = {}
                self.down = set()
        return event

    def _edge(self, signal: Signal) -> Press | Release | None:
        key = signal.device, signal.control
        if signal.value:
            self.values[key] = signal.value
        else:
            self.values.pop(key, None)
        if key in self.down and signal.value <= _RELEASED_AT:
            self.down.remove(key)
            return Release(*key)
        if key not in self.down and signal.value >= _PRESSED_AT:
            self.down.add(key)
            self.last_device = signal.device
            if is_pad(signal.device) and signal.device not in self.pads:
                self.pads.append(signal.device)
            return Press(*key)
        return None
