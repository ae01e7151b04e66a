"""SVG sheets as pixels, cached on disk by the hash of their content."""

import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from queue import SimpleQueue
from threading import Thread, get_ident

import pygame

from smithereens.desktop import rasterise
from smithereens.render.images import DENSITIES

_PACKAGE = Path(__file__).parent.parent
_LOWEST_PRIORITY = "19"


@cache
def _hash_of(sheet: Path) -> str:
    return blake2b(sheet.read_bytes(), digest_size=12).hexdigest()


class ArtCache:
    """It rasterises what it lacks there and then, as suits a screenshot."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unsaved: dict[Path, bytes] = {}

    def _file_of(self, sheet: Path, density: float) -> Path:
        return self._folder / f"{_hash_of(sheet)}@{density}.png"

    def has(self, sheet: Path, density: float) -> bool:
        file = self._file_of(sheet, density)
        return file in self._unsaved or os.path.exists(file)  # noqa: PTH110 (Path.exists can raise.)

    def ready_density(self, sheet: Path, wanted: float) -> float | None:
        return wanted

    def pixels(self, sheet: Path, density: float) -> pygame.Surface:
        file = self._file_of(sheet, density)
        with suppress(OSError, pygame.error):
            return pygame.image.load(BytesIO(self._unsaved.get(file) or file.read_bytes()))
        png = rasterise.rasterise(sheet, density)
        self._keep(sheet, density, png)
        return pygame.image.load(BytesIO(png))

    def _keep(self, sheet: Path, density: float, png: bytes) -> None:
        """With no room on the disk it is kept in memory, and the next start is only slower."""
        file = self._file_of(sheet, density)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}-{get_ident()}")
            draft.write_bytes(png)
            draft.replace(file)
        except OSError:
            self._unsaved[file] = png


class BackgroundArt(ArtCache):
    """It has other processes rasterise what it lacks, and meanwhile offers the nearest density it has."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._wanted_now = self._start_worker()
        self._wanted_soon = self._start_worker(_LOWEST_PRIORITY)
        self._ordered: set[tuple[Path, float]] = set()
        self._failed: set[tuple[Path, float]] = set()
        self._folders_ordered: set[tuple[Path, float]] = set()

    def ready_density(self, sheet: Path, wanted: float) -> float | None:
        self._order_folder(sheet.parent, wanted)
        if self.has(sheet, wanted) or (sheet, wanted) in self._failed:
            return wanted
        if (sheet, wanted) not in self._ordered:
            self._ordered.add((sheet, wanted))
            self._wanted_now.put((sheet, wanted))
        nearest_first = sorted(DENSITIES, key=lambda density: abs(density - wanted))
        return next((density for density in nearest_first if self.has(sheet, density)), None)

    def _order_folder(self, folder: Path, density: float) -> None:
        """A game that needs one of its sheets at a density will soon need the rest."""
        if (folder, density) not in self._folders_ordered:
            self._folders_ordered.add((folder, density))
            for sheet in sorted(folder.glob("*.svg")):
                self._wanted_soon.put((sheet, density))

    def fill_ahead(self, density: float) -> None:
        """Orders every sheet that has never been rasterised, so that no game has to wait for its art."""
        for sheet in sorted(_PACKAGE.rglob("*.svg")):
            if not any(self.has(sheet, each) for each in DENSITIES):
                self._wanted_soon.put((sheet, density))

    def _start_worker(self, *niceness: str) -> SimpleQueue[tuple[Path, float]]:
        orders: SimpleQueue[tuple[Path, float]] = SimpleQueue()

        def work() -> None:
            while True:
                sheet, density = orders.get()
                if not self.has(sheet, density):
                    self._rasterise_elsewhere(sheet, density, *niceness)

        Thread(target=work, name="art", daemon=True).start()
        return orders

    def _rasterise_elsewhere(self, sheet: Path, density: float, *niceness: str) -> None:
        """If that fails, the sheet counts as ready, so that `pixels` tries it and any error is seen."""
        command = [sys.executable, "-P", "-m", rasterise.__name__, str(sheet), str(density), *niceness]
        try:
            self._keep(sheet, density, subprocess.run(command, capture_output=True, check=True).stdout)
        except (OSError, subprocess.CalledProcessError):
            self._failed.add((sheet, density))
