"""What `bench` measures, and how. docs/performance.md has the figures."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from itertools import chain, islice
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from typing import Any

from smithereens.app.app import App
from smithereens.app.loop import Governor
from smithereens.app.match_screen import MatchScreen
from smithereens.app.replay_screen import ReplayScreen
from smithereens.app.trials import Figure, Trials, pace
from smithereens.cli.room_load import rooms
from smithereens.cli.stages import scratch_app
from smithereens.core.game import TICK_RATE
from smithereens.core.replay import KEYFRAME_TICKS
from smithereens.desktop.offscreen import Offscreen
from smithereens.games import GAME_IDS, load_front, load_game, load_trials
from smithereens.gfx.frame import Quality
from smithereens.profile.folders import Folders
from smithereens.ui.stage import DESIGN_SIZE

_BUSY_MATCHES, _RASTERISED_MATCHES = 3, 2
_GL_RASTERIZER_DISCARD = 0x8C89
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
        yield from (("all", figure) for figure in chain(_start_up(), _memory(), rooms()))


def _start_up() -> Iterator[Figure]:
    """A new process, from its command to the launcher's first frame drawn."""
    with TemporaryDirectory() as home:
        for measure, budget in (("command to launcher, the first time", 5.0), ("command to launcher", 1.5)):
            began = perf_counter()
            _probe("start", os.environ | {"SMITHEREENS_HOME": home})
            yield Figure(measure, perf_counter() - began, "s", budget)


def _frames(trials: Trials, canvas: Offscreen) -> Iterator[Figure]:
    """Python's time is taken with the rasteriser switched off, and whole frames with it on."""
    context, python, seeks = canvas.context, [], []
    context.enable_direct(_GL_RASTERIZER_DISCARD)
    for app, screen in _busy_scenes(trials):
        python += [1000 * seconds for seconds in _time_frames(trials, app, screen, canvas, thread_time)]
        seeks.append(_time_seek(app, screen, canvas))
    context.disable_direct(_GL_RASTERIZER_DISCARD)
    yield Figure("Python time a frame, median", median(python), "ms", 5)
    yield Figure("Python time a frame, 99th percentile", quantiles(python, n=100)[-1], "ms", 10)
    yield Figure("the longest seek in its replay", max(seeks), "s", 0.3)
    governor, whole = Governor(), []
    for app, screen in islice(_busy_scenes(trials), _RASTERISED_MATCHES):
        for seconds in _time_frames(trials, app, screen, canvas, perf_counter, lambda: governor.quality):
            whole.append(seconds)
            governor.note(seconds, DESIGN_SIZE)
    settled = governor.quality.name.lower()
    yield Figure(
        f"whole frames, settling at {settled} quality", len(whole) / sum(whole), "fps", 30, is_floor=True
    )


def _busy_scenes(trials: Trials) -> Iterator[tuple[App, MatchScreen[Any, Any]]]:
    for seed in range(1, _BUSY_MATCHES + 1):
        with scratch_app(DESIGN_SIZE) as app:
            app.stage.push(screen := trials.busiest(app.stage, seed))
            yield app, screen


def _time_frames(
    trials: Trials,
    app: App,
    screen: MatchScreen[Any, Any],
    canvas: Offscreen,
    clock: Callable[[], float],
    quality: Callable[[], Quality] = lambda: Quality.HIGH,
) -> Iterator[float]:
    canvas.draw(app.draw())
    canvas.context.finish()
    end = screen.match.state.tick + trials.busy_ticks
    while screen.match.state.tick < end and app.stage.screens[-1] is screen:
        began = clock()
        app.update(1 / TICK_RATE)
        canvas.draw(app.draw(), quality())
        canvas.context.finish()
        yield clock() - began


def _time_seek(app: App, screen: MatchScreen[Any, Any], canvas: Offscreen) -> float:
    """The dearest place to seek to is just short of a keyframe, however long the match is."""
    assert screen.match.recorder
    replay = screen.match.recorder.replay()
    app.stage.push(viewer := ReplayScreen(app.stage, load_front(replay.setup.game), replay))
    viewer.paused, times = True, []
    for position in range(KEYFRAME_TICKS - 1, replay.steps + KEYFRAME_TICKS, KEYFRAME_TICKS):
        began = thread_time()
        viewer.seek(position)
        app.update(0)
        canvas.draw(app.draw())
        times.append(thread_time() - began)
    return max(times)


def _scaling(trials: Trials) -> Iterator[Figure]:
    """The small crowd plays ten times for each of the large, so that both meet as much noise."""

    def cost(times: int) -> float:
        paces = [pace(trials.crowd(times), trials.busy_ticks) for _ in range(10 // times)]
        played, taken = map(sum, zip(*paces, strict=True))
        return taken / played

    yield Figure("time for ten times the entities", median(cost(10) / cost(1) for _ in range(3)), "×", 12)


def _memory() -> Iterator[Figure]:
    resident = [int(line) / _MB for line in _probe("memory", os.environ).split()]
    half = len(resident) // 2
    yield Figure(f"memory over {len(resident)} minutes of demos", max(resident), "MB", 400)
    yield Figure(f"memory gained in the last {half} of them", resident[-1] - resident[-1 - half], "MB", 10)


def _probe(name: str, environment: Mapping[str, str]) -> str:
    command = [sys.executable, "-m", "smithereens.cli.probes", name]
    return subprocess.check_output(command, env=environment, text=True)
