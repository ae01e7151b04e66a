"""What counts as help, in every game."""

import pytest

from smithereens.games import GAME_IDS, load_ui
from smithereens.profile.progress import Progress, Record
from tests.support.player import Player
from tests.support.samples import sample_of

every_game = pytest.mark.parametrize("game", GAME_IDS)


def record_of(player, game):
    values = [player.context.profile.open(each).value for each in load_ui(game).documents]
    [progress] = [value for value in values if isinstance(value, Progress)]
    return progress.record(sample_of(game).changes.setup.level.id)


def win_by_hand(player):
    player.play_as_the_bot_would()
    assert player.play_screen.match.game.rules.standing(player.state, 0).outcome == "won"


@every_game
def test_a_seat_taken_back_before_a_tick_has_passed_is_no_help(player, game):
    player.play(sample_of(game).changes.setup).pause()
    player.choose("Let the bot play", "Take back control")
    win_by_hand(player)
    record = record_of(player, game)
    assert record.cleared
    assert record.stars or record.score


@every_game
def test_one_tick_by_the_bot_opens_the_way_and_earns_nothing_even_after_a_suspension(player, game):
    screen = player.play(sample_of(game).changes.setup)
    screen.hand_over(0)
    screen.match.advance()
    screen.hand_over(0)
    player.context.quit()
    again = Player(player.home)
    again.open_card(game)
    win_by_hand(again)
    assert record_of(again, game) == Record(cleared=True)


@every_game
def test_help_takes_away_nothing_that_was_earned(player, game):
    player.play(sample_of(game).changes.setup)
    win_by_hand(player)
    earned = record_of(player, game)
    player.context.close(player.play_screen)
    screen = player.play(sample_of(game).changes.setup)
    screen.hand_over(0)
    screen.match.play_out()
    player.wait()
    assert record_of(player, game) == earned != Record(cleared=True)
