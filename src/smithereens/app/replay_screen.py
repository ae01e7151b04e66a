"""The replay viewer."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import inf, pi
from typing import Any

from smithereens.app.clip_menu import ClipMenu
from smithereens.app.timeline import Timeline
from smithereens.core.errors import BadInput, printable
from smithereens.core.game import TICK_RATE, ticks
from smithereens.core.marks import Mark, next_stop, turn_near
from smithereens.core.playback import Playback, find_marks
from smithereens.core.replay import Replay
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp
from smithereens.gfx.frame import Frame
from smithereens.kit.game_ui import GameUI
from smithereens.kit.live import LiveMatch
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL, FASTER, NEXT_TAB, PAUSE, PREVIOUS_TAB, SLOWER, Action
from smithereens.ui.context import Context
from smithereens.ui.hud import draw_banner, draw_status_light
from smithereens.ui.inputs import FileGiven
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT
from smithereens.ui.widgets import Button, Tile, Widget

SPEEDS = {0.25: "¼×", 0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×", 8.0: "8×"}
_SKIP = ticks(5)
_STEPS_SEARCHED_A_FRAME = 12
_SECONDS_BETWEEN_MATCHES = 2.0
_TURN_NAMED_FOR = ticks(3)


class ReplayScreen(Menu):
    has_world = True
    in_order = True
    veil = 0

    def __init__(
        self,
        context: Context,
        ui: GameUI,
        replay: Replay,
        run: Sequence[Callable[[], Replay]] = (),
        given: FileGiven | None = None,
    ) -> None:
        """`run` reads each match of the run that `replay` opens. A file that was `given` can be kept."""
        super().__init__(context)
        self._ui = ui
        self._run = run
        self._index_in_run = 0
        self._given = given
        self._open(replay)
        self.looped: range | None = None
        """The stretch that plays over and over while a clip is being chosen."""
        self.speed = 1.0
        self.paused = False
        self._wanted: int | None = None
        """The position to seek to. A drag asks for many in a frame, and only the last is sought."""
        self.focus = 1

    def _open(self, replay: Replay) -> None:
        self.playback = Playback(self._ui.game, replay)
        self.marks: list[Mark] = []
        self._search = find_marks(self._ui.game, replay, self.marks)
        self._search_for_marks()
        self._live = self._fresh_scene()

    def _search_for_marks(self) -> None:
        deque(islice(self._search, _STEPS_SEARCHED_A_FRAME), maxlen=0)

    def _go_to_match(self, index: int) -> None:
        try:
            self._open(self._run[index]())
        except BadInput as error:
            self.context.notify(printable(str(error)), 8)
            self.paused = True
        self._index_in_run = index
        self._wanted = None

    def _jump(self, way: int) -> None:
        """Goes to the next mark or the one before, and past the last of them to the run's next match."""
        stop = next_stop(self.marks, self._position, way)
        index = self._index_in_run + way
        is_near_start = self._position < TICK_RATE
        if stop is not None:
            self.seek(stop)
        elif 0 <= index < len(self._run) and (way > 0 or is_near_start):
            self._go_to_match(index)
        else:
            self.seek(self.playback.length if way > 0 else 0)

    def open_clip_menu(self) -> None:
        self.context.push(ClipMenu(self.context, self._ui, self))

    def _keep(self, file: FileGiven) -> None:
        try:
            self.context.profile.keep_replay(file.name, file.content)
        except OSError as error:
            self.context.notify(f"The replay cannot be saved ({error.strerror}).", 8)
        else:
            self._given = None
            self.context.notify("It is among your replays.", 4)

    def _fresh_scene(self) -> LiveMatch[Any]:
        scene = self._ui.scene(self.context, self.playback, self.context.sound)
        return LiveMatch(self.playback, scene, hit_stop=False)

    def seek(self, position: int) -> None:
        self._wanted = max(0, min(position, self.playback.length))

    @property
    def _position(self) -> int:
        return self.playback.position if self._wanted is None else self._wanted

    def _toggle(self) -> None:
        if self.playback.finished:
            self.seek(0)
        self.paused = not (self.paused or self.playback.finished)

    def _step(self, way: int) -> None:
        self.paused = True
        if way < 0:
            self.seek(self._position - 1)
        else:
            self._live.run(1 / TICK_RATE, 1, self.context.settings)

    def _change_speed(self, step: int) -> None:
        speeds = list(SPEEDS)
        self.speed = speeds[int(clamp(speeds.index(self.speed) + step, 0, len(speeds) - 1))]

    def shortcuts(self) -> dict[Action, Callable[[], object]]:
        slower = partial(self._change_speed, -1)
        faster = partial(self._change_speed, 1)
        return {
            SLOWER: slower,
            FASTER: faster,
            PAUSE: self._toggle,
            PREVIOUS_TAB: partial(self._jump, -1),
            NEXT_TAB: partial(self._jump, 1),
        }

    @property
    def _bar(self) -> Rect:
        """The row of controls, along the bottom of the window."""
        under_margins = layout.inset(self.context.area, bottom=8)
        return layout.aligned(under_margins, self.context.page.w - 32, self.row_height(40), down="bottom")

    def widgets(self) -> list[Widget]:
        key = self.row_height(50)
        widths = key, key, key, 100, key, FILL, key, 110, 130
        back, toggle, on, speed, earlier, line, later, clip, close = layout.split_columns(
            self._bar, *widths, gap=6
        )
        above_close = layout.aligned(self._bar.moved(0, -self._bar.h - 8), 150, FILL, "right")
        keep = (
            [Button(above_close, "Keep it", partial(self._keep, self._given), "star")] if self._given else []
        )
        still = self.paused or self.playback.finished
        return [
            Tile(back, partial(_paint_key, "chevron", pi), partial(self._step, -1)),
            Tile(toggle, partial(_paint_key, "play" if still else "pause", 0.0), self._toggle),
            Tile(on, partial(_paint_key, "chevron", 0.0), partial(self._step, 1)),
            Button(speed, SPEEDS[self.speed], self._next_speed, "clock"),
            Tile(earlier, partial(_paint_jump, -1), partial(self._jump, -1)),
            Tile(later, partial(_paint_jump, 1), partial(self._jump, 1)),
            Button(clip, "Clip", self.open_clip_menu, "star"),
            *keep,
            Timeline(
                line, "", self._position, self.playback.length, self.marks, _SKIP, self.seek, self._toggle
            ),
            Button(close, "Close", self.cancel, shortcut=CANCEL),
        ]

    def _next_speed(self) -> None:
        self._change_speed(1 if self.speed < max(SPEEDS) else -len(SPEEDS))

    def recover(self, error: Exception) -> bool:
        """A keyframe is taken on trust, and one that no match could have made may break anything."""
        self.context.close(self)
        self.context.notify("This replay is damaged, and cannot be played further.", 6)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._play(seconds, 0 if self.paused else self.speed)
        is_due = self._live.seconds_since_end > _SECONDS_BETWEEN_MATCHES and not self.paused
        if is_due and self._index_in_run + 1 < len(self._run):
            self._go_to_match(self._index_in_run + 1)

    def update_behind(self, seconds: float) -> None:
        if stretch := self.looped:
            if self._position not in stretch:
                self.seek(stretch.start)
            self._play(seconds, 1)

    def _play(self, seconds: float, speed: float) -> None:
        self._search_for_marks()
        if self._wanted is not None and self._wanted != self.playback.position:
            self.playback.seek(self._wanted)
            self._live = self._fresh_scene()
        self._wanted = None
        if speed:
            self._live.run(seconds, speed, self.context.settings)

    def draw_world(self, frame: Frame) -> None:
        self._live.draw(frame)

    def _verdict(self) -> str:
        """How the match ended, or "" if it did not. The recorded result outranks what today's rules say."""
        state = self.playback.state
        result = self.playback.replay.result
        if result and result.outcome != self._ui.game.rules.standing(state, result.seat).outcome:
            return "" if result.outcome == "unfinished" else result.outcome.title()
        return self._ui.verdict(state) if state.over else ""

    def decorate(self, pen: Pen) -> None:
        self._live.scene.draw_replay_hud(pen, self.playback)
        if self.playback.finished and (verdict := self._verdict()):
            draw_banner(pen, verdict, 1, inf, ACCENT, 56, self._live.scene.place_banner)
        words = "Approximate replay: made under other rules" if self.playback.approximate else "Replay"
        if len(self._run) > 1:
            words += f" · match {self._index_in_run + 1} of {len(self._run)}"
        if turn := turn_near(self.marks, self._position, _TURN_NAMED_FOR):
            words += f" · {printable(turn)}"
        draw_status_light(pen, words, self._bar.x, self._bar.y - 40)


def _paint_key(icon: str, angle: float, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    pen.icon(icon, rect.cx, rect.cy, angle=angle)


def _paint_jump(way: int, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    pen.icon("play", rect.cx - 3 * way, rect.cy, scale=0.75, angle=0.0 if way > 0 else pi)
    pen.layer.box(Rect.around(rect.cx + 8 * way, rect.cy, 3.5, 16), ACCENT, 1.5)
