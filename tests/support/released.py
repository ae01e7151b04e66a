"""The save folders that released versions wrote, in tests/fixtures."""

import json
import shutil
from pathlib import Path

from smithereens.core import replay
from smithereens.core.codec import digest
from smithereens.core.playback import Playback
from smithereens.games import load_game

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASE_1 = FIXTURES / "release-1"
FORMAT_2 = FIXTURES / "format-2"
WHOLE_PROFILE = FIXTURES / "whole-profile"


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


def last_state_of(recording):
    """Plays a stored replay to its end, and verifies it too for as long as the rules are its own."""
    game = load_game(recording.header.setup.game)
    playback = Playback(game, recording)
    playback.seek(playback.length)
    if not playback.other_rules:
        assert digest(replay.verify(game, recording)) == digest(playback.state)
    return playback.state
