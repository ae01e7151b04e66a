import itertools
from math import radians, sin, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smithereens.core.game import Refused
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.ballistics import GRAVITY, SPEED_PER_POWER, air_of, power_for
from smithereens.games.scorched.rules.flight import trace_shot
from smithereens.games.scorched.rules.intents import Intent, Refusal
from tests.games.scorched.ranges import GROUND, act, blasts, finish, fire, firing_range, lob, of


def landing(angle=90, power=400, push=0, **settings):
    yard = firing_range((10, 92), **settings)
    yard.wind = push
    fire(yard, "tracer", angle, power)
    return yard.tanks[0].last_shot.landed[0]


@pytest.mark.parametrize(
    ("degrees", "power", "gravity"), [(45, 500, 100), (20, 600, 100), (80.5, 700, 50), (60, 700, 200)]
)
def test_range_in_still_air_is_the_ballistic_formulas(degrees, power, gravity):
    speed, g = power * SPEED_PER_POWER, GRAVITY * gravity / 100
    up, along = speed * sin(radians(degrees)), speed * sin(radians(90 - degrees))
    expected = along * (up + sqrt(up * up + 2 * g * 1.5)) / g
    assert landing(int(2 * degrees), power, gravity=gravity) - 10.5 == pytest.approx(expected, abs=0.01)


def test_wind_carries_a_shell_and_thick_air_shortens_it():
    assert landing(push=-10) < landing() < landing(push=10)
    assert landing(viscosity=20) < landing(viscosity=5) < landing()


def test_the_solver_the_rehearsal_and_the_shot_agree():
    yard = firing_range((10, 92), viscosity=8)
    yard.wind, tank = -13, yard.tanks[0]
    power = power_for(air_of(yard), tank.pivot, 110, (60, GROUND))
    path, _ = trace_shot(yard, tank, 110, power)
    fire(yard, "tracer", 110, power)
    assert tank.last_shot.landed == path[-1] == pytest.approx((60, GROUND), abs=0.2)


@pytest.mark.parametrize(("wind", "kinds"), [("none", 1), ("steady", 1), ("changing", 4)])
def test_the_wind_changes_only_if_it_is_set_to(wind, kinds):
    yard, winds = firing_range(wind=wind, seed=2), set()
    for _ in range(10):
        winds.add(yard.wind)
        fire(yard, "tracer", 180, 100)
    assert min(len(winds), 4) == kinds
    assert (winds == {0}) == (wind == "none")


@given(st.integers(0, 170), st.integers(200, 1000), st.integers(25, 60))
def test_no_shell_skips_a_ridge_or_a_hull(angle, power, ridge):
    yard = firing_range((20, 66), lambda x: GROUND + 9 * (x == ridge))
    path, _ = trace_shot(yard, yard.tanks[0], angle, power)
    for (x0, y0), (x1, y1) in itertools.pairwise(path):
        for n in range(20):
            cell = int(x0 + (x1 - x0) * n / 19), int(y0 + (y1 - y0) * n / 19)
            assert not dirt.solid(yard.dirt, *cell)
            assert not yard.tanks[1].covers(*cell)


@pytest.mark.parametrize("power", range(950, 1001, 10))
def test_the_fastest_shells_stop_at_a_wall_one_cell_thick(power):
    yard = firing_range(height=lambda x: GROUND + 9 * (x == 30))
    [blast] = blasts(fire(yard, "baby_missile", 4, power))
    assert blast.x == pytest.approx(30, abs=0.01)


def test_power_is_ten_times_health_unless_that_is_off():
    for limit, expected in ((True, 370), (False, 900)):
        yard = firing_range(power_limit=limit)
        yard.tanks[0].health = 37
        fire(yard, "tracer", 90, 900)
        assert yard.tanks[0].last_shot.power == expected


@pytest.mark.parametrize(
    "intent",
    [
        Intent("fire", "baby_missile", 361, 10),
        Intent("fire", "baby_missile", 10, -1),
        Intent("fire", "nuke", 10, 10),
        Intent("fire", "baby_missile", 10, 10, "lazy_boy"),
        Intent("fire", "baby_missile", 10, 10, trigger=True),
        Intent("fire", "baby_missile", 10, 10, batteries=1),
        Intent("fire", "baby_missile", 10, 10, x=96),
        Intent("drive", x=5),
        Intent("use", "nuke"),
        Intent("buy", "missile"),
        Intent("ready"),
    ],
)
def test_an_illegal_intent_does_nothing_and_says_why(intent):
    yard = firing_range()
    assert [type(event) for event in act(yard, intent)] == [Refused]
    assert act(yard, Intent("pass"), seat=1) == [Refused(1, Refusal.NOT_YOUR_TURN)]
    assert (yard.phase, yard.turn, yard.tanks[0].shots) == ("aim", 0, 0)


@pytest.mark.parametrize(("walls", "keeps"), [("padded", 0.5), ("rubber", 0.8), ("spring", 1.3)])
def test_a_wall_turns_a_shell_back(walls, keeps):
    yard, speeds = firing_range(walls=walls), []
    fire(yard, "tracer", 270, 450, lambda: speeds.extend(shell.vx for shell in yard.shells))
    assert speeds[-1] == pytest.approx(-keeps * speeds[0])


def test_the_other_walls_lose_burst_and_wrap_a_shell():
    assert of(fire(firing_range(), "missile", 270, 450), ev.Lost)
    [burst] = blasts(fire(firing_range(walls="concrete"), "missile", 270, 450))
    [wrapped] = blasts(fire(firing_range(walls="wrap"), "missile", 270, 450))
    assert (burst.x < 0.01, burst.y > GROUND + 5, wrapped.x > 60) == (True, True, True)


def test_random_walls_last_a_round_and_erratic_ones_a_shot():
    for walls, varies in (("random", False), ("erratic", True)):
        yard, seen = firing_range(walls=walls), set()
        for _ in range(8):
            seen.add(yard.wall)
            act(yard, Intent("pass"))
            finish(yard)
        assert (len(seen) > 1) == varies
    assert len({firing_range(walls="random", seed=seed).wall for seed in range(90)}) == 6


def test_the_ceiling_is_open():
    yard, heights = firing_range(), []
    events = fire(yard, "missile", 176, 1000, lambda: heights.extend(shell.y for shell in yard.shells))
    assert max(heights) > 100
    assert blasts(events)


def test_a_tunnelling_shell_burrows_by_its_speed():
    depths = [
        GROUND - blasts(lob(firing_range(tunnelling=on), "missile", x))[0].y
        for on, x in ((False, 60), (True, 30), (True, 60))
    ]
    assert abs(depths[0]) < 0.01
    assert 0.5 < depths[1] < depths[2] < 3
