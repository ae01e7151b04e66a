"""What `bench` measures in Chromium: the download, the start, the memory and each game's frames."""

from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import TYPE_CHECKING

import psutil

from smithereens.cli.chromium import PLAIN_HOST, chromium, evaluate, has_chromium, until_started
from smithereens.cli.own_server import own_server
from smithereens.kit.benchmark import Measurement
from smithereens.site.location import find_site

if TYPE_CHECKING:
    from playwright.sync_api import Page

_MB = 1024 * 1024
_DOWNLOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"
_RASTERISER_OFF = """() => {
  const gl = document.getElementById("screen").getContext("webgl2");
  gl.enable(gl.RASTERIZER_DISCARD);
}"""
_OPEN_SCENE = """
from importlib import import_module
from smithereens.gfx.frame import Quality
benchmarks = import_module("smithereens.games.{game}.benchmark").BENCHMARKS
screen = benchmarks.busiest(context, {seed})
context.push(screen)
page._canvas.draw(page.app.draw(), Quality.HIGH)
"""
_TIME_FRAMES = """
from time import perf_counter
times = []
end = screen.match.state.tick + benchmarks.busy_ticks
while screen.match.state.tick < end and screen.is_on_top:
    began = perf_counter()
    page.app.update(1 / 60)
    page._canvas.draw(page.app.draw(), Quality.HIGH)
    times.append(1000 * (perf_counter() - began))
context.close(screen)
"""
_SEEDS = 1, 2, 3


def why_not_in_browser() -> str | None:
    """What is missing, if the browser cannot be measured here."""
    if not has_chromium():
        return "The browser is not measured: that needs Chromium, and Playwright, which ./check installs."
    return None if find_site() else "The browser is not measured: that needs the site, which `web` assembles."


def in_browser(desktop_means: Mapping[str, float]) -> Iterator[tuple[str, Measurement]]:
    """`desktop_means` has the milliseconds that each game's frame took on the desktop, in the same run."""
    with own_server() as (address, _), chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(address._replace(host=PLAIN_HOST).link)
        until_started(page)
        yield "browser", Measurement("link to launcher", page.evaluate("performance.now()") / 1000, "s", 5)
        page.wait_for_timeout(5000)  # For the art, and for the sound's worker to start.
        yield "browser", Measurement("download to the launcher", page.evaluate(_DOWNLOADED) / 1e6, "MB", 10)
        yield "browser", Measurement("memory of the page's process", _page_memory() / _MB, "MB", 400)
        page.evaluate(_RASTERISER_OFF)
        for game, on_desktop in desktop_means.items():
            mean = _mean_frame(page, game)
            yield game, Measurement("Python time a frame in Chromium, mean", mean, "ms", 6)
            yield game, Measurement("that, against the desktop's", mean / on_desktop, "×", 2.2)


def _mean_frame(page: "Page", game: str) -> float:
    card = f"[card for card in page._library.cards if card.game == {game!r}]"
    evaluate(page, "None", f"page._library.load({card}, lambda uis: None, quietly=True)")
    while not evaluate(page, f"{game!r} in page._library.loaded"):
        page.wait_for_timeout(200)
    page.wait_for_timeout(2000)
    scenes = (_OPEN_SCENE.format(game=game, seed=seed) + _TIME_FRAMES for seed in _SEEDS)
    return fmean(time for scene in scenes for time in evaluate(page, "times", scene))


def _page_memory() -> int:
    """The memory that only the page's own process holds, which includes the sound's worker."""
    children = psutil.Process().children(recursive=True)
    pages = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return max(page.memory_full_info().uss for page in pages)
