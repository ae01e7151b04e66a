"""The Voyage, two players' turns, relics, hints and the finale, through the real screens."""

from operator import attrgetter

import pytest
from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.games.slingers.bots.book import relic_shots
from smithereens.games.slingers.endless import FIRST_FLOCK, Voyage
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.level import BONUS_LEVELS, CAMPAIGN_LEVELS, fort_of
from smithereens.games.slingers.screens.finale import SlingersFinale
from smithereens.games.slingers.screens.play import SiegeScreen
from smithereens.games.slingers.session import VOYAGE
from smithereens.games.slingers.ui import UI
from smithereens.games.slingers.view.looks import LOOKS
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.kit.confirm import ConfirmMenu
from smithereens.kit.dailies import start_daily
from smithereens.kit.offers import OfferMenu
from smithereens.kit.results import Results
from smithereens.ui.pen import Pen
from tests.games.slingers.forts import enemy, level, shoot
from tests.games.slingers.test_runs import begin, leave, on_disk, progress
from tests.games.slingers.test_screens import draw_back
from tests.support.player import Player, words_in


def to_results(player):
    player.until(lambda: isinstance(player.screen, Results))
    player.wait(0.5)


def win(player):
    player.play_as_the_bot_would()
    to_results(player)


def lose(player):
    while not player.state.over:
        shoot(player.state, Shot(1700, 400))
    to_results(player)


def take_a_card(player):
    player.wait(0.5)
    assert isinstance(player.screen, OfferMenu)
    card = player.pixel_of(player.screen.widgets()[0])
    player.finger("down", *card)
    player.finger("up", *card)


def win_the_first_leg(player):
    player.open_card("slingers")
    easy = level(enemies=[enemy("mogg", 800)], birds=FIRST_FLOCK)
    SiegeScreen.start(player.context, VOYAGE, Voyage(7, easy))
    win(player)
    player.choose("Sail on")


def test_spare_birds_sail_on_and_each_choice_survives_quitting(player):
    win_the_first_leg(player)
    assert progress(player).best_voyage.furthest == 1
    for question in ("Where next?", "Who sails for"):
        player = Player(player.home)
        player.context.push(UI.title(player.context, UI))
        player.choose("Continue")
        player.wait(0.1)
        assert player.sees(question)
        run = player.play_screen.session.run
        take_a_card(player)
    assert player.state.fort.birds == (run.volunteers[0],) * 2 + FIRST_FLOCK[1:]
    assert player.state.fort.isle == run.courses[0].isle
    assert on_disk(player) == ["Voyage, fort 2"]
    assert player.sees(f"VOYAGE: {run.score:,} POINTS")


def test_a_voyage_ends_with_its_flock_and_a_restart_gives_no_bird_back(player):
    win_the_first_leg(player)
    take_a_card(player)
    take_a_card(player)
    player.wait(0.5)
    shoot(player.state, Shot(1700, 400))
    player.press("R")
    assert isinstance(player.screen, ConfirmMenu)
    player.choose("Keep it")
    lose(player)
    assert player.sees("The Voyage is over")
    assert (on_disk(player), progress(player).best_voyage.furthest) == ([], 1)


def test_a_restart_that_is_declined_has_let_go_of_the_bird(player):
    player.open_card("slingers")
    fort = level(enemies=[enemy("mogg", 800)], birds=FIRST_FLOCK)
    SiegeScreen.start(player.context, VOYAGE, Voyage(7, fort, leg=2))
    shoot(player.state, Shot(1700, 400))
    player.until(lambda: player.state.loaded)
    draw_back(player, Shot(100, 900))
    player.press("R")
    player.release("mouse:left")
    player.choose("Keep it")
    player.wait(0.1)
    assert (len(player.state.shots), player.state.taut) == (1, False)


def test_every_course_of_a_long_voyage_gives_a_fort_for_its_flock():
    for leg in (2, 9, 13, 40):
        for course in range(3):
            voyage = replace(Voyage.opening(leg), leg=leg, flock=("wren",) * 11).sailing(course)
            assert fort_of(voyage.recruiting("swift").level).birds == ("swift", *voyage.flock)


def test_two_players_take_a_turn_each_and_the_higher_score_wins(player):
    player.open_card("slingers")
    player.choose("The isles")
    player.widget("Players").adjust(1)
    player.press("Return")
    lose(player)
    player.choose("Player 2's turn")
    assert (player.state.shots, on_disk(player)) == ((), ["Fort 1, player 2's turn"])
    win(player)
    assert player.sees("Player 2 wins!")
    assert progress(player).records == {}


def test_a_relic_is_kept_at_once_and_opens_a_bonus_fort(player):
    begin(player, Level("level-7"))
    assert not progress(player).can_play(BONUS_LEVELS[0])
    shoot(player.state, relic_shots()["level-7"], until=lambda state: True)
    player.until(lambda: player.state.has_relic)
    assert [progress(player).can_play(each) for each in BONUS_LEVELS[:2]] == [True, False]


def test_the_mark_of_a_relic_yet_to_find_shows_on_its_tile(player, canvas):
    player.open_card("slingers")
    player.choose("The isles")
    player.screen.is_open = lambda level: True
    brightest = []
    for fort in ("level-6", "level-7"):
        frame = Frame(player.context.size)
        player.screen.paint_tile(fort, Pen(player.context, frame), Rect(0, 0, 120, 120), 0)
        brightest.append(int(canvas.pixels(frame)[10:34, 86:110, :3].max()))
    assert brightest[1] > brightest[0] + 60


def test_a_relic_taken_with_help_is_not_kept(player):
    begin(player, Level("level-7"))
    player.play_screen.session.note_hint()
    shoot(player.state, relic_shots()["level-7"])
    leave(player)
    assert progress(player).relics == ()


def test_a_hint_waits_for_the_first_loss(player):
    begin(player)
    hint = player.state.fort.hint
    assert not player.sees(hint)
    lose(player)
    again = Player(player.home)
    begin(again)
    assert again.sees(hint)


def test_the_last_king_leads_to_the_finale(player):
    begin(player, Level(CAMPAIGN_LEVELS[-1]))
    assert player.sees("The king")
    win(player)
    player.choose("The end")
    player.wait(1.2)
    assert isinstance(player.screen, SlingersFinale)
    assert player.sees("1 / 60")
    player.choose("Continue")
    assert player.sees("The Voyage")


def test_a_miss_shows_at_once_and_the_results_say_what_it_cost(player):
    begin(player, level(enemies=[enemy("mogg", 800)], stars=[1, 2, 3], misses=0))
    assert not player.sees("Miss")
    shoot(player.state, Shot(1700, 400))
    assert player.sees("Miss")
    win(player)
    assert player.sees("that cost a star")


def test_play_shows_the_goals_until_the_first_shot_and_an_early_miss_is_explained(player):
    begin(player, Level(CAMPAIGN_LEVELS[1]))
    assert player.sees("no miss")
    shoot(player.state, Shot(1700, 400))
    assert not player.sees("no miss")
    assert player.sees("fells no imp is a miss")


@pytest.mark.parametrize(
    ("word", "has_it"),
    [
        *((word, attrgetter(word)) for word in ("wind", "relic")),
        ("fan", attrgetter("fans")),
        ("pin", attrgetter("hinges")),
        ("water", attrgetter("pools")),
        ("roof", attrgetter("ceiling")),
        ("rope", lambda fort: any(each.rope for each in fort.blocks)),
        *(
            (word, lambda fort, word=word: any(word in (each.material, each.shape) for each in fort.blocks))
            for word in ("keg", "frame", "balloon", "spring")
        ),
    ],
)
def test_each_piece_is_taught_on_the_first_fort_that_has_it(word, has_it):
    first = next(each for each in CAMPAIGN_LEVELS if has_it(fort_of(Level(each))))
    assert word in LOOKS.lessons[first].lower()


def test_a_voyage_shows_its_score_with_no_marks_for_stars(player):
    SiegeScreen.start(player.context, VOYAGE, Voyage.opening(7))
    assert player.sees("SCORE")
    assert not player.sees(f"{player.state.fort.marks[0] / 1000:.3g}k")


def test_the_daily_is_not_called_the_players_own_level(player):
    start_daily(player.context, UI)
    assert player.sees("THE DAILY") and not player.sees("YOUR LEVEL")


def words_of_its_replay(player):
    screen = player.play_screen
    frame = Frame(player.context.size)
    screen.scene.draw_replay_hud(Pen(player.context, frame), screen.match)
    return words_in(frame)


def test_a_voyages_replay_is_called_one_and_has_no_marks_for_stars(player):
    SiegeScreen.start(player.context, VOYAGE, Voyage.opening(7))
    words = words_of_its_replay(player)
    assert f"{player.state.fort.marks[0] / 1000:.3g}k" not in words
    assert {"SCORE", "VOYAGE", "1"} <= words


def test_a_dailys_replay_is_called_one_and_has_its_marks_for_stars(player):
    start_daily(player.context, UI)
    assert {"THE DAILY", f"{player.state.fort.marks[0] / 1000:.3g}k"} <= words_of_its_replay(player)
