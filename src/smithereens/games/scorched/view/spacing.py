"""Finds room over the field for plates, talk and tips, so that none covers a tank, a blast or another."""

from collections.abc import Iterable

from smithereens.gfx.camera import Rect


class Spacing:
    """What has been taken of one frame, in the screens' units."""

    def __init__(self, area: Rect, taken: Iterable[Rect] = ()) -> None:
        self.area = area
        self.taken = list(taken)

    def is_clear(self, rect: Rect) -> bool:
        left, top, width, height = rect
        right, bottom = left + width, top + height
        for x, y, other_width, other_height in self.taken:
            if x < right and left < x + other_width and y < bottom and top < y + other_height:
                return False
        return True

    def take(self, wanted: Rect, shifts: Iterable[tuple[float, float]]) -> Rect | None:
        """Takes the first clear place on the screen that one of `shifts` moves `wanted` to."""
        area = self.area
        for across, down in shifts:
            x = min(max(wanted.x + across, area.x + 8), area.right - wanted.w - 8)
            rect = Rect(round(x), round(wanted.y + down), wanted.w, wanted.h)
            if self.is_clear(rect):
                self.taken.append(rect)
                return rect
        return None
