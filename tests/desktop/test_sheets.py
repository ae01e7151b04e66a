"""The cache of rasterised art."""

import shutil
import time

import pytest

from smithereens.desktop import rasterise
from smithereens.desktop.sheets import ArtCache, BackgroundArt
from smithereens.gfx.fireballs import SPARKS


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "art").mkdir()
    return shutil.copyfile(SPARKS.path, tmp_path / "art" / "sparks.svg")


@pytest.fixture
def rasterised_here(monkeypatch):
    """The densities that this process, and not another, has rasterised."""
    densities, real = [], rasterise.rasterise
    monkeypatch.setattr(
        rasterise, "rasterise", lambda sheet, density: densities.append(density) or real(sheet, density)
    )
    return densities


def until_ready(art, sheet, density):
    deadline = time.monotonic() + 120
    while art.ready_density(sheet, density) != density:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_only_art_that_is_missing_or_damaged_is_rasterised(tmp_path, sheet, rasterised_here):
    cache = ArtCache(tmp_path)
    size = cache.pixels(sheet, 1.0).get_size()
    assert (cache.pixels(sheet, 1.0).get_size(), rasterised_here) == (size, [1.0])
    next(tmp_path.glob("*.png")).write_bytes(b"\x89PNG")
    assert (cache.pixels(sheet, 1.0).get_size(), rasterised_here) == (size, [1.0, 1.0])


@pytest.mark.parametrize("folder", ["cache", "art/sparks.svg/cannot-be-written"])
def test_a_window_rasterises_nothing_itself_and_has_another_density_stand_in(
    tmp_path, sheet, rasterised_here, folder
):
    art = BackgroundArt(tmp_path / folder)
    assert art.ready_density(sheet, 0.5) is None
    until_ready(art, sheet, 0.5)
    assert art.ready_density(sheet, 1.0) == 0.5
    until_ready(art, sheet, 1.0)
    assert art.pixels(sheet, 1.0).get_width() == 2 * art.pixels(sheet, 0.5).get_width()
    assert rasterised_here == []
