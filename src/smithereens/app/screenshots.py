"""The key that saves a screenshot. The PNG is written a band to a frame, and needs no library in a page."""

import struct
import zlib
from collections.abc import Iterator

import numpy as np

from smithereens.gfx.frame import Frame
from smithereens.ui.context import Context

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = b"\x08\x02\0\0\0"
_LESS_THE_PIXEL_BEFORE = 1  # The filter that each row names.
_PIXELS_A_BAND = 50_000
_QUICK = 2


def save_screenshot(context: Context, frame: Frame) -> Iterator[None]:
    """Saves a frame among the player's downloads. Each step of it is one frame's work."""
    name = f"smithereens {context.platform.now():%Y-%m-%d %H-%M-%S}.png"
    photo = context.platform.photograph(frame)
    if photo is None:
        context.notify("The art is not ready for a screenshot yet. Try again in a moment.", 4)
        return
    context.play_ui_cue("confirm")
    width, height = frame.size
    rows_a_band = max(1, _PIXELS_A_BAND // width)
    packer = zlib.compressobj(_QUICK)
    packed = bytearray()
    for top in range(0, height, rows_a_band):
        yield
        band = photo[top : top + rows_a_band]
        rows = np.diff(band, axis=1, prepend=np.uint8(0)).reshape(len(band), -1)
        packed += packer.compress(np.insert(rows, 0, _LESS_THE_PIXEL_BEFORE, axis=1).tobytes())
    packed += packer.flush()
    header = _chunk(b"IHDR", struct.pack(">II", width, height) + _EIGHT_BIT_RGB)
    context.give_file(name, _SIGNATURE + header + _chunk(b"IDAT", bytes(packed)) + _chunk(b"IEND", b""))


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
