"""Where the camera looks. The picture's y is the world's turned over, so that up is up."""

from math import cos, radians, sin
from typing import NamedTuple

from smithereens.games.slingers.rules.flight import SLING_X, Flight
from smithereens.games.slingers.rules.kinds import ENEMIES
from smithereens.games.slingers.rules.level import WORLD_HEIGHT, WORLD_WIDTH, Block, Fort
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import approach, clamp
from smithereens.ui.context import Context

SOIL = 112
"""How far above the bottom of the screen the ground lies, in the screens' units."""
_HEADROOM = 84  # Kept clear for the HUD.
_WIDEST, _OVERVIEW, _CLOSE_UP, _CLOSEST = 0.36, 1.0, 1.35, 1.8
_WEST, _EAST = -160.0, WORLD_WIDTH + 260.0
_CHASED_UP_TO = 720.0
_MARGIN = 70.0


class View(NamedTuple):
    x: float
    """What is in the middle of the screen."""
    lift: float
    """The height that is where the ground usually lies."""
    zoom: float


def extent(fort: Fort) -> Rect:
    """What a fort covers, with y up."""
    boxes = [_covered(block) for block in fort.blocks]
    boxes += [Rect(e.x, e.y, 0, 0).grown(1.7 * ENEMIES[e.kind].radius) for e in fort.enemies]
    left = min(box.x for box in boxes)
    return Rect(left, 0, max(box.right for box in boxes) - left, max(1.0, *(box.bottom for box in boxes)))


def _covered(block: Block) -> Rect:
    c, s = abs(cos(radians(block.angle))), abs(sin(radians(block.angle)))
    box = Rect.around(block.x, block.y, block.w * c + block.h * s, block.w * s + block.h * c)
    return box._replace(h=max(box.h, box.h / 2 + block.rope))


class Lens:
    """It shows the whole field, or follows a shot, unless the player has moved it."""

    def __init__(self, context: Context, fort: Fort, bird: Flight | None) -> None:
        self._context, self._fort = context, extent(fort)
        self._queue = min(SLING_X - 190, SLING_X - 62 * min(len(fort.birds), 6), self._fort.x - _MARGIN)
        self._bird = bird
        self._chosen: View | None = None
        self._size = context.size
        self.held = False
        """While a hand is on the sling, nothing slides under it."""
        self.view = self._wanted()

    def follow(self, bird: Flight | None) -> None:
        """None goes back to the whole field. A launch or a return ends the player's own framing."""
        if (bird is None) != (self._bird is None):
            self._chosen = None
        self._bird = bird

    def _framing(self, left: float, right: float, top: float, closest: float) -> View:
        area = self._context.area
        zoom = min(closest, area.w / (right - left), (area.h - SOIL - _HEADROOM) / top)
        return View((left + right) / 2, 0.0, zoom)

    def _wanted(self) -> View:
        fort, bird = self._fort, self._bird
        if self._chosen:
            return self._chosen
        if bird is None:
            east = fort.right + _MARGIN * (2.5 if fort.right > WORLD_WIDTH - _MARGIN else 1)  # And the cliff.
            return self._framing(self._queue, max(east, 2 * SLING_X), fort.h, _OVERVIEW)
        x = clamp(bird.x, _WEST, _EAST)
        left = max(min(self._queue, x - 200), min(x - 200, fort.x - 260))
        top = max(fort.h + 20, min(bird.y + 30, _CHASED_UP_TO))
        return self._framing(left, max(fort.right + 200, x + 120), top, _CLOSE_UP)

    def update(self, seconds: float) -> None:
        if self._context.size != self._size:
            self._size, self.view = self._context.size, self._wanted()
        elif not self.held:
            rate = 14.0 if self._chosen else 4.0
            chased = zip(self.view, self._wanted(), strict=True)
            self.view = View(*(approach(now, goal, rate, seconds) for now, goal in chased))

    def pan(self, dx: float, dy: float) -> None:
        """In the screens' units, rightward and upward."""
        x, lift, zoom = self._chosen or self.view
        self._choose(View(x + dx / zoom, lift + dy / zoom, zoom))

    def magnify(self, factor: float, about: float) -> None:
        """What is at `about` across the screen stays there."""
        x, lift, zoom = self._chosen or self.view
        new, aside = clamp(zoom * factor, min(_WIDEST, zoom), _CLOSEST), about - self._context.area.cx
        self._choose(View(x + aside / zoom - aside / new, lift, new))

    def _choose(self, view: View) -> None:
        area = self._context.area
        half = min(area.w / view.zoom, _EAST - _WEST) / 2
        highest = max(0.0, min(self._fort.h + 200, WORLD_HEIGHT) - (area.h - SOIL) / view.zoom)
        self._chosen = View(
            clamp(view.x, _WEST + half, _EAST - half), clamp(view.lift, 0, highest), view.zoom
        )

    @property
    def camera(self) -> Camera:
        (x, lift, zoom), area, unit = self.view, self._context.area, self._context.camera.zoom
        return Camera(zoom * unit, (area.cx - x * zoom) * unit, (area.bottom - SOIL + lift * zoom) * unit)
