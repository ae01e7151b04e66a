"""Sheets and lines of text, which the browser's own canvas rasterises in scripts/images.js."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from smithereens.gfx.camera import Rect
from smithereens.gfx.pictures import Face, Label
from smithereens.render.images import Pixels

PACKAGE = Path(__file__).parent.parent
_ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class CanvasImages:
    """It measures text for the screens too."""

    def __init__(self, js: Any) -> None:
        self._js = js
        self._measure = lru_cache(maxsize=4096)(js.measure)

    def width(self, text: str, face: Face, size: float) -> float:
        return float(self._measure(text, face, max(1, round(size))))

    def ready_density(self, path: Path, wanted: float) -> float | None:
        """A sheet that has been fetched can be had at any density."""
        return wanted if self._js.hasSheet(path.relative_to(PACKAGE).as_posix()) else None

    def sheet(self, path: Path, density: float) -> Pixels:
        return _pixels(self._js.drawSheet(path.relative_to(PACKAGE).as_posix(), density))

    def label(self, label: Label) -> tuple[Pixels, Rect]:
        drawn = self._js.drawText(label.text, label.face, label.size, label.outline, label.tracking)
        pixels = _pixels(drawn)
        height, width, _ = pixels.shape
        left = -drawn.margin - round((width - 2 * drawn.margin) * _ANCHORS[label.align])
        return pixels, Rect(left, -drawn.middle, width, height)


def _pixels(drawn: Any) -> Pixels:
    pixels = np.empty((drawn.height, drawn.width, 4), np.uint8)
    drawn.rgba.assign_to(pixels.reshape(-1))
    return pixels
