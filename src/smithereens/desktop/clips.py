"""Clips as GIF and WebP files. Pillow makes them on a thread, while the window goes on."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from functools import partial
from io import BytesIO
from threading import Thread
from typing import TYPE_CHECKING

from smithereens.gfx.film import PHOTOS_A_SECOND, Encoder, Encoding, Film

if TYPE_CHECKING:
    from PIL.Image import Image

_FILMING_SHARE = 0.6
_WAIT_SECONDS = 0.002
_MILLISECONDS = 1000 // PHOTOS_A_SECOND
_GIF_TRIES = ((255, 1), (127, 1), (127, 2), (63, 2), (63, 4), (15, 8))
"""The colours, and how many photos each picture stands for. Each is tried until one is small enough."""
_WEBP_QUALITIES = (80, 55, 20, 0)
_PALETTE_SAMPLES = 12

Report = Callable[[float], None]
Saver = Callable[[Sequence["Image"], Report], Iterator[bytes]]
"""Makes ever smaller files of some pictures, and reports how far it has got with each."""


def _encode(files_of: Saver, film: Film) -> Encoding:
    from PIL import Image  # Only a clip pays for the import.

    pictures = []
    for photo in film.photos:
        if photo is not None:
            pictures.append(Image.fromarray(photo))
        yield _FILMING_SHARE * len(pictures) / film.length
    saved: Future[bytes] = Future()
    shares = [0.0]

    def save() -> None:
        try:
            for content in files_of(pictures, shares.append):
                if len(content) <= film.most_bytes:
                    break
            saved.set_result(content)
        except Exception as error:  # It is raised again where the clip was asked for.
            saved.set_exception(error)

    Thread(target=save, name="clip", daemon=True).start()
    while not wait([saved], _WAIT_SECONDS).done:
        yield _FILMING_SHARE + (1 - _FILMING_SHARE) * max(shares)
    return saved.result()


def _gifs(pictures: Sequence["Image"], report: Report) -> Iterator[bytes]:
    """With one palette and no dither, what stands still is the same in each picture, and is stored once."""
    from PIL import Image

    samples = pictures[:: max(1, len(pictures) // _PALETTE_SAMPLES)]
    width, height = pictures[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, height * number))
    strip = strip.resize((width // 2, strip.height // 2), Image.Resampling.NEAREST)

    def reduced(palette: "Image.Image", stride: int) -> Iterator["Image.Image"]:
        for number in range(0, len(pictures), stride):
            report(0.9 * number / len(pictures))
            yield pictures[number].quantize(palette=palette, dither=Image.Dither.NONE)

    for colours, stride in _GIF_TRIES:
        rest = reduced(strip.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=2), stride)
        file = BytesIO()
        next(rest).save(
            file, "GIF", save_all=True, append_images=rest, duration=stride * _MILLISECONDS, loop=0
        )
        yield file.getvalue()


def _webps(pictures: Sequence["Image"], report: Report) -> Iterator[bytes]:
    first, *rest = pictures
    report(0.5)
    for quality in _WEBP_QUALITIES:
        file = BytesIO()
        first.save(file, "WEBP", save_all=True, append_images=rest, duration=_MILLISECONDS, quality=quality)
        yield file.getvalue()


ENCODERS: dict[str, Encoder] = {"gif": partial(_encode, _gifs), "webp": partial(_encode, _webps)}
