"""Knights, towers and mages, and the two forms against them."""

from itertools import pairwise

import pytest

from smithereens.core.game import ticks
from smithereens.core.geometry import distance
from smithereens.core.trig import swing
from smithereens.games.eyewall.rules.aiming import assist_target, auto_target
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.kinds import CATEGORIES
from smithereens.games.eyewall.rules.state import Prop
from smithereens.games.eyewall.rules.steering import top_speed
from tests.games.eyewall.fields import EAST, WEST, Field, X, Y, at, wall

ROCKS = at("rock", 20, count=20)


def gaps(times):
    return {later - earlier for earlier, later in pairwise(times)}


def test_a_knight_sees_closes_and_cuts_a_piece_each_beat():
    field = Field(ROCKS, at("knight", 550), at("knight", 0, -620), category=2)
    knight, sentry = field.units
    field.hold(8)
    assert [event.unit for event in field.seen("alert")] == [knight.id]
    assert (sentry.x, sentry.y, knight.hp <= 5) == (X, Y - 620, True)
    assert 0 < field.gap(knight) - CATEGORIES[2].orbit < 40
    assert gaps(field.times("cut")) == {ticks(1.2)}
    assert len(field.storm.pieces) == 20 - len(field.seen("cut"))


def test_a_hit_staggers_a_knight_and_only_a_twister_lifts_him():
    field = Field(ROCKS, at("knight", 500), category=2)
    field.throw(knight := field.units[0], 1)
    field.until("hurt")
    x = knight.x
    field.hold(0.5)
    assert (knight.x, 2 < knight.hp < 4) == (x, True)
    for category in (2, 3):
        near = Field(at("knight", 30), category=category)
        near.tick()
        assert len(near.state.units) == (category == 2)


def test_a_wall_stops_a_knight():
    field = Field(at("knight", 500), walls=[wall(2, (300, -900), (300, 900))])
    field.hold(6)
    assert field.units[0].x > X + 300


def test_reinforcements_come_with_a_horn_on_the_far_side_and_grow():
    field = Field(*(at("stall", 0, 180 * n, 20) for n in range(1, 10)), category=2, waves="{}")
    while len(field.seen("horn")) < 2:
        field.tick(Intent(dy=7))
    assert field.times("horn") == [ticks(45), ticks(80)]
    assert [horn.knights for horn in field.seen("horn")] == [2, 3]
    assert field.storm.y > 3200
    assert field.seen("horn")[1].y < 100


def test_a_tower_ropes_three_pieces_and_then_stings_the_eye():
    field = Field(ROCKS, at("tower", 380), at("tower", 0, -720), category=2)
    speeds = []
    for _ in range(3):
        field.until("tie")
        speeds.append(top_speed(field.storm) / CATEGORIES[2].speed)
    assert speeds == pytest.approx([0.82, 0.64, 0.46])
    field.until("loose")
    energy, clock = field.storm.energy, field.state.clock
    field.until("sting")
    assert energy - field.storm.energy == pytest.approx(6 + 2.4 * (field.state.clock - clock) / 60)
    assert gaps(field.times("loose")) == {ticks(1.7)}
    assert {event.y for event in field.seen("loose")} == {Y}


def test_ropes_never_slow_a_storm_below_two_fifths():
    field = Field(ROCKS, at("tower", 380), at("tower", -380), category=2)
    field.hold(7)
    assert (field.storm.ropes, top_speed(field.storm)) == (6, pytest.approx(0.4 * CATEGORIES[2].speed))


def test_an_arrow_homes_at_its_speed_and_rate_of_turn():
    field = Field(ROCKS, at("tower", 620), category=2)
    field.until("loose")
    [arrow], turns = field.state.arrows, []
    while field.state.arrows:
        before, angle = Prop("", arrow.x, arrow.y), arrow.angle
        field.tick(Intent(dy=100))
        turns.append(abs(swing(angle, arrow.angle)))
        assert distance(before, arrow) == pytest.approx(760 / 60)
    assert 0 < max(turns) <= 5.5 / 60 * 573


def test_a_rope_breaks_at_its_length_and_takes_the_piece():
    field = Field(ROCKS, at("tower", 300), category=2)
    field.until("tie")
    snap = field.until("snap", WEST)
    assert snap.took_piece
    assert distance(snap, field.buildings[0]) == pytest.approx(560, abs=15)
    assert len(field.storm.pieces) == 19


def test_a_roped_piece_is_thrown_first_and_a_torn_tower_frees_its_ropes_and_stops():
    field = Field(ROCKS, at("tower", 380), category=2)
    field.until("tie")
    field.throw(Prop("", X - 500, Y), 1)
    assert (field.storm.ropes, field.seen("snap")) == (0, [])
    field.hold(6)
    while not field.buildings[0].torn:
        field.throw(field.buildings[0], 2)
        field.hold(0.4)
    shots = len(field.seen("loose"))
    field.hold(4)
    assert (field.storm.ropes, len(field.seen("loose")), field.buildings[0].stands) == (0, shots, True)
    assert not any(snap.took_piece for snap in field.seen("snap"))


def test_fray_wears_a_rope_through_and_keeps_the_piece():
    field = Field(ROCKS, at("tower", 380), category=2, cards=["fray"])
    assert not field.until("snap").took_piece
    assert (field.times("snap")[0] - field.times("tie")[0], len(field.storm.pieces)) == (ticks(1.5), 20)


def test_mages_take_station_apart_and_run_when_close():
    field = Field(at("mage", 520), at("mage", 520, 10), at("mage", -150))
    field.tick()
    assert (field.units[2].vx, field.units[2].drain_rate) == (pytest.approx(-140), 0)
    field.hold(4)
    assert [field.gap(mage) for mage in field.units] == pytest.approx([340] * 3, abs=35)
    assert distance(*field.units[:2]) > 110


@pytest.mark.parametrize(
    ("gap", "walls", "beam"),
    [(340, [], 6), (435, [], 3.6), (500, [], 0), (340, [wall(2, (200, -300), (200, 300))], 0)],
)
def test_a_beam_drains_within_its_range_given_a_clear_line(gap, walls, beam):
    assert Field(at("mage", gap), walls=walls).drained() == pytest.approx(2 + beam)


def test_the_drain_is_capped_at_thirty():
    places = [(340, 0), (-340, 0), (0, 340), (0, -340), (240, 240), (-240, -240)]
    assert Field(*(at("mage", *place) for place in places)).drained() == pytest.approx(30)


def test_a_hit_stops_a_beam_and_a_ward_takes_three_and_returns():
    field = Field(ROCKS, at("mage", 340), category=2)
    mage = field.units[0]
    for left in (2, 1, 0):
        field.throw(mage, 1)
        assert (field.until("ward").left, mage.hp) == (left, 8)
    hit = field.state.clock
    while not mage.drain_rate:
        field.tick()
    assert field.state.clock - hit == ticks(1.2) - 1
    assert field.until("ward").left == 3
    assert field.state.clock - hit == ticks(6)


def test_a_ward_is_proof_against_surge_lift_and_grazes():
    field = Field(at("statue", 10, count=30), at("mage", 100), category=5)
    field.hold(1, Intent(dx=100, surge=True))
    assert (field.state.units, field.units[0].hp, field.units[0].ward) == (field.units, 8, 3)


@pytest.mark.parametrize(("category", "kind"), [(2, "rock"), (3, "pine")])
def test_two_full_volleys_finish_a_mage(category, kind):
    field = Field(at(kind, 20, count=20), at("mage", 340), category=category)
    for alive in (True, False):
        field.throw(field.units[0], field.storm.volley)
        field.hold(0.6)
        assert (field.units[0].hp > 0) == alive


@pytest.mark.parametrize("form", ["thunderhead", "ashstorm"])
def test_half_of_an_element_gets_through_a_ward_and_wears_it(form):
    field = Field(ROCKS, at("mage", 340), category=2, form=form)
    field.throw(mage := field.units[0], 1)
    field.until("impact")
    assert (mage.hp, mage.ward) == (7.5, 1.5)


def test_lightning_strikes_where_a_piece_lands_and_tears():
    def torn(form):
        field = Field(ROCKS, at("townhouse", 400), category=2, form=form)
        field.throw(field.buildings[0], 4)
        field.hold(1)
        return field.buildings[0].pieces_lost, len(field.seen("lightning"))

    (plain, none), (struck, bolts) = torn("wind"), torn("thunderhead")
    assert (none, bolts, struck > plain) == (0, 4, True)


def test_a_fire_takes_a_piece_each_beat_and_spreads():
    field = Field(
        at("crate", 20), at("barn", 400), at("barn", 400, 220), at("barn", 400, -600), form="ashstorm"
    )
    field.throw(field.buildings[0], 1)
    field.until("ignite")
    lit = field.state.clock
    field.hold(5)
    assert [when - lit + 1 for when in field.times("tear") if when > lit] == [
        ticks(1.4 * n) for n in (1, 2, 3)
    ]
    assert [when - lit + 1 for when in field.times("ignite")[1:]] == [ticks(4.5)]


def test_harvest_gives_energy_for_a_defender():
    def gained(cards):
        field = Field(at("knight", 900), category=3, cards=cards)
        field.hold(6)
        while field.state.units:
            field.tick(EAST)
        return field.storm.energy

    assert gained(["harvest"]) - gained([]) == pytest.approx(8)


def test_the_archmage_keeps_his_distance_blinks_and_summons():
    field = Field(at("archmage", 550), category=5)
    archmage = field.units[0]
    field.hold(1)
    for _ in range(ticks(4)):
        field.tick()
        assert 290 < field.gap(archmage) < 525
    while not field.seen("blink"):
        gap = field.gap(archmage)
        field.tick(
            Intent(
                round(100 * (archmage.x - field.storm.x) / gap),
                round(100 * (archmage.y - field.storm.y) / gap),
            )
        )
    assert (gap < 240, field.gap(archmage) >= 300) == (True, True)
    field.until("conjure")
    assert field.state.clock == ticks(13)
    assert len(field.seen("conjure")) in (2, 3)


def test_his_calm_deepens_once_he_is_hurt_and_his_death_ends_the_node():
    field = Field(at("statue", 10, count=60), at("archmage", 150, more=", goal = 'Him'"), category=5)
    archmage, field.state.goals[1].total = field.units[0], 0
    field.tick()
    assert (archmage.hp, field.drained(0.1), field.state.calm.radius) == (72, pytest.approx(3.6 + 9), 240)
    while archmage.hp >= 36 and not field.state.over:
        field.throw(Prop("", archmage.x + archmage.vx / 3, archmage.y + archmage.vy / 3), 2)
    field.tick()
    calm, beams = field.state.calm, set()
    assert calm.radius == 300
    while not (beams - {0} or field.state.over):
        gap = field.gap(calm)
        field.tick(
            Intent(round(100 * (calm.x - field.storm.x) / gap), round(100 * (calm.y - field.storm.y) / gap))
        )
        beams.add(archmage.drain_rate)
    assert beams - {0} == {13}
    while not field.state.over:
        field.throw(Prop("", archmage.x + archmage.vx / 3, archmage.y + archmage.vy / 3), 2)
    assert field.state.outcome == "won"


def test_auto_aim_takes_mages_anywhere_and_the_rest_ahead_by_priority_then_distance():
    def locked(*things):
        target = auto_target(Field(*things).state)
        return target and (target.kind, target.x - X)

    ahead = at("knight", 500), at("knight", 400, 330), at("barn", 300)
    assert locked(*ahead, at("mage", -600)) == ("mage", -600)
    assert locked(*ahead) == ("knight", 500)
    assert locked(at("knight", 400, 345), at("barn", 300)) == ("barn", 300)
    assert locked(at("knight", -300)) is None


def test_assist_reaches_ninety_pixels():
    state = Field(at("knight", 600)).state
    assert [bool(assist_target(state, X + 600, Y + off)) for off in (90, 91)] == [True, False]
