"""The lamplighters, and the beacons that they light."""

import pytest

from smithereens.core.game import Refused, ticks
from smithereens.games.nightfall.rules.events import Fell, Returned, Shot
from smithereens.games.nightfall.rules.intents import Call, Enlist, Invoke, Refusal, Send
from smithereens.games.nightfall.rules.light import hero_pools
from smithereens.games.nightfall.rules.roster import HEROES
from smithereens.games.nightfall.rules.stage import WALL
from tests.games.nightfall.field import field, lost, of_type, order, put, run, stage_text, with_hero

BEACON_TEXT = stage_text(marks=[(10, 3, "b")])


def test_a_lamplighter_walks_where_it_is_sent_and_its_light_lets_a_mortar_fire():
    siege = with_hero("warden", 2.5, ("mortar", 0, 10, 4))
    put(siege, "shambler", 16, 9999)
    assert not of_type(run(siege, 3, Send(16, 7)), Shot)
    assert of_type(run(siege, 2), Shot)
    assert (siege.heroes[0].x, siege.heroes[0].y, siege.heroes[0].path) == (16.5, 7.5, [])


def test_a_lamplighter_goes_round_rock_and_cannot_be_sent_into_it_or_behind_it():
    wall = [(column, 7, "#") for column in range(20)] + [
        (24, 0, "#"),
        (24, 1, "#"),
        (25, 1, "#"),
        (26, 1, "#"),
        (26, 0, "#"),
    ]
    siege = with_hero("ranger", 2.5, text=stage_text(marks=wall))
    hero = siege.heroes[0]
    assert order(siege, Send(3, 7)) == [Refused(0, Refusal.ON_ROCK)]
    assert order(siege, Send(25, 0)) == [Refused(0, Refusal.NO_WAY)]
    order(siege, Send(2, 9))
    while hero.path:
        order(siege)
        assert siege.land.cells[int(hero.x), int(hero.y)] != WALL
    assert (hero.x, hero.y) == (2.5, 9.5) and siege.clock > ticks(7)


@pytest.mark.parametrize(("kind", "holds"), [("warden", 2), ("ranger", 1), ("seer", 1)])
def test_a_lamplighter_holds_up_an_enemy_or_two_but_not_for_ever(kind, holds):
    siege = with_hero(kind, 10.5)
    siege.heroes[0].experience = 9999
    siege.heroes[0].ready_at = ticks(3600)
    file = [put(siege, "shambler", 9, still=False) for _ in range(3)]
    run(siege, 1.5)
    assert [enemy.pace for enemy in file].count(0) == holds
    run(siege, 30)
    assert siege.lives == 17


@pytest.mark.parametrize("kind", ["moth", "titan", "shade", "delver"])
def test_a_warden_cannot_hold_what_flies_towers_hides_or_tunnels(kind):
    siege = with_hero("warden", 10.5)
    enemy = put(siege, kind, 10.5, 9999, still=False)
    run(siege, 0.3)
    assert enemy.pace > 0


@pytest.mark.parametrize(
    ("kind", "hurts"), [("warden", []), ("ranger", ["moth"]), ("seer", ["moth", "shade"])]
)
def test_a_ranger_hits_flyers_and_a_seer_shades_too(kind, hurts):
    hurt_kinds = []
    for name in ("moth", "shade"):
        siege = with_hero(kind, 10.5)
        enemy = put(siege, name, 11, 999)
        run(siege, 1)
        hurt_kinds += [name] * (lost(enemy) > 0)
    assert hurt_kinds == hurts


def test_a_lamplighter_falls_with_its_light_and_comes_back_at_the_keep():
    siege = with_hero("ranger", 10.5)
    troll = put(siege, "troll", 10.5, 1e5)
    assert of_type(run(siege, 1), Fell) and not troll.lit
    assert order(siege, Send(3, 3)) == [Refused(0, Refusal.HERO_DOWN)]
    assert of_type(run(siege, 15), Returned)
    assert (siege.heroes[0].health, round(siege.heroes[0].x)) == (1, 28)


def test_a_lamplighter_relights_a_snuffed_tower_and_wakes_a_stunned_one():
    siege = with_hero("warden", 10.5, ("lantern", 0, 10, 4), ("crossbow", 0, 11, 6), ("lantern", 0, 14, 4))
    siege.towers[1].snuffed_until = siege.towers[2].stunned_until = siege.towers[3].snuffed_until = 999
    run(siege)
    assert [tower.snuffed_until + tower.stunned_until for tower in siege.towers.values()] == [0, 0, 999]


def test_a_lamplighter_grows_by_the_kills_near_it():
    siege = with_hero("warden", 10.5)
    [before] = hero_pools(siege)
    for x, level in ((25, 1), (12, 2)):
        for _ in range(12):
            put(siege, "shambler", x).health = 0.0
        run(siege)
        assert siege.heroes[0].level == level
    enemy = put(siege, "shambler", 10.5, 999)
    run(siege)
    assert lost(enemy) == pytest.approx(1.4 * HEROES["warden"].damage)
    assert hero_pools(siege)[0].radius > before.radius


def test_hammerfall_stuns_fire_arrows_burn_and_a_false_dawn_shows_far_shades():
    outcomes = {}
    for kind in HEROES:
        siege = with_hero(kind, 10.5)
        near, far = put(siege, "shambler", 8.7, 999, still=False), put(siege, "shade", 16, 999)
        run(siege, 0.3, Invoke())
        outcomes[kind] = near.pace == 0, near.fire is not None, far.lit
        assert order(siege, Invoke()) == [Refused(0, Refusal.POWER_NOT_READY)]
    assert outcomes == {
        "warden": (True, False, False),
        "ranger": (False, True, False),
        "seer": (False, False, True),
    }


def test_each_seat_may_change_its_lamplighter_until_the_first_wave():
    siege = field(seats=2, heroes=[])
    order(siege, None, Enlist("seer"))
    assert order(siege, Call(1), Enlist("warden"))[-1] == Refused(1, Refusal.HERO_SWORN)
    assert [hero.kind for hero in siege.heroes] == ["warden", "seer"]


def test_a_beacon_is_lit_by_a_visit_shows_shades_burns_down_and_can_be_relit():
    siege = with_hero("warden", 2.5, text=BEACON_TEXT)
    shade, seen = put(siege, "shade", 13), []
    for seconds, intent in ((1, None), (4, Send(10, 3)), (85, Send(2, 9)), (6, None), (5, Send(10, 3))):
        run(siege, seconds, intent)
        seen.append(shade.lit)
    assert seen == [False, True, True, False, True]


def test_a_snuffer_puts_a_beacon_out_until_it_is_relit():
    siege = with_hero("warden", 2.5, text=BEACON_TEXT)
    run(siege, 4, Send(10, 3))
    run(siege, 4, Send(2, 9))
    put(siege, "snuffer", 10.5)
    run(siege, 10)
    assert not siege.beacons_until
