"""What players have stored outside any game, in every version of its format, opens whole."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from smithereens.app.online.contacts import contacts_of
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile

FIXTURES = Path(__file__).parents[1] / "fixtures" / "engine"
READERS = {
    "settings": lambda profile: profile.settings,
    "replays": lambda profile: {"listings": profile.replays.listings},
    "online": lambda profile: contacts_of(profile).value,
}


def without_new_fields(opened, stored):
    """What has been opened, less the fields that were added, with defaults, after it was stored."""
    if isinstance(stored, dict):
        return {key: without_new_fields(opened[key], value) for key, value in stored.items()}
    return opened


@pytest.mark.parametrize("name", READERS)
def test_it_opens_whole(home, name):
    shutil.copy(sample := FIXTURES / f"{name}-1.json", home / f"{name}.json")
    profile, stored = Profile(Folders.under(home)), json.loads(sample.read_bytes())
    opened = json.loads(msgspec.json.encode(READERS[name](profile))) | {"version": 1}
    assert without_new_fields(opened, stored) == stored
    assert not profile.notices
