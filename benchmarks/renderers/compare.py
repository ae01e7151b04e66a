"""Runs the same scenes through three renderers: python benchmarks/renderers/compare.py ARCADE_PYTHON

Arcade pins an old pymunk, so it needs an environment of its own: python -m venv X; X/bin/pip install arcade
Its lights need a display too; without one, run this under xvfb-run.
"""

import json
import subprocess
import sys
from pathlib import Path

for name, python in (("smithereens", sys.executable), ("arcade", sys.argv[1]), ("pygame", sys.executable)):
    printed = subprocess.check_output([python, Path(__file__).with_name(f"with_{name}.py")], text=True)
    for scene, milliseconds in json.loads(printed.splitlines()[-1]).items():
        print(f"{name:12}{scene:22}{milliseconds:7.2f} ms")
