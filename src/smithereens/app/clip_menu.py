"""Choosing a stretch of a replay, and saving it as a clip."""

from collections.abc import Sequence
from functools import partial
from math import pi
from typing import Protocol

from smithereens.app.filming import film_of
from smithereens.app.timeline import Timeline
from smithereens.core.files import safe_stem
from smithereens.core.game import ticks
from smithereens.core.marks import Mark, best_moment
from smithereens.core.playback import Playback
from smithereens.gfx.camera import Rect
from smithereens.gfx.film import USUAL_SECONDS, USUAL_SIZE
from smithereens.gfx.frame import Frame, Photo, Print
from smithereens.kit.game_ui import GameUI
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL
from smithereens.ui.context import Context
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, MUTED, WELL
from smithereens.ui.widgets import Button, Choice, MenuItem, Tile, Widget

_LENGTHS = {seconds: f"{seconds} s" for seconds in range(1, 16)}
_NUDGE = ticks(0.5)
_KIND_NAMES = {"gif": "GIF", "webp": "WebP"}


class Viewer(Protocol):
    """The replay viewer, which plays the chosen stretch behind the menu."""

    playback: Playback
    looped: range | None

    @property
    def marks(self) -> Sequence[Mark]: ...

    def seek(self, position: int) -> None: ...


class ClipMenu(Menu):
    """It opens on the match's best moment."""

    veil = 0
    in_order = True

    def __init__(self, context: Context, ui: GameUI, viewer: Viewer) -> None:
        super().__init__(context)
        self._ui = ui
        self._viewer = viewer
        self._opened_at = viewer.playback.position
        self._seconds = USUAL_SECONDS
        self._choose_best()

    def _choose_best(self) -> None:
        viewer = self._viewer
        self._start_at(best_moment(viewer.marks, viewer.playback.length, ticks(self._seconds)).start)

    def _choose_just_seen(self) -> None:
        self._start_at(self._opened_at - ticks(self._seconds))

    def _choose_length(self, seconds: int) -> None:
        self._seconds = seconds
        self._start_at(self.stretch.start)

    def _start_at(self, step: int) -> None:
        length = self._viewer.playback.length
        start = max(0, min(step, length - ticks(self._seconds)))
        self.stretch = range(start, min(length, start + ticks(self._seconds)))
        self._viewer.looped = self.stretch
        self._viewer.seek(start)

    def leave(self) -> None:
        self._viewer.looped = None

    @property
    def _card(self) -> Rect:
        area = layout.inset(self.context.area, bottom=8)
        return layout.aligned(area, self.context.page.w - 32, 2 * self.row_height(45) + 28, down="bottom")

    def widgets(self) -> list[Widget]:
        viewer = self._viewer
        start = self.stretch.start
        top, bottom = layout.split_rows(self._card.grown(-10), self.row_height(42), FILL, gap=8)
        key = self.row_height(56)
        earlier, line, later, length = layout.split_columns(top, key, FILL, key, 290, gap=8)
        saves = [
            MenuItem(f"Save a {_KIND_NAMES[kind]}", partial(self._save, kind), "check", gold=number == 0)
            for number, kind in enumerate(self.context.platform.clip_encoders)
        ]
        items = [
            *saves,
            MenuItem("Best moment", self._choose_best, "star"),
            MenuItem("What I just saw", self._choose_just_seen, "restart"),
            MenuItem("Back", self.cancel, shortcut=CANCEL),
        ]
        replay_length = viewer.playback.length
        again = partial(viewer.seek, start)
        return [
            *layout.row(bottom, [item.button for item in items], gap=10),
            Tile(earlier, partial(_paint_nudge, pi), partial(self._start_at, start - _NUDGE)),
            Timeline(
                line, "", start, replay_length, viewer.marks, _NUDGE, self._start_at, again, self.stretch
            ),
            Tile(later, partial(_paint_nudge, 0.0), partial(self._start_at, start + _NUDGE)),
            Choice(length, "Length", _LENGTHS, self._seconds, self._choose_length),
        ]

    def _save(self, kind: str) -> None:
        self.context.push(ClipProgress(self.context, self._ui, self._viewer.playback, self.stretch, kind))

    def decorate(self, pen: Pen) -> None:
        pen.card(self._card, 18)


class ClipProgress(Menu):
    """It has an empty world of its own, so that the frames' time goes to the clip."""

    has_world = True
    veil = 0

    def __init__(self, context: Context, ui: GameUI, playback: Playback, stretch: range, kind: str) -> None:
        super().__init__(context)
        film = film_of(context, ui, playback.replay, stretch, USUAL_SIZE, self._photograph)
        level = safe_stem(ui.game.name_of(playback.setup.level))
        self._name = f"{ui.game.id} {level} {context.platform.now():%Y-%m-%d %H-%M-%S}.{kind}"
        self._kind = kind
        self._encoding = context.platform.clip_encoders[kind](film)
        self._latest: Print | None = None
        self.share = 0.0

    def _photograph(self, frame: Frame) -> Photo | None:
        photo = self.context.platform.photograph(frame)
        if photo is not None:
            self._latest = Print(photo)
        return photo

    def update(self, seconds: float) -> None:
        super().update(seconds)
        try:
            self.share = next(self._encoding)
        except StopIteration as finished:
            self.context.close(self)
            self.context.give_file(self._name, finished.value)

    def _parts(self) -> list[Rect]:
        """The places of the heading, the picture, the bar and the button."""
        column = layout.aligned(self.context.page, USUAL_SIZE[0], 580)
        return layout.split_rows(column, 60, USUAL_SIZE[1], 14, 54, gap=26)

    def widgets(self) -> list[Widget]:
        return [Button(layout.aligned(self._parts()[3], 170, FILL), "Stop", self.cancel, shortcut=CANCEL)]

    def decorate(self, pen: Pen) -> None:
        heading, picture, bar, _ = self._parts()
        pen.text(f"Making your {_KIND_NAMES[self._kind]}…", heading.x, heading.cy, 40)
        pen.text(f"{self.share:.0%}", heading.right, heading.cy, 26, MUTED, align="right")
        pen.card(picture.grown(6), 8, WELL)
        pen.bar(bar, self.share, ACCENT)
        if self._latest:
            pen.frame.show_print(self._latest, picture, pen.layer.camera)


def _paint_nudge(angle: float, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    pen.icon("chevron", rect.cx, rect.cy, angle=angle)
