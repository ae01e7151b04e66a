"""The site, a server for it, and Chromium. Nothing is downloaded here: `./play web` has to have done that."""

import os
import shutil
import subprocess

import pytest
from filelock import FileLock

from smithereens.cli.chromium import PLAIN_HOST, chromium, has_chromium
from smithereens.site import downloads
from smithereens.site.location import web_cache
from tests.support.browser import SMALL
from tests.support.machine import COMMAND, lacking
from tests.support.sockets import server

DOWNLOADS = web_cache() / "downloads"
NOWHERE = "http://127.0.0.1:9/"


@pytest.fixture(scope="session")
def downloaded():
    pins = [*downloads.CORE, downloads.NUMPY, downloads.MSGSPEC, downloads.PYMUNK]
    has_cffi = any((DOWNLOADS / name).exists() for name in (downloads.CFFI.name, downloads.BUILT_CFFI))
    if not (has_cffi and all((DOWNLOADS / pin.name).exists() for pin in pins)):
        lacking("needs Pyodide and its wheels, which `./play web` downloads")
    return DOWNLOADS


@pytest.fixture(scope="session")
def site_home(downloaded, run_folder):
    """A player's folder whose cache has the site. The processes of one run of the tests share it."""
    home = run_folder / "site-home"
    with FileLock(f"{home}.lock"):
        if not home.exists():
            shutil.copytree(downloaded, home / "cache" / "web" / "downloads")
            environment = os.environ | {"SMITHEREENS_HOME": str(home), "SMITHEREENS_PYODIDE_URL": NOWHERE}
            subprocess.run([*COMMAND, "web", "--out", home / "static" / "games"], env=environment, check=True)
    return home


@pytest.fixture(scope="module")
def address(site_home):
    with server(SMITHEREENS_HOME=str(site_home)) as address:
        yield address


@pytest.fixture
def link(address):
    """The site as on a home network, where it is not a secure context."""
    return address._replace(host=PLAIN_HOST).link


@pytest.fixture(scope="module")
def browser(site_home):
    if not has_chromium():
        lacking("needs Chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_profile(browser):
    """Makes a browser profile with nothing stored."""
    yield lambda **device: browser.new_context(**(device or SMALL))
    for profile in browser.contexts:
        profile.close()
