"""A replay's timeline, with its marks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from smithereens.core.marks import Mark
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import fade
from smithereens.gfx.ease import clamp
from smithereens.ui.hud import clock_text
from smithereens.ui.pen import Pen, cached_draw
from smithereens.ui.theme import ACCENT, DANGER, TEXT
from smithereens.ui.widgets import SettingRow

_MARK_PITCH = 4
_TALLEST_KILLS = 12


@dataclass
class Timeline(SettingRow):
    """Left and right skip so many steps, and confirm toggles. Given a `stretch`, it lights only that."""

    position: int
    length: int
    marks: Sequence[Mark]
    skip: int
    seek: Callable[[int], object]
    toggle: Callable[[], object]
    stretch: range | None = None

    @property
    def track(self) -> Rect:
        return Rect(self.rect.x + 18, self.rect.cy, self.rect.w - 160, 8)

    def adjust(self, step: int) -> bool:
        self.seek(self.position + step * self.skip)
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
        length = max(1, self.length)
        share = self.position / length
        pen.bar(track, 0 if self.stretch else share, ACCENT)
        if self.stretch:
            lit = track._replace(x=track.x + track.w * share, w=track.w * len(self.stretch) / length)
            pen.layer.box(lit.grown(4), fade(ACCENT, 0.85), 4)
        _draw_marks(pen, track, length, _SoFar(self.marks))
        pen.layer.disc(track.x + track.w * share, track.cy, 8 + 2 * focus, TEXT)
        time = f"{clock_text(self.position)} / {clock_text(self.length)}"
        pen.text(time, self.rect.right - 14, self.rect.cy, 17, align="right", fit=116)


class _SoFar:
    """Lets a list of marks, which only grows, be a key of the cache without being read through."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        self.marks = marks
        self._count = len(marks)

    def __hash__(self) -> int:
        return self._count

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SoFar) and other.marks is self.marks and other._count == self._count


@cached_draw
def _draw_marks(pen: Pen, track: Rect, length: int, so_far: _SoFar) -> None:
    """Kills stand above the track, taller for more. A round or a wave is a line through it."""
    kills: dict[int, int] = {}
    turns: dict[int, None] = {}
    for mark in so_far.marks:
        column = round(track.w * min(1.0, mark.step / length) / _MARK_PITCH)
        if mark.turn:
            turns[column] = None
        elif mark.kills:
            kills[column] = kills.get(column, 0) + mark.kills
    most = max(kills.values(), default=1)
    for column, count in kills.items():
        height = _TALLEST_KILLS * (0.4 + 0.6 * count / most)
        pen.layer.box(
            Rect(track.x + column * _MARK_PITCH - 1.5, track.y - 2 - height, 3, height), DANGER, 1.5
        )
    for column in turns:
        pen.layer.box(Rect(track.x + column * _MARK_PITCH - 1, track.y - 4, 2, track.h + 12), TEXT, 1)
