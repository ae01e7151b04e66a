"""Every trophy is earned in play, and never with help; and what they open is worn."""

from datetime import date
from importlib import import_module

import pytest

from smithereens.games import GAME_IDS, load_ui, load_uis
from smithereens.kit.outfit import HAT_ART, HATS, PAINTS
from smithereens.kit.trophies import MATCHES, TICKS, WINS
from smithereens.profile.trophies import CABINET
from smithereens.ui.inputs import Quit
from tests.app.test_files import saved_profile
from tests.support.feats import attempt
from tests.support.player import Player
from tests.support.samples import sample_of

TROPHIES = [(ui.game.id, trophy.id) for ui in load_uis() for trophy in ui.honours.trophies]
every_game = pytest.mark.parametrize("game", GAME_IDS)


def feats_of(game):
    return import_module(f"tests.games.{game}.feats")


def cabinet(player):
    return player.context.profile.open(CABINET)


def test_there_are_fifty_and_each_hat_and_paint_is_opened_by_one():
    opened = [trophy.opens for ui in load_uis() for trophy in ui.honours.trophies if trophy.opens]
    assert len(set(TROPHIES)) == 50
    assert sorted(opened) == sorted([*HATS, *PAINTS])
    assert set(HAT_ART.sprites) == set(HATS)


@pytest.mark.parametrize(("game", "trophy"), TROPHIES)
def test_it_is_earned_in_play(home, game, trophy):
    assert trophy in attempt(home, game, feats_of(game).FEATS[trophy], trophy)


@every_game
def test_a_plain_win_earns_none_and_nor_does_a_feat_with_help(home, game):
    feats = feats_of(game)
    trophy, feat = next(iter(feats.FEATS.items()))
    assert attempt(home, game, feats.PLAIN) == set()
    assert attempt(home, game, feat, trophy, hinted=True) == set()


def test_the_bot_earns_nothing_for_a_player(player):
    player.play(feats_of("tanks").FEATS["long-distance"].setup("tanks")).hand_over(0)
    player.until(lambda: player.state.over)
    assert (player.state.tanks[1].killed_by, cabinet(player).value) == (0, CABINET.kind())


def test_a_trophy_is_told_shown_worn_and_carried_to_another_profile(player, tmp_path):
    feat = feats_of("tanks").MINED
    match = player.play(feat.setup("tanks")).match
    for intent in feat.play(match):
        if not match.state.over:
            match.advance({0: intent})
    player.wait(6)  # It comes with another, which is told first.
    assert player.sees("Three for One!")
    player.app.handle(Quit())

    other = Player(tmp_path / "other")
    for _ in range(2):
        other.app.handle(saved_profile(Player(player.home)))
    other.choose("Trophies")
    figures = cabinet(other).value.figures["tanks"]
    assert [figures[each] for each in ("kills", "mines", MATCHES, WINS, TICKS)] == [
        3,
        1,
        1,
        1,
        match.state.tick,
    ]
    assert {"2 of 50", "1 Jun 2026", "Tanks destroyed"} <= other.words()
    other.press("Down", "Return")
    assert cabinet(other).value.hat == "party"
    other.press("Right", "Return")
    assert (cabinet(other).value.paint, other.sees("comes with Round the Houses")) == ("", True)


def test_figures_are_counted_once_across_a_sitting_that_is_left_and_continued(player):
    player.play(sample_of("tanks").solo)
    player.wait(1)
    player.press("Escape", "Escape")
    player.app.handle(Quit())
    again = Player(player.home)
    again.open_card("tanks")
    again.choose("Resume")
    again.wait(1)
    tick = again.state.tick
    again.app.handle(Quit())
    assert cabinet(again).value.figures["tanks"][TICKS] == tick


def test_the_earlier_day_stays_when_a_trophy_is_earned_again():
    first = CABINET.kind().with_trophy("tanks", "plumber", date(2027, 1, 1))
    assert first.with_trophy("tanks", "plumber", date(2027, 2, 2)) == first


@every_game
def test_a_hat_is_drawn_on_the_player_and_not_on_a_demo(player, game):
    def hats_drawn():
        layers = [part for part in player.app.draw().world if hasattr(part, "pictures")]
        return {name for name, hat in HAT_ART.sprites.items() if any(hat in each.pictures for each in layers)}

    cabinet(player).set(hat="pirate")
    player.play(load_ui(game).demo(1))
    assert hats_drawn() == set()
    player.play(feats_of(game).PLAIN.setup(game))
    player.wait(0.5)
    assert hats_drawn() == {"pirate"}


def test_a_paint_changes_the_players_tank(player, canvas):
    pictures = []
    for paint in ("", "cherry"):
        cabinet(player).set(paint=paint)
        player.play(sample_of("tanks").solo)
        player.wait(0.4)
        pictures.append(canvas.pixels(player.app.draw())[..., 0])
    assert (pictures[1] - pictures[0] > 60).sum() > 150
