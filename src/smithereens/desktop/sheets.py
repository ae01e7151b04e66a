"""SVG sheets as pixels, cached on disk by the hash of their content."""

from contextlib import suppress
from hashlib import blake2b
from io import BytesIO
from os import getpid
from pathlib import Path

import pygame
import resvg_py

from smithereens.desktop.glyphs import FONT_FILES
from smithereens.gfx.pictures import Sheet

_DENSITIES = (0.5, 1.0, 1.5, 2.0, 3.0)
_SUPERSAMPLING = 1.5  # Keeps a turned sprite crisp where pixels are large enough to see.


def density_for(zoom: float) -> float:
    """Pixels to a unit of art, in steps so that resizing a window seldom draws the art again."""
    wanted = max(zoom, min(zoom * _SUPERSAMPLING, 2.0))
    return next((density for density in _DENSITIES if density >= 0.85 * wanted), _DENSITIES[-1])


def rasterise(sheet: Sheet, density: float, cache: Path) -> pygame.Surface:
    source = sheet.path.read_bytes()
    cached = cache / f"{blake2b(source, digest_size=12).hexdigest()}@{density}.png"
    with suppress(OSError, pygame.error):
        return pygame.image.load(BytesIO(cached.read_bytes()))
    png = resvg_py.svg_to_bytes(
        source.decode(), zoom=density, font_files=list(FONT_FILES.values()), skip_system_fonts=True
    )
    with suppress(OSError):  # Without a cache, the next start is only slower.
        cache.mkdir(parents=True, exist_ok=True)
        draft = cached.with_suffix(f".{getpid()}")
        draft.write_bytes(png)
        draft.replace(cached)
    return pygame.image.load(BytesIO(png))
