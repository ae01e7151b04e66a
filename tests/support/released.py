"""The save folders that released versions wrote, in tests/fixtures."""

import json
import shutil
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASE_1 = FIXTURES / "release-1"


def cases_of(game):
    return sorted(path.name for path in (RELEASE_1 / game).iterdir() if path.is_dir())


def expected_of(game):
    """What release 1 itself made of a game's cases."""
    return json.loads((RELEASE_1 / game / "expected.json").read_bytes())


def install(home, game, *cases):
    """Copies cases into a player's folder. A later one's files replace an earlier one's."""
    for case in cases:
        shutil.copytree(RELEASE_1 / game / case, home, dirs_exist_ok=True)
    return home


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
