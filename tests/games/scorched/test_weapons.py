import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.scorched.proof import SITUATIONS, resolves
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.catalogue import GUIDANCE, SHIELDS, WEAPONS
from smithereens.games.scorched.rules.landscape import LANDSCAPES
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.state import WIDTH
from tests.games.scorched.ranges import (
    GROUND,
    amount,
    blasts,
    everyone_ready,
    fire,
    firing_range,
    hit,
    lob,
    of,
    raise_shield,
)

RADII = {"baby_missile": 10, "missile": 20, "baby_nuke": 40, "nuke": 75}
LEVEL = amount(firing_range().dirt)


def dip(x):
    """A slope from column 45 down to a floor at columns 55 to 65."""
    return GROUND - max(0, min(5, (x - 45) // 2, (76 - x) // 2))


def dug(yard):
    return LEVEL - amount(yard.dirt)


@pytest.mark.parametrize("weapon", RADII)
def test_a_missile_or_a_nuke_explodes_once_at_its_radius(weapon):
    yard = firing_range()
    [blast] = blasts(hit(yard, weapon))
    assert blast.radius == pytest.approx(RADII[weapon] / 6.67)
    assert yard.tanks[1].health <= 100 - min(100, WEAPONS[weapon].damage)
    assert yard.tanks[0].arsenal == ["baby_missile"]


def test_a_leap_frog_hops_on_to_explode_twice_more():
    first, second, third = blasts(lob(firing_range((10, 92)), "leap_frog", 45))
    assert [round(blast.radius * 6.67) for blast in (first, second, third)] == [20, 25, 30]
    assert first.x + 3 < second.x < third.x


@pytest.mark.parametrize("seed", range(4))
def test_a_funky_bomb_scatters_six_bomblets_even_from_a_direct_hit(seed):
    first, *bomblets = blasts(hit(firing_range(seed=seed), "funky_bomb"))
    asides = sorted(blast.x - first.x for blast in bomblets)
    assert sorted(blast.part for blast in bomblets) == [1, 2, 3, 4, 5, 6]
    assert -13 < asides[0] < -6
    assert 6 < asides[-1] < 13


@pytest.mark.parametrize(("weapon", "count", "radius"), [("mirv", 5, 20), ("deaths_head", 9, 35)])
def test_a_mirv_splits_at_its_apex_and_is_a_dud_before_it(weapon, count, radius):
    yard, heights = firing_range((10, 92)), []
    events = lob(yard, weapon, 50, watch=lambda: heights.extend(shell.y for shell in yard.shells))
    [split] = of(events, ev.Split)
    assert split.y == pytest.approx(max(heights), abs=0.01)
    assert len(spots := [blast.x for blast in blasts(events)]) == count
    assert max(spots) - min(spots) > 3 * count
    assert {round(blast.radius * 6.67) for blast in blasts(events)} == {radius}
    events = fire(firing_range(height=lambda x: 40 if x == 28 else GROUND), weapon, 60, 700)
    assert of(events, ev.Dud)
    assert not blasts(events)


def burn(weapon, height, at):
    yard = firing_range((20, 60), height)
    before = yard.dirt
    lob(yard, weapon, at, height(at))
    assert yard.dirt == before
    return 100 - yard.tanks[1].health


def test_napalm_flows_downhill_and_a_deeper_pool_burns_hotter():
    shallow = burn("napalm", lambda x: GROUND, 57)
    assert burn("napalm", lambda x: GROUND, 47) == 0 < burn("napalm", dip, 48)
    assert 0 < shallow < burn("napalm", lambda x: GROUND - 3 * (abs(x - 60) < 4), 57)
    assert burn("hot_napalm", lambda x: GROUND, 57) > shallow


@pytest.mark.parametrize("weapon", ["tracer", "smoke_tracer"])
def test_a_tracer_does_no_harm_and_its_arc_stays(weapon):
    yard = firing_range()
    hit(yard, weapon)
    assert (yard.tanks[1].health, dug(yard)) == (100, 0)
    arc = yard.traces[0].points
    for x in (40, 45):
        yard.turn = 0
        lob(yard, "baby_missile", x)
    assert [trace.points == arc for trace in yard.traces] == [True, False]


@pytest.mark.parametrize(("weapon", "radius"), [("baby_roller", 10), ("roller", 20), ("heavy_roller", 45)])
def test_a_roller_rolls_to_a_tank_or_a_dip_and_off_a_shield(weapon, radius):
    [blast] = blasts(lob(firing_range((20, 90), dip), weapon, 73, dip(73)))
    assert round(blast.radius * 6.67) == radius
    assert (54 < blast.x < 57, blast.y) == (True, dip(60) + 0.5)
    yard = firing_range((20, 62), dip)
    lob(yard, weapon, 48, dip(48))
    assert yard.tanks[1].health < 70
    yard = firing_range((20, 60))
    raise_shield(yard, 1, "shield")
    events = lob(yard, weapon, 60.5, GROUND + 4)
    assert of(events, ev.Roll)
    assert (yard.tanks[1].shield_left, yard.tanks[1].health) == (60, 100)


def test_riot_charges_clear_a_wedge_from_the_turret():
    cleared = []
    for weapon in ("riot_charge", "riot_blast"):
        yard = firing_range((20, 25), suspend_dirt=100)
        dirt.heap(yard, dirt.circle(20, GROUND, 14))
        before = amount(yard.dirt)
        fire(yard, weapon, 90)
        assert (dirt.solid(yard.dirt, 23, GROUND + 4), dirt.solid(yard.dirt, 17, GROUND + 2)) == (False, True)
        assert yard.tanks[0].health == 100
        assert not yard.tanks[0].damage_by_weapon or weapon == "riot_blast"
        cleared.append(before - amount(yard.dirt))
    assert 10 < cleared[0] < cleared[1] / 2


@pytest.mark.parametrize(("weapon", "radius"), [("riot_bomb", 30), ("heavy_riot_bomb", 45)])
def test_a_riot_bomb_clears_dirt_and_hurts_nobody(weapon, radius):
    yard = firing_range()
    yard.tanks[1].stock["parachute"] = 1
    lob(yard, weapon, 66)
    assert dug(yard) == pytest.approx(3.14 * (radius / 6.67) ** 2 / 2, rel=0.12)
    assert yard.tanks[1].health == 100


def test_diggers_tunnel_by_their_size_and_fizzle_on_a_tank():
    sizes = []
    for weapon in ("baby_digger", "digger", "heavy_digger"):
        yard = firing_range((10, 92), suspend_dirt=100)
        assert not blasts(lob(yard, weapon, 50))
        assert any(
            not dirt.solid(yard.dirt, x, y) and dirt.solid(yard.dirt, x, y + 1)
            for x in range(WIDTH)
            for y in range(GROUND - 4)
        )
        sizes.append(dug(yard))
        yard = firing_range()
        assert of(hit(yard, weapon), ev.Fizzle)
        assert (yard.tanks[1].health, dug(yard)) == (100, 0)
    assert 10 < sizes[0] < sizes[1] < sizes[2]


@pytest.mark.parametrize(("weapon", "warheads"), [("baby_sandhog", 2), ("sandhog", 4), ("heavy_sandhog", 7)])
def test_a_sandhog_tunnels_ends_in_charges_and_gets_under_a_shield(weapon, warheads):
    charges = blasts(lob(firing_range((10, 92)), weapon, 50))
    assert len(charges) == warheads
    assert all(abs(charge.x - 50) + GROUND - charge.y > 5 for charge in charges)
    yard = firing_range()
    raise_shield(yard, 1, "heavy_shield")
    hurts = of(lob(yard, weapon, 66), ev.Hurt)
    assert (hurts[0].amount > 10, hurts[0].absorbed) == (True, 0)


@pytest.mark.parametrize(("weapon", "radius"), [("dirt_clod", 20), ("dirt_ball", 35), ("ton_of_dirt", 70)])
def test_a_dirt_shell_adds_a_ball(weapon, radius):
    yard = firing_range()
    lob(yard, weapon, 45)
    assert -dug(yard) == pytest.approx(3.14 * (radius / 6.67) ** 2 / 2, rel=0.15)


def test_liquid_dirt_runs_down_and_fills_a_hollow():
    yard = firing_range((20, 90), dip)
    before = amount(yard.dirt)
    lob(yard, "liquid_dirt", 48, dip(48))
    assert amount(yard.dirt) - before == WEAPONS["liquid_dirt"].count
    assert min(dirt.top(yard.dirt, x) for x in range(45, 76)) >= dip(60) + 3
    assert max(dirt.top(yard.dirt, x) for x in range(WIDTH)) == GROUND


def test_a_dirt_charge_throws_a_wedge_the_way_the_barrel_points():
    yard = firing_range()
    fire(yard, "dirt_charge", 90)
    raised = [x for x in range(WIDTH) if dirt.top(yard.dirt, x) > GROUND]
    assert dug(yard) < -30
    assert 21 < min(raised) < max(raised) < 34


def test_an_earth_disrupter_drops_all_hanging_dirt():
    yard = firing_range(suspend_dirt=100)
    dirt.heap(yard, [(3, 40), (88, 30)])
    yard.loose_columns = None
    fire(yard, "earth_disrupter", 90)
    assert [dirt.top(yard.dirt, x) for x in (3, 88)] == [GROUND + 1] * 2


@pytest.mark.parametrize(("batteries", "radius", "hurts"), [(0, 10, False), (4, 36, False), (10, 75, True)])
def test_a_plasma_blast_is_as_big_as_the_batteries_spent(batteries, radius, hurts):
    yard = firing_range((20, 29))
    own = yard.tanks[0]
    own.stock["battery"] = 11
    [blast] = blasts(fire(yard, "plasma_blast", 90, batteries=batteries))
    assert ((blast.x, blast.y), round(blast.radius * 6.67)) == (own.centre, radius)
    assert (own.health, own.stock["battery"], yard.tanks[1].health < 100) == (100, 11 - batteries, hurts)


@pytest.mark.parametrize(
    ("shield", "batteries", "health"),
    [("heavy_shield", 0, 70), ("force_shield", 3, 40), ("super_mag", 3, 100)],
)
def test_a_laser_goes_through_dirt_and_all_shields_but_one(shield, batteries, health):
    yard = firing_range(height=lambda x: GROUND + 9 * (40 < x < 50))
    raise_shield(yard, 1, shield)
    yard.tanks[0].stock["battery"] = 3
    events = fire(yard, "laser", 0, batteries=batteries)
    assert of(events[:3], ev.Beam)
    assert (yard.tanks[1].health, dirt.top(yard.dirt, 45)) == (health, GROUND + 8)


@pytest.mark.parametrize("situation", SITUATIONS)
def test_every_weapon_resolves(situation):
    assert [weapon for weapon in WEAPONS if not resolves(Level("hills"), 1, weapon, situation)] == []


@settings(max_examples=120)
@given(
    st.sampled_from(list(WEAPONS)),
    st.integers(0, 360),
    st.integers(0, 1000),
    st.sampled_from(["", "", *GUIDANCE]),
    st.sampled_from(LANDSCAPES),
    st.integers(0, 9999),
)
def test_every_turn_ends(weapon, angle, power, guidance, landscape, seed):
    rules = {"walls": "random", "tunnelling": seed % 2 == 0, "suspend_dirt": 30, "gravity": 50 + seed % 151}
    rules |= {"turns": "alternate", "biome": list(BIOMES)[seed // 2 % 4]}
    yard = start(Setup("scorched", Level(landscape), seed, (PERSON,) * (2 + seed % 9), rules))
    everyone_ready(yard)
    for tank in yard.tanks:
        tank.stock = dict.fromkeys([*list(WEAPONS)[1:], *GUIDANCE], 1)
        tank.health = 100 if tank.seat == 0 else 10
        if tank.seat % 2:
            raise_shield(yard, tank.seat, SHIELDS[(seed + tank.seat) % len(SHIELDS)])
    events = fire(yard, weapon, angle, power, guidance=guidance, x=seed % 96, y=seed % 48)
    dead = [tank.seat for tank in yard.tanks if not tank.alive]
    assert yard.tanks[0].shots == 1
    assert (
        sorted(kill.seat for kill in of(events, ev.Kill))
        == sorted(wreck.seat for wreck in of(events, ev.Wreck))
        == dead
    )
