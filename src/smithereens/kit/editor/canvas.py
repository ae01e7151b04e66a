"""The base of a game's picture of a level that is being edited."""

from collections.abc import Callable, Iterator
from typing import Generic

from smithereens.core.level_format import File
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.kit.editor.pieces import Piece
from smithereens.ui.context import Context

_QUADS_IN_A_MARK = 200
_LONGEST_BAKED_SIDE = 4096  # Pixels. Every GPU takes a texture of this size.


class Canvas(Generic[File]):
    """Draws the level in the editor with the game's own view, from a file that may be far from playable."""

    def __init__(self, context: Context) -> None:
        self.context = context

    # What a game supplies.

    def show(self, file: File, /) -> Iterator[object] | None:
        """Takes in the level, whenever it changes. Anything that is slow to make is made here.

        One that takes over a few milliseconds yields between its steps, and is spread over several frames.
        `draw` is called meanwhile, and a newer level may cut it short.
        """
        raise NotImplementedError

    def draw(self, frame: Frame, camera: Camera, /) -> None:
        raise NotImplementedError

    def draw_piece(self, layer: Layer, piece: Piece, /) -> None:
        """Draws a piece that is being placed or moved. The editor draws its outline."""

    # What a game may use.

    @property
    def art_zoom(self) -> float:
        """The zoom to make sprites sharp for. It holds still while the player zooms."""
        return self.context.camera.zoom

    def layer(self, frame: Frame, camera: Camera) -> Layer:
        return frame.world_layer(camera, self.art_zoom)

    def draw_scenery(self, frame: Frame, camera: Camera, scenery: Scenery, area: Rect) -> None:
        """Draws a fixed `area` of scenery, which is not painted again as the player pans and zooms."""
        zoom = min(self.art_zoom, _LONGEST_BAKED_SIDE / max(area.w, area.h))
        frame.world.append(Baked(scenery, area, camera, art_zoom=zoom))


class Repainter:
    """Scenery that is painted afresh a step at a time, out of sight, while the last picture stays in view."""

    def __init__(self) -> None:
        self.sceneries: list[tuple[Scenery, Rect]] = []
        """What to draw, each with its area. The last covers any that is being painted."""

    def repaint(self, paint: Callable[[Layer], Iterator[None]], area: Rect) -> Iterator[None]:
        """`paint` yields between its steps."""
        scenery = Scenery(lambda layer, area: None)
        self.sceneries = [(scenery, area), *self.sceneries[-1:]]
        layer = Layer()
        for _ in paint(layer):
            if len(layer.quads) >= _QUADS_IN_A_MARK:
                _move_to_mark(layer, scenery)
            yield
        _move_to_mark(layer, scenery)
        self.sceneries = [(scenery, area)]


def _move_to_mark(layer: Layer, scenery: Scenery) -> None:
    mark = Layer()
    mark.add(layer)
    layer.quads = []
    scenery.mark(lambda target: target.add(mark))
