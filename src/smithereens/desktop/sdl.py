"""The few SDL calls that pygame does not pass on, made on the library that it has loaded."""

import sys
from ctypes import CDLL, byref, c_char_p, c_int, c_void_p

import pygame

# Elsewhere than Windows, a module's handle also finds the symbols of the libraries it links to.
library = CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)
library.SDL_GL_GetCurrentWindow.restype = c_void_p
library.SDL_GetScancodeName.restype = c_char_p
library.SDL_GetKeyName.restype = c_char_p


def drawable_size() -> tuple[int, int]:
    """The window's size in real pixels, which on a HiDPI screen is more than its size in points."""
    width, height = c_int(), c_int()
    library.SDL_GL_GetDrawableSize(c_void_p(library.SDL_GL_GetCurrentWindow()), byref(width), byref(height))
    return max(1, width.value), max(1, height.value)


def position_name(scancode: int) -> str:
    """A key's position, named by what a US keyboard has there."""
    return bytes(library.SDL_GetScancodeName(scancode)).decode() or f"#{scancode}"


def key_cap(position: str) -> str:
    """What the player's own layout has at that position."""
    key = library.SDL_GetKeyFromScancode(library.SDL_GetScancodeFromName(position.encode()))
    return bytes(library.SDL_GetKeyName(key)).decode() or position
