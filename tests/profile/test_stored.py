"""Settings that players have stored, in every version of the format, open whole."""

import json
import shutil
from pathlib import Path

import msgspec

from smithereens.profile.folders import Folders
from smithereens.profile.player import Profile

STORED = Path(__file__).parents[1] / "fixtures" / "engine" / "settings-1.json"


def test_settings(home):
    shutil.copy(STORED, home / "settings.json")
    profile, stored = Profile(Folders.under(home)), json.loads(STORED.read_bytes())
    opened = json.loads(msgspec.json.encode(profile.settings)) | {"version": 1}
    assert {key: opened[key] for key in stored} == stored
    assert (profile.settings.music, profile.notices) == (35, [])
