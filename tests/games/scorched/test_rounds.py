import pytest
from hypothesis import given
from hypothesis import strategies as st

from smithereens.core.codec import clone, digest
from smithereens.core.errors import BadInput
from smithereens.core.game import Level, Refused, Setup
from smithereens.core.match import Match
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import WARES, WEAPONS
from smithereens.games.scorched.rules.intents import Intent, Refusal
from smithereens.games.scorched.rules.shop import on_sale
from smithereens.games.scorched.rules.standing import outcome, standing
from smithereens.games.scorched.rules.step import step
from tests.games.scorched.ranges import (
    act,
    blasts,
    everyone_ready,
    finish,
    fire,
    firing_range,
    hit,
    lob,
    of,
    shop,
)


def trade(yard, *orders):
    for order in orders:
        events = act(yard, Intent(*order.split()), seat=0)
    return events


def test_damage_falls_with_distance_and_earns_cash_and_score():
    losses = []
    for x in (68, 66, 64, 60):
        yard = firing_range()
        yard.tanks[1].stock["parachute"] = 1
        lob(yard, "baby_nuke", x)
        losses.append(lost := 100 - yard.tanks[1].health)
        assert (yard.tanks[0].cash, yard.tanks[0].score) == (10_000 + 100 * lost, lost)
    assert losses[0] > losses[1] > losses[2] > losses[3] == 0


def test_a_kill_pays_and_killing_a_friend_or_yourself_costs():
    for seat, cash, score in ((1, 25_000, 300), (2, 5000, -100)):
        yard = firing_range((10, 80, 45), teams=[1, 2, 1])
        hit(yard, "nuke", seat)
        assert (yard.tanks[0].cash, yard.tanks[0].score, yard.phase == "tally") == (cash, score, seat == 1)
    yard = firing_range()
    fire(yard, "nuke", 180, 200)
    assert (yard.tanks[0].cash, yard.tanks[0].score, yard.tanks[1].score) == (5000, -100, 100)


def test_a_wreck_sets_off_one_of_its_own_weapons_and_the_chain_ends():
    drawn = set()
    for seed in range(8):
        yard = firing_range((10, 60, 65, 70), seed=seed, death_blasts=True)
        for tank in yard.tanks[1:]:
            tank.health, tank.stock = 5, {"baby_nuke": 1}
        events = hit(yard, "baby_missile")
        first, *chain = of(events, ev.Wreck)
        assert blasts(events)[1].weapon == first.weapon
        assert bool(chain) == (first.weapon == "baby_nuke")
        assert len({wreck.seat for wreck in [first, *chain]}) == 1 + len(chain)
        drawn.add(first.weapon)
    assert drawn == {"baby_missile", "baby_nuke"}


def test_each_round_has_new_land_wind_and_hour_full_health_and_the_next_seat_first():
    match, rounds = Match(GAME, Setup("scorched", Level("hills"), 4, ("spoiler",) * 3)), []
    yard = match.state
    while not yard.over:
        if of(match.advance(), ev.Round):
            rounds.append((yard.dirt, yard.hour, yard.wind, yard.turn))
            assert [tank.health for tank in yard.tanks] == [100] * 3
    lands, hours, winds, firsts = zip(*rounds, strict=True)
    assert (len(set(lands)), len(set(hours)), len(set(winds)) > 2, firsts) == (5, 5, True, (0, 1, 2, 0, 1))
    assert standing(yard, 0).winner == max(yard.tanks, key=lambda tank: tank.score).seat


def test_sudden_death_is_announced_before_it_hurts_and_ends_a_stalemate():
    yard, events = firing_range(rounds=1), []
    while not yard.over:
        events += act(yard, Intent("pass")) + finish(yard)
    kinds = [type(event) for event in events]
    assert kinds[kinds.index(ev.SuddenDeath) : kinds.index(ev.Hurt)].count(ev.Turn) == 2
    assert (yard.living, outcome(yard, 0), standing(yard, 0).stats["first_hit"]) == ([], "draw", None)


def test_a_team_shares_its_top_scorers_win_and_first_hit_counts_shots():
    yard = firing_range((10, 80, 45), teams=[1, 2, 1], rounds=1)
    for x in (60, 62, 80):
        yard.turn = 0
        lob(yard, "nuke" if x == 80 else "missile", x)
    assert [outcome(yard, seat) for seat in range(3)] == ["won", "lost", "won"]
    assert standing(yard, 0).stats["first_hit"] == 3


def test_a_sale_returns_all_on_the_same_visit_and_four_fifths_later_and_cash_earns_interest():
    yard = shop(wage=0)
    tank = yard.tanks[0]
    trade(yard, "buy missile", "buy missile", "sell missile")
    assert (tank.cash, tank.stock) == (8125, {"missile": 5})
    everyone_ready(yard)
    yard.phase = "tally"
    step(yard, [Intent("onward")] * 2)
    assert tank.cash == 8125 + 406
    trade(yard, "buy missile", "sell missile", "sell missile")
    assert (tank.cash, tank.stock) == (8531 + 1500, {})


def test_the_shop_stops_at_the_cap_the_purse_and_the_arms_level():
    yard = shop(arms=1)
    assert trade(yard, *["buy tracer"] * 6) == [Refused(0, Refusal.STOCK_FULL, "tracer")]
    assert (yard.tanks[0].stock, yard.tanks[0].cash) == ({"tracer": 99}, 9950)
    assert trade(yard, "buy nuke") == [Refused(0, Refusal.TOO_DEAR, "nuke")]
    assert trade(yard, "buy roller") == [Refused(0, Refusal.NOT_ON_SALE, "roller")]
    assert [len(on_sale(shop(arms=level))) - 15 for level in range(5)] == [11, 17, 24, 30, 33]


@given(
    st.dictionaries(st.sampled_from(["tracer", "missile", "baby_nuke"]), st.integers(1, 99)),
    st.lists(
        st.tuples(
            st.sampled_from(["buy", "sell"]),
            st.sampled_from(["tracer", "missile", "baby_nuke", "baby_missile"]),
        ),
        max_size=60,
    ),
)
def test_no_run_of_trades_makes_money(stock, orders):
    def liquidated(yard):
        while yard.tanks[0].stock:
            trade(yard, f"sell {next(iter(yard.tanks[0].stock))}")
        return yard.tanks[0].cash

    yard = shop(cash=60_000)
    tank = yard.tanks[0]
    tank.stock = dict(stock)
    worth = 60_000 + sum(0.8 * WARES[item].price * count / WARES[item].pack for item, count in stock.items())
    for order in orders:
        act(yard, Intent(*order), seat=0)
        assert tank.cash >= 0
    assert liquidated(yard) <= worth + 1e-6


@pytest.mark.parametrize("weapon", ["deaths_head", "funky_bomb", "hot_napalm", "heavy_sandhog", "roller"])
def test_a_match_suspended_with_shells_in_the_air_resumes_to_the_same_result(weapon):
    match = Match(
        GAME,
        Setup(
            "scorched", Level("hills"), 2, ("chooser", "tosser", "shooter"), {"rounds": 1, "walls": "rubber"}
        ),
    )
    while match.state.phase != "aim":
        match.advance()
    match.state.tanks[0].stock[weapon] = 1
    match.advance({0: Intent("fire", weapon, 160, 420)})
    snapshots = []
    while match.state.shells or match.state.flows:
        snapshots.append(match.save())
        match.play_out(match.state.tick + 50)
    assert len(snapshots) > 2
    assert {digest(Match.restore(GAME, clone(each)).play_out()) for each in snapshots} == {
        digest(match.play_out())
    }


@pytest.mark.parametrize(
    ("level", "players", "settings", "words"),
    [
        (Level("hills"), 1, {}, "2 to 10 players"),
        (Level("hills"), 11, {}, "2 to 10 players"),
        (Level("moon"), 2, {}, "unknown level"),
        (Level("a.toml", ""), 2, {}, "missing key `name`"),
        (Level("hills"), 2, {"teams": [1, 1]}, "same team"),
        (Level("hills"), 2, {"names": ["a", "b", "c"]}, "more than the 2"),
        (Level("hills"), 2, {"names": ["a" * 17]}, "names"),
        (Level("hills"), 2, {"gravity": 0}, "gravity"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_its_cause(level, players, settings, words):
    with pytest.raises(BadInput, match=words):
        Match(GAME, Setup("scorched", level, 1, ("idle",) * players, settings))


def test_there_are_33_weapons_and_15_accessories():
    assert (len(WEAPONS), len(WARES)) == (33, 48)
