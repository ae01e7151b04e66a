"""Wind, fans, water, ceilings, joints, balloons, springs, frames, the relic, and the three later birds."""

import pytest

from smithereens.core.codec import clone, digest
from smithereens.core.game import Level, ticks
from smithereens.core.geometry import distance
from smithereens.games.slingers.bots.book import solutions
from smithereens.games.slingers.rules.flight import Shot, path
from smithereens.games.slingers.rules.fort import WATER_LEVEL
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.start import besiege
from smithereens.games.slingers.rules.step import step
from smithereens.games.slingers.rules.world import World
from tests.games.slingers.forts import BYSTANDER, at, block, enemy, of_type, shoot, siege

POOL = [{"x": 1000, "w": 600}]
AIRSHIP = {
    "blocks": [
        block("wood", 1000, 200, 240, 24),
        block("balloon", 890, 400, 80, 80, shape="circle"),
        block("balloon", 1110, 400, 80, 80, shape="circle"),
    ],
    "ropes": [{"x": x, "y": 212, "to_x": x, "to_y": 440} for x in (890, 1110)],
}


def left_alone(state, seconds):
    world = World(state.fort, state.poses)
    for _ in range(ticks(seconds)):
        world.advance()
    return world.poses()


def flight_after(age, shot, **options):
    state = siege(**options)
    shoot(state, shot, until=lambda state: state.shot_age >= age)
    return state.volley.flight


def test_wind_carries_a_bird_by_half_its_strength_in_a_second():
    calm, blown = (flight_after(60, Shot(450, 1000), wind=wind) for wind in (0, -300))
    assert (blown.x - calm.x, blown.y) == (pytest.approx(-150, abs=6), calm.y)


def test_a_fan_lifts_a_bird_only_within_its_draught():
    calm = flight_after(30, Shot(200, 1000))
    assert flight_after(30, Shot(200, 1000), fans=[{"x": 700, "y": 0, "w": 200, "reach": 100}]) == calm
    assert (
        flight_after(30, Shot(200, 1000), fans=[{"x": 700, "y": 0, "w": 200, "reach": 600}]).vy
        > calm.vy + 400
    )


def test_a_bird_that_has_a_body_feels_the_wind_as_the_preview_does():
    state = siege(
        [block("rock", 500, 0, 200, 110)], wind=400, fans=[{"x": 700, "y": 0, "w": 99, "reach": 600}]
    )
    shoot(state, Shot(50, 1000), until=lambda state: state.shot_age >= 25)
    foretold = next(each for age, each in enumerate(path(Shot(50, 1000), "fury", state.fort), 1) if age == 25)
    assert state.volley.lead.piece
    assert distance(state.volley.flight, foretold) < 1


def test_a_fan_slows_a_falling_crate_and_leaves_one_at_rest():
    crates = [block("wood", 1000, 500, 30, 30), block("wood", 1060, 0, 30, 30)]
    free = left_alone(siege(crates), 0.6)
    blown = left_alone(siege(crates, fans=[{"x": 1000, "y": 0, "w": 200, "reach": 700}]), 0.6)
    assert blown[0].y > free[0].y + 100
    assert distance(blown[1], free[1]) < 0.01


def test_wood_floats_and_stone_sinks_and_a_king_drowns():
    blocks = [block("wood", 800, 0, 120, 40), block("stone", 1000, 0, 60, 60)]
    wood, bystander = left_alone(siege(blocks, [enemy("king", 1200), BYSTANDER], pools=POOL), 4)
    assert (wood.piece, bystander.piece) == (0, 3)
    assert wood.y - 20 == pytest.approx(WATER_LEVEL - 40 / 4, abs=1)


def test_a_raft_tips_toward_its_load():
    raft = block("wood", 1000, WATER_LEVEL - 12, 300, 40)
    tilts = [
        left_alone(siege([raft, block("stone", x, 14, 50, 50)], pools=POOL), 2)[0].angle for x in (900, 1100)
    ]
    assert tilts[0] > 0.03 > -0.03 > tilts[1]


def test_a_bird_sinks_with_a_splash_and_a_rocking_raft_holds_no_shot_open():
    state = siege([block("wood", 1100, WATER_LEVEL - 10, 200, 40)], pools=POOL)
    assert of_type(shoot(state, at(800, 0, 600, high=True)), "splash")[0].y == WATER_LEVEL
    began = state.tick
    shoot(state, at(1180, 20, 750, high=True))
    assert state.tick - began < ticks(9)


def test_a_ceiling_turns_a_bird_back():
    assert flight_after(40, Shot(700, 1000), ceiling=400).y < 400 < flight_after(40, Shot(700, 1000)).y


def test_a_hinged_sail_turns_about_its_pin():
    state = siege([block("stone", 900, 100, 30, 300)], hinges=[{"x": 900, "y": 250}])
    shoot(state, at(900, 370, 700))
    sail = state.poses[0]
    assert (sail.x, sail.y) == pytest.approx((900, 250), abs=1)
    assert sail.angle < -0.5


def test_a_hinge_joins_two_loose_blocks():
    flail = [block("wood", 1000, 490, 200, 20), block("wood", 1180, 490, 200, 20)]
    first, second, _ = left_alone(siege(flail, hinges=[{"x": 910, "y": 500}, {"x": 1090, "y": 500}]), 3)
    assert distance(first, second) <= 181
    assert 180 < second.y < 500


def test_balloons_carry_a_deck_until_one_bursts():
    state = siege(**AIRSHIP)
    assert left_alone(state, 3)[0].y == pytest.approx(212, abs=1)
    events = shoot(state, at(890, 470))
    assert "balloon" in [each.material for each in of_type(events, "shatter")]
    assert state.poses[0].y < 150


def test_an_overloaded_balloon_sinks():
    laden = AIRSHIP | {"blocks": [*AIRSHIP["blocks"], block("stone", 1000, 224, 190, 200)]}
    assert left_alone(siege(**laden), 3)[0].y < 20


def test_a_rope_that_was_cut_stays_cut_for_the_next_bird():
    ropes = [{"x": x, "y": 112, "to_x": x, "to_y": 600} for x in (900, 1300)]
    state = siege([block("stone", 1100, 100, 420, 24)], birds=["wren"] * 3, ropes=ropes)
    assert len(of_type(shoot(state, at(900, 500, 800, high=True)), "snap")) == 1
    hanging = state.poses[0]
    shoot(state, Shot(800, 300))
    assert (hanging.joints, state.poses[0].joints) == ((1,), (1,))
    assert state.poses[0].angle == pytest.approx(hanging.angle, abs=0.05)
    assert hanging.angle > 0.1


@pytest.mark.parametrize("bird", ["wren", "dipper"])
def test_a_spring_gives_back_what_it_is_given_and_no_more(bird):
    state = siege([block("spring", 800, 0, 400, 26)], birds=[bird])
    events = shoot(state, at(800, 40, 600, high=True), until=lambda state: state.volley.struck_at)
    landing = next(each for each in path(state.shots[0], "fury", state.fort) if each.y < 46)
    assert of_type(events, "bounce")
    assert state.volley.flight.vy == pytest.approx(-landing.vy, rel=0.08)


def test_a_frame_is_hollow_and_breaks_as_one():
    state = siege([block("ice", 900, 0, 100, 100, shape="frame")], [enemy("king", 900, 12), BYSTANDER])
    assert left_alone(state, 1)[1].y == pytest.approx(50, abs=1)
    assert [each.piece for each in of_type(shoot(state, at(850, 80)), "shatter")] == [0]


def test_a_starling_becomes_three_that_each_strike():
    state = siege([block("rock", 1200, 0, 40, 900)], birds=["starling"])
    knocks = [each for each in of_type(shoot(state, Shot(250, 1000, 15)), "knock") if each.material == "rock"]
    low, middle, high = sorted(each.y for each in knocks)
    assert low + 60 < middle < high - 60


def test_a_pelicans_egg_goes_off_under_where_she_was():
    state = siege(enemies=[enemy("mogg", 1000), BYSTANDER], birds=["pelican", "wren"])
    events = shoot(state, at(1000, 400, tap_early=0))
    [tap], [blast] = of_type(events, "tap"), of_type(events, "blast")
    assert (blast.x, state.enemies_left) == (pytest.approx(tap.x, abs=25), 1)


def test_a_swift_comes_back_to_hit_from_behind():
    state = siege([block("rock", 1000, 0, 40, 260)], [enemy("mogg", 1100), BYSTANDER], ["swift", "wren"])
    shoot(state, at(1400, 120, 870, high=True, tap_early=0))
    assert state.enemies_left == 1


def test_a_relic_is_taken_once_by_a_touch():
    state = siege(birds=["wren"] * 3, relic={"x": 700, "y": 400})
    finds = [len(of_type(shoot(state, shot), "find")) for shot in (at(700, 200), at(700, 400), at(700, 400))]
    assert (finds, state.has_relic) == ([0, 1, 0], True)


@pytest.mark.parametrize("fort", ["level-37", "level-44", "level-42", "level-54"])
def test_joints_and_water_restored_in_mid_collapse_carry_on_bit_for_bit(fort):
    state = besiege(Level(fort))
    shoot(state, solutions()[fort][0], until=lambda state: state.volley.world.age > 40)
    copy = clone(state)
    for each in (state, copy):
        step(each, [Intent("skip")])
        step(each, [Intent("loose", 200, 1000)])
    later = clone(copy)
    for _ in range(150):
        for each in (state, later):
            step(each, [None])
    assert (digest(later), later.poses_now()) == (digest(state), state.poses_now())
    assert state.score > 0
