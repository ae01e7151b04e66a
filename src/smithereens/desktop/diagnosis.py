"""What this machine has for drawing, sound and gamepads. None of it needs a display."""

import pygame
from pygame._sdl2 import controller

from smithereens.core.errors import Unavailable
from smithereens.desktop.offscreen import windowless_gl
from smithereens.desktop.speaker import hushed


def describe_opengl() -> str:
    try:
        gl = windowless_gl()
    except Unavailable as error:
        return str(error)
    return f"{gl.info['GL_VERSION']}, on {gl.info['GL_RENDERER']}"


def describe_sound() -> str:
    try:
        with hushed():
            pygame.mixer.init()
    except pygame.error:
        return "no sound device, so the games play in silence"
    driver = pygame.mixer.get_driver()
    pygame.mixer.quit()
    return f"through {driver}"


def describe_pads() -> str:
    try:
        controller.init()
        indices = filter(controller.is_controller, range(controller.get_count()))
        names = [controller.Controller(index).name for index in indices]
    except pygame.error as error:
        return f"they cannot be listed ({error})"
    return ", ".join(names) or "none plugged in"


def sdl_version() -> str:
    return ".".join(map(str, pygame.get_sdl_version()))
