"""What `bench` measures of a large level on the screen, against a usual one."""

import tracemalloc
from collections.abc import Callable, Iterator
from statistics import median
from time import thread_time

from smithereens.cli.assembly import scratch_app
from smithereens.core.game import TICK_RATE, Setup, ticks
from smithereens.desktop.offscreen import Offscreen
from smithereens.games import load_ui
from smithereens.kit.benchmark import GROWTH_BUDGET, Measurement
from smithereens.ui.context import DESIGN_SIZE

_FRAMES = ticks(3)
_TRIALS = 3


def on_screen(sized_level: Callable[[int, str], Setup], canvas: Offscreen) -> Iterator[Measurement]:
    for times in (1, 10):  # Art is loaded once, whatever the level's size.
        _show(sized_level(times, "Warming up"), canvas)

    def growth(cost: Callable[[Setup, Offscreen], float], name: str) -> float:
        return cost(sized_level(10, name), canvas) / cost(sized_level(1, name), canvas)

    time = median(growth(_seconds_to_show, f"Trial {trial}") for trial in range(_TRIALS))
    yield Measurement("time to open and draw ten times a usual level", time, "×", GROWTH_BUDGET)
    yield Measurement("Python's memory for that", growth(_bytes_to_show, "Traced"), "×", GROWTH_BUDGET)


def _show(setup: Setup, canvas: Offscreen) -> None:
    with scratch_app(DESIGN_SIZE) as app:
        app.context.push(load_ui(setup.game).play_screen.for_setup(app.context, setup))
        for _ in range(_FRAMES):
            app.update(1 / TICK_RATE)
            canvas.draw(app.draw())
            canvas.gl.finish()


def _seconds_to_show(setup: Setup, canvas: Offscreen) -> float:
    began = thread_time()
    _show(setup, canvas)
    return thread_time() - began


def _bytes_to_show(setup: Setup, canvas: Offscreen) -> float:
    tracemalloc.start()
    _show(setup, canvas)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
