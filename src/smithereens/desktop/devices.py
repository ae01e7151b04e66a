"""SDL's events as the engine's: keys by position, pads by a lasting name, places in pixels."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from smithereens.desktop import sdl
from smithereens.desktop.files import read_dropped
from smithereens.ui.inputs import KEYBOARD, Finger, FocusLost, Input, Pasted, Pointer, Quit, Signal, Unplugged

_MOUSE_BUTTONS = {1: "left", 2: "middle", 3: "right", 6: "4", 7: "5"}
# In SDL's order.
_PAD_BUTTONS = "a b x y back guide start ls rs lb rb up down left right".split()  # noqa: SIM905
_PAD_AXES = (("ls-left", "ls-right"), ("ls-up", "ls-down"), ("rs-left", "rs-right"), ("rs-up", "rs-down"))
_PAD_TRIGGERS = ("lt", "rt")
_FULL_TILT = 32767
_PHASES = {pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up"}


class Pads:
    """Names pads `pad1` upward. One that is plugged in again gets the name it had, and so its seat."""

    def __init__(self) -> None:
        with suppress(pygame.error):  # Without the pads' driver, there are no pads.
            controller.init()
        self._open: dict[str, controller.Controller] = {}
        self._names: dict[int, str] = {}
        self._models: dict[str, str] = {}

    def open_new(self) -> None:
        """Opens every pad that is not open yet, and skips any that has gone again or will not open.

        An event's own index cannot be trusted, since other pads may have come and gone since it was sent.
        """
        for index in range(controller.get_count()):
            with suppress(pygame.error):
                if controller.is_controller(index):
                    self._plug(index)

    def _plug(self, index: int) -> None:
        joystick = pygame.joystick.Joystick(index)
        if joystick.get_instance_id() in self._names:
            return
        vacant = [name for name in self._models if name not in self._open]
        same_model = [name for name in vacant if self._models[name] == joystick.get_guid()]
        name = [*same_model, *vacant, f"pad{len(self._models) + 1}"][0]
        self._open[name] = controller.Controller(index)
        self._names[joystick.get_instance_id()] = name
        self._models[name] = joystick.get_guid()

    def unplug(self, instance: int) -> str | None:
        if name := self._names.pop(instance, None):
            with suppress(pygame.error):
                self._open.pop(name).quit()
        return name

    def name(self, instance: int) -> str | None:
        return self._names.get(instance)

    def rumble(self, name: str, strength: float, seconds: float) -> None:
        if name in self._open:
            with suppress(pygame.error):
                self._open[name].rumble(strength, strength / 2, round(seconds * 1000))


def _with_ctrl(control: str) -> Iterator[Input]:
    """A key pressed and let go with Ctrl, which is what the screens take a Mac's Cmd+Z for."""
    yield Signal(KEYBOARD, "key:Left Ctrl", 1.0)
    yield Signal(KEYBOARD, control, 1.0)
    yield Signal(KEYBOARD, control, 0.0)
    yield Signal(KEYBOARD, "key:Left Ctrl", 0.0)


def translate(event: pygame.Event, pads: Pads, size: tuple[int, int], scale: float) -> Iterator[Input]:
    """`size` is the window's in pixels, and `scale` its pixels to a point."""
    match event.type:
        case pygame.QUIT | pygame.WINDOWCLOSE:
            yield Quit()
        case pygame.DROPFILE:
            yield read_dropped(Path(event.file))
        case pygame.DROPTEXT:
            yield Pasted(event.text)
        case pygame.WINDOWFOCUSLOST:
            yield FocusLost()
        case pygame.KEYDOWN if event.mod & pygame.KMOD_GUI and event.key == pygame.K_z:
            yield from _with_ctrl(f"key:{sdl.position_name(event.scancode)}")
        # With Cmd or the Windows key held, any other key is the system's, as Cmd+M is.
        case pygame.KEYDOWN | pygame.KEYUP if event.type == pygame.KEYUP or not event.mod & pygame.KMOD_GUI:
            yield Signal(KEYBOARD, f"key:{sdl.position_name(event.scancode)}", event.type == pygame.KEYDOWN)
        case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if not event.touch:
            yield Pointer(event.pos[0] * scale, event.pos[1] * scale)
            if button := _MOUSE_BUTTONS.get(getattr(event, "button", 0)):
                yield Signal(KEYBOARD, f"mouse:{button}", event.type == pygame.MOUSEBUTTONDOWN)
        case pygame.MOUSEWHEEL if notches := _wheel_notches(event):
            notch = "mouse:wheel-up" if notches > 0 else "mouse:wheel-down"
            yield from (Signal(KEYBOARD, notch, 1.0), Signal(KEYBOARD, notch, 0.0))
        case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
            yield Finger(event.finger_id, _PHASES[event.type], event.x * size[0], event.y * size[1])
        case _:
            yield from _translate_pad(event, pads)


def _translate_pad(event: pygame.Event, pads: Pads) -> Iterator[Input]:
    match event.type:
        case pygame.CONTROLLERDEVICEADDED:
            pads.open_new()
        case pygame.CONTROLLERDEVICEREMOVED if name := pads.unplug(event.instance_id):
            yield Unplugged(name)
        case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP | pygame.CONTROLLERAXISMOTION:
            if name := pads.name(event.instance_id):
                yield from (Signal(name, f"pad:{control}", value) for control, value in _pad_controls(event))


def _wheel_notches(event: pygame.Event) -> int:
    """How far up the wheel has turned. While Shift is held, macOS reports that as sideways."""
    return int(event.y or (-event.x if pygame.key.get_mods() & pygame.KMOD_SHIFT else 0))


def _pad_controls(event: pygame.Event) -> list[tuple[str, float]]:
    """An axis is two controls, one for each way, so that either can be bound like a button."""
    if event.type != pygame.CONTROLLERAXISMOTION:
        name = _PAD_BUTTONS[event.button] if event.button < len(_PAD_BUTTONS) else str(event.button)
        return [(name, event.type == pygame.CONTROLLERBUTTONDOWN)]
    tilt = max(-1.0, event.value / _FULL_TILT)
    if event.axis >= len(_PAD_AXES):
        return [(_PAD_TRIGGERS[event.axis - len(_PAD_AXES)], tilt)]
    return list(zip(_PAD_AXES[event.axis], (max(0.0, -tilt), max(0.0, tilt)), strict=True))
