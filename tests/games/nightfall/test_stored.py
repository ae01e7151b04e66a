"""What players have stored, in every version of each format, opens whole."""

import shutil
from pathlib import Path

from smithereens.core import replay, replay_file
from smithereens.core.content import read_level
from smithereens.games import GAME_IDS, load_game
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.site import site_of
from smithereens.games.nightfall.screens.records import records_of
from tests.support.player import Player

FIXTURES = Path(__file__).parents[2] / "fixtures" / "nightfall"


def test_progress_and_a_suspended_match(home):
    for name in ("progress", "suspended"):
        shutil.copy(FIXTURES / f"{name}-1.json", home / f"nightfall-{name}.json")
    player = Player(home)
    records = records_of(player.context.profile).value
    assert (records.stars("dusk-meadow"), records.met) == (1, ("shambler", "rat", "hound", "ironback"))
    player.click(*player.pixel_of(player.screen.widgets()[GAME_IDS.index(GAME.id)]))
    siege = player.state
    assert (siege.site.name, siege.tick, len(siege.towers), len(siege.enemies)) == (
        "Mill Crossing",
        2402,
        5,
        8,
    )
    player.press("Return")
    player.until(lambda: siege.wave == 3)
    assert player.context.notices == []


def test_a_stage_and_a_replay_of_it():
    level, recording = (
        read_level(FIXTURES / "level-1.toml"),
        replay_file.load(FIXTURES / "replay-1.replay", load_game),
    )
    assert (site_of(level).name, len(site_of(level).roads), len(site_of(level).waves)) == ("The Ford", 2, 3)
    assert recording.header.setup.level == level
    assert replay.verify(GAME, recording).tick > 3000
