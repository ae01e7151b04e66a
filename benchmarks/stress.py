"""The long versions of two tests, from the project's root: python -m benchmarks.stress input|kills"""

import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from smithereens.games import GAME_IDS
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
from tests.support.monkey import rampage
from tests.support.player import Player

EVENTS = 100_000
KILLS = 200
SAVER = """
import pathlib, sys
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
profile = Profile(Folders.under(pathlib.Path(sys.argv[1])))
while True:
    profile.rebind({(name := str(len(profile.settings.bindings))): ()})
    print(name, flush=True)
"""


def random_input(home: Path) -> None:
    for game in sys.argv[2:] or GAME_IDS:
        rampage(Player(home / game, live_demo=True), game, EVENTS, seed=7, events_a_frame=8)
        print(f"{game}: {EVENTS:,} random events, and no error", flush=True)


def kills(home: Path) -> None:
    rng = random.Random(1)
    saved = 0
    for _ in range(KILLS):
        with subprocess.Popen(
            [sys.executable, "-c", SAVER, home], stdout=subprocess.PIPE, text=True
        ) as saver:
            earned = [saver.stdout.readline().strip()]
            time.sleep(rng.uniform(0, 0.02))
            saver.kill()
            earned += saver.stdout.read().split()
        profile = Profile(Folders.under(home))
        saved += len(earned)
        assert set(earned) <= set(profile.settings.bindings)
        assert len(profile.settings.bindings) >= saved
        assert not profile.notices
    print(f"killed {KILLS} times while saving; all {saved} saves that had finished were kept")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        {"input": random_input, "kills": kills}[sys.argv[1]](Path(folder))
