"""The two ways of looking at a world: all of it at once, or following something through it."""

from functools import lru_cache
from typing import NamedTuple

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import approach, clamp
from smithereens.ui.context import Context


class Margins(NamedTuple):
    """The room that a HUD takes round the world, in the screens' units."""

    sides: float
    top: float
    bottom: float


def fitted_camera(context: Context, world: Rect, margins: Margins) -> Camera:
    """Shows all of `world`, as large as it goes, clear of the HUD."""
    return _fitted(context.size, context.camera.zoom, world, margins)


@lru_cache(maxsize=8)
def _fitted(size: tuple[int, int], hud_zoom: float, world: Rect, margins: Margins) -> Camera:
    """A scene asks several times a frame."""
    sides, top, bottom = (margin * hud_zoom for margin in margins)
    width, height = size
    return Camera.fitting(world, Rect(sides, top, width - 2 * sides, height - top - bottom))


class View(NamedTuple):
    """A point of the world to look at, and how closely."""

    x: float
    y: float
    zoom: float
    """How many of the screens' units one unit of the world takes."""


class FollowCamera:
    """Eases toward whatever view it is given. The rates are per second, as for `ease.approach`."""

    def __init__(self, view: View) -> None:
        self.view = view

    def follow(self, target: View, seconds: float, pan_rate: float, zoom_rate: float | None = None) -> None:
        self.view = View(
            approach(self.view.x, target.x, pan_rate, seconds),
            approach(self.view.y, target.y, pan_rate, seconds),
            approach(self.view.zoom, target.zoom, zoom_rate or pan_rate, seconds),
        )

    def camera(self, context: Context, anchor: tuple[float, float], bounds: Rect | None = None) -> Camera:
        """Puts the point in view at `anchor`, in the screens' units, without showing past `bounds`."""
        width, height = context.size
        anchor_x, anchor_y = context.camera.to_screen(*anchor)
        zoom = self.view.zoom * context.camera.zoom
        if bounds:
            zoom = max(zoom, width / bounds.w, height / bounds.h)
        left = self.view.x - anchor_x / zoom
        top = self.view.y - anchor_y / zoom
        if bounds:
            left = clamp(left, bounds.x, bounds.right - width / zoom)
            top = clamp(top, bounds.y, bounds.bottom - height / zoom)
        return Camera(zoom, -left * zoom, -top * zoom)
