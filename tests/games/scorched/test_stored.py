"""What players have stored, in every version of each format, opens whole."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from smithereens.core import replay, replay_file
from smithereens.core.content import read_level
from smithereens.core.playback import Playback
from smithereens.games import load_game
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.progress import PROGRESS, HighScore, Lineup
from smithereens.games.scorched.rules.level import landscape_of
from smithereens.games.scorched.rules.state import DIRT
from smithereens.games.scorched.screens.lessons import LESSONS_ID
from smithereens.games.scorched.view.options import OPTIONS, Options
from smithereens.profile.progress import Record
from tests.support.player import Player
from tests.support.released import RELEASE_1, install

FIXTURES = Path(__file__).parents[2] / "fixtures" / "scorched"


NEVER_CHANGED = json.loads((RELEASE_1 / "scorched/replays/scorched-progress.json").read_bytes())["lineup"]


def cases_with(name):
    return sorted(path.parent.name for path in RELEASE_1.glob(f"scorched/*/scorched-{name}.json"))


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def test_progress_options_and_a_suspended_match(home):
    for name in ("progress", "options", "suspended"):
        shutil.copy(FIXTURES / f"{name}-1.json", home / f"scorched-{name}.json")
    player = Player(home)
    progress = player.context.profile.open(PROGRESS).value
    assert (list(progress.records), progress.seen) == (["hills"], (LESSONS_ID,))
    assert progress.scores == (HighScore("Zoë", 740, "hills", 5, 3),)
    assert progress.lineup.players == ("person", "cyborg")
    assert progress.lineup.settings.colours == ("teal", "red")
    assert player.context.profile.open(OPTIONS).value == Options(guide="off", grid="cyan")
    player.open_card("scorched")
    assert (player.state.tick, len(player.state.shells), player.state.tanks[0].stock) == (222, 5, {"mirv": 4})
    player.press("Return")
    assert player.sees("Zoë")
    assert player.context.notices == []


def test_a_land():
    land = landscape_of(read_level(FIXTURES / "level-1.toml"))
    assert (land.name, len(land.tank_places)) == ("The Arch", 4)
    assert b"".join(land.columns).count(DIRT) == 174 * 3 * 3


def test_a_replay_from_earlier_rules_plays_through_and_is_not_called_damaged():
    recording = replay_file.load(FIXTURES / "replay-1.replay", load_game)
    playback = Playback(GAME, recording)
    while not playback.finished:
        playback.advance()
    assert playback.approximate
    assert playback.state.tick > 500
    with pytest.raises(replay.Mismatch, match="other rules"):
        replay.verify(GAME, recording)


@pytest.mark.parametrize("case", cases_with("progress"))
def test_every_value_in_the_first_releases_progress_is_kept(home, case):
    old = json.loads((install(home, "scorched", case) / "scorched-progress.json").read_bytes())
    progress = Player(home).context.profile.open(PROGRESS).value
    assert progress.records == {land: {"": Record(cleared=True)} for land in old["won"]}
    if old["lineup"] == NEVER_CHANGED:
        old["lineup"] = as_json(Lineup())
    lineup = as_json(progress.lineup)
    lineup["settings"] = {key: lineup["settings"][key] for key in old["lineup"]["settings"]}
    assert (as_json(progress.scores), lineup) == (old["scores"], old["lineup"])
    assert (LESSONS_ID in progress.seen) == old["taught"]


def test_every_option_of_the_first_release_is_kept(home):
    old = json.loads((install(home, "scorched", "progress") / "scorched-options.json").read_bytes())
    assert {"version": 1} | as_json(Player(home).context.profile.open(OPTIONS).value) == old


@pytest.mark.parametrize("case", cases_with("suspended"))
def test_a_game_of_the_first_release_keeps_its_marks_and_its_help(home, case):
    for old in json.loads((install(home, "scorched", case) / "scorched-suspended.json").read_bytes())[
        "matches"
    ]:
        player = Player(home)
        player.open_card("scorched")
        screen = player.play_screen
        assert [gunner.mark for gunner in screen.gunners.values()] == old["session"]["marks"]
        assert screen.session.helped == old["session"]["assisted"]


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("progress", ("won", 0), "moon"),
        ("progress", ("taught",), "yes"),
        ("progress", ("scores", 0, "score"), -1),
        ("progress", ("scores", 0, "rounds"), 21),
        ("progress", ("scores", 0, "tanks"), 1),
        ("progress", ("scores", 0, "name"), "W" * 2000),
        (
            "progress",
            ("scores",),
            [{"name": "A", "score": 1, "landscape": "flat", "rounds": 1, "tanks": 2}] * 9,
        ),
        ("progress", ("lineup", "players"), ["person"]),
        ("progress", ("lineup", "players"), ["person"] * 11),
        ("progress", ("lineup", "players", 0), "ghost"),
        ("progress", ("lineup", "landscape"), "moon"),
        ("progress", ("lineup", "settings", "teams"), [1] * 11),
        ("options", ("correction",), 60),
        ("options", ("grid_brightness",), 101),
        ("suspended", ("matches", 0, "session", "marks"), [3]),
        ("suspended", ("matches", 0, "session", "marks"), [1, 1]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_value_that_the_game_never_writes_is_damage(home, name, path, value):
    file = install(home, "scorched", "progress", "aiming") / f"scorched-{name}.json"
    fields = owner = json.loads(file.read_bytes())
    for key in path[:-1]:
        owner = owner[key]
    owner[path[-1]] = value
    file.write_text(json.dumps(fields))
    player = Player(home)
    player.open_card("scorched")
    assert player.sees(f"{file.name} is damaged")
