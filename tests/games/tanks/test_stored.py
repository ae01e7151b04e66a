"""What players have stored, in every version of each format, opens whole."""

import shutil
from pathlib import Path

from smithereens.core import replay
from smithereens.core.content import read_level
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.screens.records import records_of
from tests.support.player import Player

FIXTURES = Path(__file__).parents[2] / "fixtures" / "tanks"


def test_progress_and_a_suspended_match(home):
    for name in ("progress", "suspended"):
        shutil.copy(FIXTURES / f"{name}-1.json", home / f"tanks-{name}.json")
    player = Player(home)
    records = records_of(player.context.profile).value
    assert (list(records.cleared), [score.score for score in records.scores]) == (["mission-1"], [100])
    player.press("Return")
    assert (player.state.tick, len(player.state.shells), len(player.state.mines)) == (171, 1, 1)
    player.press("Return")
    assert player.sees("MISSION 2 OF 24")
    assert player.context.notices == []


def test_a_level_and_a_replay_of_it():
    level, recording = read_level(FIXTURES / "level-1.toml"), replay.load(FIXTURES / "replay-1.replay")
    assert layout_of(level).name == "First Contact"
    assert recording.setup.level == level
    assert replay.verify(GAME, recording) > 200
