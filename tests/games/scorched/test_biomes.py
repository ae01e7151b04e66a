"""Each biome's rule, and what lies in the dirt."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.sand import slumped
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH, Find
from tests.games.scorched.playing import aiming
from tests.games.scorched.ranges import GROUND, act, amount, blasts, finish, fire, firing_range, hit, lob, of
from tests.games.scorched.sample import check


def steepest(yard):
    return max(abs(a - b) for a, b in pairwise(dirt.top(yard.dirt, x) for x in range(WIDTH)))


def test_sand_slumps_into_a_crater_and_soil_does_not():
    sand, soil = firing_range(biome="desert"), firing_range()
    for yard in (sand, soil):
        lob(yard, "heavy_riot_bomb", 45)
    assert (steepest(sand), amount(sand.dirt)) == (1, amount(soil.dirt))
    assert steepest(soil) > 1


@settings(max_examples=25)
@given(st.lists(st.integers(0, HEIGHT), min_size=WIDTH, max_size=WIDTH))
def test_slumping_makes_and_loses_no_sand_and_puts_none_in_a_hull(heights):
    yard = firing_range(height=heights.__getitem__)
    before = amount(yard.dirt)
    yard.dirt, _ = slumped(yard.dirt, 0, WIDTH - 1, yard.tanks)
    assert amount(yard.dirt) == before
    check(yard)


@pytest.mark.parametrize(("biome", "alive"), [("ice", False), ("meadow", True)])
def test_water_drowns_a_tank_whatever_its_shield_and_parachute(biome, alive):
    yard = firing_range(biome=biome, height=lambda x: 12)
    target = yard.tanks[1]
    target.shield, target.shield_left, target.stock = "heavy_shield", 150, {"parachute": 1}
    events = hit(yard, "heavy_riot_bomb")
    assert (target.alive, bool(of(events, ev.Drown)), yard.tanks[0].kills) == (alive, not alive, not alive)


def test_a_shell_is_lost_in_open_water():
    events = lob(firing_range(biome="ice", height=lambda x: 3 if 35 < x < 55 else GROUND), "nuke", 45, 10)
    assert (len(of(events, ev.Plop)), blasts(events)) == (1, [])


def test_the_moon_has_half_the_gravity_and_never_a_wind():
    ranges = []
    for biome in ("meadow", "moon"):
        yard = firing_range((5, 92), biome=biome, wind="changing" if biome == "moon" else "none")
        ranges.append(blasts(fire(yard, "baby_missile", 90, 380))[0].x - 5.5)
        assert yard.wind == 0
    assert ranges[1] == pytest.approx(2 * ranges[0], rel=0.05)


@pytest.mark.parametrize(("biome", "health"), [("meadow", 85), ("desert", 85), ("moon", 100)])
def test_magma_burns_a_tank_that_stands_on_it_once_a_lap(biome, health):
    yard = firing_range(biome=biome)
    cell = 70 * HEIGHT + GROUND - 1
    yard.dirt = yard.dirt[:cell] + bytes([dirt.MAGMA]) + yard.dirt[cell + 1 :]
    for _ in range(2):
        act(yard, Intent("pass"))
        finish(yard)
    assert [tank.health for tank in yard.tanks] == [100, health]


@pytest.mark.parametrize(("kind", "cash"), [("chest", 4000), ("crystal", 1500)])
@pytest.mark.parametrize("weapon", ["missile", "riot_bomb"])
def test_a_prize_goes_to_whoever_blasts_it(kind, cash, weapon):
    yard = firing_range()
    yard.finds = [Find(kind, 45, GROUND - 3), Find(kind, 55, GROUND - 3)]
    lob(yard, weapon, 45)
    assert (yard.tanks[0].cash, [find.x for find in yard.finds]) == (10_000 + cash, [55])


def test_one_keg_sets_off_the_next_in_the_name_of_whoever_began_it():
    yard = firing_range()
    yard.finds = [Find("keg", 60, GROUND - 2), Find("keg", 66, GROUND - 2)]
    assert len(blasts(lob(yard, "missile", 60))) == 3
    assert yard.tanks[0].score == 100 - yard.tanks[1].health > 30


def test_a_crate_is_opened_by_a_blast_or_by_driving_over_it():
    yard = firing_range()
    tank = yard.tanks[0]
    yard.finds = [Find("crate", 22, GROUND, "shield"), Find("crate", 45, GROUND, "mirv")]
    tank.stock["fuel_tank"] = 1
    act(yard, Intent("drive", x=1))
    lob(yard, "baby_missile", 45)
    assert (tank.stock, yard.finds) == ({"shield": 1, "mirv": 1}, [])


@pytest.mark.parametrize("crates", [True, False])
def test_crates_fall_only_if_they_are_on(crates):
    match = Match(GAME, Setup("scorched", Level("hills"), 1, ("idle",) * 2, {"crates": crates, "rounds": 2}))
    drops = []
    while not match.state.over:
        drops += of(match.advance(), ev.Airdrop)
    assert bool(drops) == crates


def test_each_biome_has_its_own_picture_and_song(player, canvas):
    grounds, songs = set(), []
    for biome in BIOMES:
        screen, _, _ = aiming(player, biome=biome)
        screen.scene.reset(player.state)
        grounds.add(tuple(canvas.pixels(player.app.draw())[450:480].mean(axis=(0, 1)) // 12))
        songs.append(screen.soundtrack().song)
    assert (len(grounds), [songs.count(song) for song in songs]) == (4, [1] * 4)
