"""Gold, waves, pace and co-op, all through intents."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from smithereens.core.codec import digest
from smithereens.core.game import Level, Refused, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.campaign import SiegeRun, stage_after
from smithereens.games.nightfall.rules.intents import (
    Build,
    Call,
    Flare,
    Give,
    Halt,
    Pace,
    Refusal,
    Retarget,
    Sell,
    Upgrade,
)
from smithereens.games.nightfall.rules.purse import deal
from smithereens.games.nightfall.rules.roster import TOWERS
from smithereens.games.nightfall.rules.standing import stars_of
from smithereens.games.nightfall.rules.start import start
from smithereens.games.nightfall.rules.waves import WAVE_PAY
from smithereens.games.nightfall.screens.messages import refusal_words
from tests.games.nightfall.field import field, first, of_type, order, put, run, setup_of, stage_text


def purses(siege):
    return [player.gold for player in siege.players]


@pytest.mark.parametrize(
    ("intent", "why"),
    [
        (Build("crossbow", 3, 5), "road"),
        (Build("crossbow", 3, 3), "water"),
        (Build("crossbow", 29, 4), "keep"),
        (Build("crossbow", -1, 3), "off the map"),
        (Build("crossbow", 10, 4), "stands there"),
        (Build("prism", 4, 4), "not allowed"),
        (Build("mortar", 4, 4), "30 more gold"),
        (Upgrade(1, 3), "changed"),
        (Sell(9, 0), "gone"),
        (Call(2), "no such wave"),
        (Give(0, 5), "no gift"),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(intent, why):
    text = stage_text(marks=[(3, 3, "~")])
    siege = field(("crossbow", 0, 10, 4), text=text, gold=[100], towers=["crossbow", "mortar"])
    [refusal] = order(siege, intent)
    assert why in refusal_words(refusal)
    assert (purses(siege), len(siege.towers)) == ([100], 1)


def test_every_refusal_has_words_of_its_own():
    assert len({refusal_words(Refused(0, why)) for why in Refusal}) == len(Refusal)


@pytest.mark.parametrize(("kind", "lost_gold"), [("crossbow", 18), ("lantern", 12)])
def test_a_tower_sells_in_full_only_until_a_wave_has_run_with_it(kind, lost_gold):
    siege = field(gold=[500])
    run(siege, 5, Build(kind, 10, 9))
    for intent in (Upgrade(1, 1), Sell(1, 1)):
        order(siege, intent)
    assert purses(siege) == [500]
    order(siege, Build(kind, 10, 9))
    run(siege, 1, Call(1))
    order(siege, Sell(2, 0))
    assert purses(siege) == [500 + WAVE_PAY - lost_gold]


_ids, _tiers = st.integers(2, 6), st.integers(0, 4)
_trade = st.one_of(
    st.none(),
    st.builds(Build, st.sampled_from(list(TOWERS)), st.integers(9, 11), st.just(4)),
    st.builds(Upgrade, _ids, st.integers(1, 2) | _tiers),
    st.builds(Sell, _ids, st.just(0) | _tiers),
    st.builds(Give, st.integers(0, 1), st.integers(-50, 50)),
)


@given(st.lists(st.tuples(_trade, _trade), min_size=15, max_size=40))
def test_no_buying_and_selling_makes_gold(trades):
    siege = field(seats=2, gold=[700, 700])
    put(siege, "shambler", 10.5, 1e9)
    worth = 1400
    for pair in trades:
        run(siege, 0.05, *pair)
        now = sum(purses(siege)) + sum(sum(tower.paid) for tower in siege.towers.values())
        assert now <= worth and min(purses(siege)) >= 0
        worth = now


def test_two_seats_on_one_spot_or_one_tower_resolve_by_seat_and_nobody_loses_gold():
    siege = field(seats=2, gold=[300, 300])
    events = order(siege, Build("crossbow", 10, 4), Build("mortar", 10, 4))
    assert (first(siege).kind, purses(siege)) == ("crossbow", [240, 300])
    assert [refusal.seat for refusal in of_type(events, Refused)] == [1]
    order(siege, Upgrade(1, 1), Upgrade(1, 1))
    assert (first(siege).tier, purses(siege)) == (1, [185, 300])
    order(siege, Sell(1, 1), Upgrade(1, 2))
    assert (siege.towers, purses(siege)) == ({}, [300, 300])

    order(siege, None, Build("crossbow", 10, 4))
    order(siege, Upgrade(2, 1), Sell(2, 0))
    assert (first(siege).tier, purses(siege)) == (1, [245, 240])
    assert order(siege, Sell(2, 1)) == [Refused(0, Refusal.NOT_OWNER)]
    order(siege, None, Sell(2, 1))
    assert purses(siege) == [300, 300]


@given(st.integers(1, 4), st.lists(st.integers(0, 40)))
def test_income_is_shared_to_the_coin(seats, sums):
    siege = field(seats=seats)
    for gold in sums:
        deal(siege, gold)
    assert sum(purses(siege)) == siege.stage.gold + sum(sums)
    assert max(purses(siege)) - min(purses(siege)) <= 1


def test_three_seats_earn_together_what_one_does_alone():
    sieges = [start(setup_of(("crossbow", 3, 5, 4), seats=seats)) for seats in (1, 3)]
    for siege in sieges:
        run(siege, 120, Call(1))
    assert all(siege.won for siege in sieges)
    assert purses(sieges[0])[0] == sum(purses(sieges[1])) > sieges[0].stage.gold


def test_a_gift_moves_gold():
    siege = field(seats=2, gold=[30, 0])
    order(siege, Give(1, 25), Give(0, 26))
    assert purses(siege) == [5, 25]


def test_the_first_wave_waits_calling_a_later_one_early_pays_and_two_calls_bring_one_wave():
    eager, patient = field(seats=2), field(seats=2)
    for siege in (eager, patient):
        assert run(siege, 100) == []
        run(siege, 5, Call(1), Call(1))
    bonus = (eager.next_wave_at - eager.clock) // 60
    order(eager, Call(2), Call(2))
    run(patient, 22)
    assert eager.wave == patient.wave == 2
    assert eager.gold_earned - patient.gold_earned == bonus > 15


def test_towers_are_built_while_the_world_stands():
    siege = field()
    enemy = put(siege, "shambler", 10, still=False)
    run(siege, 1)
    order(siege, Halt(True))
    before = siege.clock, enemy.position
    run(siege, 2, Build("crossbow", 10, 4))
    assert (siege.clock, enemy.position, enemy.health == enemy.full_health) == (*before, True)
    run(siege, 1, Halt(False))
    assert enemy.health < enemy.full_health


def test_speed_steps_round_both_ways_for_everyone():
    siege, speeds = field(seats=2), []
    for intents in [(Pace(True),)] * 3 + [(None, Pace(False))] * 3:
        order(siege, *intents)
        speeds.append(siege.speed)
    assert speeds == [2, 3, 1, 3, 2, 1]


def test_neither_speed_nor_halts_change_a_result():
    setup = Setup(GAME.id, Level("dusk-meadow"), 5, ("planner", "idle"), {"wave": 8})
    plain, fidgety = Match(GAME, setup), Match(GAME, setup)
    fidgets = {50: Pace(True), 300: Halt(True), 477: Halt(False), 900: Pace(True)}
    while not fidgety.state.over:
        fidgety.advance({1: fidgets.get(fidgety.state.tick)})
    assert (fidgety.state.speed, fidgety.state.tick) == (3, plain.play_out().tick + 177)
    fidgety.state.speed, fidgety.state.tick = 1, plain.state.tick
    assert digest(fidgety.state) == digest(plain.state)


@pytest.mark.parametrize(("lives", "earned"), [(1, 1), (9, 1), (10, 2), (17, 2), (18, 3)])
def test_stars_go_by_lives_left(lives, earned):
    siege = start(setup_of(("crossbow", 3, 5, 4), lives=lives))
    assert stars_of(siege) == 0
    run(siege, 120, Call(1))
    assert stars_of(siege) == earned


def test_a_win_leads_to_the_next_stage_or_to_endless_play_with_the_same_towers():
    setup = Setup(GAME.id, Level("dusk-meadow"), 1, ("planner", "planner"), {"difficulty": "easy", "wave": 9})
    won = Match(GAME, setup).play_out()
    run = SiegeRun.opening_with(setup)
    assert stage_after(setup.level) == "mill-crossing"
    endless = Match(GAME, run.endless(won, helped=False).setup)
    assert endless.state.towers == won.towers
    assert (purses(endless.state), endless.state.lives) == (purses(won), won.lives)
    assert endless.state.heroes == won.heroes
    endless.minds = [endless.new_mind(seat, "idle") for seat in (0, 1)]
    assert endless.play_out().lives == 0
    assert endless.state.wave > 11


def test_nothing_about_a_tower_a_purse_or_a_player_changes_as_it_is_carried_into_endless_play():
    setup = setup_of(seats=2, gold=[900, 900], heroes=["seer", "ranger"])
    siege = start(setup)
    order(siege, Build("lantern", 10, 4), Build("crossbow", 5, 4))
    order(siege, Upgrade(2, 1), Upgrade(1, 1))
    order(siege, Build("trapper", 20, 4), Retarget(2, 2))
    order(siege, Build("bell", 15, 9), Build("bell", 16, 9))
    order(siege, Sell(4, 0))
    while not siege.over:
        order(siege, Call(siege.wave + 1), Flare(25, 5))
    endless = start(SiegeRun(setup).endless(siege, helped=False).setup)
    assert siege.won and siege.snares and siege.players[1].flare_ready_at > siege.clock
    assert endless == replace(
        siege, won=False, endless=True, tick=0, rng=endless.rng, next_wave_at=None, glows=[]
    )
    before = purses(endless)
    order(endless, Sell(1, 1))
    assert purses(endless) == [before[0] + 28, before[1] + 24]
