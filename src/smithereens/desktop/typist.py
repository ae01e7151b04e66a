"""SDL's events as typed and pasted text."""

import pygame

from smithereens.ui.inputs import DeviceFault, Input, Pasted, Typed

_LAST_ASCII = 127


class Typist:
    def __init__(self) -> None:
        self._in_shortcut = False
        """Whether the last key went down with Ctrl or Cmd. Some layouts still send its letter as text."""

    def text_of(self, event: pygame.Event) -> list[Input]:
        if event.type == pygame.KEYUP:
            self._in_shortcut = False
        elif event.type == pygame.KEYDOWN:
            self._in_shortcut = _is_shortcut(event)
            return [paste(Typed)] if is_paste(event) else []
        return [Typed(event.text)] if event.type == pygame.TEXTINPUT and not self._in_shortcut else []


def _is_shortcut(event: pygame.Event) -> bool:
    """Windows reports AltGr, which types, as Ctrl and Alt."""
    has_command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return bool(has_command and not event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE))


def _is_v(event: pygame.Event) -> bool:
    """A layout with no Latin letters has its shortcuts where a US keyboard has them."""
    return bool(event.key == pygame.K_v or (event.key > _LAST_ASCII and event.scancode == pygame.KSCAN_V))


def is_paste(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and _is_shortcut(event) and _is_v(event)


def paste(kind: type[Typed | Pasted]) -> Input:
    """The clipboard's text as an event of one kind or the other."""
    try:
        return kind(pygame.scrap.get_text())
    except pygame.error:
        return DeviceFault("The clipboard is busy. Try again in a moment.")
    except UnicodeDecodeError:
        return DeviceFault("What is on the clipboard is not text.")
