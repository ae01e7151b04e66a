"""Each enemy's rule."""

import pytest

from smithereens.core.game import Level, ticks
from smithereens.games.nightfall.rules.damage import hurt
from smithereens.games.nightfall.rules.events import (
    Dimmed,
    Enraged,
    Kill,
    Leak,
    Omen,
    Over,
    Risen,
    Shot,
    Snuffed,
    Stunned,
)
from smithereens.games.nightfall.rules.intents import Call, Flare
from smithereens.games.nightfall.rules.level import STAGES, stage_of
from smithereens.games.nightfall.rules.light import passing_pools, tower_pools
from smithereens.games.nightfall.rules.roster import ENEMIES, TOWERS
from smithereens.games.nightfall.rules.state import Glow
from smithereens.games.nightfall.rules.waves import headcount
from tests.games.nightfall.field import field, lost, of_type, put, run, stage_text

LAMP = ("lantern", 0, 10, 4)
BOLT = TOWERS["crossbow"].tiers[0].damage


def test_the_campaign_brings_all_eighteen():
    met = {kind for stage in STAGES for wave in stage_of(Level(stage)).waves for kind in headcount(wave)}
    assert met == set(ENEMIES)
    assert len(met) == 18


def test_a_shambler_walks_to_the_keep_and_costs_a_life():
    siege = field(lives=1)
    put(siege, "shambler", 0.6, still=False)
    assert not of_type(run(siege, 29 / ENEMIES["shambler"].speed - 0.5), Leak)
    assert [type(event) for event in run(siege, 1)] == [Leak, Over]
    assert siege.over and not siege.won


def test_rats_come_as_a_swarm():
    siege = field(text=stage_text('"20 rat + 2 shambler"'))
    run(siege, 6.5, Call(1))
    assert [enemy.kind for enemy in siege.enemies].count("rat") == 20


@pytest.mark.parametrize(("kind", "ratio"), [("shambler", 1), ("hound", 1 / 2.2), ("moth", 1.7)])
def test_hounds_sprint_in_the_dark_and_moths_in_light(kind, ratio):
    siege = field(LAMP)
    lit, unlit = put(siege, kind, 10, still=False), put(siege, kind, 20, still=False)
    run(siege)
    assert lit.pace / unlit.pace == pytest.approx(ratio)


def test_an_ironback_turns_most_of_a_bolt():
    siege = field(("crossbow", 0, 10, 4))
    ironback = put(siege, "ironback", 11)
    run(siege)
    assert 0 < lost(ironback) < BOLT / 4


def test_a_shade_is_seen_by_a_lantern_alone():
    siege = field(LAMP, ("bell", 0, 20, 4))
    shown, by_tower, by_flare = (put(siege, "shade", x) for x in (10, 20, 25))
    run(siege, 0.2, Flare(25, 5))
    assert (shown.lit, by_tower.lit, by_flare.lit) == (True, False, False)


def test_a_snuffer_puts_out_a_light_for_four_seconds():
    siege = field(LAMP)
    snuffer = put(siege, "snuffer", 10)
    assert of_type(run(siege), Snuffed)
    run(siege, 3.9)
    assert not tower_pools(siege) and not snuffer.lit
    run(siege)
    assert snuffer.lit


def test_an_everlight_cannot_be_snuffed():
    siege = field(("lantern", 4, 10, 4))
    put(siege, "snuffer", 10)
    assert not of_type(run(siege, 10), Snuffed)


def test_a_troll_heals_only_in_the_dark():
    siege = field(LAMP)
    lit, unlit = put(siege, "troll", 10), put(siege, "troll", 20)
    lit.health = unlit.health = 10.0
    run(siege, 30)
    assert (lit.health, unlit.health) == (10, unlit.full_health)


def test_a_mirror_knight_is_shielded_only_in_light_and_most_of_all_from_beams():
    siege = field(LAMP)
    lit, beamed, unlit = (put(siege, "knight", x) for x in (10, 11, 20))
    run(siege)
    for knight in (lit, beamed, unlit):
        hurt(siege, knight, 20, 0, [], beam=knight is beamed)
    shield = ENEMIES["knight"].shield
    assert [(lost(k), shield - k.shield) for k in (lit, beamed, unlit)] == [(0, 20), (0, 5), (20, 0)]


def test_a_glowsac_splits_once_and_leaves_a_lit_puddle():
    siege = field()
    put(siege, "glowsac", 20).health = 0.0
    bystander = put(siege, "shambler", 21)
    run(siege, 0.2)
    brood, gold = [enemy for enemy in siege.enemies if enemy.is_brood], siege.gold_earned
    assert len(brood) == 3 and bystander.lit
    for enemy in brood:
        enemy.health = 0.0
    run(siege, 8)
    assert (siege.enemies, siege.gold_earned, bystander.lit) == ([bystander], gold, False)


def test_a_veilbearer_darkens_its_neighbours_but_not_itself():
    siege = field(LAMP)
    bearer, beside, apart = (
        put(siege, "veilbearer", 10),
        put(siege, "shambler", 11),
        put(siege, "shambler", 12),
    )
    run(siege)
    assert (bearer.lit, beside.lit, apart.lit) == (True, False, True)
    bearer.health = 0.0
    run(siege, 0.2)
    assert beside.lit


def test_the_eclipse_shrinks_every_light_in_announced_phases_until_it_dies():
    siege = field(("lantern", 4, 10, 4))
    siege.glows.append(Glow("flare", 14.5, 4.5, 3.0, until=ticks(60)))

    def radii():
        return [pool.radius for pool in (*tower_pools(siege), *passing_pools(siege))]

    full, boss, share = radii(), put(siege, "eclipse", 25), 1.0
    for phase, (health, next_share) in enumerate([(1, 0.85), (0.6, 0.7), (0.3, 0.55)], 1):
        boss.health = boss.full_health * health
        assert run(siege, 2.9) == [Omen(phase)]
        assert radii() == [radius * share for radius in full]
        assert run(siege, 1) == [Dimmed(phase)]
        share = next_share
        assert radii() == [radius * share for radius in full]
    boss.health = 0.0
    run(siege)
    assert radii() == full


def test_a_wight_rises_four_times_and_pays_once_unless_fire_has_touched_it():
    siege = field(("brazier", 0, 10, 4))
    burnt, cold = put(siege, "wight", 11), put(siege, "wight", 20)
    run(siege, 0.3)
    events = []
    for _ in range(5):
        burnt.health = cold.health = 0.0
        events.append([type(event) for event in run(siege) if isinstance(event, Kill | Risen)])
    assert events == [[Kill, Risen], [Risen], [Risen], [Risen], [Kill]]


def test_a_delver_is_out_of_every_towers_reach_in_light_and_is_snared_in_the_dark():
    lit = field(LAMP, ("bell", 4, 9, 4), ("crossbow", 3, 11, 4), ("brazier", 4, 10, 6), ("coil", 3, 11, 6))
    delver, _ = put(lit, "delver", 10.5), put(lit, "shambler", 10.6, 1e6)
    run(lit, 5)
    assert (delver.is_buried, lost(delver)) == (True, 0)
    dark = field(("trapper", 0, 10, 4))
    run(dark, 10)
    put(dark, "delver", 1, still=False)
    assert of_type(run(dark, 20), Kill)


def test_a_banshee_stuns_a_whole_huddle_for_longer_the_larger_it_is_and_never_a_lone_tower():
    def seconds_stunned(*columns):
        siege = field(*(("crossbow", 0, column, 4) for column in columns))
        put(siege, "banshee", 8, 1e6)
        run(siege)
        return [max(0, tower.stunned_until - siege.clock) / 60 for tower in siege.towers.values()]

    assert seconds_stunned(6, 8, 10) == [0, 0, 0]
    assert seconds_stunned(8, 9, 11) == [1.5, 1.5, 0]
    assert seconds_stunned(10, 11, 12, 13, 14, 15) == [6] * 6


def test_a_stunned_tower_holds_its_fire_but_keeps_its_light():
    siege = field(("crossbow", 0, 10, 4), ("crossbow", 0, 11, 4))
    banshee = put(siege, "banshee", 11, 1e6)
    run(siege)
    assert not of_type(run(siege, 1.3), Shot) and banshee.lit
    assert of_type(run(siege, 1), Shot)


@pytest.mark.parametrize(("towers", "share"), [(3, 1), (4, 0.78), (6, 0.34), (10, 0.12)])
def test_a_gargoyle_hardens_among_many_towers(towers, share):
    siege = field(*(("lantern", 0, 8 + n // 2, 4 + n % 2 * 2) for n in range(towers)))
    gargoyle = put(siege, "gargoyle", 10.5)
    run(siege)
    hurt(siege, gargoyle, 10, 0, [], beam=True)
    assert lost(gargoyle) == pytest.approx(10 * share)


def test_the_eclipse_snuffs_the_largest_light_from_its_gate():
    siege = field(("lantern", 0, 20, 4), ("lantern", 2, 25, 7))
    put(siege, "eclipse", 1)
    assert [event.tower for event in of_type(run(siege, 1), Snuffed)] == [2]


def test_the_brood_mother_hatches_from_her_first_step_another_kind_in_each_phase_and_broods_pay_nothing():
    siege = field()
    mother, broods = put(siege, "matriarch", 1), []
    for health in (1, 0.6, 0.3):
        mother.health = mother.full_health * health
        run(siege, 6 if broods else 0.1)
        broods.append({enemy.kind for enemy in siege.enemies[1:]})
        for hatchling in siege.enemies[1:]:
            hatchling.health = 0.0
    run(siege)
    assert broods == [{"rat"}, {"moth"}, {"hound"}]
    assert (siege.kills, siege.gold_earned) == (15, siege.stage.gold)


def test_the_titan_hurls_with_warning_at_the_dearest_towers_and_sheds_armour_as_it_quickens():
    siege = field(("prism", 2, 14, 9), ("crossbow", 2, 24, 9), ("crossbow", 2, 25, 9))
    titan = put(siege, "titan", 1, still=False)
    assert not of_type(run(siege, 2.5), Stunned) and siege.boulders
    assert {event.x for event in of_type(run(siege, 0.2), Stunned)} == {24.5, 25.5}
    pace, titan.health = titan.pace, titan.full_health / 4
    assert of_type(run(siege, 0.2), Enraged)
    assert (titan.armour, titan.pace / pace) == (0, pytest.approx(1.45))
