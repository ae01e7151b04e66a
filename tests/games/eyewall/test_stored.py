"""What players have stored, in every version of each format, opens whole. What is wrong is set aside."""

import json
import shutil

import pytest

from smithereens.core import replay_file
from smithereens.core.content import read_level
from smithereens.games import load_game
from smithereens.games.eyewall.almanac import ALMANAC
from smithereens.games.eyewall.progress import PROGRESS, campaign_of, open_progress
from smithereens.games.eyewall.screens.options import OPTIONS
from smithereens.games.eyewall.session import SESSIONS
from smithereens.profile import storage
from smithereens.profile.progress import Record
from tests.support.player import Player
from tests.support.released import FIXTURES, cases_of, install, last_state_of

OLDEST = FIXTURES / "eyewall"


def fields_of(home, name):
    path = home / f"eyewall-{name}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def test_what_was_stored_opens_whole(home):
    for name in ("progress", "almanac", "options", "suspended"):
        shutil.copy(OLDEST / f"{name}-1.json", home / f"eyewall-{name}.json")
    player = Player(home)
    player.open_card("eyewall")
    assert (player.state.clock, player.state.storms[0].form) == (60, "ashstorm")
    assert campaign_of(player.context.profile).tribute == 1
    assert player.context.profile.open(ALMANAC).value.counts["cottage"] == 9
    player.choose("Aim and story")
    assert (player.widget("Aim assist").value, player.context.notices) == (False, [])
    recording = replay_file.load(OLDEST / "replay-1.replay", load_game)
    assert recording.header.setup.level == read_level(OLDEST / "level-1.toml")
    assert last_state_of(recording).tick == 400


@pytest.mark.parametrize("case", cases_of("eyewall"))
def test_every_value_of_the_first_release_is_kept_and_each_in_one_place(home, case):
    install(home, "eyewall", case)
    old, old_almanac, old_options = (fields_of(home, name) for name in ("progress", "almanac", "options"))
    open_progress(Player(home).context.profile)
    profile = Player(home).context.profile
    progress = profile.open(PROGRESS).value
    almanac = profile.open(ALMANAC).value
    campaign = progress.campaign

    cleared = old.pop("cleared", {})
    times = old_almanac.pop("best_ticks")
    assert {node: progress.record(node) for node in progress.records} == {
        node: Record(True, int(node in times), cleared.get(node, {"best": 0})["best"], times.get(node))
        for node in {*cleared, *times}
    }
    assert almanac.times_to_move == {}
    assert campaign.cleared == {
        node: "razed" if each["razed"] else "spared" for node, each in cleared.items()
    }
    assert [*campaign.heard, *(["ending"] if campaign.ending_seen else [])] == old.pop("heard", [])
    for fields, value in (
        (old, campaign),
        (old_almanac, almanac),
        (old_options, profile.open(OPTIONS).value),
    ):
        fields.pop("version", None)
        assert json.loads(json.dumps({name: getattr(value, name) for name in fields})) == fields


def test_best_times_stay_in_the_almanac_until_the_records_have_been_saved(home, monkeypatch):
    times = fields_of(install(home, "eyewall", "progress"), "almanac")["best_ticks"]
    write_whole = storage.write_whole

    def fail_for_progress(path, content):
        if "progress" in path.name:
            raise OSError(28, "No space left on device")
        write_whole(path, content)

    monkeypatch.setattr(storage, "write_whole", fail_for_progress)
    assert open_progress(Player(home).context.profile).value.record("hamlet").ticks == times["hamlet"]
    assert Player(home).context.profile.open(ALMANAC).value.times_to_move == times


def test_a_first_release_match_knows_its_mode_and_whether_its_powers_were_a_head_start(home):
    def runs(case):
        profile = Player(install(home, "eyewall", case)).context.profile
        restored = (SESSIONS.restore(each.match, each.run)[1] for each in SESSIONS.suspended(profile))
        return [(run.in_campaign, run.helped) for run in restored]

    assert runs("several-slots") == [(False, True), (True, False)]
    assert runs("castle") == [(True, False)]
    assert runs("replays") == [(False, False)]


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("progress", "cards", ["joker"]),
        ("progress", "cards", ["hoard", "hoard"]),
        ("progress", "deck", ["joker"]),
        ("progress", "deck", ["hoard"]),
        ("progress", "form", "drizzle"),
        ("progress", "cleared", {"atlantis": {"razed": True, "best": 1}}),
        ("progress", "cleared", {"hamlet": {"razed": "no", "best": 1}}),
        ("progress", "cleared", {"hamlet": {"razed": True, "best": -1}}),
        ("progress", "heard", ["atlantis"]),
        ("progress", "tribute", -1),
        ("progress", "offered", 0),
        ("progress", "seed", -1),
        ("almanac", "counts", {"hay": -1}),
        ("almanac", "best_ticks", {"atlantis": 5}),
        ("almanac", "best_score", 10**18),
        ("almanac", "sighted", ["W" * 5000]),
        ("options", "story", "twice"),
    ],
)
def test_a_wrong_value_is_damage(home, name, key, value):
    fields = fields_of(install(home, "eyewall", "progress"), name) | {key: value}
    (home / f"eyewall-{name}.json").write_text(json.dumps(fields))
    player = Player(home)
    player.open_card("eyewall")
    player.choose("Aim and story" if name == "options" else "Almanac")
    player.until(lambda: player.sees(f"eyewall-{name}.json is damaged"), seconds=0.1)
    assert [json.loads(aside.read_bytes()) for aside in home.glob("*.damaged-*")] == [fields]
