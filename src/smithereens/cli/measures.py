"""What `bench` measures, and how. docs/performance.md has the figures."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from itertools import chain, islice
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from smithereens.app.app import App
from smithereens.app.replay_screen import ReplayScreen
from smithereens.cli.arguments import console
from smithereens.cli.assembly import scratch_app
from smithereens.cli.editor_measures import in_editor
from smithereens.cli.level_measures import on_screen
from smithereens.cli.page_measures import in_browser, why_not_in_browser
from smithereens.cli.room_load import rooms
from smithereens.core.game import TICK_RATE
from smithereens.core.replay import KEYFRAME_TICKS
from smithereens.desktop.offscreen import Offscreen
from smithereens.games import games_with, load_benchmarks, load_game, load_ui
from smithereens.gfx.frame import Quality
from smithereens.kit.benchmark import GROWTH_BUDGET, Benchmarks, Measurement, pace
from smithereens.kit.play import AnyPlayScreen
from smithereens.profile.folders import Folders
from smithereens.ui.context import DESIGN_SIZE

_BUSY_MATCHES = 3
_RASTERISED_MATCHES = 2
_GL_RASTERIZER_DISCARD = 0x8C89
_MEAN_FRAME = "Python time a frame, mean"
_MB = 1024 * 1024


def measure(only: str | None) -> Iterator[tuple[str, Measurement]]:
    """Each figure, after the game that it is of. The ones of no game are left out if `only` names one."""
    games = [load_game(only).id] if only else games_with("benchmark")
    canvas = Offscreen(DESIGN_SIZE, Folders.of_user().cache)
    means = {}
    for game in games:
        benchmarks = load_benchmarks(game)
        frames = chain(_frames(benchmarks, canvas), _large_levels(game, benchmarks, canvas))
        for figure in chain(frames, benchmarks.headless(), _scaling(benchmarks)):
            if figure.measure == _MEAN_FRAME:
                means[game] = figure.value
            yield game, figure
    if not only:
        yield from (("all", figure) for figure in chain(_start_up(), _memory(), rooms()))
    if why_not := why_not_in_browser():
        console(stderr=True).print(why_not)
    else:
        yield from in_browser(means)


def _start_up() -> Iterator[Measurement]:
    """A new process, from its command to the launcher's first frame drawn."""
    with TemporaryDirectory() as home:
        for measure, budget in (("command to launcher, the first time", 5.0), ("command to launcher", 1.5)):
            began = perf_counter()
            _probe("start", os.environ | {"SMITHEREENS_HOME": home})
            yield Measurement(measure, perf_counter() - began, "s", budget)


def _frames(benchmarks: Benchmarks, canvas: Offscreen) -> Iterator[Measurement]:
    """Python's time is taken with the rasteriser switched off, and whole frames with it on."""
    gl = canvas.gl
    python = []
    seeks = []
    gl.enable_direct(_GL_RASTERIZER_DISCARD)
    for app, screen in _busy_scenes(benchmarks):
        python += [1000 * seconds for seconds in _time_frames(benchmarks, app, screen, canvas, thread_time)]
        seeks.append(_time_seek(app, screen, canvas))
    gl.disable_direct(_GL_RASTERIZER_DISCARD)
    yield Measurement("Python time a frame, median", median(python), "ms", 3)
    yield Measurement(_MEAN_FRAME, fmean(python), "ms", 7)
    yield Measurement("Python time a frame, 99th percentile", quantiles(python, n=100)[-1], "ms", 7)
    yield Measurement("the longest seek in its replay", max(seeks), "s", 0.3)
    whole: list[float] = []
    for app, screen in islice(_busy_scenes(benchmarks), _RASTERISED_MATCHES):
        whole += _time_frames(benchmarks, app, screen, canvas, perf_counter, Quality.MEDIUM)
    yield Measurement(
        "whole frames, at 70% of the resolution", len(whole) / sum(whole), "fps", 30, is_floor=True
    )


def _large_levels(game: str, benchmarks: Benchmarks, canvas: Offscreen) -> Iterator[Measurement]:
    toolset = load_ui(game).toolset
    canvas.gl.enable_direct(_GL_RASTERIZER_DISCARD)
    if benchmarks.sized_level:
        yield from on_screen(benchmarks.sized_level, canvas)
    if toolset and benchmarks.largest_level:
        yield from in_editor(toolset, benchmarks.largest_level(), canvas)
    canvas.gl.disable_direct(_GL_RASTERIZER_DISCARD)


def _busy_scenes(benchmarks: Benchmarks) -> Iterator[tuple[App, AnyPlayScreen]]:
    for seed in range(1, _BUSY_MATCHES + 1):
        with scratch_app(DESIGN_SIZE) as app:
            app.context.push(screen := benchmarks.busiest(app.context, seed))
            yield app, screen


def _time_frames(
    benchmarks: Benchmarks,
    app: App,
    screen: AnyPlayScreen,
    canvas: Offscreen,
    clock: Callable[[], float],
    quality: Quality = Quality.HIGH,
) -> Iterator[float]:
    canvas.draw(app.draw())
    canvas.gl.finish()
    end = screen.match.state.tick + benchmarks.busy_ticks
    while screen.match.state.tick < end and app.context.screens[-1] is screen:
        began = clock()
        app.update(1 / TICK_RATE)
        canvas.draw(app.draw(), quality)
        canvas.gl.finish()
        yield clock() - began


def _time_seek(app: App, screen: AnyPlayScreen, canvas: Offscreen) -> float:
    """The dearest place to seek to is just short of a keyframe, however long the match is."""
    replay = screen.session.recording.recorder.replay()
    app.context.push(viewer := ReplayScreen(app.context, load_ui(screen.match.game.id), replay))
    viewer.paused = True
    times = []
    for position in range(KEYFRAME_TICKS - 1, replay.steps + KEYFRAME_TICKS, KEYFRAME_TICKS):
        began = thread_time()
        viewer.seek(position)
        app.update(0)
        canvas.draw(app.draw())
        times.append(thread_time() - began)
    return max(times)


def _scaling(benchmarks: Benchmarks) -> Iterator[Measurement]:
    """The small crowd plays ten times for each of the large, so that both meet as much noise."""

    def cost(times: int) -> float:
        paces = [pace(benchmarks.crowd(times), benchmarks.busy_ticks) for _ in range(10 // times)]
        played, taken = map(sum, zip(*paces, strict=True))
        return taken / played

    growth = median(cost(10) / cost(1) for _ in range(3))
    yield Measurement("time for ten times the entities", growth, "×", GROWTH_BUDGET)


def _memory() -> Iterator[Measurement]:
    resident = [int(line) / _MB for line in _probe("memory", os.environ).split()]
    half = len(resident) // 2
    yield Measurement(f"memory over {len(resident)} minutes of demos", max(resident), "MB", 400)
    yield Measurement(
        f"memory gained in the last {half} of them", resident[-1] - resident[-1 - half], "MB", 10
    )


def _probe(name: str, environment: Mapping[str, str]) -> str:
    command = [sys.executable, "-m", "smithereens.cli.probes", name]
    return subprocess.check_output(command, env=environment, text=True)
