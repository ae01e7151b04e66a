"""What players have stored, in every version of each format, opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from smithereens.cli.assembly import named_screens
from smithereens.core import replay_file
from smithereens.core.content import read_level
from smithereens.core.game import ticks
from smithereens.games import load_game
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.level import stage_of
from smithereens.games.nightfall.session import SESSIONS
from smithereens.profile.document_format import Damaged
from smithereens.profile.progress import Record
from tests.support.player import Player
from tests.support.released import RELEASE_1, install, last_state_of

FIXTURES = Path(__file__).parents[2] / "fixtures" / "nightfall"


def test_progress_and_a_suspended_match(home):
    for name in ("progress", "suspended"):
        shutil.copy(FIXTURES / f"{name}-1.json", home / f"nightfall-{name}.json")
    player = Player(home)
    records = player.context.profile.open(PROGRESS).value
    assert (records.record("dusk-meadow").stars, records.seen) == (
        1,
        ("shambler", "rat", "hound", "ironback"),
    )
    player.open_card(GAME.id)
    siege = player.state
    assert (siege.stage.name, siege.tick, len(siege.towers), len(siege.enemies)) == (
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
    assert (stage_of(level).name, len(stage_of(level).roads), len(stage_of(level).waves)) == (
        "The Ford",
        2,
        3,
    )
    assert recording.header.setup.level == level
    assert last_state_of(recording).tick > 3000


@pytest.mark.parametrize(
    "path", sorted(RELEASE_1.glob("nightfall/*/*-progress.json")), ids=lambda path: path.parent.name
)
def test_every_star_wave_and_enemy_met_of_the_first_release_is_kept(path):
    old = json.loads(path.read_bytes())
    progress = PROGRESS.decode(path.read_bytes())
    assert progress.records == {
        stage: {
            difficulty: Record(cleared=best["stars"] > 0, stars=best["stars"], furthest=best["endless_wave"])
            for difficulty, best in bests.items()
        }
        for stage, bests in old["stages"].items()
    }
    assert (list(progress.seen), progress.difficulty) == (old["met"], old["difficulty"])


@pytest.mark.parametrize(
    ("old", "new"),
    [('"stars": 3', '"stars": 4'), ('"endless_wave": 16', '"endless_wave": -1'), ('"hard"', '"brutal"')],
)
def test_a_value_that_no_version_wrote_is_damage(old, new):
    text = (RELEASE_1 / "nightfall" / "progress" / "nightfall-progress.json").read_text("utf-8")
    with pytest.raises(Damaged):
        PROGRESS.decode(text.replace(old, new).encode())


@pytest.mark.parametrize(("case", "helped"), [("endless-after-win", False), ("single-eclipse", True)])
def test_a_run_of_the_first_release_has_a_head_start_only_from_the_command_line(home, case, helped):
    [suspended] = SESSIONS.suspended(Player(install(home, "nightfall", case)).context.profile)
    assert SESSIONS.restore(suspended.match, suspended.run)[1].helped == helped


@pytest.mark.parametrize("fate", ["continued", "replaced"])
def test_an_endless_run_that_the_first_release_suspended_gets_its_wave_recorded(home, fate):
    player = Player(install(home, "nightfall", "endless-after-win"))
    if fate == "continued":
        player.open_card("nightfall")
    else:
        named_screens()["nightfall-stages"](player.context)
        player.press("Left")
        player.widget("Waves").confirm()
        player.press("Return")
        player.choose("Start afresh")
        assert not player.state.towers
    assert player.context.profile.open(PROGRESS).value.record("dusk-meadow", "normal").furthest == 11


def test_upgrades_trials_and_a_long_night_at_its_choice(home):
    for name in ("progress", "suspended"):
        shutil.copy(FIXTURES / f"{name}-state-3.json", home / f"nightfall-{name}.json")
    player = Player(home)
    progress = player.context.profile.open(PROGRESS).value
    assert (progress.upgrades, progress.trials) == (("fletching",), {"dusk-meadow": (2,)})
    assert (progress.hero, progress.long_nights) == ("seer", {"normal": 5})
    player.open_card(GAME.id)
    assert (player.state.tick, player.state.offer) == (6870, ("tall-wicks", "white-heat", "rust"))
    assert player.play_screen.session.run.is_the_long_night


def test_a_siege_from_before_the_first_wave_waited_now_waits(home):
    player = Player(install(home, "nightfall", "before-first-wave"))
    player.open_card(GAME.id)
    assert player.state.is_waiting and player.play_screen.match.play_out(ticks(100)).wave == 0
