"""What `bench` measures of the level editor, on a game's largest level."""

from collections.abc import Iterator, Sequence
from statistics import median, quantiles
from time import thread_time

from smithereens.app.app import App
from smithereens.cli.assembly import scratch_app
from smithereens.core.game import TICK_RATE
from smithereens.desktop.offscreen import Offscreen
from smithereens.kit.benchmark import Measurement
from smithereens.kit.editor.opening import edit_new
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.ui.context import DESIGN_SIZE
from smithereens.ui.inputs import KEYBOARD, Input, Pointer, Signal

_ROUNDS = 4
_FRAMES_A_STROKE = 60
_PROVING_FRAMES = 600
_STROKES = (
    ("key:2", "mouse:left"),
    ("key:2", "mouse:middle"),
    ("key:1", "mouse:left"),
    ("key:2", "mouse:right"),
)
"""The key of a tool, and the button to drag with: drawing, panning, selecting or moving, and erasing."""


def in_editor(toolset: AnyToolset, text: str, canvas: Offscreen) -> Iterator[Measurement]:
    with scratch_app(DESIGN_SIZE) as app:
        edit_new(app.context, toolset, text)
        canvas.draw(app.draw())
        editing = [_time_frame(app, canvas, events) for events in _editing()]
        for _ in range(_ROUNDS * len(_STROKES)):
            _time_frame(app, canvas, _press("key:Z"))
        proving = [_time_frame(app, canvas, events) for events in [_press("key:O"), *[[]] * _PROVING_FRAMES]]
    yield Measurement("editing the largest level, median frame", median(editing), "ms", 3)
    yield Measurement("editing it, 99th percentile", quantiles(editing, n=100)[-1], "ms", 7)
    yield Measurement("proving it, 99th percentile", quantiles(proving, n=100)[-1], "ms", 1000 / TICK_RATE)


def _press(control: str) -> list[Input]:
    return [Signal(KEYBOARD, control, 1.0), Signal(KEYBOARD, control, 0.0)]


def _editing() -> Iterator[Sequence[Input]]:
    """The events of each frame, for someone who drags for a second and then looks for a second."""
    for number, (key, button) in enumerate(_STROKES * _ROUNDS):
        way = 1 if number // len(_STROKES) % 2 else -1
        path = [
            Pointer(660 + 2 * way * step, 220 + 14 * number + step / 2) for step in range(_FRAMES_A_STROKE)
        ]
        yield [*_press(key), path[0], Signal(KEYBOARD, button, 1.0)]
        yield from ([pointer] for pointer in path)
        yield [Signal(KEYBOARD, button, 0.0)]
        yield from ([pointer] for pointer in reversed(path))


def _time_frame(app: App, canvas: Offscreen, events: Sequence[Input]) -> float:
    began = thread_time()
    for event in events:
        app.handle(event)
    app.update(1 / TICK_RATE)
    canvas.draw(app.draw())
    canvas.gl.finish()
    return 1000 * (thread_time() - began)
