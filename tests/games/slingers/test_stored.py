"""What players have stored, in every version of each format, opens whole."""

import json
import shutil

import msgspec
import pytest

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
from smithereens.games.slingers.ui import UI
from smithereens.profile.progress import Record
from tests.games.slingers.forts import FIXTURES
from tests.support.player import Player
from tests.support.released import install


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
