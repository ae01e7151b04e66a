"""What players stored with a released version opens whole."""

from zipfile import ZipFile

import pytest

from smithereens.core import replay, replay_file
from smithereens.core.fingerprint import rules_hash
from smithereens.core.playback import Playback
from smithereens.core.stored import has_todays_rules
from smithereens.games import GAME_IDS, load_game, load_ui
from tests.support.machine import records
from tests.support.player import Player
from tests.support.released import RELEASE_1, cases_of, contents, expected_of, install

every_game = pytest.mark.parametrize("game", GAME_IDS)


def result(match):
    standing = match.game.rules.standing(match.state, 0)
    return {"ticks": match.state.tick, "outcome": standing.outcome, "score": standing.score}


@pytest.mark.parametrize(("game", "case"), [(game, case) for game in GAME_IDS for case in cases_of(game)])
def test_a_save_folder_opens_and_its_matches_continue(home, game, case):
    player, ui, expected = Player(install(home, game, case)), load_ui(game), expected_of(game)
    profile = player.context.profile
    assert ui.summary(profile).done == expected["tally"][case][0]
    wanted = [each for each in expected["suspended"] if each["case"] == case]
    assert [each.mode for each in ui.suspended(profile)] == [each["slot"] for each in wanted]
    for suspended, then in zip(ui.suspended(profile), wanted, strict=True):
        ui.play_screen.resume(player.context, suspended)
        match = player.play_screen.match
        assert match.setup.level.id == then["level"]
        assert result(match) == {
            "ticks": then["tick"],
            "outcome": then["outcome_now"],
            "score": then["score_now"],
        }
        assert player.words()
        match.minds = [mind or match.new_mind(seat) for seat, mind in enumerate(match.minds)]
        match.play_out(then["tick"] + 600)
        if has_todays_rules(ui.game, suspended.match.header):
            assert result(match) == then["played_out"]
        player.context.close(player.play_screen)
    player.wait()
    assert player.context.notices == []
    assert not list(home.glob("*.damaged-*"))


@every_game
def test_a_replay_plays_to_its_end_and_verifies_while_the_rules_are_the_same(game):
    rules = load_game(game)
    for then in expected_of(game)["replays"]:
        recording = replay_file.load(RELEASE_1 / game / then["file"], load_game)
        playback = Playback(rules, recording)
        playback.seek(playback.length)
        assert (playback.setup.level.id, playback.position) == (then["level"], then["steps"])
        if not playback.other_rules:
            assert result(playback) == {
                "ticks": then["last_tick"],
                "outcome": then["outcome"],
                "score": then["score"],
            }
            assert replay.verify(rules, recording).tick == then["last_tick"]


@every_game
def test_a_replay_of_an_own_level_is_exact_for_as_long_as_the_rules_are_the_first_releases(game):
    rules = load_game(game)
    recordings = [
        replay_file.load(RELEASE_1 / game / each["file"], load_game) for each in expected_of(game)["replays"]
    ]
    own = [each for each in recordings if not each.header.setup.level.is_built_in]
    assert {has_todays_rules(rules, each.header) for each in own} == {
        rules_hash(rules.rules) == rules.first_release.rules_hash
    }


@every_game
def test_a_levels_id_is_for_ever(game):
    rules, expected = load_game(game), expected_of(game)
    played = {each["level"] for each in expected["replays"] + expected["suspended"]}
    released = {level for level in played if not level.endswith(".toml")}
    if rules.first_release.levels:
        with ZipFile(rules.first_release.levels) as archive:
            released |= {name.removesuffix(".toml") for name in archive.namelist()}
    assert released
    assert released <= set(rules.levels)


@every_game
def test_doctor_opens_every_file_and_changes_none(home, game):
    before = contents(install(home, game, "replays", "handed-to-bot", "progress"))
    reports = {each["file"]: each["opens"] for each in records("doctor", DISPLAY=None) if "file" in each}
    stored = [path for path in before if path.name != "recorded.replay" and "cache" not in path.parts]
    assert reports == {str(path): True for path in stored}
    assert contents(home) == before
