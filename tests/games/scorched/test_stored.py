"""What players have stored, in every version of each format, opens whole."""

import shutil
from pathlib import Path

from msgspec.structs import replace

from smithereens.core import replay, replay_file
from smithereens.core.content import read_level
from smithereens.core.playback import Playback
from smithereens.games import GAME_IDS, load_game
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules.chart import landscape_of
from smithereens.games.scorched.rules.state import DIRT
from smithereens.games.scorched.screens.records import HighScore, records_of
from smithereens.games.scorched.view.options import Options, options_of
from tests.support.player import Player

FIXTURES = Path(__file__).parents[2] / "fixtures" / "scorched"


def test_progress_options_and_a_suspended_match(home):
    for name in ("progress", "options", "suspended"):
        shutil.copy(FIXTURES / f"{name}-1.json", home / f"scorched-{name}.json")
    player = Player(home)
    records = records_of(player.context.profile).value
    assert (records.won, records.scores, records.taught) == (
        ("hills",),
        (HighScore("Zoë", 740, "hills", 5, 3),),
        True,
    )
    assert (records.lineup.players, records.lineup.settings.colours) == (
        ("person", "cyborg"),
        ("teal", "red"),
    )
    assert options_of(player.context.profile).value == Options(guide="off", grid="cyan")
    player.press(*["Right"] * GAME_IDS.index("scorched"), "Return")
    assert (player.state.tick, len(player.state.shells), player.state.tanks[0].stock) == (222, 5, {"mirv": 4})
    player.press("Return")
    assert player.sees("Zoë")
    assert player.context.notices == []


def test_a_land():
    chart = landscape_of(read_level(FIXTURES / "level-1.toml"))
    assert (chart.name, len(chart.marks), b"".join(chart.columns).count(DIRT)) == ("The Arch", 4, 174 * 3 * 3)


def test_a_replay():
    recording = replay_file.load(FIXTURES / "replay-1.replay", load_game)
    assert Playback(GAME, recording).approximate
    assert replay.verify(GAME, replace(recording, rules=GAME.rules.version)).tick > 500
