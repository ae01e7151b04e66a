"""Clips as GIF files, a slice to a frame. Pillow has no wheel for a browser, so a page writes its own."""

import struct
from collections.abc import Generator, Iterator

import numpy as np
from numpy.typing import NDArray

from smithereens.gfx.film import PHOTOS_A_SECOND, Encoding, Film
from smithereens.gfx.frame import Photo

_COLOURS = 255
_UNCHANGED = 255
"""The index of the transparent colour, which lets the picture before show through."""
_CLOSE_ENOUGH = 10  # Levels of a channel that a pixel may drift by before it is drawn again.
_CENTISECONDS = 100 // PHOTOS_A_SECOND
_PIXELS_A_SLICE = 40_000
_BITS_KEPT = 5  # Of each channel, when like colours are counted together.
_CLEAR = 256
_END = 257
_MOST_CODES = 4096
_LONGEST_BLOCK = 255
_LOOP_FOR_EVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_TRAILER = b"\x3b"

Indices = NDArray[np.uint8]


def encode_gif(film: Film) -> Encoding:
    """While the file runs ahead of its limit, a photo is left out and the one before it stays longer."""
    width, height = film.size
    pictures: list[bytes] = []
    delays: list[int] = []
    shown = np.full((height, width, 3), -256, np.int16)
    taken = 0
    for photo in film.photos:
        yield taken / film.length
        if photo is None:
            continue
        taken += 1
        sizes = [len(picture) for picture in pictures]
        room_for_last = max(sizes, default=0)
        if sum(sizes) > (film.most_bytes - 2 * room_for_last) * taken / film.length and pictures:
            delays[-1] += _CENTISECONDS
            continue
        pictures.append((yield from _picture(photo, shown, taken / film.length)))
        delays.append(_CENTISECONDS)
    timed = (_timing(delay) + picture for delay, picture in zip(delays, pictures, strict=True))
    return b"".join(
        [b"GIF89a", struct.pack("<HHBBB", width, height, 0, 0, 0), _LOOP_FOR_EVER, *timed, _TRAILER]
    )


def _timing(delay: int) -> bytes:
    """A graphic control extension: the picture stays, and has a transparent colour."""
    return struct.pack("<BBBBHBB", 0x21, 0xF9, 4, 0b101, delay, _UNCHANGED, 0)


def _picture(photo: Photo, shown: NDArray[np.int16], share: float) -> Generator[float, None, bytes]:
    """One image of the file, with its own palette and only what has changed. It brings `shown` up to date."""
    height, width, _ = photo.shape
    drift = np.abs(photo - shown)
    changed = (
        (drift[..., 0] > _CLOSE_ENOUGH) | (drift[..., 1] > _CLOSE_ENOUGH) | (drift[..., 2] > _CLOSE_ENOUGH)
    )
    pixels = photo[changed]
    shown[changed] = pixels
    yield share
    palette, chosen = yield from _quantised(pixels, share)
    indices = np.full((height, width), _UNCHANGED, np.uint8)
    indices[changed] = chosen
    packed = bytearray()
    for _ in _compress(indices.tobytes(), packed):
        yield share
    blocks = (packed[start : start + _LONGEST_BLOCK] for start in range(0, len(packed), _LONGEST_BLOCK))
    descriptor = struct.pack("<BHHHHB", 0x2C, 0, 0, width, height, 0x87)  # A palette of 256 follows.
    return b"".join([descriptor, palette, b"\x08", *(bytes([len(each)]) + each for each in blocks), b"\0"])


def _quantised(pixels: Photo, share: float) -> Generator[float, None, tuple[bytes, Indices]]:
    """A palette for some pixels, and the index of each. Its colours are both common and far apart."""
    if not len(pixels):
        return bytes(3 * 256), np.zeros(0, np.uint8)
    coarse = (pixels >> (8 - _BITS_KEPT)).astype(np.intp)
    bins = coarse[:, 0] << 2 * _BITS_KEPT | coarse[:, 1] << _BITS_KEPT | coarse[:, 2]
    counts = np.bincount(bins)
    used = np.flatnonzero(counts)
    means = np.stack([np.bincount(bins, channel)[used] for channel in pixels.T]) / counts[used]
    means = means.astype(np.float32)
    weights = np.sqrt(counts[used]).astype(np.float32)
    yield share
    errors = np.full(len(used), np.inf, np.float32)
    nearest = np.zeros(len(used), np.uint8)
    palette = np.zeros((256, 3), np.uint8)
    for index in range(min(_COLOURS, len(used))):
        colour = means[:, (errors * weights).argmax(), None]
        distances = np.square(means - colour).sum(axis=0)
        nearest[distances < errors] = index
        errors = np.minimum(errors, distances)
        palette[index] = colour[:, 0].round()
    yield share
    lookup = np.zeros(len(counts), np.uint8)
    lookup[used] = nearest
    return palette.tobytes(), lookup[bins]


def _compress(indices: bytes, packed: bytearray) -> Iterator[None]:
    """Adds the indices to `packed` in the format's LZW, and yields after each slice of them."""
    table: dict[int, int] = {}
    code_bits = 9
    pending = _CLEAR
    pending_bits = code_bits
    prefix = indices[0]
    for start in range(1, len(indices), _PIXELS_A_SLICE):
        for index in indices[start : start + _PIXELS_A_SLICE]:
            key = prefix << 8 | index
            if known := table.get(key):
                prefix = known
                continue
            pending |= prefix << pending_bits
            pending_bits += code_bits
            prefix = index
            code = _END + 1 + len(table)
            if code < _MOST_CODES:
                table[key] = code
                code_bits = code.bit_length()
            else:
                pending |= _CLEAR << pending_bits
                pending_bits += code_bits
                table.clear()
                code_bits = 9
            while pending_bits >= 8:
                packed.append(pending & 255)
                pending >>= 8
                pending_bits -= 8
        yield
    pending |= (prefix | _END << code_bits) << pending_bits
    packed += pending.to_bytes((pending_bits + 2 * code_bits + 8) // 8, "little")
