"""Where the camera looks. The picture's y is the world's turned over, so that up is up."""

from math import cos, radians, sin

from smithereens.games.slingers.rules.flight import GRAVITY, SLING_X, Flight
from smithereens.games.slingers.rules.fort import WORLD_HEIGHT, WORLD_WIDTH, Block, Fort
from smithereens.games.slingers.rules.kinds import ENEMIES
from smithereens.games.slingers.view.cast import DRAW_LENGTH, queue_end
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.ease import clamp
from smithereens.kit.cameras import FollowCamera, View
from smithereens.ui.context import Context

SOIL = 112
"""How far above the bottom of the screen the ground lies, in the screens' units."""
_HEADROOM = 84  # Kept clear for the HUD.
_WIDEST_ZOOM = 0.36
_CLOSEST_ZOOM = 1.8
_WEST = -160.0
_EAST = WORLD_WIDTH + 260.0
PULL_SPAN = 150
"""The least that the hand travels for a full pull, in the screens' units."""
_BIRD_ROOM = 40.0
_MARGIN = 70.0
_MOST_BIRDS_IN_VIEW = 6
_TAIL_ROOM = 8


def extent(fort: Fort) -> Rect:
    """What a fort covers, with y up."""
    boxes = [_covered(block) for block in fort.blocks]
    boxes += [Rect(e.x, e.y, 0, 0).grown(1.7 * ENEMIES[e.kind].radius) for e in fort.enemies]
    boxes += [Rect(x, y, 0, 0) for rope in fort.ropes for x, y in ((rope.x, rope.y), (rope.to_x, rope.to_y))]
    boxes += [Rect.around(fan.x, fan.y, fan.w, 40) for fan in fort.fans]
    left = min(box.x for box in boxes)
    return Rect(left, 0, max(box.right for box in boxes) - left, max(1.0, *(box.bottom for box in boxes)))


def _covered(block: Block) -> Rect:
    c, s = abs(cos(radians(block.angle))), abs(sin(radians(block.angle)))
    box = Rect.around(block.x, block.y, block.w * c + block.h * s, block.w * s + block.h * c)
    return box._replace(h=max(box.h, box.h / 2 + block.rope))


class CameraRig(FollowCamera):
    """Shows the whole field, or follows a shot, unless the player has moved it."""

    def __init__(self, context: Context, fort: Fort, bird: Flight | None) -> None:
        self._context = context
        self._fort = extent(fort)
        last_tail = queue_end(fort.birds[1:_MOST_BIRDS_IN_VIEW])
        self._left = min(SLING_X - 190, last_tail - _TAIL_ROOM, self._fort.x - _MARGIN)
        self._ceiling = fort.ceiling
        self._bird = bird
        self._chosen: View | None = None
        self._size = context.size
        self.frozen = False
        """Whether the view holds still, as it must while the bird is being dragged."""
        super().__init__(self._wanted())

    def chase(self, bird: Flight | None) -> None:
        """Follows a bird, or with None the whole field. A launch or a return ends the player's framing."""
        if (bird is None) != (self._bird is None):
            self._chosen = None
        self._bird = bird

    def _framing(self, left: float, right: float, top: float, closest: float) -> View:
        area = self._context.area
        zoom = min(closest, area.w / (right - left), (area.h - SOIL - _HEADROOM) / top)
        return View((left + right) / 2, 0.0, zoom)

    def _wanted(self) -> View:
        return self._chosen or (self._whole_field() if self._bird is None else self._with_bird(self._bird))

    def _whole_field(self) -> View:
        """The sling and the fort, with room behind the sling for a full pull."""
        fort = self._fort
        width = self._context.area.w
        margin = _MARGIN * (1.6 if fort.right > WORLD_WIDTH - _MARGIN else 1)  # And the cliff.
        east = max(fort.right + margin, 2 * SLING_X)
        room = PULL_SPAN + 10
        left = min(self._left, SLING_X - room * (east - SLING_X) / (width - room))
        return self._framing(left, east, max(fort.h, self._ceiling or 0), closest=1.0)

    def _with_bird(self, bird: Flight) -> View:
        """The fort and the bird, with room for the top of its arc."""
        fort = self._fort
        left = max(min(self._left, bird.x - 200), min(bird.x - 200, fort.x - 260))
        apex = bird.y + max(0.0, bird.vy) ** 2 / (2 * GRAVITY)
        top = self._ceiling or max(fort.h + 20, apex + _BIRD_ROOM)
        return self._framing(left, max(fort.right + 200, bird.x + 120), top, closest=1.35)

    def update(self, seconds: float) -> None:
        if self._context.size != self._size:
            self._size = self._context.size
            self.view = self._wanted()
        elif not self.frozen:
            self.follow(self._wanted(), seconds, pan_rate=14.0 if self._chosen else 4.0)
            if self._bird and not self._chosen:
                self._take_in(self._bird)

    def _take_in(self, bird: Flight) -> None:
        """Widens the view at once if easing would let the bird or the fort out of it."""
        area = self._context.area
        x, y, zoom = self.view
        half = area.w / zoom / 2
        left = min(x - half, bird.x - _BIRD_ROOM, self._fort.x)
        right = max(x + half, bird.x + _BIRD_ROOM, self._fort.right)
        fitting_height = (area.h - SOIL) / max(1.0, bird.y + y + _BIRD_ROOM)
        self.view = View((left + right) / 2, y, min(area.w / (right - left), fitting_height))

    @property
    def pull_length(self) -> float:
        """How far the hand goes back for a full pull, in the world's units."""
        return max(DRAW_LENGTH, PULL_SPAN / self.view.zoom)

    def pan(self, dx: float, dy: float) -> None:
        """Moves the view right and down, in the screens' units."""
        x, y, zoom = self._chosen or self.view
        self._choose(x + dx / zoom, y + dy / zoom, zoom)

    def magnify(self, factor: float, about: float) -> None:
        """Zooms so that what is at `about` across the screen stays there."""
        x, y, zoom = self._chosen or self.view
        new = clamp(zoom * factor, min(_WIDEST_ZOOM, zoom), _CLOSEST_ZOOM)
        aside = about - self._context.area.cx
        self._choose(x + aside / zoom - aside / new, y, new)

    def _choose(self, x: float, y: float, zoom: float) -> None:
        area = self._context.area
        half = min(area.w / zoom, _EAST - _WEST) / 2
        highest = max(0.0, min(self._fort.h + 200, WORLD_HEIGHT) - (area.h - SOIL) / zoom)
        self._chosen = View(clamp(x, _WEST + half, _EAST - half), clamp(y, -highest, 0), zoom)

    @property
    def projection(self) -> Camera:
        area = self._context.area
        return self.camera(self._context, anchor=(area.cx, area.bottom - SOIL))
