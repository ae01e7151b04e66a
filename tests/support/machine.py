"""What a test may need of the machine, and the command as a separate process."""

import json
import os
import subprocess
import sys

import numpy as np
import pygame
import pytest

from smithereens.core.errors import Unavailable
from smithereens.desktop.offscreen import Offscreen

COMMAND = [sys.executable, "-m", "smithereens"]


def lacking(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(what)


class Canvas(Offscreen):
    def pixels(self, frame):
        """By row, column and channel."""
        self.draw(frame)
        return pygame.surfarray.array3d(self.picture()).swapaxes(0, 1).astype(np.int16)


def canvas_or_skip(cache):
    try:
        return Canvas((1280, 720), cache)
    except Unavailable as error:
        lacking(str(error))


def run(*arguments, **environment):
    environment = {key: value for key, value in (os.environ | environment).items() if value is not None}
    done = subprocess.run([*COMMAND, *map(str, arguments)], env=environment, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def records(*arguments, **environment):
    """What a command that succeeds prints with --json."""
    done = run(*arguments, "--json", **environment)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
