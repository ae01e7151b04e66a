"""The cache of rasterised art."""

from smithereens.desktop.sheets import ArtCache
from smithereens.gfx.fireballs import SPARKS


def test_only_art_that_is_missing_or_damaged_is_waited_for(tmp_path):
    waits = []
    cache = ArtCache(tmp_path, lambda: waits.append(1))
    assert SPARKS.path in cache.missing(1.0)
    size = cache.pixels(SPARKS.path, 1.0).get_size()
    assert SPARKS.path not in cache.missing(1.0)
    assert (cache.pixels(SPARKS.path, 1.0).get_size(), len(waits)) == (size, 1)
    next(tmp_path.glob("*.png")).write_bytes(b"\x89PNG")
    assert (cache.pixels(SPARKS.path, 1.0).get_size(), len(waits)) == (size, 2)
