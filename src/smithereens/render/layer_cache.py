"""A steady layer of the HUD, kept as a picture for as long as it does not change."""

import numpy as np
from numpy.typing import NDArray

from smithereens.gfx.layer import Layer
from smithereens.render.gpu import Gpu

_TILE = 8  # Pixels.
_SETTLING_FRAMES = 3  # Frames. What changes more often than this is not worth keeping.


def cache_key(layer: Layer) -> object:
    """A key that is equal for layers that draw the same. It holds their pictures, which keeps their slots."""
    return layer.camera, layer.art_zoom, layer.quads.copy(), layer.pictures


class LayerCache:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._key: object = None
        self._frames_unchanged = 0
        self.layer: Layer | None = None
        """The layer that the picture stands for in this frame."""

    def prepare(self, layer: Layer | None, size: tuple[int, int]) -> None:
        """Draws `layer` into the cache once it has stood still. This may leave another target in use."""
        wanted = layer and (cache_key(layer), size)
        if self._key is None:  # The first is kept at once, so that setting up is not a hitch in play.
            self._key = wanted
            self._frames_unchanged = _SETTLING_FRAMES - 1
        self._frames_unchanged = self._frames_unchanged + 1 if wanted == self._key else 0
        self._key = wanted
        self.layer = layer if self._frames_unchanged >= _SETTLING_FRAMES else None
        if layer and self._frames_unchanged == _SETTLING_FRAMES:
            target = self._gpu.target("cached layer", size)
            target.smooth(False)
            self._gpu.use(target)
            target.buffer.clear()
            self._gpu.draw(layer, size)
            self._gpu.choose_patches(_patches(self._gpu.reach(layer), size))

    def draw(self, size: tuple[int, int]) -> None:
        self._gpu.patch(self._gpu.target("cached layer", size))


def _patches(boxes: NDArray[np.floating], size: tuple[int, int]) -> NDArray[np.floating]:
    """Boxes in clip space that do not overlap, and together cover `boxes`, which are in pixels."""
    across, down = (side // _TILE + 1 for side in size)
    touched = np.zeros((down, across + 2), np.bool_)
    tiles = np.clip(boxes // _TILE + (0, 0, 1, 1), 0, (across, down) * 2).astype(np.intp)
    for left, top, right, bottom in tiles.tolist():
        touched[top:bottom, left + 1 : right + 1] = True
    rows, columns = np.nonzero(touched[:, 1:] != touched[:, :-1])
    runs = np.stack([columns[::2], rows[::2], columns[1::2], rows[::2] + 1], axis=1)
    return np.asarray((runs * 2 * _TILE / (size * 2) - 1) * (1, -1, 1, -1))
