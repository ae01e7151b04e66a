"""The real program in a real window under Xvfb, worked by xdotool and watched through what it saves."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import AbstractContextManager, contextmanager

from smithereens.core.match import Match
from smithereens.games import load_game, load_ui
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
from tests.support.machine import lacking

PATIENCE = 45
# Xvfb has no refresh to wait for, so each window would take all the processor that it could get.
_AT_TWENTY_FRAMES_A_SECOND = """
from smithereens.cli.main import main, tune_process
tune_process()
from smithereens.desktop import window
assert window.MOST_FRAMES_A_SECOND > 20
window.MOST_FRAMES_A_SECOND = 20
main()
"""


@contextmanager
def virtual_display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        lacking("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Desk(AbstractContextManager):
    def __init__(self, display, home):
        self.home, self.program, self.window = home, None, None
        self.environment = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
        }
        self.environment["SMITHEREENS_HOME"] = str(home)

    def __exit__(self, *error):
        if self.program:
            self.program.kill()
            self.program.communicate()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def until(self, found, patience=1):
        """Returns what `found` gives once that is something."""
        deadline = time.monotonic() + patience * PATIENCE
        while not (result := found()):
            assert self.program.poll() is None, self.program.stderr.read()
            assert time.monotonic() < deadline, "the program never got there"
            time.sleep(0.05)
        return result

    def start(self, *arguments, size=None):
        """The pointer is left in a corner, where it hovers over nothing."""
        self.profile.set(quality="low")  # At so few frames, the automatic quality would soon choose it.
        self.xdotool("mousemove", 0, 0)
        command = [sys.executable, "-c", _AT_TWENTY_FRAMES_A_SECOND, *map(str, arguments)]
        self.program = subprocess.Popen(command, env=self.environment, stderr=subprocess.PIPE, text=True)
        self.window = self.until(lambda: self.xdotool("search", "--onlyvisible", "--class", "smithereens"))
        self.xdotool("windowfocus", "--sync", self.window)
        self.settle()
        if size:
            self.xdotool("windowmove", self.window, 10, 10, "windowsize", "--sync", self.window, *size)
            self.settle()

    def settle(self):
        """Waits until the program has heard every event so far, by having it save a setting."""
        before = self.profile.settings.muted
        self.key("m")
        self.until(lambda: self.profile.settings.muted != before)

    def key(self, *keys):
        self.xdotool("key", *keys)

    def point(self, x, y):
        self.xdotool("mousemove", "--window", self.window, round(x), round(y))

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool("click", button)

    @property
    def profile(self):
        return Profile(Folders.under(self.home))

    def shelved(self, game):
        """The state of the match last suspended, if there is one."""
        matches = load_ui(game).suspended(self.profile)
        return Match.restore(load_game(game), matches[-1].match).state if matches else None

    def peek(self, game):
        """The state of the match in play: pauses it, which saves it, and resumes."""
        self.key("Escape")
        self.settle()
        state = self.shelved(game)
        self.key("Escape")
        return state

    def play_until(self, game, reached):
        def look():
            time.sleep(0.25)
            state = self.peek(game)
            return state if reached(state) else None

        return self.until(look)

    def ends_cleanly(self):
        complaints = self.program.communicate(timeout=PATIENCE)[1]
        status, self.program = self.program.returncode, None
        return status == 0 and "Traceback" not in complaints
