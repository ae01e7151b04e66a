"""The contract between a clip's pictures and a front end's way of making a file of them."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from smithereens.gfx.frame import Photo

PHOTOS_A_SECOND = 20
USUAL_SIZE = (640, 360)
USUAL_SECONDS = 6
_USUAL_MOST_BYTES = 7_800_000  # Under the 8 MB that chats take.


class Film(NamedTuple):
    photos: Iterator[Photo | None]
    """Each step of it is one frame's work. It gives None when that work has not yet made the next photo."""
    length: int
    """How many photos it has."""
    size: tuple[int, int]

    @property
    def most_bytes(self) -> int:
        """The limit on its file, which is higher for a film that is longer or larger than usual."""
        usual = USUAL_SECONDS * PHOTOS_A_SECOND * USUAL_SIZE[0] * USUAL_SIZE[1]
        return _USUAL_MOST_BYTES * max(usual, self.length * self.size[0] * self.size[1]) // usual


Encoding = Generator[float, None, bytes]
"""Yields the share that is done after each frame's work, and returns the file."""
Encoder = Callable[[Film], Encoding]
