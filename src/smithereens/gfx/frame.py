"""The draw list: everything in one frame, in the order that the renderer takes it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import Color
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Sprite

Painter = Callable[[Layer], None]
Photo = NDArray[np.uint8]
"""A frame that has been drawn, by row, column and channel: RGB, the top row first."""

NEUTRAL_LIGHT = 0x808080FF
"""The light map doubles what it multiplies, so mid-grey changes nothing and white is twice as bright."""
_MARKS_KEPT = 12_000


class Quality(IntEnum):
    """Each step down sheds more. The HUD is always drawn in full."""

    LOW = 0
    """The world at half resolution, and no bloom."""
    MEDIUM = 1
    """The world at seven tenths of the resolution."""
    HIGH = 2


class Scenery:
    """What is painted once and kept, with the marks that play leaves on it."""

    def __init__(self, paint: Callable[[Layer, Rect], None]) -> None:
        self.paint = paint
        """Paints the given part of the world."""
        self.marks: deque[Painter] = deque(maxlen=_MARKS_KEPT)
        """The latest marks, to be made again if the window changes size."""
        self.marks_made = 0
        self.revision: object = None
        """Any value. Whenever it changes, the scenery is painted afresh."""

    def mark(self, painter: Painter) -> None:
        self.marks.append(painter)
        self.marks_made += 1

    def stamp(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        scale: float,
        color: Color,
        *,
        angle: float = 0.0,
        squash: float = 1.0,
    ) -> None:
        """Leaves a mark that is one sprite."""
        self.mark(lambda layer: layer.sprite(sprite, x, y, scale, angle, color, squash=squash))


class Print(Scenery):
    """Scenery that is a photo, with one unit to each of its pixels."""

    def __init__(self, photo: Photo) -> None:
        super().__init__(lambda layer, area: None)
        self.photo = photo


@dataclass
class Baked:
    """Scenery as one frame shows it."""

    scenery: Scenery
    area: Rect
    """The part of the world to keep painted. Another area is painted afresh."""
    camera: Camera
    lit: bool = True
    opaque: bool = False
    """Whether the scenery is painted all over, so that nothing under it need be blended."""
    art_zoom: float | None = None
    """The zoom to paint the scenery at, for a camera whose own zoom changes."""
    opacity: tuple[float, float] = (1.0, 1.0)
    """The scenery's opacity at its top and at its bottom."""
    whirl: tuple[float, float, float, float] | None = None
    """A vortex that drags the scenery in and round: x, y, radius and strength. It is always lit."""

    @property
    def sharp_at(self) -> float:
        return self.art_zoom or self.camera.zoom


@dataclass
class Frame:
    size: tuple[int, int]
    ambient: Color = NEUTRAL_LIGHT
    lights: Layer | None = None
    """The lights, drawn over the ambient to make the light map."""
    world: list[Layer | Baked] = field(default_factory=list)
    emitters: Layer | None = None
    """What blooms."""
    veil: Color = 0
    """A colour behind which the world goes out of focus, or 0 for none."""
    hud: list[Layer | Baked] = field(default_factory=list)

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, *self.size)

    def world_layer(self, camera: Camera, art_zoom: float | None = None) -> Layer:
        self.world.append(layer := Layer(camera, art_zoom))
        return layer

    def hud_layer(self, camera: Camera) -> Layer:
        self.hud.append(layer := Layer(camera))
        return layer

    def show_print(self, picture: Print, place: Rect, camera: Camera) -> None:
        """Lays a photo over the HUD so far, as wide as `place`, which is seen through `camera`."""
        height, width, _ = picture.photo.shape
        placed = Camera(place.w * camera.zoom / width, *camera.to_screen(place.x, place.y))
        self.hud.append(
            Baked(picture, Rect(0, 0, width, height), placed, lit=False, opaque=True, art_zoom=1.0)
        )
