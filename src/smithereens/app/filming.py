"""A stretch of a replay as photos, taken off the screen and at their own size."""

from collections.abc import Callable, Iterator
from copy import copy
from math import ceil

from smithereens.audio.sound import Silence
from smithereens.core.game import TICK_RATE, ticks
from smithereens.core.playback import Playback
from smithereens.core.replay import Replay
from smithereens.gfx.film import PHOTOS_A_SECOND, Film
from smithereens.gfx.frame import Frame, Photo
from smithereens.kit.game_ui import GameUI
from smithereens.kit.live import LiveMatch
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen

_TICKS_A_PHOTO = TICK_RATE // PHOTOS_A_SECOND
_RUN_UP = ticks(1.5)  # Long enough for the camera to settle, and for smoke to be in the air.
_RUN_UP_TICKS_A_FRAME = 10

Photographer = Callable[[Frame], Photo | None]


def film_of(
    context: Context,
    ui: GameUI,
    replay: Replay,
    stretch: range,
    size: tuple[int, int],
    photograph: Photographer,
    *,
    with_hud: bool = True,
) -> Film:
    length = max(1, ceil(len(stretch) / _TICKS_A_PHOTO))
    studio = copy(context)
    studio.size = size
    studio.time = 0.0

    def photos() -> Iterator[Photo | None]:
        playback = Playback(ui.game, replay)
        playback.seek(playback.keyframe_before(stretch.start - _RUN_UP))
        yield None
        live = LiveMatch(playback, ui.scene(studio, playback, Silence()), hit_stop=False)

        def play(steps: int) -> None:
            studio.time += steps / TICK_RATE
            live.run(steps / TICK_RATE, 1, studio.settings)

        while playback.position < min(stretch.start, playback.length):
            yield None
            play(min(_RUN_UP_TICKS_A_FRAME, stretch.start - playback.position))
        yield None
        for _ in range(length):
            frame = Frame(size)
            live.draw(frame)
            if with_hud:
                live.scene.draw_replay_hud(Pen(studio, frame), playback)
            while (photo := photograph(frame)) is None:
                yield None
            yield photo
            play(_TICKS_A_PHOTO)

    return Film(photos(), length, size)
