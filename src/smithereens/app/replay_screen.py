"""Plays a replay through."""

from typing import Any

from smithereens.app.front import Front
from smithereens.app.live import LiveMatch, stepped
from smithereens.core.match import Match
from smithereens.core.replay import Replay, intents
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.ui.actions import CANCEL, FASTER, SLOWER
from smithereens.ui.inputs import Input, Press
from smithereens.ui.pen import Pen
from smithereens.ui.stage import Screen, Stage

_LINGER = 3.0


class ReplayScreen(Screen):
    """The replay must have been verified."""

    has_world = True

    def __init__(self, stage: Stage, front: Front, replay: Replay) -> None:
        super().__init__(stage)
        match = Match(front.game, replay.setup)
        match.minds = [None] * len(match.minds)
        self._live = LiveMatch(match, front.scene(stage, match, True))
        self._ticks = (tick for chapter in replay.chapters for tick in intents(front.game, chapter))
        self._length = sum(len(chapter.intents) for chapter in replay.chapters)
        self._speed: float = 1

    def handle(self, event: Input) -> None:
        if isinstance(event, Press):
            means = self.stage.means
            self._speed = stepped(self._speed, means(event.control, FASTER) - means(event.control, SLOWER))
            if means(event.control, CANCEL):
                self.stage.close(self)

    def _given(self) -> dict[int, Any]:
        return dict(enumerate(next(self._ticks, ())))

    def update(self, seconds: float) -> None:
        self._live.run(seconds, self._speed, self.stage.settings, self._given)
        if self._live.over_for > _LINGER or self._live.match.state.tick > self._length:
            self.stage.close(self)

    def draw_world(self, frame: Frame) -> None:
        self._live.draw(frame)

    def draw(self, frame: Frame) -> None:
        pen, area = Pen(self.stage, frame), self.stage.area
        card = Rect(area.x + 16, area.bottom - 48, area.w - 32, 40)
        row = [
            (pen.controls_of([SLOWER, FASTER]), f"Speed {self._speed:g}×"),
            (pen.controls_of([CANCEL]), "Close"),
        ]
        pen.card(card, 14)
        pen.prompts(row, card.right - 14, card.cy)
        left = card.x + 30 + pen.caption("Replay", card.x + 16, card.cy)
        track = Rect(left, card.cy - 4, card.right - pen.prompts_width(row) - 34 - left, 8)
        pen.bar(track, self._live.match.state.tick / max(1, self._length), 0xFFC247FF)
