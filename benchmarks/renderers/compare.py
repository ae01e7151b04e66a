"""Runs the same scenes through three renderers: python benchmarks/renderers/compare.py ARCADE_PYTHON

Arcade pins an old pymunk, so it needs an environment of its own: python -m venv X; X/bin/pip install arcade
Its lights need a display too; without one, run this under xvfb-run.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

ROUNDS = 7  # The renderers take turns, so that a slow spell of the machine falls on all of them.
PYTHONS = {"smithereens": sys.executable, "arcade": sys.argv[1], "pygame": sys.executable}

times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
for name, python in ROUNDS * [*PYTHONS.items()]:
    printed = subprocess.check_output([python, Path(__file__).with_name(f"with_{name}.py")], text=True)
    for scene, milliseconds in json.loads(printed.splitlines()[-1]).items():
        times[name, scene].append(milliseconds)
for (name, scene), each in times.items():
    print(f"{name:12}{scene:22}{median(each):7.2f} ms  ({min(each):.2f} to {max(each):.2f})")
