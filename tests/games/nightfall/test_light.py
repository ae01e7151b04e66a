import pytest

from smithereens.core.game import Level, Refused, Setup, ticks
from smithereens.core.geometry import length
from smithereens.core.match import Match
from smithereens.games.nightfall.benchmark import crowded_match
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules import step, towers
from smithereens.games.nightfall.rules.events import Shot
from smithereens.games.nightfall.rules.intents import Call, Flare, Refusal, Sell
from smithereens.games.nightfall.rules.light import (
    fire_pool,
    fires,
    hero_pools,
    lighting,
    passing_pools,
    tower_pools,
)
from smithereens.games.nightfall.rules.roster import CURSOR_LIGHT, ENEMIES, LANTERN, TOWERS
from tests.games.nightfall.field import field, lost, of_type, order, put, run, stage_text


@pytest.mark.parametrize("kind", [kind for kind in TOWERS if kind != LANTERN])
def test_an_ordinary_tower_lights_the_same_at_every_tier(kind):
    sieges = [field((kind, tier, 10, 4)) for tier in range(5)]
    assert {pool.radius for siege in sieges for pool in tower_pools(siege)} == {2.25} == {CURSOR_LIGHT * 0.75}
    assert len({lighting(siege).lit for siege in sieges}) == 1


def test_a_mortar_needs_a_spotter_and_loses_its_target_when_that_is_sold():
    alone, spotted = field(("mortar", 4, 10, 4)), field(("mortar", 0, 10, 4), ("lantern", 0, 17, 4))
    put(alone, "shambler", 17), put(spotted, "shambler", 17, 9999)
    assert not of_type(run(alone, 6), Shot)
    assert of_type(run(spotted, 6), Shot)
    order(spotted, Sell(2, 0))
    assert not of_type(run(spotted, 6), Shot)


def _shown(siege, pools, enemy):
    """Worked out from distances alone, with none of the rules' own bookkeeping."""
    x, y = siege.land.points[enemy.stretch]
    if ENEMIES[enemy.kind].trait == "unseen":
        pools = [pool for pool in pools if pool.source in (LANTERN, "beam", "seer", "dawn")]
    return any(length(pool.x - x, pool.y - y) <= pool.radius for pool in pools)


@pytest.mark.parametrize("scene", ["a planner's game", "a throng"])
def test_no_aimed_shot_picks_an_unlit_unmarked_enemy(monkeypatch, scene):
    mark_lit, fire, pools, tally = step.mark_lit, towers.fire_towers, [], {"aimed": 0, "hidden": 0}

    def noting_pools(siege, light):
        burning = (fire_pool(siege.land, at, siege.eclipse_phase) for at in fires(siege))
        pools[:] = [*tower_pools(siege), *passing_pools(siege), *hero_pools(siege), *burning]
        mark_lit(siege, light)

    def checked(siege, light, events):
        already = len(events)
        fire(siege, light, events)
        by_id = {enemy.id: enemy for enemy in siege.enemies}
        for shot in of_type(events[already:], Shot):
            for enemy in map(by_id.get, shot.aimed):
                assert enemy.marked_until > siege.clock or (enemy.lit and _shown(siege, pools, enemy))
                x, y = siege.land.points[enemy.stretch]
                assert length(shot.x - x, shot.y - y) <= TOWERS[shot.kind].tiers[shot.tier].range
                tally["aimed"] += 1
        tally["hidden"] += sum(not enemy.lit for enemy in siege.enemies)

    monkeypatch.setattr(step, "mark_lit", noting_pools)
    monkeypatch.setattr(towers, "fire_towers", checked)
    if scene == "a throng":
        crowded_match(120).play_out(ticks(20))
    else:
        Match(GAME, Setup(GAME.id, Level("nightfall"), 3, ("planner",), {"wave": 12})).play_out()
    assert min(tally.values()) > 400


def test_by_day_everything_is_lit_until_the_wave_of_dusk():
    siege = field(text=stage_text(extra="dusk = 2"))
    enemy = put(siege, "shambler", 15)
    run(siege, 10, Call(1))
    assert enemy.lit
    run(siege, 1, Call(2))
    assert not enemy.lit


def test_a_wall_stops_light_but_not_a_shot():
    text = stage_text(marks=[(column, 4, "#") for column in range(5, 16)])
    blind = field(("lantern", 2, 10, 3), ("crossbow", 0, 11, 3), text=text)
    helped = field(("lantern", 0, 10, 7), ("crossbow", 0, 11, 3), text=text)
    behind, seen = put(blind, "shambler", 11, 999), put(helped, "shambler", 11, 999)
    run(blind, 2), run(helped, 2)
    assert (behind.lit, lost(behind)) == (False, 0)
    assert lost(seen) > 0


def test_a_flare_really_lights_for_a_while_and_then_must_reload():
    siege = field(("mortar", 0, 10, 4))
    enemy = put(siege, "shambler", 17, 9999)
    assert of_type(run(siege, 1, Flare(17, 5)), Shot)
    assert order(siege, Flare(17, 5)) == [Refused(0, Refusal.FLARE_NOT_READY)]
    run(siege, 8)
    assert not enemy.lit
    run(siege, 27)
    run(siege, 0.2, Flare(17, 5))
    assert enemy.lit


def test_the_moon_carries_its_light_along_its_path_and_back_over_any_rock():
    moon = "moon = { path = [[3, 3], [23, 3]], radius = 3.5, seconds = 10 }"
    siege = field(text=stage_text(extra=moon, marks=[(column, 4, "#") for column in range(26)]))
    near, far, shade = put(siege, "shambler", 2.5), put(siege, "shambler", 22.5), put(siege, "shade", 2.5)
    seen = []
    for seconds in (0.1, 5, 5, 10):
        run(siege, seconds)
        seen.append((near.lit, far.lit, shade.lit))
    assert seen == [(True, False, False), (False, False, False), (False, True, False), (True, False, False)]
