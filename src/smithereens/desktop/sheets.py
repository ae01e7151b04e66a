"""SVG sheets as pixels, cached on disk by the hash of their content."""

import atexit
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from subprocess import DEVNULL, Popen

import pygame
import resvg_py

from smithereens.desktop.glyphs import FONT_FILES
from smithereens.render.images import density_for

_PACKAGE = Path(__file__).parent.parent


class ArtCache:
    def __init__(self, folder: Path, while_waiting: Callable[[], None] = lambda: None) -> None:
        self._folder = folder
        self._while_waiting = while_waiting

    def _file_of(self, sheet: Path, density: float) -> Path:
        return self._folder / f"{blake2b(sheet.read_bytes(), digest_size=12).hexdigest()}@{density}.png"

    def pixels(self, sheet: Path, density: float) -> pygame.Surface:
        cached = self._file_of(sheet, density)
        with suppress(OSError, pygame.error):
            return pygame.image.load(BytesIO(cached.read_bytes()))
        self._while_waiting()
        png = resvg_py.svg_to_bytes(
            sheet.read_text("utf-8"),
            zoom=density,
            font_files=list(FONT_FILES.values()),
            skip_system_fonts=True,
        )
        with suppress(OSError):  # Without a cache, the next start is only slower.
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = cached.with_suffix(f".{os.getpid()}")
            draft.write_bytes(png)
            draft.replace(cached)
        return pygame.image.load(BytesIO(png))

    def missing(self, density: float) -> Iterator[Path]:
        """The launcher's cards come first."""
        sheets = sorted(_PACKAGE.rglob("*.svg"), key=lambda sheet: sheet.stem != "card")
        return (sheet for sheet in sheets if not self._file_of(sheet, density).exists())

    def fill_ahead(self, zoom: float) -> None:
        """Another process rasterises what is missing, so that no game has to wait for its art."""
        if any(self.missing(density := density_for(zoom))):
            command = [sys.executable, "-P", "-m", __name__, str(self._folder), str(density)]
            atexit.register(Popen(command, stdout=DEVNULL, stderr=DEVNULL).terminate)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    cache = ArtCache(Path(sys.argv[1]))
    wanted = float(sys.argv[2])
    for each in cache.missing(wanted):
        cache.pixels(each, wanted)
