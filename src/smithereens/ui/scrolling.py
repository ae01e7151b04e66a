"""A list with more rows than fit. It scrolls by whole rows."""

from math import hypot

from smithereens.gfx.camera import Rect
from smithereens.gfx.ease import clamp

_BAR_WIDTH = 22
_SHORTEST_THUMB = 36
_TAP_SLOP = 16


class ScrollList:
    """Remembers how far a list has been scrolled. The focus, the wheel, its bar and a finger all move it."""

    def __init__(self) -> None:
        self._first = 0
        """The index of the top row in view."""
        self._area = Rect(0, 0, 0, 0)
        self._pitch = 1.0
        self._count = 0
        self._in_view = 1

    def rows(self, area: Rect, count: int, height: float, gap: float) -> list[Rect]:
        """A place for each of `count` rows. Those that are scrolled out of view lie outside `area`."""
        self._area = area
        self._pitch = height + gap
        self._count = count
        self._in_view = max(1, int((area.h + gap + 0.5) / self._pitch))
        self.scroll_by(0)
        width = area.w - _BAR_WIDTH if self.overflows else area.w
        return Rect(area.x, area.y - self._first * self._pitch, width, height).stacked(count, gap)

    @property
    def overflows(self) -> bool:
        return self._count > self._in_view

    def contains(self, x: float, y: float) -> bool:
        """Whether a point is among the rows, and not on the bar."""
        return self._area.contains(x, y) and not self.bar.contains(x, y)

    def shows(self, rect: Rect) -> bool:
        return 0 <= self._row_in_view(rect) < self._in_view

    def reveal(self, rect: Rect) -> None:
        """Scrolls as little as it takes to show the row that `rect` is in."""
        row = self._row_in_view(rect)
        self.scroll_by(min(row, 0) + max(row - self._in_view + 1, 0))

    def scroll_by(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, self._count - self._in_view))

    def pull(self, distance: float) -> float:
        """Moves the rows down by as many as come nearest to `distance`. Returns the distance left over."""
        rows = round(distance / self._pitch)
        self.scroll_by(-rows)
        return distance - rows * self._pitch

    def _row_in_view(self, rect: Rect) -> int:
        return int((rect.cy - self._area.y) // self._pitch)

    @property
    def bar(self) -> Rect:
        """Where a click or a drag scrolls the list, if it overflows."""
        return self._area._replace(x=self._area.right - _BAR_WIDTH, w=_BAR_WIDTH)

    @property
    def thumb(self) -> Rect:
        """The part of the bar that stands for the rows in view."""
        bar = self.bar
        height = max(_SHORTEST_THUMB, bar.h * self._in_view / self._count)
        return bar._replace(
            y=bar.y + (bar.h - height) * self._first / (self._count - self._in_view), h=height
        )

    def drag_thumb(self, y: float) -> None:
        bar = self.bar
        thumb = self.thumb
        share = clamp((y - bar.y - thumb.h / 2) / (bar.h - thumb.h))
        self._first = round(share * (self._count - self._in_view))


class Swipe:
    """A finger that is down on a list. It is a tap until it strays from where it came down."""

    def __init__(self, scroll_list: ScrollList, finger: int, x: float, y: float) -> None:
        self.finger = finger
        self.start = x, y
        self.is_tap = True
        self._list = scroll_list
        self._rows_y = y
        """Where the finger would be if the rows had kept up with it exactly."""

    def turns_sideways(self, x: float, y: float) -> bool:
        """Whether a move to a point ends the tap by going across the list rather than along it."""
        across = abs(x - self.start[0])
        return self.is_tap and across > max(_TAP_SLOP / 2, abs(y - self.start[1]))

    def move_to(self, x: float, y: float) -> None:
        if hypot(x - self.start[0], y - self.start[1]) > _TAP_SLOP:
            self.is_tap = False
        if not self.is_tap:
            self._rows_y = y - self._list.pull(y - self._rows_y)
