"""The picture of each replay in the list, taken at its best moment when it first comes into view."""

from collections.abc import Callable, Hashable, Iterator

from smithereens.app.filming import film_of
from smithereens.core.game import ticks
from smithereens.core.marks import best_moment
from smithereens.core.replay import Replay
from smithereens.gfx.film import USUAL_SECONDS
from smithereens.gfx.frame import Photo, Print
from smithereens.kit.game_ui import GameUI
from smithereens.ui.context import Context

_SIZE = (320, 180)
_MOST_KEPT = 80


class Thumbnails:
    """One is taken at a time, a little on each frame."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._taken: dict[Hashable, Print | None] = {}
        """Each picture, or None where the replay could not be drawn."""
        self._in_hand: tuple[Hashable, Iterator[Photo | None]] | None = None

    def picture(self, key: Hashable, ui: GameUI, read: Callable[[], Replay]) -> Print | None:
        """A replay's picture, if it has been taken. Otherwise it is begun, unless another is in hand."""
        if key not in self._taken and self._in_hand is None:
            self._in_hand = key, self._photos(ui, read)
        return self._taken.get(key)

    def _photos(self, ui: GameUI, read: Callable[[], Replay]) -> Iterator[Photo | None]:
        context = self._context
        replay = read()
        yield None
        moment = best_moment(replay.marks or (), replay.steps, ticks(USUAL_SECONDS))
        middle = (moment.start + moment.stop) // 2
        photograph = context.platform.photograph
        yield from film_of(
            context, ui, replay, range(middle, middle + 1), _SIZE, photograph, with_hud=False
        ).photos

    def work(self) -> None:
        if self._in_hand is None:
            return
        key, photos = self._in_hand
        try:
            photo = next(photos)
        except Exception:  # A keyframe is taken on trust, and a damaged one may break anything.
            self._finish(key, None)
        else:
            if photo is not None:
                self._finish(key, Print(photo))

    def _finish(self, key: Hashable, picture: Print | None) -> None:
        self._in_hand = None
        self._taken[key] = picture
        if len(self._taken) > _MOST_KEPT:
            del self._taken[next(iter(self._taken))]
