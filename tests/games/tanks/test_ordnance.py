import pytest
from hypothesis import given
from hypothesis import strategies as st

from smithereens.core.game import ticks
from smithereens.core.trig import TURN
from smithereens.games.tanks.rules.flight import shot_path
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.standing import outcome
from smithereens.games.tanks.rules.table import CORK, FLOOR, WOOD
from tests.games.tanks.tables import DOWN, LEFT, RIGHT, UP, Fight, level

LAY = Intent(mine=True)


def test_a_shell_flies_over_a_hole_and_kills():
    fight = Fight("1..oo..b")
    fight.fire(RIGHT)
    assert fight.until("kill").by == 0
    assert outcome(fight.state) == "won"


def test_a_shell_mirrors_once_and_dies_on_the_next_wall():
    fight = Fight("........\n........\n1.......\nb.......")
    fight.fire(UP + 450)
    bounce, puff = fight.until("bounce"), fight.until("puff")
    assert (bounce.x, bounce.y, bounce.angle) == (pytest.approx(3), pytest.approx(0, abs=1e-6), DOWN)
    assert (puff.x, puff.y) == pytest.approx((7, 4))
    assert fight.state.shells == []


def test_a_shell_fired_into_a_block_at_the_muzzle_dies_there():
    fight = Fight("1#.b")
    fight.fire(RIGHT)
    assert [event.type for event in fight.events] == ["go", "fire", "puff"]
    assert fight.tanks[0].alive


def test_your_own_ricochet_is_fatal_and_its_path_is_reported():
    fight = Fight("1...\n...b")
    fight.fire(RIGHT)
    kill = fight.until("kill")
    assert (kill.seat, kill.by, outcome(fight.state)) == (0, 0, "lost")
    assert [round(x) for x, _ in kill.path] == [0, 4, 1]


def test_no_shell_at_any_angle_passes_between_diagonal_blocks():
    table = layout_of(level(".....#..\n....#...\n.1.#....\n..#.....\n.#.....b\n#.......")).table
    for x, y in ((1.5, 2.5), (1.5, 1.5), (2.0, 2.0), (0.5, 0.5)):
        for angle in range(TURN):
            for leg in shot_path(table, x, y, angle, 2):
                assert sum(leg.point(leg.length)) <= 6 + 1e-6


@given(st.lists(st.booleans(), min_size=49, max_size=49), st.integers(0, TURN - 1))
def test_a_shell_is_never_inside_a_wall_and_follows_the_traced_line(walls, angle):
    cells = ["#" if wall and n % 2 else "." for n, wall in enumerate(walls)]
    cells[24] = "1"
    fight = Fight("\n".join(["".join(cells[n : n + 7]) for n in range(0, 49, 7)] + ["#######", "b######"]))
    legs = shot_path(fight.state.table, 3.5, 3.5, angle, 1)
    fight.fire(angle)
    while fight.state.shells:
        [shell] = fight.state.shells
        assert min(leg.miss(shell.x, shell.y) for leg in legs) < 1e-6
        assert fight.state.table.at(shell.x, shell.y) != WOOD
        fight.tick()


@pytest.mark.parametrize("delay", range(4))
def test_rockets_meeting_head_on_destroy_each_other(delay):
    fight = Fight("k..........k\n############\n1...........")
    fight.tick(None, Intent(aim=RIGHT, fire=True))
    fight.hold(delay / 60)
    fight.tick(None, None, Intent(aim=LEFT, fire=True))
    fight.hold(2)
    assert (len(fight.seen("clash")), fight.seen("kill")) == (1, [])


def test_a_player_has_five_shells_and_two_mines():
    fight = Fight("1" + "." * 30 + "\n" + "." * 30 + "b")
    fight.hold(2, Intent(aim=RIGHT, fire=True, mine=True))
    assert (len(fight.state.shells), len(fight.state.mines)) == (5, 2)
    assert {"no shell ready", "no mine ready"} <= {refusal.why for refusal in fight.seen("refused")}


def laid(drawing):
    """Player 1 has laid a mine and driven off to the right."""
    fight = Fight(drawing)
    fight.tick(LAY)
    fight.until("arm", Intent(RIGHT))
    fight.armed_at = fight.state.tick
    fight.hold(1, Intent(RIGHT))
    return fight


def test_a_mine_is_safe_until_its_tank_has_left():
    fight = Fight("1.....b")
    fight.tick(LAY)
    fight.hold(20)
    assert fight.tanks[0].alive
    assert not fight.state.mines[0].armed


def test_a_mine_goes_off_after_twelve_seconds():
    fight = laid("1.........b")
    fight.until("boom")
    assert fight.state.tick - fight.armed_at == ticks(12)


def test_a_tank_trips_a_mine_half_a_second_before_it_goes_off():
    fight = laid("1.........b")
    fight.until("trip", Intent(LEFT))
    tripped = fight.state.tick
    assert fight.until("kill").cause == "mine"
    assert fight.state.tick - tripped == ticks(0.5)


def test_a_shot_mine_takes_the_tanks_and_cork_in_reach_and_nothing_else():
    fight = laid("x#..x......\nb.1........\n#.x........\n...........\n..b........")
    fight.fire(LEFT)
    fight.until("boom")
    table = fight.state.table
    assert [tank.alive for tank in fight.tanks] == [True, False, True]
    assert [table.at(x, y) for x, y in ((0, 0), (1, 0), (4, 0), (2, 2))] == [FLOOR, WOOD, FLOOR, FLOOR]


def test_mines_chain_and_take_shells_with_them():
    fight = Fight("1...........\n............\n....x...x..b")
    fight.tick(LAY)
    fight.hold(0.8, Intent(RIGHT))
    fight.tick(LAY)
    fight.hold(1.3, Intent(RIGHT))
    fight.fire(LEFT)
    fight.hold(0.15)
    fight.fire(LEFT)
    fight.until("boom")
    assert (len(fight.seen("boom")), fight.state.shells) == (2, [])
    assert fight.state.table.at(8, 2) == CORK


def test_a_shell_in_the_air_flies_on_through_cork_that_is_blown_away():
    fight = laid("..1.............\n.x.............2")
    fight.hold((fight.state.mines[0].fuse - 30) / 60)
    fight.tick(None, Intent(aim=LEFT, fire=True))
    fight.until("cork")
    assert fight.until("bounce").x == pytest.approx(0, abs=1e-6)
