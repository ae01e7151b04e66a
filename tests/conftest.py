import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from smithereens.cli.main import tune_process
from tests.support.desk import Desk, virtual_display
from tests.support.editing import Maker
from tests.support.machine import canvas_or_skip
from tests.support.player import Player
from tests.support.rooms import open_room

# A page keeps two cores busy by itself, so the browser's tests run apart: ./check tests/web --numprocesses 0
collect_ignore = ["web"]

tune_process()
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests of real windows and sockets spend their time waiting."""
    return os.cpu_count() + 1


def pytest_collection_modifyitems(items):
    """The real windows go first, on one worker, so that the others have work to do while they wait."""
    items.sort(key=lambda item: "desk" not in item.fixturenames)


def pytest_collection_finish():
    gc.freeze()  # What has been imported lasts for the whole run, so it need never be searched for cycles.


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A folder that all the processes of this run of the tests share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def art_cache(run_folder):
    (folder := run_folder / "cache").mkdir(exist_ok=True)
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path, art_cache, monkeypatch):
    """A new player's folder. Only the rasterised art is shared between tests."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "cache").symlink_to(art_cache)
    monkeypatch.setenv("SMITHEREENS_HOME", str(folder))
    return folder


@pytest.fixture
def player(home):
    """Somebody at the launcher, with no window."""
    return Player(home)


@pytest.fixture(scope="session")
def canvas(art_cache):
    return canvas_or_skip(art_cache)


@pytest.fixture
def room(tmp_path):
    """The wires, a host and a guest, in the lobby."""
    return open_room(tmp_path)


@pytest.fixture
def desk(home):
    """A display of its own, where the real program gets real events."""
    with virtual_display() as display, Desk(display, home) as desk:
        yield desk


@pytest.fixture
def maker(tmp_path):
    return Maker(tmp_path / "maker")
