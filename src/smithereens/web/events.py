"""The page's events as the engine's: keys by position, pads by a lasting name, places in pixels."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, json

from smithereens.ui import inputs
from smithereens.ui.inputs import KEYBOARD, Input, Signal

_MOUSE_BUTTONS = ("left", "middle", "right", "4", "5")
# The standard gamepad's order.
_PAD_BUTTONS = (
    "a",
    "b",
    "x",
    "y",
    "lb",
    "rb",
    "lt",
    "rt",
    "back",
    "start",
    "ls",
    "rs",
    "up",
    "down",
    "left",
    "right",
    "guide",
)
_PAD_AXES = (("ls-left", "ls-right"), ("ls-up", "ls-down"), ("rs-left", "rs-right"), ("rs-up", "rs-down"))
# Bindings name a key as SDL does. For these keys, `code` is neither that name nor that with a prefix.
_KEY_NAMES = {
    "Enter": "Return",
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Backquote": "`",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
    "ShiftLeft": "Left Shift",
    "ShiftRight": "Right Shift",
    "ControlLeft": "Left Ctrl",
    "ControlRight": "Right Ctrl",
    "AltLeft": "Left Alt",
    "AltRight": "Right Alt",
    "NumpadAdd": "Keypad +",
    "NumpadSubtract": "Keypad -",
    "NumpadMultiply": "Keypad *",
    "NumpadDivide": "Keypad /",
    "NumpadDecimal": "Keypad .",
}


class _Event(Struct, array_like=True, tag=str.lower):
    """scripts/input.js sends each as a list, with its class's name first."""


class Key(_Event):
    code: str
    is_down: bool


class Cap(_Event):
    """What is printed on the key at a position."""

    code: str
    cap: str


class Pointer(_Event):
    x: float
    y: float


class Button(_Event):
    number: int
    is_down: bool


class Wheel(_Event):
    is_up: bool


class Finger(_Event):
    id: int
    phase: Literal["down", "move", "up"]
    x: float
    y: float


class PadButton(_Event):
    pad: int
    number: int
    value: float


class PadAxis(_Event):
    pad: int
    number: int
    tilt: float


class Unplugged(_Event):
    pad: int


class Typed(_Event):
    text: str


class Pasted(_Event):
    text: str


class Fault(_Event):
    words: str


class Blur(_Event):
    pass


PageEvent = (
    Key
    | Cap
    | Pointer
    | Button
    | Wheel
    | Finger
    | PadButton
    | PadAxis
    | Unplugged
    | Typed
    | Pasted
    | Fault
    | Blur
)
read_events = json.Decoder(list[PageEvent]).decode


def position_name(code: str) -> str:
    """A key's position, named by what a US keyboard has there."""
    name = code.removeprefix("Key").removeprefix("Digit").removeprefix("Arrow").replace("Numpad", "Keypad ")
    return _KEY_NAMES.get(code, name)


def pad_name(index: int) -> str:
    """A browser gives a pad that comes back the lowest free index, which is the one that it had."""
    return f"pad{index + 1}"


def translate(event: PageEvent) -> Iterator[Input]:
    match event:
        case Key(code, is_down):
            yield Signal(KEYBOARD, f"key:{position_name(code)}", is_down)
        case Pointer(x, y):
            yield inputs.Pointer(x, y)
        case Button(number, is_down) if number < len(_MOUSE_BUTTONS):
            yield Signal(KEYBOARD, f"mouse:{_MOUSE_BUTTONS[number]}", is_down)
        case Wheel(is_up):
            notch = "mouse:wheel-up" if is_up else "mouse:wheel-down"
            yield from (Signal(KEYBOARD, notch, 1.0), Signal(KEYBOARD, notch, 0.0))
        case Finger(number, phase, x, y):
            yield inputs.Finger(number, phase, x, y)
        case Typed(text):
            yield inputs.Typed(text)
        case Pasted(text):
            yield inputs.Pasted(text)
        case Fault(words):
            yield inputs.DeviceFault(words)
        case Blur():
            yield inputs.FocusLost()
        case _:
            yield from _translate_pad(event)


def _translate_pad(event: PageEvent) -> Iterator[Input]:
    match event:
        case PadButton(pad, number, value) if number < len(_PAD_BUTTONS):
            yield Signal(pad_name(pad), f"pad:{_PAD_BUTTONS[number]}", value)
        case PadAxis(pad, number, tilt) if number < len(_PAD_AXES):
            for control, value in zip(_PAD_AXES[number], (-tilt, tilt), strict=True):
                yield Signal(pad_name(pad), f"pad:{control}", max(0.0, value))
        case Unplugged(pad):
            yield inputs.Unplugged(pad_name(pad))
