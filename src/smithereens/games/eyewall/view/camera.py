"""Where the camera looks, and how the world, the window and the HUD map on to each other."""

from collections.abc import Sequence

from smithereens.games.eyewall.view.funnel import Funnel
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import lerp
from smithereens.kit.cameras import FollowCamera, View
from smithereens.ui.context import DESIGN_SIZE, Context

AIM_HEIGHT = 20
"""How far above the ground the pointer aims, and the reticle is drawn."""
_SUMMONING_ZOOM = 1.45
_EYE_DOWN = 0.62  # The eye sits low in the window, under its funnel.
_SHARED_WIDTH = 0.6
_SHARED_HEIGHT = 0.34
"""The most of the window's height that may lie between two storms which share it."""
_FURTHEST_APART = (0.8, 0.52)
"""The shares of its width and height that may, before the camera shows more than the land."""


def view_of(funnels: Sequence[Funnel], summoned: float) -> View:
    """The view to follow: ahead of the storms, further back as they grow, and with all of them in it."""
    xs = [each.x + 0.4 * each.lean_x for each in funnels]
    ys = [each.y + 0.35 * each.lean_y for each in funnels]
    zoom = min(
        lerp(_SUMMONING_ZOOM, min(each.stature.zoom for each in funnels), summoned),
        _SHARED_WIDTH * DESIGN_SIZE[0] / (max(xs) - min(xs) + 1),
        _SHARED_HEIGHT * DESIGN_SIZE[1] / (max(ys) - min(ys) + 1),
    )
    return View((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, zoom)


def camera_for(context: Context, follow: FollowCamera, land: Rect, funnels: Sequence[Funnel]) -> Camera:
    area = context.area
    bounds = _with_room_for(funnels, land.grown(-12), shape=context.size[0] / context.size[1])
    return follow.camera(context, anchor=(area.cx, area.y + _EYE_DOWN * area.h), bounds=bounds)


def _with_room_for(funnels: Sequence[Funnel], land: Rect, shape: float) -> Rect:
    """What the camera may show: the land, and as much past its edges as two distant storms need."""
    width = min(land.w, abs(funnels[0].x - funnels[-1].x) / _FURTHEST_APART[0])
    height = min(land.h, abs(funnels[0].y - funnels[-1].y) / _FURTHEST_APART[1])
    return Rect.around(land.cx, land.cy, max(land.w, height * shape), max(land.h, width / shape))


def pick(camera: Camera, pixel_x: float, pixel_y: float) -> tuple[float, float]:
    """The point of the ground that the pointer aims at from a pixel."""
    x, y = camera.to_world(pixel_x, pixel_y)
    return x, y + AIM_HEIGHT


def showing_in(view: Rect, wide: float = 190, tall: float = 390, deep: float = 80) -> Rect:
    """Where a thing may stand and have some of its picture, or the mark over it, in `view`.

    The thing reaches `wide` to each side, `tall` upward and `deep` downward.
    The usual figures are the largest building's.
    """
    return Rect(view.x - wide, view.y - deep, view.w + 2 * wide, view.h + deep + tall)
