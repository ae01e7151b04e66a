"""Where the renderer gets its pixels. A front end rasterises SVG and sets text in its own way."""

from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from smithereens.gfx.camera import Rect
from smithereens.gfx.pictures import Label

Pixels = NDArray[np.uint8]
"""An image by row, column and channel: RGBA with the alpha premultiplied, the top row first."""

DENSITIES = (0.5, 1.0, 1.5, 2.0, 3.0)
_SUPERSAMPLING = 1.5  # Keeps a turned sprite crisp where pixels are large enough to see.


class Images(Protocol):
    def ready_density(self, path: Path, wanted: float) -> float | None:
        """The density at which an SVG sheet can be had without a wait, or None if there is none yet.

        If that is not the one `wanted`, the sheet is being prepared at it. It is asked again on every frame.
        """

    def sheet(self, path: Path, density: float) -> Pixels:
        """A sheet that is ready, with `density` pixels to each of its units."""

    def label(self, label: Label) -> tuple[Pixels, Rect]:
        """A line of text in white, and its bounds around the label's origin."""


def density_for(zoom: float) -> float:
    """How many pixels a unit of art gets, in steps so that resizing a window seldom draws the art again."""
    wanted = max(zoom, min(zoom * _SUPERSAMPLING, 2.0))
    return next((density for density in DENSITIES if density >= 0.85 * wanted), DENSITIES[-1])
