"""What `bench` measures, and how. docs/performance.md has the figures."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import chain
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

import psutil

from smithereens.app.trials import Figure, Trials, pace
from smithereens.cli.room_load import rooms
from smithereens.cli.stages import open_launcher, scratch_app
from smithereens.core.game import TICK_RATE
from smithereens.desktop.offscreen import Offscreen
from smithereens.games import GAME_IDS, load_game, load_trials
from smithereens.profile.folders import Folders
from smithereens.ui.stage import DESIGN_SIZE

_BUSY_MATCHES = 3
_DEMO_MINUTES = 10
_GL_RASTERIZER_DISCARD = 0x8C89
_FIRST_FRAME = "from smithereens.cli import main, measures; measures.draw_first_frame()"
_MB = 1024 * 1024


def measure(only: str | None) -> Iterator[tuple[str, Figure]]:
    """Each figure, after the game that it is of. The ones of no game are left out if `only` names one."""
    games = [load_game(only).id] if only else GAME_IDS
    canvas = Offscreen(DESIGN_SIZE, Folders.of_user().cache)
    for game in games:
        trials = load_trials(game)
        for figures in (_frames(trials, canvas), trials.headless(), _scaling(trials)):
            yield from ((game, figure) for figure in figures)
    if not only:
        yield from (("all", figure) for figure in chain(_start_up(), _memory(canvas), rooms()))


def _start_up() -> Iterator[Figure]:
    """A new process, from its command to the launcher's first frame drawn."""
    with TemporaryDirectory() as home:
        for measure, budget in (("command to launcher, the first time", 5.0), ("command to launcher", 1.5)):
            began = perf_counter()
            subprocess.run(
                [sys.executable, "-c", _FIRST_FRAME], env=os.environ | {"SMITHEREENS_HOME": home}, check=True
            )
            yield Figure(measure, perf_counter() - began, "s", budget)


def draw_first_frame() -> None:
    """Then stops dead, so that shutting down is not timed."""
    with scratch_app(DESIGN_SIZE) as app:
        open_launcher(app.stage)
        canvas = Offscreen(DESIGN_SIZE, Folders.of_user().cache)
        canvas.draw(app.draw())
        canvas.context.finish()
    os._exit(0)


def _frames(trials: Trials, canvas: Offscreen) -> Iterator[Figure]:
    """Python's time is taken with the rasteriser switched off, and whole frames with it on."""
    context = canvas.context
    context.enable_direct(_GL_RASTERIZER_DISCARD)
    python = [1000 * seconds for seconds in _time_frames(trials, canvas, thread_time)]
    context.disable_direct(_GL_RASTERIZER_DISCARD)
    yield Figure("Python time a frame, median", median(python), "ms", 5)
    yield Figure("Python time a frame, 99th percentile", quantiles(python, n=100)[-1], "ms", 10)
    whole = list(_time_frames(trials, canvas, perf_counter))
    yield Figure("whole frames at 1280×720", len(whole) / sum(whole), "fps", 30, is_floor=True)


def _time_frames(trials: Trials, canvas: Offscreen, clock: Callable[[], float]) -> Iterator[float]:
    for seed in range(1, _BUSY_MATCHES + 1):
        with scratch_app(DESIGN_SIZE) as app:
            screen = trials.busiest(app.stage, seed)
            app.stage.push(screen)
            canvas.draw(app.draw())
            end = screen.match.state.tick + trials.busy_ticks
            while screen.match.state.tick < end and app.stage.screens[-1] is screen:
                began = clock()
                app.update(1 / TICK_RATE)
                canvas.draw(app.draw())
                canvas.context.finish()
                yield clock() - began


def _scaling(trials: Trials) -> Iterator[Figure]:
    def cost(times: int) -> float:
        paces = (pace(trials.crowd(times), trials.busy_ticks) for _ in range(3))
        return min(taken / played for played, taken in paces)

    yield Figure("time for ten times the entities", cost(10) / cost(1), "×", 12)


def _memory(canvas: Offscreen) -> Iterator[Figure]:
    """The launcher's demos at full speed, drawn twice for each second of play."""
    resident = []
    with scratch_app(DESIGN_SIZE) as app:
        launcher = open_launcher(app.stage)
        for minute in range(_DEMO_MINUTES):
            launcher.focus = minute % len(GAME_IDS)
            for step in range(600):
                app.update(0.1)
                if step % 5 == 0:
                    canvas.draw(app.draw())
            resident.append(psutil.Process().memory_info().rss / _MB)
    half = _DEMO_MINUTES // 2
    yield Figure(f"memory over {_DEMO_MINUTES} minutes of demos", max(resident), "MB", 400)
    yield Figure(f"memory gained in the last {half} of them", resident[-1] - resident[-1 - half], "MB", 10)
