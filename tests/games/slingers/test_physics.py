"""How things fly, break and fall."""

from itertools import islice, takewhile

import pytest

from smithereens.core.codec import clone, digest
from smithereens.core.game import ticks
from smithereens.core.geometry import distance, length
from smithereens.core.rng import Rng
from smithereens.games.slingers.bots.aiming import propose
from smithereens.games.slingers.rules.flight import SLING_X, Flight, Shot, path
from smithereens.games.slingers.rules.fort import THINNEST
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.kinds import BIRDS, MATERIALS
from smithereens.games.slingers.rules.step import step
from smithereens.games.slingers.rules.volley import Volley
from smithereens.games.slingers.rules.world import World
from tests.games.slingers.forts import BYSTANDER, at, block, enemy, of_type, shoot, siege

CALM = siege().fort
TOWER = [block("wood", 1000, 0, 60, 100), block("wood", 1000, 100, 60, 100), block("ice", 1000, 200, 40, 40)]


def run(world, seconds):
    for _ in range(ticks(seconds)):
        world.advance()
    return world


def thrown(state, bird, flight):
    """A volley whose bird is already in the air."""
    volley = Volley(state.fort, state.poses, bird, Shot(0, 1000))
    volley.lead.flight = flight
    return volley


def test_the_longest_shot_over_flat_ground():
    ranges = (
        list(takewhile(lambda f: f.y > 20, path(Shot(a, 1000), "fury", CALM)))[-1].x
        for a in range(380, 470, 5)
    )
    assert max(ranges) - SLING_X == pytest.approx(1980, abs=25)


@pytest.mark.parametrize("speed", [2249, 3300])
@pytest.mark.parametrize("bird", BIRDS)
def test_no_bird_passes_through_the_thinnest_plank(bird, speed):
    """Just under the speed at which steps are halved, and faster than a dive from the top of any flight."""
    state = siege([block("rock", 1000, 0, THINNEST, 900)])
    for offset in range(100):
        volley = thrown(state, bird, Flight(900 - offset * speed / 6000, 500, speed, 0))
        for _ in range(7):
            volley.advance(tap=False, skip=False)
        assert volley.flight.x < 1000, offset


def test_no_flight_is_faster_than_that():
    shots = (Shot(angle, 1000, tap) for angle in (300, 600, 890) for tap in range(0, 140, 10))
    flights = (
        flight
        for shot in shots
        for kind in BIRDS.values()
        for flight in takewhile(lambda flight: flight.y > 0, path(shot, kind.trick, CALM))
    )
    assert 2250 < max(length(flight.vx, flight.vy) for flight in flights) < 3300


def test_a_fast_hit_makes_no_energy():
    volley = thrown(siege(enemies=[enemy("king", 600)]), "wren", Flight(400, 40, 2600, 0))
    for _ in range(8):
        volley.advance(tap=False, skip=False)
    [king] = volley.world.poses()
    assert 600 < king.vx < 1600
    assert abs(volley.flight.vx) < 1200


def test_removing_a_sleeping_towers_base_drops_it():
    state = siege(TOWER)
    world = run(World(state.fort, state.poses), 2)
    assert world.asleep
    world.remove(world.pieces[0])
    assert run(world, 2).poses()[0].y == pytest.approx(50, abs=2)


def test_a_ball_on_a_beam_does_not_creep():
    state = siege([block("wood", 1000, 0, 300, 20), block("stone", 1040, 20, 60, 60, shape="circle")])
    world = World(state.fort, state.poses)
    world.space.sleep_time_threshold = float("inf")
    assert abs(run(world, 15).poses()[1].x - 1040) < 0.5


def test_a_fort_does_not_move_at_all_until_the_bird_is_upon_it():
    state = siege(TOWER)
    built = state.poses
    shoot(state, at(1000, 150), until=lambda state: state.volley.flight.x > 900)
    assert state.poses_now() == built


def test_rebuilding_a_fort_for_shot_after_shot_harms_nothing():
    state = siege(TOWER, birds=["wren"] * 8)
    built = state.poses
    for _ in range(7):
        shoot(state, Shot(800, 300))
    assert state.score == 0
    assert all(distance(a, b) < 1 and a.hp == b.hp for a, b in zip(built, state.poses, strict=True))


def test_a_siege_restored_in_mid_collapse_carries_on_bit_for_bit():
    state = siege(TOWER, birds=["boulder", "wren"])
    shoot(state, at(1000, 150, tap_early=2), until=lambda state: state.shot_age > 60)
    copy = clone(state)
    for each in (state, copy):
        step(each, [Intent("skip")])
        shoot(each, at(1100, 40))
    assert digest(copy) == digest(state)
    assert state.score > 0


def speed_past(material, bird="wren"):
    state = siege([block(material, 800, 0, 20, 300)], birds=[bird])
    events = shoot(state, at(800, 60), until=lambda state: state.volley.struck_at is not None)
    return state.volley.flight.vx, bool(of_type(events, "shatter"))


def test_a_wren_ploughs_through_ice_is_slowed_by_wood_and_thuds_off_stone():
    (ice, ice_broke), (wood, wood_broke), (stone, stone_broke) = map(speed_past, ("ice", "wood", "stone"))
    assert (ice_broke, wood_broke, stone_broke) == (True, True, False)
    assert ice > 1400 > wood > 900 > stone
    assert speed_past("stone", "boulder")[1]


def test_damage_adds_up_and_scores():
    state = siege([block("stone", 800, 0, 120, 200)], birds=["wren"] * 3)
    shoot(state, at(740, 60))
    assert 0 < state.poses[0].hp < MATERIALS["stone"].hp
    assert 0 < state.score < MATERIALS["stone"].points / 2
    assert of_type(shoot(state, at(740, 60)), "shatter")
    assert state.score == pytest.approx(MATERIALS["stone"].points, abs=30)


def test_a_load_at_rest_never_hurts_but_a_falling_one_crushes():
    def survivors(drop):
        state = siege([block("stone", 1000, 48 + drop, 80, 60)], [enemy("mogg", 1000)])
        return run(World(state.fort, state.poses), 0.6).poses()[1:]

    assert [mogg.hp for mogg in survivors(0)] == [1]
    assert survivors(60) == ()


def test_an_enemy_that_rides_a_beam_down_is_hurt():
    state = siege([block("stone", 1000, 150, 200, 20)], [enemy("grum", 1000, 170)])
    assert run(World(state.fort, state.poses), 1).poses()[1].hp < 1.7


@pytest.mark.parametrize("x", [600, 1300])
def test_one_wren_does_not_kill_a_king(x):
    rng, left = Rng.seeded(9), []
    for _ in range(60):
        state = siege(enemies=[enemy("king", x)])
        shoot(state, propose(state, rng))
        left += [king.hp for king in state.poses]
    assert len(left) == 60
    assert min(left) < 1.5


def test_an_enemy_that_leaves_the_world_is_dead():
    state = siege(enemies=[enemy("king", 2390)])
    volley = thrown(state, "wren", Flight(2300, 40, 600, 0))
    events = [event for _ in range(120) for event in volley.advance(tap=False, skip=False)]
    assert [event.piece for event in of_type(events, "kill")] == [0]


def test_kegs_set_each_other_off_in_turn_and_spare_what_is_far():
    kegs = [block("keg", x, 0, 40, 52) for x in (900, 1080, 1260)]
    state = siege(kegs, [enemy("mogg", 1330), enemy("mogg", 1800)])
    events = shoot(state, at(890, 30, 700, high=True))
    assert [round(blast.x, -2) for blast in of_type(events, "blast")] == [900, 1100, 1300]
    assert state.enemies_left == 1


def test_a_bird_cuts_a_rope():
    state = siege(
        [block("stone", 900, 200, 80, 80, shape="circle", rope=300)], [enemy("grum", 900), BYSTANDER]
    )
    events = shoot(state, at(900, 420))
    assert of_type(events, "snap")
    assert state.enemies_left == 1


def tapped_at(bird, age):
    state = siege(birds=[bird])
    shoot(state, Shot(450, 900, age), until=lambda state: state.shot_age > age)
    return state.volley.flight


def test_the_tricks_that_steer():
    plain = next(islice(path(Shot(450, 900), "fury", CALM), 30, None))
    fury, dive, loft = (tapped_at(bird, 30) for bird in ("wren", "zippy", "dipper"))
    assert fury.vx > 1.7 * plain.vx
    assert abs(fury.vy) < 30
    assert dive.vy < -3 * dive.vx < 0
    assert loft.vy > 8 * loft.vx > 0


@pytest.mark.parametrize(("bird", "way"), [("boulder", 1), ("magpie", -1)])
def test_a_quake_pushes_and_a_snatch_pulls_and_both_fade_with_distance(bird, way):
    state = siege([block("stone", x, 0, 40, 40) for x in (1100, 1200, 1500)])
    volley = thrown(state, bird, Flight(1000, 60, 0, 0))
    volley.advance(tap=True, skip=False)
    near, far, beyond = (way * pose.vx for pose in volley.world.poses()[:3])
    assert near > far > 20 > abs(beyond)


def test_a_dipper_skips_where_a_wren_does_not():
    def rebound(bird):
        volley = thrown(siege(), bird, Flight(600, 60, 1000, -800))
        for _ in range(5):
            volley.advance(tap=False, skip=False)
        return volley.flight.vy

    assert rebound("dipper") > 600 > 2 * rebound("wren")
