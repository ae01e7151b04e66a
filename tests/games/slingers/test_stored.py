"""What players have stored, in every version of each format, opens whole."""

import json
import shutil
import tomllib
from zipfile import ZipFile

import msgspec
import pytest
from msgspec.structs import replace

from smithereens.core import replay, replay_file
from smithereens.core.content import read_level
from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.core.migration import rename_fields
from smithereens.core.playback import Playback
from smithereens.games import load_game
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.migrations import MIGRATIONS
from smithereens.games.slingers.progress import PROGRESS
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.level import LEVELS, fort_of
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.start import besiege
from smithereens.games.slingers.ui import UI
from smithereens.profile.progress import Record
from tests.games.slingers.forts import FIXTURES
from tests.support.player import Player
from tests.support.released import RELEASE_1, cases_of, expected_of, install, last_state_of


def test_progress_and_a_match_suspended_in_flight(home):
    for name in ("progress", "suspended"):
        shutil.copy(FIXTURES / f"{name}-1.json", home / f"slingers-{name}.json")
    player = Player(home)
    campaign = player.context.profile.open(PROGRESS).value
    assert (list(campaign.records), campaign.count_stars(LEVELS), campaign.seen) == (
        ["level-1"],
        3,
        ("wren",),
    )
    player.context.push(UI.title(player.context, UI))
    player.choose("Continue")
    assert (player.state.fort.name, player.state.shots, player.state.shot_age) == (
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
    playback = Playback(GAME, recording)
    playback.seek(playback.length)
    assert (playback.approximate, playback.finished) == (True, True)
    assert playback.state.tick > 200


def test_every_star_score_and_bird_of_the_first_release_is_kept(home):
    old = json.loads((install(home, "slingers", "progress") / "slingers-progress.json").read_bytes())
    progress = Player(home).context.profile.open(PROGRESS).value
    assert {fort: progress.record(fort) for fort in progress.records} == {
        fort: Record(cleared=True, stars=best["stars"], score=best["score"])
        for fort, best in old["cleared"].items()
    }
    assert list(progress.seen) == old["met"]


def test_what_the_first_release_stored_keeps_its_star_scores_and_forgives_every_miss(home):
    sieges = []
    for case in cases_of("slingers"):
        profile = Player(install(home / case, "slingers", case)).context.profile
        sieges += [Match.restore(GAME, each.match).state for each in UI.suspended(profile)]
        sieges += [besiege(read_level(path)) for path in profile.own_levels("slingers")]
    for then in expected_of("slingers")["replays"]:
        sieges.append(last_state_of(replay_file.load(RELEASE_1 / "slingers" / then["file"], load_game)))
    assert len(sieges) > 20
    with ZipFile(GAME.first_release.levels) as old_levels:
        for siege in sieges:
            assert siege.fort.stars_for(siege.fort.marks[2], misses=3) == 3
            if siege.level_id:
                old = tomllib.loads(old_levels.read(f"{siege.level_id}.toml").decode())
                assert list(siege.fort.marks) == old["stars"]


def test_a_later_win_with_a_miss_takes_no_star_away(home):
    progress = Player(install(home, "slingers", "progress")).context.profile.open(PROGRESS).value
    starred = next(fort for fort in LEVELS if progress.record(fort).stars == 3)
    won = replace(besiege(Level(starred)), outcome="won", score=1_000_000, misses=1)
    assert stars_of(won) == 2
    assert progress.with_siege(won, helped=False).record(starred).stars == 3


def test_a_bot_that_was_suspended_in_mid_search_carries_on():
    match = Match(GAME, Setup(GAME.id, Level("level-2"), 1, ("scout",)))
    while not (match.minds[0].search and match.minds[0].search.trial):
        match.advance()
    old = msgspec.to_builtins(match.minds[0])
    rename_fields(old, ticks_on_plan="drawn")
    rename_fields(old["search"]["trial"], level_id="level", shot_age="age", trail_ticks="flown")
    assert MIGRATIONS[0].mind(old) == msgspec.to_builtins(match.minds[0])


def open_the_isles_with(home, **fields):
    (home / "slingers-progress.json").write_text(json.dumps({"version": 1, **fields}))
    player = Player(home)
    player.open_card("slingers")
    player.choose("The isles")
    return player


@pytest.mark.parametrize("best", [{"stars": 10**30}, {"stars": 4}, {"score": -1}, {"score": 2**63 - 1}])
def test_a_best_that_no_fort_could_give_is_damage(home, best):
    player = open_the_isles_with(home, cleared={"level-1": best})
    assert player.sees("slingers-progress.json is damaged")
    assert len(list(home.glob("*.damaged-*"))) == 1


def test_an_unknown_fort_or_bird_earns_nothing_and_does_no_harm(home):
    player = open_the_isles_with(home, cleared={"atlantis": {"stars": 3, "score": 9}}, met=["dodo"])
    assert (player.sees("0 / 30"), player.sees("3 / 30"), player.context.notices) == (True, False, [])
    player.press("Return")
    assert player.sees("NEW BIRD")
