import pytest

from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.campaign import MissionRun, Series
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.standing import outcome, standing
from tests.games.tanks.tables import DOWN, LEFT, RIGHT, Fight, level

CORNER = "1...b\n.....\nb...."


def won():
    fight = Fight("1..b")
    fight.fire(RIGHT)
    fight.until("over")
    return fight.state


def lost_after_one_kill():
    fight = Fight(CORNER)
    fight.fire(DOWN)
    fight.until("kill")
    fight.until("over", None, Intent(aim=LEFT, fire=True))
    return fight.state


def test_clearing_a_mission_moves_on_and_every_fifth_gives_a_life():
    run, lives = MissionRun(1, (PERSON,)), []
    while not run.ended:
        lives.append((run := run.after(won(), False)).lives)
    assert run.complete
    assert lives == [3] * 4 + [4] * 5 + [5] * 5 + [6] * 5 + [7] * 5


def test_a_loss_costs_a_life_and_the_dead_stay_dead():
    run = MissionRun(1, (PERSON,), level(CORNER)).after(lost_after_one_kill(), False)
    assert (run.complete, run.lives) == (False, 2)
    assert [tank.alive for tank in Match(GAME, run.setup).state.tanks] == [True, True, False]
    assert run.after(lost_after_one_kill(), False).after(lost_after_one_kill(), False).ended


def test_a_co_op_mission_goes_on_while_one_player_lives():
    fight = Fight("1...\n....\n2..b")
    fight.fire(RIGHT)
    fight.until("kill")
    fight.until("over", None, Intent(aim=RIGHT, fire=True))
    assert (outcome(fight.state), standing(fight.state, 0).winner) == ("won", 1)


def test_the_last_side_standing_takes_the_round_for_all_its_seats():
    fight = Fight("1..3\n....\n2...", teams=[1, 1, 2])
    fight.fire(RIGHT)
    assert fight.until("over").side == 0
    assert Series.opening(fight.match.setup, 1).after(fight.state, False).wins == (1, 1, 0)


def test_a_mutual_kill_is_a_draw():
    fight = Fight("1.........\n.........2")
    fight.tick(Intent(aim=45, fire=True), Intent(aim=LEFT + 45, fire=True))
    fight.until("over")
    assert outcome(fight.state) == "draw"


def test_sudden_death_ends_a_stand_off():
    fight = Fight("1........\n...2.....\n.........")
    fight.until("dusk")
    assert fight.state.fight_ticks == ticks(45)
    assert (fight.until("kill").cause, fight.until("over").side) == ("dark", 1)


@pytest.mark.parametrize(
    ("drawing", "seats", "settings"),
    [
        ("1.2", 1, {}),
        ("1.b", 2, {}),
        ("1.2", 2, {"teams": [1, 1]}),
        ("1.b", 1, {"destroyed": [2]}),
        ("1.b", 1, {"x": 1}),
    ],
)
def test_a_setup_that_cannot_be_played_is_refused(drawing, seats, settings):
    with pytest.raises(BadInput):
        Match(GAME, Setup("tanks", level(drawing), 1, (PERSON,) * seats, settings))
