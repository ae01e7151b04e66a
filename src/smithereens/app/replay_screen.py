"""The replay viewer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf, pi
from typing import Any

from smithereens.core.game import TICK_RATE, ticks
from smithereens.core.playback import Playback
from smithereens.core.replay import Replay
from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp
from smithereens.gfx.frame import Frame
from smithereens.kit.game_ui import GameUI
from smithereens.kit.live import LiveMatch
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL, FASTER, PAUSE, SLOWER, Action
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text, draw_banner, draw_status_light
from smithereens.ui.layout import FILL
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, TEXT
from smithereens.ui.widgets import Button, SettingRow, Tile, Widget

SPEEDS = {0.25: "¼×", 0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×", 8.0: "8×"}
_SKIP = ticks(5)


@dataclass
class Timeline(SettingRow):
    """Left and right skip five seconds, and confirm pauses."""

    position: int
    length: int
    seek: Callable[[int], object]
    toggle: Callable[[], object]

    @property
    def track(self) -> Rect:
        return Rect(self.rect.x + 18, self.rect.cy - 4, self.rect.w - 160, 8)

    def adjust(self, step: int) -> bool:
        self.seek(self.position + step * _SKIP)
        return True

    def confirm(self) -> bool:
        self.toggle()
        return True

    def click(self, x: float) -> bool:
        self.drag(x)
        return True

    def drag(self, x: float) -> bool:
        self.seek(round(clamp((x - self.track.x) / self.track.w) * self.length))
        return False

    def draw(self, pen: Pen, focus: float) -> None:
        super().draw(pen, focus)
        track = self.track
        share = self.position / max(1, self.length)
        pen.bar(track, share, ACCENT)
        pen.layer.disc(track.x + track.w * share, track.cy, 8 + 2 * focus, TEXT)
        time = f"{clock_text(self.position)} / {clock_text(self.length)}"
        pen.text(time, self.rect.right - 14, track.cy, 17, align="right", fit=116)


class ReplayScreen(Menu):
    has_world = True
    in_order = True
    veil = 0

    def __init__(self, context: Context, ui: GameUI, replay: Replay) -> None:
        super().__init__(context)
        self._ui = ui
        self.playback = Playback(ui.game, replay)
        self._live = self._fresh_scene()
        self.speed = 1.0
        self.paused = False
        self._wanted: int | None = None
        """The position to seek to. A drag asks for many in a frame, and only the last is sought."""
        self.focus = 1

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
        return {SLOWER: slower, FASTER: faster, PAUSE: self._toggle}

    @property
    def _bar(self) -> Rect:
        """The row of controls, along the bottom of the window."""
        under_margins = layout.inset(self.context.area, bottom=8)
        return layout.aligned(under_margins, self.context.page.w - 32, 40, down="bottom")

    def widgets(self) -> list[Widget]:
        back, toggle, on, speed, line, close = layout.split_columns(
            self._bar, 50, 50, 50, 112, FILL, 140, gap=6
        )
        still = self.paused or self.playback.finished
        return [
            Tile(back, partial(_paint_key, "chevron", pi), partial(self._step, -1)),
            Tile(toggle, partial(_paint_key, "play" if still else "pause", 0.0), self._toggle),
            Tile(on, partial(_paint_key, "chevron", 0.0), partial(self._step, 1)),
            Button(speed, SPEEDS[self.speed], self._next_speed, "clock"),
            Timeline(line, "", self._position, self.playback.length, self.seek, self._toggle),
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
        if self._wanted is not None and self._wanted != self.playback.position:
            self.playback.seek(self._wanted)
            self._live = self._fresh_scene()
        self._wanted = None
        if not self.paused:
            self._live.run(seconds, self.speed, self.context.settings)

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
            draw_banner(pen, verdict, 1, inf, ACCENT, 56)
        words = "Approximate replay: made under other rules" if self.playback.approximate else "Replay"
        draw_status_light(pen, words, self._bar.x, self._bar.y - 40)


def _paint_key(icon: str, angle: float, pen: Pen, rect: Rect, focus: float) -> None:
    Widget(rect).draw(pen, focus)
    pen.icon(icon, rect.cx, rect.cy, angle=angle)
