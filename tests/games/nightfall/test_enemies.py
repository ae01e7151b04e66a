"""Each enemy's rule."""

import pytest

from smithereens.core.game import Level
from smithereens.games.nightfall.rules.damage import hurt
from smithereens.games.nightfall.rules.events import Dimmed, Leak, Omen, Over, Snuffed
from smithereens.games.nightfall.rules.intents import Call, Flare
from smithereens.games.nightfall.rules.level import STAGES, stage_of
from smithereens.games.nightfall.rules.light import passing_pools, tower_pools
from smithereens.games.nightfall.rules.roster import ENEMIES, TOWERS
from smithereens.games.nightfall.rules.waves import headcount
from tests.games.nightfall.field import field, lost, of_type, put, run, stage_text

LAMP = ("lantern", 0, 10, 4)
BOLT = TOWERS["crossbow"].tiers[0].damage


def test_the_campaign_brings_all_twelve():
    met = {kind for stage in STAGES for wave in stage_of(Level(stage)).waves for kind in headcount(wave)}
    assert met == set(ENEMIES)
    assert len(met) == 12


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
    siege = field(("lantern", 4, 10, 4), ("lantern", 3, 14, 4))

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
