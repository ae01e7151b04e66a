"""Steering, the orbit, hurling, and what they do to buildings and walls."""

import pytest

from smithereens.core.game import Level, ticks
from smithereens.core.geometry import length
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.kinds import CATEGORIES, CLOD, KINDS
from smithereens.games.eyewall.rules.orbit import fan_offset
from smithereens.games.eyewall.rules.props import Prop
from tests.games.eyewall.fields import EAST, WEST, Field, X, Y, at, wall

FAR = Prop("", X + 900, Y)


def test_it_has_momentum_and_stays_in_bounds():
    field = Field(level=Level("handling"))
    field.hold(0.1, EAST)
    assert 0 < field.storm.vx < 0.4 * CATEGORIES[1].speed
    field.hold(1.5, EAST)
    assert field.storm.vx == pytest.approx(CATEGORIES[1].speed, rel=0.01)
    field.hold(0.1)
    assert field.storm.vx > 0.6 * CATEGORIES[1].speed
    field.hold(6, WEST)
    assert 0 < field.storm.x < 60


def test_the_wander_is_slight_and_grows_with_category():
    def strayed(category):
        field, furthest = Field(category=category), 0
        for _ in range(ticks(10)):
            field.tick()
            furthest = max(furthest, length(field.storm.x - X, field.storm.y - Y))
        return furthest

    assert 2 < strayed(1) < strayed(5) < 60


def test_a_surge_hurts_what_is_in_the_core_once_and_is_buffered_through_its_cooldown():
    field = Field(at("knight", 120))
    field.tick(Intent(dx=100, surge=True))
    field.hold(0.3, EAST)
    assert field.storm.x > X + 220
    assert 1 <= field.units[0].hp <= 2
    field.hold(1, EAST)
    field.tick(Intent(surge=True))
    field.hold(1.55)
    field.tick(Intent(surge=True))
    field.hold(1)
    assert field.times("surge") == [1, 1 + ticks(3)]


def test_second_wind_keeps_two_surges():
    field = Field(cards=["second-wind"])
    field.hold(1.5, Intent(surge=True))
    assert len(field.seen("surge")) == 2


@pytest.mark.parametrize("category", range(1, 5))
def test_a_full_orbit_of_its_own_tier_reaches_the_next_category_at_once(category):
    lightest = min((k for k in KINDS if KINDS[k].tier == category and k != CLOD), key=lambda k: KINDS[k].mass)
    assert KINDS[lightest].mass * CATEGORIES[category].capacity >= CATEGORIES[category + 1].mass
    prop = next(k for k in KINDS if KINDS[k].tier == category and KINDS[k].role == "prop" and k != CLOD)
    field = Field(at(prop, 20, count=CATEGORIES[category].capacity), category=category)
    field.tick()
    assert field.storm.category == category + 1


def test_going_down_takes_most_of_a_second_below_four_fifths_and_stops_where_it_began():
    field = Field(at("crate", 20, count=19))
    field.tick()
    field.throw(FAR, 3)
    field.hold(2)
    assert (field.storm.mass, field.storm.category) == (32, 2)
    field.throw(FAR, 1)
    field.until("shrink")
    assert field.times("shrink")[0] - field.times("hurl")[1] == ticks(0.8) - 1
    strong = Field(category=3)
    strong.hold(3)
    assert strong.storm.category == 3


@pytest.mark.parametrize("category", CATEGORIES)
def test_energy_drains_by_category(category):
    assert Field(category=category).drained(1) == pytest.approx(2 + 0.4 * (category - 1))


def test_picking_up_restores_energy_and_at_zero_the_node_is_lost():
    field = Field(at("hay", 400))
    field.hold(5)
    before = field.storm.energy
    while field.until("lift", EAST).kind != "hay":
        pass
    assert field.storm.energy == pytest.approx(
        before - 2 * (field.state.clock / 60 - 5) + KINDS["hay"].energy
    )
    assert not field.until("over", seconds=60).won
    assert (field.state.outcome, field.storm.energy) == ("lost", 0)


@pytest.mark.parametrize(("cards", "taken"), [([], 1), (["reach"], 2)])
def test_it_takes_what_is_in_reach_and_light_enough(cards, taken):
    field = Field(at("crate", 85), at("crate", 0, 110), at("rock", 10), cards=cards)
    field.tick()
    assert [piece.kind for piece in field.storm.pieces] == ["crate"] * taken


def test_a_full_orbit_grinds_its_oldest_piece_and_eighty_are_live_at_most():
    field = Field(at("statue", 20), at("crate", 30, count=90), category=5, cards=["hoard"])
    field.tick()
    assert len(field.storm.pieces) == 80
    assert [event.kind for event in field.seen("grind")] == ["statue"] + ["crate"] * 10


def test_pieces_spiral_up_an_ellipse_that_is_wider_toward_the_top():
    field = Field(level=Level("capture"))
    field.hold(2.2, EAST)
    field.hold(5)
    widths = {piece.id: [0, 0] for piece in field.storm.pieces}
    for _ in range(ticks(3)):
        field.tick()
        for piece in field.storm.pieces:
            across, down = widths[piece.id]
            place = field.place(piece)
            widths[piece.id] = (
                max(across, abs(place.x - field.storm.x)),
                max(down, abs(place.y - field.storm.y)),
            )
    low, *_, high = sorted(field.storm.pieces, key=lambda piece: piece.crest)
    assert widths[high.id][0] > 1.3 * widths[low.id][0]
    assert all(down < 0.7 * across for across, down in widths.values())


def test_the_orbit_grazes_what_it_touches():
    field = Field(*(at("crate", dx, dy, 2) for dx in (-50, 0, 50) for dy in (-40, 0, 40)), at("knight", 70))
    field.hold(1.5, Intent(dx=70))
    assert field.units[0].hp < 5


@pytest.mark.parametrize(("cards", "limit"), [([], 4), (["barrage"], 6)])
def test_holding_readies_a_piece_at_once_and_then_one_each_beat_to_the_limit(cards, limit):
    field = Field(at("rock", 20, count=10), category=2, cards=cards)
    field.hold(2, Intent(aim=(X, Y + 500), hold=True))
    assert [when - 1 for when in field.times("ready")] == [0, 11, 22, 33, 44, 54][:limit]
    assert all(fan_offset(field.storm, number)[1] > 20 for number in range(len(field.storm.ready)))


def test_a_volley_converges_on_the_aim_and_flies_for_a_second():
    field, mark = Field(at("rock", 20, count=10), category=2), Prop("", X + 400, Y - 200)
    field.throw(mark, 4)
    nearest = dict.fromkeys((piece.id for piece in field.state.thrown), 999)
    while field.state.thrown:
        for piece in field.state.thrown:
            nearest[piece.id] = min(nearest[piece.id], length(piece.x - mark.x, piece.y - mark.y))
        field.tick()
    assert [gap < 10 for gap in nearest.values()] == [True] * 4
    assert field.times("impact") == [field.times("hurl")[0] + ticks(1) - 1] * 4


def test_a_charge_that_is_let_lapse_throws_nothing():
    field = Field(at("crate", 20, count=5))
    field.hold(0.5, Intent(aim=(0, 0), hold=True))
    field.tick()
    assert (field.state.thrown, field.storm.ready) == ([], [])


def test_damage_grows_with_mass_and_falls_with_distance():
    def blow(kind, gap):
        field = Field(at(kind, 20), at("minster", gap), category=3)
        field.throw(field.buildings[0], 1)
        return field.until("impact").damage

    assert blow("oak", 400) > blow("oak", 800) > blow("crate", 400) > 0


def test_a_building_comes_apart_roof_first_for_a_large_enough_storm():
    small, large = (Field(at("cottage", 120), category=category) for category in (1, 2))
    small.hold(3)
    large.until("ruin")
    assert small.buildings[0].pieces_lost == 0
    assert [piece.cell for piece in large.storm.pieces if piece.kind == "cottage"] == list(range(12))


def test_thrown_pieces_tear_any_building_and_a_ruin_blocks_nothing():
    field = Field(at("rock", 20, count=24), at("coop", 300), at("townhouse", 500), category=2)
    coop, townhouse = field.buildings[:2]
    while coop.stands:
        assert townhouse.pieces_lost == townhouse.wear == 0
        field.throw(townhouse, 1)
        field.hold(1)
    field.throw(townhouse, 3)
    field.hold(1)
    assert townhouse.pieces_lost > 0
    assert {prop.kind for prop in field.state.props} == {"coop", "townhouse"}


@pytest.mark.parametrize(("cards", "struck"), [([], 1), (["skewer"], 3)])
def test_a_skewer_goes_through_two_things(cards, struck):
    field = Field(at("crate", 20), *(at("barn", gap) for gap in (300, 450, 600, 750)), cards=cards)
    field.throw(FAR, 1)
    field.hold(1)
    assert sum(bool(barn.pieces_lost or barn.wear) for barn in field.buildings) == struck


def test_sheep_run_bleating_from_within_their_distance():
    reach = 330 + CATEGORIES[1].pull // 2
    field = Field(at("sheep", int(reach) - 6), at("sheep", 0, int(reach) + 6))
    field.tick()
    assert [sheep.vx > 0 or sheep.vy > 0 for sheep in field.units] == [True, False]
    assert len(field.seen("bleat")) == 1


def test_a_wall_stops_a_lesser_storm_and_feeds_one_of_its_tier():
    lesser, equal = (
        Field(category=category, walls=[wall(3, (300, -900), (300, 900))]) for category in (2, 3)
    )
    for field in (lesser, equal):
        field.hold(1.1, EAST)
        field.hold(2)
        field.hold(2, EAST)
    assert (lesser.storm.x < X + 300, lesser.seen("breach")) == (True, [])
    assert equal.storm.x > X + 500
    assert "boulder" in [piece.kind for piece in equal.storm.pieces]


@pytest.mark.parametrize("offset", range(-40, 41, 8))
@pytest.mark.parametrize(
    "corners", [((200, -900), (200, 200), (-900, 200)), ((-500, 800), (800, -500))], ids=["corner", "stairs"]
)
def test_no_surge_passes_a_walls_corner(corners, offset):
    field = Field(walls=[wall(2, *corners)])
    for _ in range(2):
        field.hold(3.1, Intent(80 + offset // 2, 80 - offset // 2, surge=True))
    dx, dy = field.storm.x - X, field.storm.y - Y
    assert max(dx, dy) < 200 if len(corners) == 3 else dx + dy < 300


def test_thrown_pieces_chip_through_a_wall_that_stops_them():
    field = Field(
        at("rock", 20, count=20), at("barn", 500), category=2, walls=[wall(3, (300, -400), (300, 400))]
    )
    field.throw(FAR, 1)
    field.hold(1)
    assert field.buildings[0].wear == 0
    while not field.seen("breach"):
        field.throw(Prop("", X + 310, Y), 1)
        field.hold(0.5)
    assert 3 <= len(field.seen("hurl")) <= 8


def test_a_storm_with_nothing_scours_up_something_to_throw():
    field = Field()
    field.hold(5)
    assert [piece.kind for piece in field.storm.pieces] == [CLOD] * 3


def test_smashing_a_building_leaves_a_quarter_of_what_tearing_it_gives():
    field = Field(at("rock", 20, count=24), at("cottage", 400), category=2)
    while field.buildings[0].stands:
        field.throw(field.buildings[0], 2)
        field.hold(0.5)
    assert [prop.kind for prop in field.state.props] == ["cottage"] * 3


def test_a_large_storm_gets_little_from_small_things():
    def gained(category):
        field = Field(at("hay", 0, 0), category=category)
        field.storm.energy = 50
        field.tick()
        return field.storm.energy - 50 + (2 + 0.4 * (category - 1)) / 60

    assert [gained(category) for category in (1, 2, 4)] == pytest.approx([2, 1.2, 0.4])


@pytest.mark.parametrize(("category", "whole"), [(4, False), (5, True)])
def test_the_largest_storm_takes_a_cottage_whole_once_its_roof_is_off(category, whole):
    field = Field(at("cottage", 120), category=category)
    field.until("ruin")
    pieces = [(piece.cell, piece.mass) for piece in field.storm.pieces if piece.kind == "cottage"]
    assert (pieces == [(0, 4), (1, 4), (2, 4), (3, 4), (-1, 12)]) == whole


def test_villagers_run_out_of_a_house_that_is_torn_and_are_gone_once_they_get_away():
    field = Field(at("townhouse", 200), category=3)
    field.until("bleat")
    assert [(each.kind, each.vx > 0) for each in field.state.units] == [("villager", True)] * 2
    field.hold(4, WEST)
    assert field.state.creatures == []
