import pytest

from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.state import TANK_RADIUS
from tests.games.tanks.tables import DOWN, LEFT, RIGHT, UP, Fight

OPEN = "........\n........\n...1....\n........\n.......b"


def test_a_player_drives_at_its_speed_and_the_turret_is_its_own():
    fight = Fight(OPEN)
    fight.hold(1, Intent(RIGHT, UP))
    tank = fight.tanks[0]
    assert (tank.x, tank.y, tank.turret) == (pytest.approx(3.5 + 2.7), 2.5, UP)


def test_the_hull_swings_before_it_drives():
    fight = Fight(OPEN)
    tank = fight.tanks[0]
    fight.hold(0.05, Intent(DOWN - 100))
    assert (tank.x, tank.y) == (3.5, 2.5)
    assert 0 < tank.hull < DOWN - 100
    fight.hold(0.4, Intent(DOWN - 100))
    assert tank.hull == DOWN - 100
    assert tank.y > 3


def test_it_backs_up_when_that_is_the_nearer_way():
    fight = Fight(OPEN)
    fight.tick(Intent(LEFT))
    assert fight.tanks[0].hull == RIGHT
    assert fight.tanks[0].x < 3.5


@pytest.mark.parametrize(
    ("row", "edge"), [("1..#", 3), ("1..x", 3), ("1..o", 3), ("1...", 4), ("1..b", 3.5 - TANK_RADIUS)]
)
def test_it_stops_at_blocks_holes_the_rim_and_tanks(row, edge):
    fight = Fight(f"{row}\n....\nb...")
    fight.hold(3, Intent(RIGHT))
    assert fight.tanks[0].x == pytest.approx(edge - TANK_RADIUS)


def test_it_slides_along_a_wall_of_many_pieces_without_catching():
    fight = Fight("#xo#oxx##o#.\n1...........\n...........b")
    fight.hold(0.4, Intent(UP + 450))
    for _ in range(240):
        fight.tick(Intent(UP + 450))
        assert fight.tanks[0].vx == pytest.approx(2.7 * 0.5**0.5)


@pytest.mark.parametrize("angle", [0, 60, 3540])
def test_one_cell_is_wide_enough(angle):
    fight = Fight("..####..\n1.......\n..#oo#.b")
    fight.hold(3, Intent(angle))
    assert fight.tanks[0].x > 6.5


def test_an_illegal_intent_does_nothing_and_says_why():
    fight = Fight(OPEN)
    [refusal] = fight.tick(Intent(3600, fire=True))[1:]
    assert "angle" in refusal.why
    assert (fight.tanks[0].x, fight.state.shells) == (3.5, [])


def test_only_the_turret_moves_in_the_countdown():
    match = Match(GAME, Setup("tanks", Level("mission-1"), 1, (PERSON,)))
    tank, x = match.state.tanks[0], match.state.tanks[0].x
    events = match.advance({0: Intent(RIGHT, DOWN, fire=True, mine=True)})
    assert [event.type for event in events] == ["count", "refused"]
    assert (tank.x, tank.turret, match.state.shells, match.state.mines) == (x, DOWN, [], [])
