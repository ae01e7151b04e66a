"""Finds room over the field for plates, talk, tips and banners, so that none covers an actor or another."""

from collections.abc import Iterable

from smithereens.gfx.camera import Camera, Rect
from smithereens.kit.cameras import Margins
from smithereens.ui.context import Context

_BANNER_SHIFTS: list[tuple[float, float]] = [
    (across, down) for across in (0, -320, 320) for down in (0, *range(-30, -240, -30), *range(30, 300, 30))
]
"""A banner rises, or else sinks, before it leaves the middle."""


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


def spacing_round(context: Context, camera: Camera, actors: Iterable[Rect], hud: Margins) -> Spacing:
    """The room that is left between the HUD's top and bottom by `actors`, which are in a world's units."""
    area = context.area
    zoom = camera.zoom / context.camera.zoom
    left, top = context.project(camera, 0, 0)
    bands = [area._replace(h=hud.top), area._replace(y=area.bottom - hud.bottom)]
    boxes = [Rect(left + x * zoom, top + y * zoom, w * zoom, h * zoom) for x, y, w, h in actors]
    return Spacing(area, bands + boxes)


class BannerSpot:
    """Where the banner stands. It keeps still for as long as nothing comes under it."""

    def __init__(self) -> None:
        self._usual = Rect(0, 0, 0, 0)
        self._shift = 0.0, 0.0

    def take(self, spacing: Spacing, usual: Rect) -> Rect | None:
        """`usual` is where the banner would be over an empty field."""
        last = [self._shift] if usual == self._usual else []
        box = spacing.take(usual, last + _BANNER_SHIFTS)
        if box:
            self._usual = usual
            self._shift = box.x - usual.x, box.y - usual.y
        return box
