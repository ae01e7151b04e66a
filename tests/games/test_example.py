"""The game in the docs passes the conformance suite, and is played as one more card in the launcher."""

import re
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import strategies as st

from smithereens import games
from smithereens.app.replay_screen import ReplayScreen
from smithereens.core.errors import BadInput
from smithereens.core.game import Level, Setup
from smithereens.kit.results import Results
from tests.games import test_conformance as suite
from tests.games.test_exactness import offences
from tests.support.player import Player
from tests.support.released import RELEASE_1
from tests.support.samples import Sample

PAGE = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text("utf-8")
TODAYS = dict(
    zip(("game.py", "ui.py", "art/card.svg"), re.findall(r"```\w+\n(.*?)```", PAGE, re.S), strict=True)
)
RELEASED = {"game.py": (RELEASE_1 / "tug-game.txt").read_text("utf-8")}


@contextmanager
def registered(files, folder):
    for name, text in files.items():
        (folder / "tug" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "tug" / name).write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(games, "__path__", [*games.__path__, str(folder)])
        patch.setattr(games, "GAME_IDS", (*games.GAME_IDS, "tug"))
        try:
            yield games.load_game("tug")
        finally:
            for module in [name for name in sys.modules if name.startswith("smithereens.games.tug")]:
                del sys.modules[module]


@pytest.fixture(params=[TODAYS, RELEASED], ids=["today's", "released"])
def game(request, tmp_path):
    with registered(request.param, tmp_path) as game:
        yield game


@pytest.fixture
def sample(game):
    def check(rope):
        assert all(0 <= breath <= 30 for breath in rope.breath)

    match = Setup("tug", Level("lawn"), 1, ("anchor", "novice"))
    return Sample(
        lively=match,
        ticks=400,
        pinned={1: "17a619b8a1bfe46f"},
        solo=match,
        ending=(match, Setup("tug", Level("lawn"), 1, ("idle", "idle"))),
        intents=st.none() | st.builds(game.rules.intent_type, st.integers(-5, 50)),
        check=check,
    )


test_it_keeps_its_hash = suite.test_a_chaotic_match_keeps_its_hash
test_it_replays = suite.test_the_same_intents_give_the_same_match_with_no_bot
test_it_restores = suite.test_a_match_restored_again_and_again_equals_an_unbroken_one
test_its_bots_leave_the_state_alone = suite.test_bots_leave_the_state_alone
test_no_intents_break_it = suite.test_no_intents_break_the_rules
test_it_ends = suite.test_matches_end_and_then_stand_still
test_it_starts_with_every_bot = suite.test_every_level_starts_with_every_bot


def test_it_is_exact_and_proved(game):
    assert offences(TODAYS["game.py"]) == []
    assert [proof.proved for proof in game.prove(1, None)] == [True]


def test_without_its_screen_it_is_left_out_of_the_launcher(home, tmp_path):
    with registered(RELEASED, tmp_path):
        player = Player(home)
        assert player.sees("Toy Tanks")
        assert not player.sees("Tug of War")
        with pytest.raises(BadInput, match=r"no ui\.py"):
            games.load_ui("tug")


def test_it_is_one_more_card_that_is_played_suspended_won_and_replayed(home, tmp_path, canvas):
    with registered(TODAYS, tmp_path):
        player = Player(home)
        cards = [card.rect for card in player.launcher.widgets()[: len(games.GAME_IDS)]]
        assert 0 <= cards[0].x < cards[-1].right <= 1280
        assert player.sees("Tug of War")
        player.open_card("tug")
        assert canvas.pixels(player.app.draw()).std() > 10
        player.choose("Play")
        player.press("Space")
        left = player.state
        player.context.quit()

        player = Player(home)
        player.open_card("tug")
        assert (player.state, left.breath[0]) == (left, 0)
        player.choose("Resume")
        while not player.state.over:
            player.wait(0.5)
            player.press("Space")
        player.until(lambda: isinstance(player.screen, Results))
        assert player.sees("Blue wins!")
        assert games.load_ui("tug").summary(player.context.profile).done == 3

        player.wait(0.5)
        player.choose("Quit", "Back", "Replays")
        player.press("Return")
        assert isinstance(player.screen, ReplayScreen)
        player.until(lambda: player.sees("Blue wins!"))
