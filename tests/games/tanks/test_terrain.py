"""Bumpers, ice, sand, hedges, pipes and kegs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smithereens.core.game import ticks
from smithereens.core.trig import TURN
from smithereens.games.tanks.rules.flight import FREE_TURNS, shot_path
from smithereens.games.tanks.rules.hedges import is_hidden
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.standing import outcome
from smithereens.games.tanks.rules.table import FLOOR, HEDGE, HOLE, KEG, PIPE, WOOD
from smithereens.games.tanks.view.camera import CELL, DEPTH, GUN_HEIGHT
from smithereens.games.tanks.view.guides import aim_dots
from tests.games.tanks.sample import check
from tests.games.tanks.tables import DOWN, LEFT, RIGHT, UP, Fight

SEEDS = range(1, 4)


@st.composite
def jumbles(draw):
    """A table of every terrain, with a player in the middle and an enemy walled off below."""
    cells = draw(st.lists(st.sampled_from("........#x*o~:%!"), min_size=81, max_size=81))
    spots = draw(st.permutations([n for n in range(81) if n != 40]))
    for mark, spot in zip("()[]", spots, strict=False):
        cells[spot] = mark
    cells[40] = "1"
    rows = ["".join(cells[n : n + 9]) for n in range(0, 81, 9)]
    return "\n".join([*rows, *["#" * 9] * 3, "b########"])


@settings(max_examples=80)
@given(jumbles(), st.integers(0, TURN - 1), st.sampled_from([(), ("ricochet",)]))
def test_a_shell_flies_the_line_that_is_traced_and_drawn_on_every_terrain(drawing, angle, upgrades):
    fight = Fight.at_once(drawing, upgrades=[*upgrades])
    state, tank = fight.state, fight.tanks[0]
    legs = shot_path(state.table, tank.x, tank.y, angle, 1 + len(upgrades))
    dots = [(x / CELL, (y + GUN_HEIGHT) / DEPTH) for x, y in aim_dots(state, tank, angle, 999)]
    fight.fire(angle)
    flown = []
    while state.shells:
        [shell] = state.shells
        flown.append((shell.x, shell.y))
        assert legs[shell.leg].miss(shell.x, shell.y) < 1e-6
        assert not WOOD <= state.table.at(shell.x, shell.y) < PIPE
        fight.tick()
    if not fight.seen("kill"):
        assert (fight.seen("puff")[0].x, fight.seen("puff")[0].y) == pytest.approx(
            legs[-1].point(legs[-1].length)
        )
        flown += [(leg.x, leg.y) for leg in legs] + [leg.point(leg.length) for leg in legs]
        assert all(min(abs(x - a) + abs(y - b) for a, b in flown) < 0.13 for x, y in dots)


@settings(max_examples=25)
@given(jumbles(), st.lists(st.integers(0, TURN - 1), min_size=8, max_size=8))
def test_no_terrain_lets_a_tank_into_a_wall(drawing, sticks):
    fight = Fight.at_once(drawing, upgrades=["turbo", "turbo"])
    for stick in sticks:
        for _ in range(30):
            fight.tick(Intent(stick))
            check(fight.state)


def test_a_bumper_costs_no_bounce():
    fight = Fight("..*.......\n..........\n1.........\n.........b")
    fight.fire(UP + 530)
    fight.until("puff")
    assert [bounce.bumper for bounce in fight.seen("bounce")] == [True, False]


def test_a_shell_between_two_bumpers_does_not_fly_for_ever():
    fight = Fight("*.1..*\n......\nb.....")
    fight.fire(RIGHT)
    fight.hold(0.3, Intent(DOWN))
    fight.until("puff", Intent(DOWN))
    assert len(fight.seen("bounce")) == FREE_TURNS


def test_on_ice_a_tank_is_slow_to_start_and_slides_on_and_then_stops():
    fight = Fight("~1~~~~~~~~~~\n...........b")
    tank = fight.tanks[0]
    fight.hold(0.2, Intent(RIGHT))
    assert tank.x - 1.5 < 0.2 * 2.7 / 3
    fight.hold(1.5, Intent(RIGHT))
    let_go = tank.x
    fight.hold(3)
    assert (tank.x - let_go, tank.vx) == (pytest.approx(0.9, abs=0.1), 0)


def test_sand_halves_a_tanks_speed():
    fight = Fight(":1::::\n.....b")
    fight.hold(1, Intent(RIGHT))
    assert fight.tanks[0].x == pytest.approx(1.5 + 2.7 / 2)


def test_a_hedge_hides_a_tank_from_the_enemy_until_it_fires():
    fight = Fight("%1%.......b\n...........\n...........", live=True)
    fight.hold(8)
    assert is_hidden(fight.state, fight.tanks[0])
    assert fight.seen("fire") == []
    fight.fire(DOWN - 300)
    assert fight.until("fire", seconds=1.5).seat == 1


def test_a_mine_lights_a_hedge_and_the_fire_runs_along_it_and_leaves_floor():
    fight = Fight(
        ".1.%%%%%%%%b%.%\n...............\n...............\n...............\n...............\n..............b"
    )
    fight.tick(Intent(mine=True))
    fight.hold(1.6, Intent(DOWN))
    fight.fire(UP)
    assert (fight.until("kill").cause, fight.state.tally.blasts) == ("fire", 1)
    fight.hold(3)
    assert [fight.state.table.at(x, 0) for x in (3, 12, 14)] == [FLOOR, FLOOR, HEDGE]


@pytest.mark.parametrize(("letter", "burns"), [("t", True), ("a", False)])
def test_a_rocket_lights_a_hedge_and_a_shell_flies_through(letter, burns):
    fight = Fight(f"{letter}..%.....\n1........")
    fight.tick(None, Intent(aim=RIGHT, fire=True))
    fight.hold(1)
    assert bool(fight.seen("ignite")) == burns


def test_a_pipe_carries_a_shell_on_in_the_same_direction():
    fight = Fight("1..(.#......\n.....#.)...b")
    fight.fire(RIGHT)
    assert fight.until("kill").seat == 1
    assert (fight.state.tally.piped, fight.state.tally.banks) == (1, 0)


def test_a_pipe_carries_a_tank_once_each_time_that_it_drives_in():
    fight = Fight("1.(.#......\n....#.)....\n##########b")
    pipe = fight.until("pipe", Intent(RIGHT))
    assert (pipe.seat, fight.tanks[0].x, fight.tanks[0].y) == (0, 6.5, 1.5)
    fight.hold(1, Intent(RIGHT))
    assert len(fight.seen("pipe")) == 1
    fight.until("pipe", Intent(LEFT))
    assert fight.tanks[0].x == 2.5


def test_a_pipe_whose_far_end_is_taken_is_only_floor():
    fight = Fight("1.(....\n#######\n2.[#)]b")
    fight.tanks[1].x = 4.5
    fight.hold(2, Intent(RIGHT))
    assert (fight.seen("pipe"), fight.tanks[0].y) == ([], 0.5)
    assert fight.tanks[0].x > 4


def test_a_shot_keg_goes_off_and_lights_the_next_but_not_one_out_of_reach():
    fight = Fight("1....!.!..!.\n.......#....\n.......b...b")
    fight.fire(RIGHT)
    fight.until("boom")
    first = fight.state.tick
    assert (fight.until("kill").cause, fight.tanks[1].killed_by) == ("keg", 0)
    assert fight.state.tick - first == ticks(0.3)
    assert [fight.state.table.at(x, 0) for x in (5, 7, 10)] == [FLOOR, FLOOR, KEG]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("event", "drawing"),
    [
        ("pipe", "1....#........\n..(..#.)..#...\n.....#....#...\n.....#....#..b\n.....#........"),
        ("boom", "1.........#####\n.......!.!#!.b#\n..........#####"),
        ("bounce", "******.******\n.............\nooo#.....#ooo\no1o#.....#obo\nooo#*****#ooo"),
        ("kill", "1~~~#~~~~~~~\n~~~~#~~#~~~~\n~~~~#~~#~~~~\n~~~~~~~#~~~b"),
    ],
    ids=["pipes", "a trail of kegs", "bumpers", "ice"],
)
def test_the_advisor_wins_a_table_that_needs_a_terrain(event, drawing, seed):
    fight = Fight(drawing, "advisor", seed=seed)
    fight.until("over", seconds=60)
    assert outcome(fight.state) == "won"
    assert fight.seen(event)


def test_a_bot_takes_the_firm_path_round_sand():
    fight = Fight("1::::::::::f\n............\n" + "#" * 12 + "\nb" + "#" * 11, "advisor")
    wading = 0
    while not fight.state.over:
        fight.tick()
        wading += FLOOR < fight.state.table.at(fight.tanks[0].x, fight.tanks[0].y) < HOLE
    assert wading < 40
