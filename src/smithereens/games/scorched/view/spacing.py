"""Finds room over the field for plates, talk and tips, so that none covers a tank, a blast or another."""

from collections.abc import Iterable

from smithereens.gfx.camera import Rect


def overlap(one: Rect, other: Rect) -> bool:
    x, y, width, height = one
    other_x, other_y, other_width, other_height = other
    return (
        x < other_x + other_width
        and other_x < x + width
        and y < other_y + other_height
        and other_y < y + height
    )


class Spacing:
    """What has been taken of one frame, in the screens' units."""

    def __init__(self, area: Rect, taken: Iterable[Rect] = ()) -> None:
        self._area = area
        self.taken = list(taken)

    def is_clear(self, rect: Rect) -> bool:
        return not any(overlap(rect, each) for each in self.taken)

    def take(self, wanted: Rect, shifts: Iterable[tuple[float, float]]) -> Rect | None:
        """Takes the first clear place on the screen that one of `shifts` moves `wanted` to."""
        area = self._area
        for across, down in shifts:
            x = min(max(wanted.x + across, area.x + 8), area.right - wanted.w - 8)
            rect = Rect(round(x), round(wanted.y + down), wanted.w, wanted.h)
            if self.is_clear(rect):
                self.taken.append(rect)
                return rect
        return None
