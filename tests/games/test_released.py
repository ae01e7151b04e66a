"""What players stored with a released version opens whole."""

import json
import shutil
from datetime import date
from zipfile import ZipFile

import pytest
from msgspec import msgpack

from smithereens.app.online.contacts import CONTACTS
from smithereens.core import replay, replay_file
from smithereens.core.codec import encode
from smithereens.core.content import read_level
from smithereens.core.fingerprint import rules_hash
from smithereens.core.packs import read_pack
from smithereens.core.playback import Playback
from smithereens.core.stored import Migrator, has_todays_rules
from smithereens.games import GAME_IDS, load_game, load_ui
from smithereens.profile.dailies import DAILIES
from smithereens.profile.drafts import DRAFTS
from smithereens.profile.formats import ENGINE_FORMATS
from smithereens.profile.packs import PACK_PROGRESS
from smithereens.profile.trophies import CABINET
from tests.support.editing import Maker
from tests.support.machine import records
from tests.support.player import Player
from tests.support.released import (
    FIXTURES,
    FORMAT_2,
    RELEASE_1,
    WHOLE_PROFILE,
    cases_of,
    contents,
    expected_of,
    install,
    last_state_of,
)

RELEASED_GAMES = [game for game in GAME_IDS if (RELEASE_1 / game).exists()]
every_game = pytest.mark.parametrize("game", RELEASED_GAMES)


def result(match):
    standing = match.game.rules.standing(match.state, 0)
    return {"ticks": match.state.tick, "outcome": standing.outcome, "score": standing.score}


@pytest.mark.parametrize(
    ("game", "case"), [(game, case) for game in RELEASED_GAMES for case in cases_of(game)]
)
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


def dropped_fields(stored, decoded, path=""):
    """The fields that a migration has left in a stored value, and that decoding it then passed over."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            if key in decoded:
                yield from dropped_fields(value, decoded[key], f"{path}.{key}")
            else:
                yield f"{path}.{key}"
    elif isinstance(stored, list):
        for old, new in zip(stored, decoded, strict=False):
            yield from dropped_fields(old, new, f"{path}[]")


@every_game
def test_the_migrations_leave_no_field_behind(game):
    sessions = load_ui(game).play_screen.sessions
    paths = list(FIXTURES.glob(f"*/{game}/**/{game}-suspended.json"))
    assert len(paths) > 5
    for path in paths:
        for suspended in sessions.suspended_format.decode(path.read_bytes()).matches:
            saved = suspended.match
            migrator = Migrator(sessions.game, saved.header)
            match, run = sessions.restore(saved, suspended.run)
            minds = [mind and msgpack.decode(migrator.mind(mind)) for mind in saved.minds]
            stored = [
                msgpack.decode(migrator.state(saved.state)),
                msgpack.decode(migrator.run(suspended.run)),
                minds,
            ]
            decoded = msgpack.decode(encode([match.state, run, match.minds]))
            assert list(dropped_fields(stored, decoded)) == [], path


def assert_opens_whole(home, game, expected):
    player, ui = Player(home), load_ui(game)
    profile = player.context.profile
    assert ui.summary(profile).done == expected["done"]
    listed = {name for name, listing in profile.replays.listings.items() if listing.game == game}
    assert expected["replays"].keys() == listed
    for name, then in expected["replays"].items():
        last = last_state_of(profile.replays.open(name, ui.game))
        standing = ui.game.rules.standing(last, 0)
        assert {"ticks": last.tick, "outcome": standing.outcome, "score": standing.score} == then
    for suspended, then in zip(ui.suspended(profile), expected["suspended"], strict=True):
        ui.play_screen.resume(player.context, suspended)
        assert result(player.play_screen.match) == then
        player.play_screen.session.restart()
        player.context.close(player.play_screen)
    player.wait()
    assert player.context.notices == []


@every_game
def test_the_samples_of_format_2_open_whole(home, game):
    shutil.copytree(FORMAT_2 / game / "saves", home, dirs_exist_ok=True)
    assert_opens_whole(home, game, json.loads((FORMAT_2 / game / "expected.json").read_bytes()))


@pytest.fixture
def whole_profile(home):
    return shutil.copytree(WHOLE_PROFILE / "saves", home, dirs_exist_ok=True)


@every_game
def test_the_matches_of_a_whole_profile_open_whole(whole_profile, game):
    assert_opens_whole(whole_profile, game, json.loads((WHOLE_PROFILE / "expected.json").read_bytes())[game])


@every_game
def test_a_stored_draft_opens_in_the_editor_as_it_was(whole_profile, game):
    maker = Maker(whole_profile)
    [draft] = [each for each in maker.context.profile.open(DRAFTS).value.drafts if each.game == game]
    load_ui(game).open_title(maker.context)
    maker.choose("Your levels", "Edit")
    assert maker.file.name == draft.name
    assert msgpack.encode(maker.bench.document.tables) == draft.tables
    assert maker.bench.document.content() != draft.origin


def test_stored_trophies_dailies_and_packs_are_kept(whole_profile):
    profile = Player(whole_profile).context.profile
    cabinet = profile.open(CABINET).value
    assert (cabinet.has("nightfall", "old-faithful"), cabinet.figures["nightfall"]["kills"]) == (True, 270)
    assert profile.open(DAILIES).value.streak("scorched", date(2027, 1, 4)) == 1
    [pack] = [read_pack(read_level(path)) for path in profile.folders.pack_files("tanks")]
    assert profile.open(PACK_PROGRESS).value.count_cleared(pack) == 1


@every_game
def test_each_document_has_a_sample_of_every_version(game):
    ui = load_ui(game)
    for each in (*ENGINE_FORMATS, CONTACTS, *ui.documents, ui.play_screen.sessions.suspended_format):
        samples = FIXTURES.rglob(f"{each.name}.json")
        versions = {json.loads(path.read_bytes())["version"] for path in samples}
        assert versions == set(range(1, each.version + 1)), each.name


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
