"""The knight, the winder, the lobber and the box."""

import pytest

from smithereens.core.game import ticks
from smithereens.core.geometry import distance
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.standing import outcome
from smithereens.games.tanks.rules.wrecks import is_safe_from_all
from tests.games.tanks.tables import DOWN, LEFT, RIGHT, Fight

SEEDS = range(1, 4)


def test_a_knights_shield_stops_a_shell_from_in_front_but_not_from_behind():
    fight = Fight("1.....s.")
    fight.fire(RIGHT)
    fight.until("block")
    assert fight.tanks[1].alive
    fight.hold(4, None, Intent(aim=RIGHT))
    fight.fire(RIGHT)
    assert fight.until("kill").seat == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_the_advisor_gets_round_a_shield(seed):
    rows = ["." * 14] * 3 + ["1" + "." * 10 + "s.."] + ["." * 14] * 3
    fight = Fight("\n".join(rows), "advisor", live=True, seed=seed)
    fight.until("over")
    assert (outcome(fight.state), fight.state.tally.banks) == ("won", 1)


def test_a_winder_drives_to_a_wreck_and_winds_it_up_again():
    fight = Fight("1o..b.......\n.o.......#..\n.o.......#.m", live=True)
    fight.match.minds[1] = None
    fight.fire(RIGHT)
    fight.until("kill")
    fight.tanks[2].reload = ticks(60)
    assert fight.until("wind", seconds=15).seat == 1
    assert (fight.tanks[1].alive, fight.tanks[1].died_at) == (True, None)


def test_winding_starts_over_when_the_winder_is_destroyed():
    fight = Fight("1....b.\n.....m.\n......b")
    fight.fire(RIGHT)
    fight.until("kill")
    fight.fire(113)
    assert fight.until("kill").kind == "winder"
    fight.hold(4)
    assert (fight.seen("wind"), fight.tanks[1].wound_ticks) == ([], 0)


def test_a_winder_leaves_alone_what_fell_in_an_earlier_try():
    fight = Fight("1#bm", destroyed=[1])
    fight.hold(5)
    assert not fight.tanks[1].alive


WALLED = "1...#.......\n....#......l\n....#.......\n....#......."


def test_a_lobbers_bomb_goes_over_a_wall_and_lands_where_you_were():
    staying, leaving = Fight(WALLED, live=True), Fight(WALLED, live=True)
    assert (staying.until("kill").cause, staying.tanks[0].alive) == ("bomb", False)
    leaving.until("lob")
    leaving.until("boom", Intent(DOWN))
    assert leaving.tanks[0].alive


def test_the_advisor_keeps_out_from_under_bombs():
    fight = Fight(WALLED, "advisor", live=True)
    fight.hold(20)
    assert len(fight.seen("boom")) > 3
    assert fight.tanks[0].alive


def test_a_box_lets_out_one_tank_each_time_it_opens_up_to_three():
    fight = Fight("1#......\n##....j.\n........")
    fight.hold(30)
    assert len(fight.seen("hatch")) == 3
    assert all(distance(tank, fight.tanks[1]) == 1 for tank in fight.tanks[2:])


def test_a_box_is_harmed_only_while_it_is_open_and_its_tanks_stop_with_it():
    fight = Fight("......\n1..j..\n......")
    box = fight.tanks[1]
    assert is_safe_from_all(fight.state, box, 30)
    fight.fire(RIGHT)
    fight.until("block")
    fight.until("hatch")
    fight.fire(RIGHT)
    fight.until("over")
    assert [(kill.kind, kill.cause) for kill in fight.seen("kill")] == [
        ("box", "shell"),
        ("tiddler", "spent"),
    ]


def test_a_tiddler_hunts_you_down():
    assert Fight("1.#.......\n..#.....j.\n..........", live=True).until("kill", Intent(aim=LEFT)).seat == 0
