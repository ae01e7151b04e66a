"""Watching a bot play the level that is being edited."""

from smithereens.core.game import Setup
from smithereens.gfx.frame import Frame
from smithereens.kit.editor.toolset import AnyToolset
from smithereens.kit.live import WATCH_SPEEDS, LiveMatch
from smithereens.ui import layout
from smithereens.ui.actions import CANCEL
from smithereens.ui.context import Context, Soundtrack
from smithereens.ui.menu import Menu
from smithereens.ui.pen import Pen
from smithereens.ui.widgets import MenuItem, Widget

_SECONDS_AFTER_END = 2.5


class WatchScreen(Menu):
    """Shows a bot's try at the level. It is played again from its setup, so nothing is recorded."""

    has_world = True
    veil = 0

    def __init__(self, context: Context, toolset: AnyToolset, setup: Setup, end: object) -> None:
        super().__init__(context)
        match = toolset.rerun(setup, end)
        self.live = LiveMatch(match, toolset.play_screen.scene_type(context, match, context.sound))
        self._speed: float = 1

    def soundtrack(self) -> Soundtrack | None:
        return self.live.scene.soundtrack(self.live.match.state)

    def widgets(self) -> list[Widget]:
        items = (
            MenuItem("Back", self.cancel, shortcut=CANCEL),
            MenuItem(f"Speed {self._speed:g}×", self._cycle_speed, "clock"),
        )
        return layout.row(self.footer, [item.button for item in items], widths=(150, 190), gap=10)

    def _cycle_speed(self) -> None:
        self._speed = WATCH_SPEEDS[(WATCH_SPEEDS.index(self._speed) + 1) % len(WATCH_SPEEDS)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.live.run(seconds, self._speed, self.context.settings)
        if self.live.seconds_since_end > _SECONDS_AFTER_END:
            self.cancel()

    def draw_world(self, frame: Frame) -> None:
        self.live.draw(frame)

    def decorate(self, pen: Pen) -> None:
        self.live.scene.draw_replay_hud(pen, self.live.match)
