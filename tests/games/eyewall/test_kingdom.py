"""Knights, towers and mages, and the two forms against them."""

from itertools import pairwise

import pytest

from smithereens.core.game import ticks
from smithereens.core.geometry import distance
from smithereens.core.trig import swing
from smithereens.games.eyewall.rules.aiming import assist_target, auto_target
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.kinds import CATEGORIES
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.state import BEAT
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
    assert min(gaps(field.times("cut"))) == ticks(1.2)  # A graze can stagger him between two.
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
    assert [horn.defenders for horn in field.seen("horn")] == [2, 3]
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
    assert Field(at("mage", gap), walls=walls).drained(0.1) == pytest.approx(2 + beam)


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
    assert 0 <= field.state.clock - hit - ticks(1.2) < BEAT
    assert field.until("ward").left == 3
    assert 0 <= field.state.clock - hit - ticks(6) < BEAT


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
        at("crate", 20), at("barn", 400), at("barn", 400, 220), at("barn", 400, 800), form="ashstorm"
    )
    field.throw(field.buildings[0], 1)
    field.until("ignite")
    lit = field.state.clock
    field.hold(5)
    assert [when - lit for when in field.times("tear") if when > lit] == [ticks(1.4 * n) for n in (1, 2, 3)]
    assert [when - lit for when in field.times("ignite")[1:]] == [ticks(4.5)]


def test_harvest_gives_energy_for_a_defender():
    def gained(cards):
        field = Field(at("knight", 900), category=3, cards=cards)
        field.hold(6)
        while field.state.units:
            field.tick(EAST)
        return field.storm.energy

    assert gained(["harvest"]) - gained([]) == pytest.approx(5)


def test_hail_freezes_a_warded_mage_and_makes_a_knight_brittle():
    field = Field(ROCKS, at("mage", 340), category=2, form="hailstorm")
    field.throw(field.units[0], 1)
    field.until("freeze")
    field.hold(2)
    assert field.drained() == pytest.approx(2.4)
    field.hold(1)
    assert field.drained() > 6

    def second_blow(form):
        field = Field(ROCKS, at("cavalry", 500), category=2, form=form)
        for _ in range(2):
            before = field.units[0].hp
            field.throw(field.units[0], 1)
            field.until("hurt")
        return before - field.units[0].hp

    assert second_blow("hailstorm") > 1.35 * second_blow("wind")


@pytest.mark.parametrize(
    ("kind", "warning", "deed"), [("cavalry", "rear", "trample"), ("ballista", "crank", "bolt")]
)
def test_a_charge_and_a_bolt_go_where_they_warned_and_can_be_sidestepped(kind, warning, deed):
    still, dodging = (Field(ROCKS, at(kind, 500), category=2) for _ in range(2))
    for field, intent in ((still, None), (dodging, Intent(dy=100))):
        field.until(warning)
        field.hold(2.4, intent)
    assert [(each.cause, each.energy > 6) for each in still.seen("sting")] == [(kind, True)]
    assert (still.state.tally[deed], len(still.storm.pieces) < 19) == (1, True)
    assert (dodging.seen("sting"), len(dodging.storm.pieces)) == ([], 20)


def test_a_hit_spoils_a_riders_charge():
    field = Field(ROCKS, at("cavalry", 400), category=2)
    field.until("rear")
    field.throw(field.units[0], 1)
    field.until("hurt")
    assert field.units[0].charges_at < field.state.clock - ticks(2)


def test_a_bell_calms_through_walls_unless_it_is_hit_or_surged_through():
    walled = Field(at("bell", 500), walls=[wall(2, (200, -300), (200, 300))])
    walled.hold(6)
    assert (gaps(walled.times("toll")), [each.energy for each in walled.seen("sting")]) == (
        {ticks(4)},
        [10, 10],
    )
    hit, surging = (Field(ROCKS, at("bell", 300), category=2) for _ in range(2))
    hit.throw(hit.buildings[0], 1)
    hit.hold(3)
    surging.hold(1.4)
    surging.hold(0.3, Intent(dy=100, surge=True))
    assert (hit.seen("toll"), len(surging.seen("toll")), surging.seen("sting")) == ([], 1, [])


def test_a_shieldbearer_stands_before_a_mage_and_stops_even_a_skewer():
    field = Field(ROCKS, at("mage", 340), at("shieldbearer", 340, 200), category=2, cards=["skewer"])
    mage, bearer = field.units
    field.hold(3)
    field.throw(mage, 3)
    field.hold(0.6)
    assert (mage.ward, len(field.seen("parry")), 4.5 < bearer.hp < 6) == (3, 3, True)


def test_each_difficulty_drains_and_musters_more_than_the_last():
    def hardship(difficulty):
        field = Field(at("mage", 340), waves="{ first = 1, knights = 10 }", difficulty=difficulty)
        return field.drained(), field.until("horn").defenders

    assert [hardship(each) for each in ("easy", "normal", "hard")] == [
        (pytest.approx(4.8), 7),
        (pytest.approx(8), 10),
        (pytest.approx(10.4), 14),
    ]


def test_a_muster_that_gathers_near_brings_every_kind_from_out_of_sight():
    field = Field(waves="{ first = 1, knights = 2, cavalry = 1, mages = 1, shieldbearers = 1, near = true }")
    horn = field.until("horn")
    assert {each.kind for each in field.state.units} == {"knight", "cavalry", "mage", "shieldbearer"}
    assert 500 < field.gap(horn) < 800


def test_auto_aim_takes_mages_anywhere_and_the_rest_ahead_by_priority_then_distance():
    def locked(*things):
        target = auto_target((field := Field(*things)).state, field.storm)
        return target and (target.kind, target.x - X)

    ahead = at("knight", 500), at("knight", 400, 330), at("barn", 300)
    assert locked(*ahead, at("mage", -600)) == ("mage", -600)
    assert locked(*ahead) == ("knight", 500)
    assert locked(at("knight", 400, 345), at("barn", 300)) == ("barn", 300)
    assert locked(at("knight", -300)) is None


def test_assist_reaches_ninety_pixels():
    state = Field(at("knight", 600)).state
    assert [bool(assist_target(state, X + 600, Y + off)) for off in (90, 91)] == [True, False]
