"""What players have stored, in every version of each format, opens whole."""

import json
import shutil
from pathlib import Path

from smithereens.core import replay_file
from smithereens.core.content import read_level
from smithereens.games import load_game
from smithereens.games.tanks.progress import PROGRESS
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.session import SESSIONS
from smithereens.profile.progress import Record
from tests.support.player import Player
from tests.support.released import install, last_state_of

FIXTURES = Path(__file__).parents[2] / "fixtures" / "tanks"


def test_progress_and_a_suspended_match(home):
    for name in ("progress", "suspended"):
        shutil.copy(FIXTURES / f"{name}-1.json", home / f"tanks-{name}.json")
    player = Player(home)
    records = player.context.profile.open(PROGRESS).value
    assert (list(records.records), [score.score for score in records.scores]) == (["mission-1"], [100])
    player.press("Return")
    assert (player.state.tick, len(player.state.shells), len(player.state.mines)) == (171, 1, 1)
    player.press("Return")
    assert player.sees("MISSION 2 OF 24")
    assert player.context.notices == []


def test_a_level_and_a_replay_of_it():
    level, recording = (
        read_level(FIXTURES / "level-1.toml"),
        replay_file.load(FIXTURES / "replay-1.replay", load_game),
    )
    assert layout_of(level).name == "First Contact"
    assert recording.header.setup.level == level
    assert last_state_of(recording).tick > 200


def test_every_star_time_and_high_score_of_the_first_release_is_kept(home):
    old = json.loads((install(home, "tanks", "progress") / "tanks-progress.json").read_bytes())
    progress = Player(home).context.profile.open(PROGRESS).value
    stars = {"rookie": 1, "veteran": 2, "ace": 3}
    assert {mission: progress.record(mission) for mission in progress.records} == {
        mission: Record(cleared=True, stars=stars[each["difficulty"]], ticks=each["ticks"])
        for mission, each in old["cleared"].items()
    }
    assert [(each.run, each.score, each.mission, each.difficulty) for each in progress.scores] == [
        (each["run"], each["score"], f"mission-{each['mission']}", each["difficulty"])
        for each in old["scores"]
    ]
    assert progress.difficulty == old["difficulty"]


def test_a_run_of_the_first_release_keeps_its_lives_score_and_fallen_enemies(home):
    shelf = json.loads((install(home, "tanks", "campaign-solo") / "tanks-suspended.json").read_bytes())
    old, player = shelf["matches"][0]["session"]["sitting"]["run"], Player(home)
    player.open_card("tanks")
    run = player.play_screen.session.run
    assert (run.lives, run.score, list(run.destroyed)) == (old["lives"], old["score"], old["destroyed"])
    assert run.level.id == f"mission-{old['mission']}"


def test_a_toy_box_run_and_a_boss_fight_of_state_version_2(home):
    for name in ("progress", "suspended"):
        shutil.copy(FIXTURES / f"{name}-2.json", home / f"tanks-{name}.json")
    profile = Player(home).context.profile
    (box, run), (boss, _) = (SESSIONS.restore(each.match, each.run) for each in SESSIONS.suspended(profile))
    assert (run.table, box.state.tick, box.state.tanks[0].upgrades) == (4, 260, ("fan", "shield"))
    assert (boss.state.boss.name, boss.state.tick) == ("train", 400)
    assert profile.open(PROGRESS).value.toy_box.furthest == 3
