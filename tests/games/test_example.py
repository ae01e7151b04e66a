"""The game in the docs passes the part of the conformance suite that needs no screen."""

import re
import sys
from pathlib import Path

import pytest
from hypothesis import strategies as st

import smithereens.games
from smithereens.core.game import Level, Setup
from tests.games import test_conformance as suite
from tests.games.test_exactness import offences
from tests.support.samples import Sample

CODE = re.search(
    r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text("utf-8"), re.S
)[1]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("games") / "tug").mkdir()
    (folder / "game.py").write_text(CODE, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(smithereens.games, "__path__", [*smithereens.games.__path__, str(folder.parent)])
        patch.setattr(smithereens.games, "GAME_IDS", ("tug",))
        return smithereens.games.load_game("tug")


@pytest.fixture(scope="module")
def sample(game):
    def check(rope):
        assert all(0 <= breath <= 30 for breath in rope.breath)

    match = Setup("tug", Level("lawn"), 1, ("anchor", "novice"))
    heaves = st.none() | st.builds(sys.modules["smithereens.games.tug.game"].Heave, st.integers(-5, 50))
    return Sample(
        match,
        400,
        {1: "17a619b8a1bfe46f"},
        match,
        (match, Setup("tug", Level("lawn"), 1, ("idle", "idle"))),
        heaves,
        check,
    )


test_it_keeps_its_hash = suite.test_a_chaotic_match_keeps_its_hash
test_it_replays = suite.test_the_same_intents_give_the_same_match_with_no_bot
test_it_restores = suite.test_a_match_restored_again_and_again_equals_an_unbroken_one
test_its_bots_leave_the_state_alone = suite.test_bots_leave_the_state_alone
test_no_intents_break_it = suite.test_no_intents_break_the_rules
test_it_ends = suite.test_matches_end_and_then_stand_still
test_it_starts_with_every_bot = suite.test_every_level_starts_with_every_bot


def test_it_is_exact_and_proved(game):
    assert offences(CODE) == []
    assert [proof.proved for proof in game.prove(1, None)] == [True]
