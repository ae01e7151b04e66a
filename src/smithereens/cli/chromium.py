"""Debian's Chromium under Playwright, for the benchmark and the tests."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

PLAIN_HOST = "play.test"
"""A name for this machine under which a page is not a secure context, as on a home network."""

_FLAGS = (
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--no-proxy-server",
    "--ignore-certificate-errors",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
_PATIENCE_MILLISECONDS = 180_000
_EVALUATE = """([setup, expression]) => {
  const { python, app } = smithereens;
  python.globals.set("page", app);
  return python.runPython(`import json\\ncontext = page.context\\n${setup}\\njson.dumps(${expression})`);
}"""


def _executable() -> str | None:
    """The build with no window of its own is the same engine, and much lighter."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


def has_chromium() -> bool:
    return bool(_executable() and find_spec("playwright"))


@contextmanager
def chromium() -> Iterator["Browser"]:
    """A headless browser that can reach only this machine."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=_executable(), args=_FLAGS)


def until_started(page: "Page") -> None:
    """Waits for the launcher, or for the words that say why there will be none."""
    page.locator("#cover[hidden], #again:not([hidden])").first.wait_for(
        state="attached", timeout=_PATIENCE_MILLISECONDS
    )


def evaluate(page: "Page", expression: str, setup: str = "") -> Any:
    """The value of a Python expression in a page, where `page` is the `PageApp` and `context` its context."""
    return json.loads(page.evaluate(_EVALUATE, [setup, expression]))
