"""Where the camera looks, and how the world, the window and the HUD map on to each other."""

from smithereens.games.eyewall.rules.state import Storm
from smithereens.games.eyewall.view.funnel import Funnel
from smithereens.gfx.camera import Camera, Rect
from smithereens.kit.cameras import FollowCamera, View
from smithereens.ui.context import Context

AIM_HEIGHT = 20
"""How far above the ground the pointer aims, and the reticle is drawn."""
_SUMMONING_ZOOM = 1.45
_EYE_DOWN = 0.62  # The eye sits low in the window, under its funnel.


def view_of(storm: Storm, funnel: Funnel) -> View:
    """The view to follow: ahead of the storm, and further back as it grows."""
    playing_zoom = 1.24 * 0.885**storm.category
    zoom = _SUMMONING_ZOOM + (playing_zoom - _SUMMONING_ZOOM) * funnel.grown
    return View(storm.x + 0.4 * funnel.lean_x, storm.y + 0.35 * funnel.lean_y, zoom)


def camera_for(context: Context, follow: FollowCamera, land: Rect) -> Camera:
    area = context.area
    return follow.camera(context, anchor=(area.cx, area.y + _EYE_DOWN * area.h), bounds=land.grown(-12))


def pick(camera: Camera, pixel_x: float, pixel_y: float) -> tuple[float, float]:
    """The point of the ground that the pointer aims at from a pixel."""
    x, y = camera.to_world(pixel_x, pixel_y)
    return x, y + AIM_HEIGHT


def showing_in(view: Rect, wide: float = 190, tall: float = 390) -> Rect:
    """Where a thing may stand and have some of its picture, or the mark over it, in `view`.

    The thing reaches `wide` to each side and `tall` upward. The usual figures are the largest building's.
    """
    return Rect(view.x - wide, view.y - 80, view.w + 2 * wide, view.h + 80 + tall)
