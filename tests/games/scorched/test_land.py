import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smithereens.core.game import Level, Setup
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH
from tests.games.scorched.ranges import GROUND, act, amount, blasts, finish, fire, firing_range, hit, lob, of
from tests.games.scorched.sample import check


def hangs(land):
    return any(0 in land[x * HEIGHT : x * HEIGHT + dirt.top(land, x)] for x in range(WIDTH))


@pytest.mark.parametrize("landscape", LANDSCAPES)
def test_land_comes_from_the_seed_and_tanks_stand_apart_on_the_level(landscape):
    lands = set()
    for seed in range(18):
        setup = Setup("scorched", Level(landscape), seed, ("idle",) * (2 + seed % 9))
        yard = start(setup)
        check(yard)
        assert start(setup).dirt == yard.dirt
        lands.add(yard.dirt)
        for tank in yard.tanks:
            assert [dirt.top(yard.dirt, tank.x + dx) for dx in range(-2, 3)] == [tank.y] * 5
    assert len(lands) == 18


def test_a_blast_clears_exactly_its_circle():
    yard = firing_range(suspend_dirt=100, tunnelling=True)
    before = yard.dirt
    [blast] = blasts(lob(yard, "baby_nuke", 45))
    for x in range(WIDTH):
        for y in range(HEIGHT):
            inside = (x + 0.5 - blast.x) ** 2 + (y + 0.5 - blast.y) ** 2 <= blast.radius**2
            assert dirt.solid(yard.dirt, x, y) == (dirt.solid(before, x, y) and not inside)


@given(st.integers(0, 95), st.integers(0, 95), st.integers(0, 46), st.integers(0, 2**32))
def test_settling_makes_and_loses_no_dirt_and_keeps_its_order(one, other, y, seed):
    rng, yard = random.Random(seed), firing_range()
    yard.dirt = bytes(rng.choices(range(8), [7] + [1] * 7, k=WIDTH * HEIGHT))
    tank = yard.tanks[0]
    tank.y, (first, last) = y, sorted((one, other))
    dirt.clear(yard, [(tank.x + dx, y + dy) for dx in (-1, 0, 1) for dy in (0, 1)])
    after, falls = dirt.settled(yard.dirt, first, last, [tank])
    for x in range(WIDTH):
        was, now = (land[x * HEIGHT : (x + 1) * HEIGHT] for land in (yard.dirt, after))
        assert now.replace(b"\0", b"") == was.replace(b"\0", b"")
        if abs(x - tank.x) > 1:
            assert now == (was.replace(b"\0", b"").ljust(HEIGHT, b"\0") if first <= x <= last else was)
    assert all(after[x * HEIGHT + row] == yard.dirt[x * HEIGHT + row + drop] for x, row, drop in falls)


@pytest.mark.parametrize(("chance", "least", "most"), [(0, 0, 0), (50, 4, 16), (100, 20, 20)])
def test_dirt_stays_hanging_as_often_as_it_is_set_to(chance, least, most):
    yards = [firing_range(seed=seed, suspend_dirt=chance) for seed in range(20)]
    for yard in yards:
        lob(yard, "dirt_ball", 45)
        yard.turn = 0
        lob(yard, "digger", 35)
    assert least <= sum(hangs(yard.dirt) for yard in yards) <= most


def test_a_tank_falls_with_the_ground_and_is_hurt_by_the_drop():
    losses = []
    for bomb in ("riot_bomb", "heavy_riot_bomb"):
        yard = firing_range()
        [fall] = of(hit(yard, bomb), ev.Fall)
        tank = yard.tanks[1]
        assert tank.y == GROUND - fall.drop == dirt.footing(yard.dirt, tank.x, tank.y)
        losses.append(100 - tank.health)
    assert 0 < losses[0] < losses[1]


def test_a_buried_tank_stays_buried_until_it_is_dug_out():
    yard = firing_range()
    hit(yard, "dirt_ball")
    tank, heaped = yard.tanks[1], amount(yard.dirt)
    for _ in range(2):
        act(yard, Intent("pass"))
        finish(yard)
    assert dirt.buried(yard.dirt, tank)
    assert (tank.y, amount(yard.dirt)) == (GROUND, heaped)
    fire(yard, "riot_blast", 180)
    assert not dirt.buried(yard.dirt, tank)
    assert tank.health == 100


@pytest.mark.parametrize("depth", [1, 2, 3, 4, 7, 12])
def test_a_buried_tank_that_falls_comes_down_under_its_roof(depth):
    yard = firing_range()
    hit(yard, "dirt_ball")
    tank = yard.tanks[1]
    dirt.clear(yard, [(tank.x + dx, GROUND - dy) for dx in (-1, 0, 1) for dy in range(1, depth + 1)])
    act(yard, Intent("pass"))
    finish(yard)
    assert (tank.y, dirt.buried(yard.dirt, tank)) == (GROUND - depth, True)
