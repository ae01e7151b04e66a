"""The projection from cells to the picture, and the camera, which leans in on a shell near a tank."""

from math import hypot, inf, pi

from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.state import HALF_CIRCLE, HEIGHT, WIDTH, Point, Yard
from smithereens.gfx.camera import Camera
from smithereens.gfx.ease import clamp
from smithereens.kit.cameras import FollowCamera, View
from smithereens.ui.context import DESIGN_SIZE, Context

CELL = DESIGN_SIZE[0] / WIDTH
FIELD_WIDTH = WIDTH * CELL
FLOOR = HEIGHT * CELL
"""The picture's y of the field's floor. The panel lies over the bedrock below it."""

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


def camera_for(context: Context) -> Camera:
    """Shows the whole field, standing on the bottom of the window."""
    width, height = context.size
    zoom = context.camera.zoom
    return Camera(zoom, round((width - FIELD_WIDTH * zoom) / 2), round(height - DESIGN_SIZE[1] * zoom))


class CloseUp:
    """Zooms about a point of the picture, which stays where it is on the screen."""

    def __init__(self) -> None:
        self._follower = FollowCamera(View(0, 0, zoom=1))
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
                x, y = place(*yard.tanks[seat].centre)
                # Zooming about a point nearer the edge brings a tank there toward the middle.
                self._wanted = View(clamp(x * 1.5 - FIELD_WIDTH / 4, 0, FIELD_WIDTH), y, _CLOSE_ZOOM)

    def update(self, seconds: float, allowed: bool) -> None:
        follower = self._follower
        if self._wanted and allowed:
            if follower.view.zoom <= 1:
                follower.view = self._wanted._replace(zoom=1)
            follower.follow(self._wanted, seconds, pan_rate=5, zoom_rate=3.5)
        else:  # Easing only nears its goal, so this one is a little past the whole field.
            follower.follow(follower.view._replace(zoom=0.995), seconds, pan_rate=7)

    def camera(self, context: Context) -> Camera:
        steady = camera_for(context)
        view = self._follower.view
        if view.zoom <= 1:
            return steady
        return self._follower.camera(context, context.project(steady, view.x, view.y))
