"""What `bench` measures, and how. docs/performance.md has the figures."""

import os
import subprocess
import sys
from collections.abc import Iterator
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, thread_time
from typing import NamedTuple

import psutil
from msgspec.structs import replace

from smithereens.app.front import Front
from smithereens.cli.stages import open_launcher, scratch_app
from smithereens.core.game import TICK_RATE, AnyGame, Level, Setup, ticks
from smithereens.core.match import Match
from smithereens.desktop.offscreen import Offscreen
from smithereens.games import GAME_IDS, load_front
from smithereens.profile.folders import Folders
from smithereens.ui.stage import DESIGN_SIZE

_BUSY_TICKS = ticks(12)  # The opening of a match, while most of its cast is alive.
_BUSY_MATCHES = 3
_DEMO_MINUTES = 10
_MB = 1024 * 1024


class Figure(NamedTuple):
    game: str
    measure: str
    value: float
    unit: str
    budget: float
    is_floor: bool = False

    @property
    def within(self) -> bool:
        return self.value >= self.budget if self.is_floor else self.value <= self.budget


def measure_all() -> Iterator[Figure]:
    yield from _start_up()
    canvas = Offscreen(DESIGN_SIZE, Folders.of_user().cache)
    for front in map(load_front, GAME_IDS):
        yield from _frames(front, canvas)
        yield _headless(front)
        yield _scaling(front)
    yield from _memory(canvas)


def _start_up() -> Iterator[Figure]:
    """A new process, from its command to the launcher's first frame drawn and saved."""
    with TemporaryDirectory() as home:
        command = [sys.executable, "-m", "smithereens", "screenshot", "--screen", "launcher", "--tick", "0"]
        for measure, budget in (("command to launcher, the first time", 5.0), ("command to launcher", 1.5)):
            began = perf_counter()
            done = subprocess.run(
                [*command, "--out", os.devnull], env=os.environ | {"SMITHEREENS_HOME": home}
            )
            if done.returncode:
                sys.exit(done.returncode)
            yield Figure("all", measure, perf_counter() - began, "s", budget)


def _frames(front: Front, canvas: Offscreen) -> Iterator[Figure]:
    """Python's time is this thread's own: the driver rasterises on others."""
    python, whole = [], []
    for attempt in range(_BUSY_MATCHES):
        with scratch_app(DESIGN_SIZE) as app:
            screen = front.play(app.stage, replace(front.busiest, seed=front.busiest.seed + attempt))
            app.stage.push(screen)
            canvas.draw(app.draw())
            while screen.match.state.tick < _BUSY_TICKS and not screen.match.state.over:
                wall, own = perf_counter(), thread_time()
                app.update(1 / TICK_RATE)
                canvas.draw(app.draw())
                python.append(1000 * (thread_time() - own))
                canvas.context.finish()
                whole.append(perf_counter() - wall)
    game = front.game.id
    yield Figure(game, "Python time a frame, median", median(python), "ms", 5)
    yield Figure(game, "Python time a frame, 99th percentile", quantiles(python, n=100)[-1], "ms", 10)
    yield Figure(game, "whole frames at 1280×720", len(whole) / sum(whole), "fps", 30, is_floor=True)


def _play(game: AnyGame, setup: Setup, limit: int | None = None) -> tuple[int, float]:
    """The ticks played, and the processor time that they took."""
    match, began = Match(game, setup), process_time()
    return match.play_out(limit).tick, process_time() - began


def _headless(front: Front) -> Figure:
    game, played = front.game, []
    for level in map(Level, game.levels):
        played.append(_play(game, Setup(game.id, level, 1, game.bots.names[:1] * game.usual_players(level))))
    speed = sum(count for count, _ in played) / TICK_RATE / sum(seconds for _, seconds in played)
    return Figure(
        game.id, "headless with bots, over every level", speed, "×", front.headless_budget, is_floor=True
    )


def _scaling(front: Front) -> Figure:
    def tick_time(times: int) -> float:
        played = (_play(front.game, front.crowd(times), _BUSY_TICKS) for _ in range(3))
        return min(seconds / count for count, seconds in played)

    few, many = tick_time(1), tick_time(10)
    return Figure(front.game.id, "time for ten times the entities", many / few, "×", 12)


def _memory(canvas: Offscreen) -> Iterator[Figure]:
    """The launcher's demos at full speed, drawn twice for each second of play."""
    resident = []
    with scratch_app(DESIGN_SIZE) as app:
        open_launcher(app.stage)
        for _ in range(_DEMO_MINUTES):
            for step in range(600):
                app.update(0.1)
                if step % 5 == 0:
                    canvas.draw(app.draw())
            resident.append(psutil.Process().memory_info().rss / _MB)
    half = _DEMO_MINUTES // 2
    yield Figure("all", f"memory over {_DEMO_MINUTES} minutes of demos", max(resident), "MB", 400)
    yield Figure(
        "all", f"memory gained in the last {half} of them", resident[-1] - resident[-1 - half], "MB", 10
    )
