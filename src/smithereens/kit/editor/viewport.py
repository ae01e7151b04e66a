"""The part of a level that the editor shows."""

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import clamp
from smithereens.kit.editor.cells import Point
from smithereens.ui.context import Context

_CLOSEST_ZOOM = 2.5
_CLOSEST_FIT = 1.3
_WIDEST_SHARE = 0.6
"""The smallest that the level can be made, as a share of the size at which it just fits."""
_MARGIN = 38


class Viewport:
    """Places on the screen are in the screens' units, and `zoom` is how many of those a unit takes."""

    def __init__(self, context: Context, area: Rect, bounds: Rect) -> None:
        self._context = context
        self.area = area
        """The part of the screen that the map has."""
        self.bounds = bounds
        """The level, in the picture. The middle of the view never leaves it."""
        self.fit()

    @property
    def _fitting_zoom(self) -> float:
        room = self.area.grown(-_MARGIN)
        return min(_CLOSEST_FIT, room.w / self.bounds.w, room.h / self.bounds.h)

    def fit(self) -> None:
        self.zoom = self._fitting_zoom
        self.centre = self.bounds.cx, self.bounds.cy
        self.is_fitted = True

    def place(self, area: Rect, bounds: Rect) -> None:
        """Follows a change in the window or the level. A view that showed all of it still does."""
        if (area, bounds) != (self.area, self.bounds):
            self.area = area
            self.bounds = bounds
            if self.is_fitted:
                self.fit()

    @property
    def camera(self) -> Camera:
        pixel_x, pixel_y = self._context.camera.to_screen(self.area.cx, self.area.cy)
        zoom = self.zoom * self._context.camera.zoom
        return Camera(zoom, round(pixel_x - self.centre[0] * zoom), round(pixel_y - self.centre[1] * zoom))

    def to_picture(self, spot: Point) -> Point:
        return self.camera.to_world(*self._context.camera.to_screen(*spot))

    def to_screen(self, point: Point) -> Point:
        return self._context.project(self.camera, *point)

    def look_at(self, point: Point) -> None:
        bounds = self.bounds
        self.centre = clamp(point[0], bounds.x, bounds.right), clamp(point[1], bounds.y, bounds.bottom)
        self.is_fitted = False

    def pan(self, dx: float, dy: float) -> None:
        """Slides the level right and down the screen."""
        self.look_at((self.centre[0] - dx / self.zoom, self.centre[1] - dy / self.zoom))

    def magnify(self, factor: float, about: Point) -> None:
        """Zooms so that what is at a place on the screen stays there."""
        x, y = self.to_picture(about)
        self.zoom = clamp(self.zoom * factor, _WIDEST_SHARE * self._fitting_zoom, _CLOSEST_ZOOM)
        self.look_at((x - (about[0] - self.area.cx) / self.zoom, y - (about[1] - self.area.cy) / self.zoom))
