"""The camera, which leans in when a shell comes down by a tank."""

from math import hypot, inf

from smithereens.games.scorched.rules.catalogue import WEAPONS
from smithereens.games.scorched.rules.state import Point, Yard
from smithereens.games.scorched.view.board import FIELD_WIDTH, place
from smithereens.gfx.camera import Camera
from smithereens.gfx.ease import approach, clamp

_CLOSEST = 1.5
_NEAR = 15  # Cells.
_MOST_SHELLS = 2


class CloseUp:
    def __init__(self) -> None:
        self._zoom, self._wanted = 1.0, False
        self._focus: Point = (0.0, 0.0)
        self._goal: Point = (0.0, 0.0)

    def observe(self, yard: Yard) -> None:
        """Once in, it stays until the turn ends, unless there comes to be too much to see."""
        if yard.phase != "shot" or len(yard.shells) > _MOST_SHELLS:
            self._wanted = False
        elif len(yard.shells) == 1 and WEAPONS[yard.shells[0].weapon].family not in ("mirv", "funky"):
            shell = yard.shells[0]
            others = (tank for tank in yard.living if tank.seat != shell.owner)
            gaps = ((hypot(tank.x - shell.x, tank.y - shell.y), tank.seat) for tank in others)
            gap, seat = min(gaps, default=(inf, 0))
            if gap > 1.5 * _NEAR:
                self._wanted = False
            elif gap < _NEAR and shell.vy <= 0:
                x, y = place(*yard.tanks[seat].centre)
                # Leaning in about a point nearer the edge brings a tank there toward the middle.
                self._wanted, self._goal = True, (clamp(x * 1.5 - FIELD_WIDTH / 4, 0, FIELD_WIDTH), y)

    def update(self, seconds: float, allowed: bool) -> None:
        (x, y), rate = self._focus, 1e3 if self._zoom == 1 else 5
        self._focus = approach(x, self._goal[0], rate, seconds), approach(y, self._goal[1], rate, seconds)
        wanted = self._wanted and allowed
        self._zoom = approach(self._zoom, _CLOSEST if wanted else 0.995, 3.5 if wanted else 7, seconds)
        self._zoom = max(1.0, self._zoom)

    def camera(self, steady: Camera) -> Camera:
        if self._zoom == 1:
            return steady
        (x, y), zoom = steady.to_screen(*self._focus), steady.zoom * self._zoom
        return Camera(zoom, x - self._focus[0] * zoom, y - self._focus[1] * zoom)
