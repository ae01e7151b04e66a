"""The projection from cells to the picture, and the camera, which leans in on a shell near a tank."""

from math import hypot, inf, pi

from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.state import HALF_CIRCLE, HEIGHT, WIDTH, Point, Yard
from smithereens.gfx.camera import Camera
from smithereens.gfx.ease import clamp, lerp
from smithereens.kit.cameras import FollowCamera, View
from smithereens.ui.context import DESIGN_SIZE, Context

CELL = DESIGN_SIZE[0] / WIDTH
FIELD_WIDTH = WIDTH * CELL
FLOOR = HEIGHT * CELL
"""The picture's y of the field's floor. The panel lies over the bedrock below it."""

_WHOLE_FIELD = View(FIELD_WIDTH / 2, DESIGN_SIZE[1], zoom=1.0)  # At the middle of the window's bottom edge.
_CLOSE_ZOOM = 1.5
_NEAR_CELLS = 15
_MOST_SHELLS = 2


def place(x: float, y: float) -> Point:
    """Where a point of the field is in the picture."""
    return x * CELL, FLOOR - y * CELL


def pick(camera: Camera, pixel: Point) -> Point:
    """The point of the field that is drawn at a pixel."""
    x, y = camera.to_world(*pixel)
    return x / CELL, (FLOOR - y) / CELL


def barrel_radians(angle: float) -> float:
    return angle * pi / HALF_CIRCLE


def steady_camera(context: Context) -> Camera:
    """Shows the whole field, standing on the bottom of the window."""
    width, height = context.size
    zoom = context.camera.zoom
    return Camera(zoom, round((width - FIELD_WIDTH * zoom) / 2), round(height - DESIGN_SIZE[1] * zoom))


def _close_view(x: float, y: float) -> View:
    """Zooming about a point nearer the edge than a tank brings the tank toward the middle."""
    x = clamp(x * 1.5 - FIELD_WIDTH / 4, 0, FIELD_WIDTH)
    return View(
        lerp(x, _WHOLE_FIELD.x, 1 / _CLOSE_ZOOM), lerp(y, _WHOLE_FIELD.y, 1 / _CLOSE_ZOOM), _CLOSE_ZOOM
    )


class CloseUp:
    def __init__(self) -> None:
        self._follower = FollowCamera(_WHOLE_FIELD)
        self._wanted: View | None = None

    def observe(self, yard: Yard) -> None:
        """A close-up lasts until the turn ends, unless there comes to be too much to see."""
        if yard.phase != "shot" or len(yard.shells) > _MOST_SHELLS:
            self._wanted = None
        elif len(yard.shells) == 1 and WEAPONS[yard.shells[0].weapon].family not in ("mirv", "funky"):
            shell = yard.shells[0]
            others = (tank for tank in yard.living if tank.seat != shell.owner)
            gaps = ((hypot(tank.x - shell.x, tank.y - shell.y), tank.seat) for tank in others)
            gap, seat = min(gaps, default=(inf, 0))
            if gap > 1.5 * _NEAR_CELLS:
                self._wanted = None
            elif gap < _NEAR_CELLS and shell.vy <= 0:
                self._wanted = _close_view(*place(*yard.tanks[seat].centre))

    def update(self, seconds: float, allowed: bool) -> None:
        if self._wanted and allowed:
            self._follower.follow(self._wanted, seconds, pan_rate=3.5)
        elif self._follower.view.zoom > 1.002:
            self._follower.follow(_WHOLE_FIELD, seconds, pan_rate=7)
        else:  # The baked land is sharp only when the camera is exactly at rest.
            self._follower.view = _WHOLE_FIELD

    def camera(self, context: Context) -> Camera:
        if self._follower.view is _WHOLE_FIELD:
            return steady_camera(context)
        return self._follower.camera(context, anchor=(context.area.cx, context.area.bottom))
