"""The scenes that every renderer draws, and how a frame is timed. It needs only the standard library."""

import json
from collections.abc import Callable
from random import Random
from statistics import median
from time import thread_time

WIDTH = 1280
HEIGHT = 720
SIDE = 32
SPARK = 8
SPRITES = 2_000
PARTICLES = 10_000
LIGHTS = 8
LIGHT_RADIUS = 220
SECONDS = 1 / 60
GL_RASTERIZER_DISCARD = 0x8C89
_WARM_UP = 10
_FRAMES = 60


def bodies(count: int) -> list[tuple[float, float, float, float, float]]:
    """Each one's x, y, velocity and spin, in pixels, seconds and radians."""
    rng = Random(1)
    return [
        (
            rng.uniform(0, WIDTH),
            rng.uniform(0, HEIGHT),
            rng.uniform(-60, 60),
            rng.uniform(-60, 60),
            rng.uniform(-3, 3),
        )
        for _ in range(count)
    ]


def report(scenes: dict[str, Callable[[], Callable[[], None]]]) -> None:
    """Prints the median milliseconds of this thread's time that each takes to move and submit a frame."""
    medians = {}
    for name, make in scenes.items():
        frame = make()
        times = []
        for _ in range(_WARM_UP + _FRAMES):
            began = thread_time()
            frame()
            times.append(1000 * (thread_time() - began))
        medians[name] = median(times[_WARM_UP:])
    print(json.dumps(medians))
