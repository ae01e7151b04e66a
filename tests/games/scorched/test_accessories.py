import pytest

from smithereens.core.game import Refused
from smithereens.games.scorched.rules import equipment
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import SHIELDS
from smithereens.games.scorched.rules.intents import Intent
from tests.games.scorched.ranges import (
    GROUND,
    act,
    blasts,
    everyone_ready,
    fire,
    firing_range,
    hit,
    lob,
    of,
    raise_shield,
    shop,
)


def guided(yard, guidance, angle, power, weapon="missile", **extras):
    target = yard.tanks[1]
    yard.tanks[0].stock[guidance] = 2
    return fire(yard, weapon, angle, power, **{"guidance": guidance, "x": target.x, "y": target.y} | extras)


@pytest.mark.parametrize(
    ("guidance", "angle", "power"),
    [
        ("heat_guidance", 120, 470),
        ("ballistic_guidance", 120, 100),
        ("horz_guidance", 150, 400),
        ("vert_guidance", 110, 700),
        ("lazy_boy", 300, 10),
    ],
)
def test_guidance_turns_a_miss_into_a_hit_and_lasts_one_shot(guidance, angle, power):
    plain, helped = firing_range(), firing_range()
    plain.wind = helped.wind = -4
    fire(plain, "missile", angle, power)
    guided(helped, guidance, angle, power)
    assert (plain.tanks[1].health, helped.tanks[1].health <= 45) == (100, True)
    assert helped.tanks[0].stock == {guidance: 1}


@pytest.mark.parametrize(("guidance", "still"), [("horz_guidance", "vy"), ("vert_guidance", "vx")])
def test_horz_flies_flat_and_vert_drops_straight(guidance, still):
    yard, speeds = firing_range(), []
    angle, power = (150, 400) if still == "vy" else (110, 700)
    guided(
        yard,
        guidance,
        angle,
        power,
        watch=lambda: speeds.extend(getattr(shell, still) for shell in yard.shells),
    )
    assert speeds[0] != 0
    assert speeds[-10:] == [0] * 10


def test_heat_guidance_ignores_an_enemy_out_of_range_and_ballistic_ignores_viscosity():
    assert not of(guided(firing_range(), "heat_guidance", 120, 250), ev.Lock)
    [blast] = blasts(guided(firing_range(viscosity=15), "ballistic_guidance", 120, 100))
    assert blast.x < 62


def test_a_lazy_boy_goes_to_its_point_unless_a_tank_is_in_the_way():
    [blast] = blasts(guided(firing_range(), "lazy_boy", 90, 10, x=50, y=35))
    assert (blast.x, blast.y) == pytest.approx((50.5, 35.9), abs=0.7)
    yard = firing_range((20, 70, 45))
    guided(yard, "lazy_boy", 90, 10)
    assert (yard.tanks[1].health, yard.tanks[2].health < 100) == (100, True)


@pytest.mark.parametrize("weapon", ["mirv", "deaths_head", "riot_charge", "riot_blast", "plasma_blast"])
def test_some_weapons_neither_take_guidance_nor_use_it_up(weapon):
    plain, helped = firing_range(), firing_range()
    assert fire(plain, weapon, 130, 300) == guided(helped, "lazy_boy", 130, 300, weapon)
    assert helped.tanks[0].stock == {"lazy_boy": 2}


@pytest.mark.parametrize(
    ("weapon", "health", "left"), [("heavy_riot_bomb", 100, 1), ("baby_missile", 65, 2), ("nuke", 0, 2)]
)
def test_a_parachute_opens_only_when_a_fall_would_hurt_a_living_tank(weapon, health, left):
    yard = firing_range()
    yard.tanks[1].stock["parachute"] = 2
    hit(yard, weapon)
    assert (yard.tanks[1].health, yard.tanks[1].stock["parachute"]) == (health, left)


def test_a_battery_gives_ten_health_and_is_not_wasted():
    yard = firing_range()
    tank, healths = yard.tanks[0], []
    tank.health, tank.stock["battery"] = 85, 5
    for _ in range(3):
        act(yard, Intent("use", "battery"))
        healths.append(tank.health)
    assert (healths, tank.stock["battery"]) == ([95, 100, 100], 3)


@pytest.mark.parametrize(
    ("shield", "absorbs"), [("shield", 60), ("force_shield", 100), ("heavy_shield", 150), ("super_mag", 200)]
)
def test_a_shield_absorbs_its_share_and_no_more(shield, absorbs):
    yard, hurts = firing_range(height=lambda x: 0), []
    raise_shield(yard, 1, shield)
    while yard.tanks[1].health == 100:
        yard.turn, yard.tanks[0].stock["lazy_boy"] = 0, 1
        hurts += of(fire(yard, "baby_nuke", 90, guidance="lazy_boy", x=65, y=0), ev.Hurt)
    assert sum(hurt.absorbed for hurt in hurts) == absorbs
    assert yard.tanks[1].shield == ""


def test_a_force_shield_deflects_a_shell():
    yard = firing_range()
    raise_shield(yard, 1, "force_shield")
    events = hit(yard, "missile")
    assert of(events, ev.Bounce)
    assert all(abs(blast.x - 70) > 10 for blast in blasts(events))
    assert yard.tanks[1].health == 100


@pytest.mark.parametrize("shield", ["mag_deflector", "super_mag"])
def test_a_magnet_pushes_a_slow_shell_away(shield):
    yard = firing_range()
    raise_shield(yard, 1, shield)
    assert not of(hit(yard, "baby_missile"), ev.Hurt)


def test_a_fast_shell_gets_through_a_mag_deflector():
    yard = firing_range((60, 70))
    raise_shield(yard, 1, "mag_deflector")
    fire(yard, "missile", 0, 1000)
    assert yard.tanks[1].health < 100


@pytest.mark.parametrize("shield", SHIELDS)
def test_a_tanks_own_shield_never_stops_its_shell(shield):
    plain, shielded = firing_range(), firing_range()
    raise_shield(shielded, 0, shield)
    assert blasts(lob(shielded, "missile", 45)) == blasts(lob(plain, "missile", 45))


def test_auto_defense_raises_the_best_shield_before_the_first_shot_and_lasts():
    yard = shop()
    for tank in yard.tanks:
        tank.stock = {"shield": 1, "heavy_shield": 1}
    yard.tanks[1].stock["auto_defense"] = 1
    everyone_ready(yard)
    assert [tank.shield for tank in yard.tanks] == ["", "heavy_shield"]
    assert yard.tanks[1].stock == {"shield": 1, "auto_defense": 1}


def test_fuel_drives_along_the_surface_and_uphill_costs_more():
    gone = []
    for height in (lambda x: GROUND, lambda x: GROUND + max(0, min(20, x - 21))):
        yard = firing_range(height=height)
        tank = yard.tanks[0]
        tank.stock["fuel_tank"] = 2
        while not of(act(yard, Intent("drive", x=1)), Refused):
            assert tank.y == height(tank.x + 1)
        assert equipment.fuel_of(tank) == 0
        gone.append(tank.x - 20)
    assert gone == [10, 4]


def test_a_cliff_a_tank_and_the_edge_each_stop_a_drive():
    for columns, way, stops in (((20, 70), 1, 28), ((20, 14), -1, 17), ((4, 70), -1, 1)):
        yard = firing_range(columns, lambda x: GROUND + 5 * (x == 30))
        yard.tanks[0].stock["fuel_tank"] = 9
        for _ in range(120):
            act(yard, Intent("drive", x=way))
        assert yard.tanks[0].x == stops


@pytest.mark.parametrize("weapon", ["missile", "roller", "sandhog"])
def test_a_contact_trigger_sets_a_warhead_off_at_first_touch(weapon):
    yard = firing_range(tunnelling=True)
    yard.tanks[0].stock["contact_trigger"] = 25
    [blast] = blasts(lob(yard, weapon, 45, trigger=True))
    assert (blast.x, blast.y) == pytest.approx((45, GROUND), abs=0.1)
    assert yard.tanks[0].stock == {"contact_trigger": 24}
