"""Each tower's rule, and each branch's."""

import pytest

from smithereens.games.nightfall.rules.events import Shot
from smithereens.games.nightfall.rules.intents import Retarget
from smithereens.games.nightfall.rules.light import lighting
from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.rules.state import TARGETINGS
from tests.games.nightfall.field import field, first, lost, of_type, order, put, run

FIRST_BRANCH, SECOND_BRANCH = 3, 4


def damage(kind, tier=0):
    return TOWERS[kind].tiers[tier].damage


def test_the_roster_has_three_levels_and_two_branches_of_each():
    assert [tower.tiers[0].cost for tower in TOWERS.values()] == [40, 60, 130, 90, 120, 70, 140, 80]
    assert all(
        len(tower.tiers) == 5 and all(tier.about for tier in tower.tiers[3:]) for tower in TOWERS.values()
    )


def test_a_lantern_lights_four_units_and_does_no_damage():
    siege = field(("lantern", 0, 10, 4))
    near, far = put(siege, "shambler", 14.2), put(siege, "shambler", 14.6)
    run(siege, 3)
    assert (near.lit, far.lit, lost(near)) == (True, False, 0)


def test_a_lighthouse_sweeps_far_road_and_shows_a_shade_there():
    siege = field(("lantern", FIRST_BRANCH, 10, 4))
    shade, seen = put(siege, "shade", 19), []
    for _ in range(72):
        run(siege)
        seen.append(shade.lit)
    assert 4 <= sum(seen) <= 9


@pytest.mark.parametrize("kind", [kind for kind in TOWERS if damage(kind)])
def test_only_crossbows_and_coils_hit_flyers(kind):
    siege = field((kind, 0, 10, 4), ("lantern", 0, 12, 3))
    x = 14 if kind == "mortar" else 11
    moth, _ = put(siege, "moth", x, 999), put(siege, "shambler", x - 0.2, 999)
    run(siege, 4)
    assert (lost(moth) > 0) == (kind in ("crossbow", "coil"))


def test_a_repeater_shoots_five_times_a_second():
    siege = field(("crossbow", FIRST_BRANCH, 10, 4))
    put(siege, "shambler", 11, 9999)
    assert len(of_type(run(siege, 2), Shot)) == 10


def test_a_ballista_pierces_what_is_in_line_and_nothing_else():
    siege = field(("crossbow", SECOND_BRANCH, 10, 4))
    aside, behind, aimed = (put(siege, "shambler", x, 999) for x in (9, 11.7, 12.3))
    run(siege)
    assert (lost(aside), lost(behind), lost(aimed)) == (0, *[damage("crossbow", SECOND_BRANCH)] * 2)


def test_a_mortar_splashes_the_unlit_too_and_cannot_hit_what_is_close():
    siege = field(("mortar", 0, 10, 4), ("crossbow", 0, 18, 7))
    siege.towers[2].ready_at = 9999
    close, unlit, lit = (put(siege, "shambler", x, 999) for x in (11, 17.2, 18))
    run(siege, 2)
    assert not unlit.lit
    assert (lost(close), lost(unlit), lost(lit)) == (0, damage("mortar"), damage("mortar"))


def test_a_mortar_leads_a_walking_target():
    siege = field(("mortar", 0, 10, 4), ("lantern", 0, 16, 4))
    rat = put(siege, "rat", 14, 999, still=False)
    rat.pace = 1.2
    run(siege, 1.5)
    assert lost(rat) == damage("mortar")


def test_a_breaker_breaks_armour_for_good():
    siege = field(("mortar", FIRST_BRANCH, 10, 4), ("lantern", 0, 16, 4))
    ironback = put(siege, "ironback", 16, 999)
    run(siege, 2)
    assert (ironback.armour, lost(ironback)) == (0, damage("mortar", FIRST_BRANCH))


def test_a_starshell_briefly_lights_where_it_lands():
    siege = field(("mortar", SECOND_BRANCH, 10, 4), ("lantern", 0, 13, 4))
    put(siege, "rat", 17)
    beyond = put(siege, "moth", 19)
    run(siege, 1)
    assert not beyond.lit
    run(siege, 1)
    assert beyond.lit
    run(siege, 3)
    assert not beyond.lit


def test_a_burning_enemy_carries_light_out_of_the_pool():
    siege = field(("brazier", 0, 10, 4))
    enemy = put(siege, "shambler", 11.5, 999, still=False)
    run(siege, 2.5)
    assert siege.land.points[enemy.stretch][0] > 13
    assert enemy.lit
    run(siege, 2)
    assert not enemy.lit
    assert lost(enemy) == pytest.approx(3 * damage("brazier"), rel=0.3)


@pytest.mark.parametrize(("tier", "spreads"), [(2, False), (FIRST_BRANCH, True)])
def test_wildfire_leaps_along_a_file_and_dies_with_its_source(tier, spreads):
    siege = field(("brazier", tier, 10, 4))
    file = [put(siege, "shambler", 12 + 0.8 * n, 9999) for n in range(5)]
    run(siege, 2)
    assert (file[-1].fire is not None) == spreads
    first(siege).ready_at = 9999
    run(siege, 6)
    assert not any(enemy.fire for enemy in file)


def test_cinders_burn_even_what_cannot_be_seen():
    siege = field(("brazier", SECOND_BRANCH, 10, 4))
    put(siege, "shambler", 11, 999)
    shade = put(siege, "shade", 11.4, 999)
    run(siege, 2)
    assert lost(shade) > 0 and not shade.lit


@pytest.mark.parametrize(("lanterns", "strength"), [([], 1), ([9], 1.3), ([9, 11], 1.6), ([8], 1)])
def test_a_prism_ignores_armour_and_is_stronger_beside_lanterns(lanterns, strength):
    siege = field(("prism", 0, 10, 4), *(("lantern", 0, column, 3) for column in lanterns))
    ironback = put(siege, "ironback", 11, 999)
    run(siege)
    assert lost(ironback) == pytest.approx(damage("prism") * strength)


def test_a_burning_glass_grows_on_one_target():
    siege = field(("prism", FIRST_BRANCH, 10, 4))
    enemy = put(siege, "shambler", 11, 9999)
    assert len(of_type(run(siege, 4), Shot)) == 3
    assert lost(enemy) == pytest.approx(damage("prism", FIRST_BRANCH) * (1 + 1.3 + 1.6))


def test_a_rainbow_hits_three():
    siege = field(("prism", SECOND_BRANCH, 10, 4))
    enemies = [put(siege, "shambler", x, 999) for x in (9, 10, 11, 12)]
    run(siege)
    assert [lost(enemy) > 0 for enemy in enemies] == [False, True, True, True]


def test_a_bell_slows_the_unlit_and_two_do_not_add_up():
    siege = field(("bell", 0, 10, 4), ("bell", 0, 10, 6))
    heard, free = put(siege, "shade", 10, still=False), put(siege, "shade", 20, still=False)
    run(siege)
    assert not heard.lit
    assert heard.pace == pytest.approx(0.7 * free.pace)


def test_great_bells_stun_but_no_number_of_towers_can_stall_an_enemy():
    bells = [("bell", FIRST_BRANCH, column, row) for column in range(26) for row in (4, 6)]
    siege = field(*bells, *(("trapper", SECOND_BRANCH, column, 9) for column in range(26)))
    troll = put(siege, "troll", 1, 1e9, still=False)
    run(siege)
    assert troll.pace == 0
    run(siege, 120)
    assert siege.lives == 18


@pytest.mark.parametrize(("tier", "marks"), [(2, False), (SECOND_BRANCH, True)])
def test_a_watch_bell_makes_the_unlit_a_target(tier, marks):
    siege = field(("bell", tier, 10, 4), ("crossbow", 0, 10, 6))
    enemy = put(siege, "shambler", 13, 999)
    run(siege, 1)
    assert not enemy.lit
    assert (lost(enemy) > 0) == marks


@pytest.mark.parametrize(("tier", "links"), [(0, 3), (FIRST_BRANCH, 8)])
def test_a_coil_chains_from_the_lit_into_the_dark(tier, links):
    siege = field(("coil", tier, 10, 4))
    file = [put(siege, "shambler", 12 + 1.5 * n, 999) for n in range(10)]
    run(siege)
    assert [enemy.lit for enemy in file] == [True] + [False] * 9
    assert [lost(enemy) > 0 for enemy in file] == [True] * links + [False] * (10 - links)


def test_an_ironback_ends_a_chain():
    siege = field(("coil", FIRST_BRANCH, 10, 4))
    file = [put(siege, kind, 12 + 1.5 * n, 999) for n, kind in enumerate(("rat", "ironback", "rat"))]
    run(siege)
    assert [lost(enemy) > 0 for enemy in file] == [True, True, False]


def test_a_shatter_coil_breaks_a_shield_at_a_touch():
    siege = field(("coil", SECOND_BRANCH, 10, 4))
    knight = put(siege, "knight", 11, 999)
    knight.shield = 9999.0
    run(siege)
    assert (knight.shield, lost(knight)) == (0, damage("coil", SECOND_BRANCH))


def test_a_trapper_lays_snares_only_on_unlit_road():
    dark, lit = field(("trapper", 0, 10, 4)), field(("trapper", 0, 10, 4), ("lantern", 2, 10, 6))
    run(dark, 30), run(lit, 30)
    assert len(dark.snares) == 3
    assert not any(lighting(dark).lit >> snare.stretch & 1 for snare in dark.snares)
    assert not lit.snares


@pytest.mark.parametrize(("tier", "wounded"), [(0, 1), (FIRST_BRANCH, 3), (SECOND_BRANCH, 1)])
def test_a_snare_catches_one_spikes_wound_three_and_tar_slows_the_rest(tier, wounded):
    siege = field(("trapper", tier, 10, 4))
    run(siege)
    first(siege).ready_at = 9999
    x = siege.land.points[siege.snares[0].stretch][0]
    file = [put(siege, "shambler", x - 0.5 - 0.2 * n, 999, still=False) for n in range(4)]
    run(siege, 1.2)
    assert [lost(enemy) for enemy in file] == [damage("trapper", tier)] * wounded + [0] * (4 - wounded)
    assert (file[-1].slow > 0) == (tier == SECOND_BRANCH)
    assert not siege.snares


@pytest.mark.parametrize("targeting", TARGETINGS)
def test_targeting(targeting):
    """The first is nearest to the edge of the light, but it stands still while the next walks."""
    siege = field(("crossbow", 0, 10, 4))
    order(siege, Retarget(1, TARGETINGS.index(targeting)))
    places = {"last": 8.8, "strongest": 9.6, "nearest": 10.5, "leaving": 11.6, "first": 12.3}
    enemies = {
        name: put(siege, "shambler", x, 999 if name == "strongest" else 99) for name, x in places.items()
    }
    enemies["leaving"].pace = 1.0
    [shot] = of_type(run(siege), Shot)
    assert shot.aimed == (enemies[targeting].id,)
