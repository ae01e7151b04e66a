"""What the title's Continue buttons say, and when replacing one is worth a question."""

import pytest
from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.games import GAME_IDS, load_game, load_ui
from smithereens.kit.confirm import ConfirmMenu
from smithereens.kit.session_rules import SINGLE
from tests.support.samples import sample_of

every_game = pytest.mark.parametrize("game", GAME_IDS)


def start(player, game, mode, **changes):
    screen_type = load_ui(game).play_screen
    setup = replace(sample_of(game).changes.setup, **changes)
    screen_type.start(player.context, mode, screen_type.sessions.begin(setup))


@every_game
def test_a_single_match_can_be_told_from_the_same_level_in_another_mode(player, game):
    for mode in ("campaign", SINGLE):
        start(player, game, mode)
        player.context.close(player.play_screen)
    load_ui(game).open_title(player.context)
    notes = [widget.note for widget in player.screen.widgets() if widget.label == "Continue"]
    assert len(set(notes)) == len(notes) == 2


@every_game
def test_a_match_in_which_nothing_has_happened_is_replaced_unasked(player, game):
    start(player, game, SINGLE, level=Level(load_game(game).levels[0]))
    player.wait(0.3)
    player.context.close(player.play_screen)
    start(player, game, SINGLE)
    assert player.screen is player.play_screen


@every_game
def test_a_match_that_is_under_way_is_not(player, game):
    start(player, game, SINGLE)
    player.play_as_the_bot_would(until=lambda state: state.tick >= sample_of(game).changes.suspend_at)
    player.context.close(player.play_screen)
    start(player, game, SINGLE)
    assert isinstance(player.screen, ConfirmMenu)
