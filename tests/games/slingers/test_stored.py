"""What players have stored, in every version of each format, opens whole."""

import shutil

import pytest
from msgspec.structs import replace

from smithereens.core import replay, replay_file
from smithereens.core.content import read_level
from smithereens.core.playback import Playback
from smithereens.games import load_game
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.level import fort_of
from smithereens.games.slingers.screens.records import campaign_of
from smithereens.games.slingers.ui import UI
from tests.games.slingers.forts import FIXTURES
from tests.support.player import Player


def test_progress_and_a_match_suspended_in_flight(home):
    for name in ("progress", "suspended"):
        shutil.copy(FIXTURES / f"{name}-1.json", home / f"slingers-{name}.json")
    player = Player(home)
    campaign = campaign_of(player.context.profile).value
    assert (list(campaign.cleared), campaign.stars, campaign.met) == (["level-1"], 3, ("wren",))
    player.context.push(UI.title(player.context, UI))
    player.choose("Continue")
    assert (player.state.fort.name, player.state.shots, player.state.age) == (
        "Crate Caves",
        (Shot(100, 1000),),
        30,
    )
    player.press("Return")
    player.until(lambda: player.state.score > 0, seconds=3)
    assert player.context.notices == []


def test_a_level_and_a_replay_of_it():
    level, recording = (
        read_level(FIXTURES / "level-1.toml"),
        replay_file.load(FIXTURES / "replay-1.replay", load_game),
    )
    assert (fort_of(level).name, len(fort_of(level).blocks)) == ("Lean-to", 6)
    assert recording.header.setup.level == level
    with pytest.raises(replay.Mismatch, match="other rules"):
        replay.verify(GAME, recording)
    assert replay.verify(GAME, replace(recording, rules=GAME.rules.version)).tick > 200
    assert Playback(GAME, recording).approximate
