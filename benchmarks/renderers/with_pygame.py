"""Rotated surfaces through `fblits`, under a light map that multiplies. Python has to wait for the pixels."""

import os
from collections.abc import Callable
from math import degrees

import scene

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import pygame

screen = pygame.display.set_mode((scene.WIDTH, scene.HEIGHT))
light_map = screen.copy()
lamp = pygame.Surface((2 * scene.LIGHT_RADIUS,) * 2).convert()
for radius in range(scene.LIGHT_RADIUS, 0, -4):
    pygame.draw.circle(lamp, [255 - 255 * radius // scene.LIGHT_RADIUS] * 3, lamp.get_rect().center, radius)
lamps = [(lamp, lamp.get_rect(center=(x, y))) for x, y, *_ in scene.bodies(scene.LIGHTS)]


def frames_of(count: int, side: int) -> Callable[[], None]:
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    bodies = [[*body, 0.0] for body in scene.bodies(count)]
    pygame.draw.circle(image, "white", (side / 2, side / 2), side / 2)

    def frame() -> None:
        blits = []
        for body in bodies:
            x, y, vx, vy, spin, angle = body
            body[0] = x + vx * scene.SECONDS
            body[1] = y + vy * scene.SECONDS
            body[5] = angle + spin * scene.SECONDS
            turned = pygame.transform.rotate(image, degrees(angle))
            blits.append((turned, turned.get_rect(center=(x, y))))
        screen.fill("black")
        screen.fblits(blits)
        light_map.fill((48, 48, 64))
        light_map.fblits(lamps, pygame.BLEND_RGB_ADD)
        screen.blit(light_map, (0, 0), special_flags=pygame.BLEND_RGB_MULT)

    return frame


scene.report(
    {
        "sprites": lambda: frames_of(scene.SPRITES, scene.SIDE),
        "particles": lambda: frames_of(scene.PARTICLES, scene.SPARK),
    }
)
