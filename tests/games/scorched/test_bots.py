from statistics import mean

import pytest

from smithereens.core.game import Level, Refused, Setup
from smithereens.core.match import Match
from smithereens.games.scorched.bots.mind import DISGUISES, HABITS
from smithereens.games.scorched.bots.solver import steepness
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from tests.games.scorched.ranges import GROUND, of, shape


def seated(bot, columns=(20, 70), height=lambda x: GROUND, seed=1, **settings):
    """`bot` against idle tanks, with the shop yet to shut."""
    players = (bot, *["idle"] * (len(columns) - 1))
    match = Match(
        GAME, Setup("scorched", Level("flat"), seed, players, {"cash": 0, "death_blasts": False} | settings)
    )
    shape(match.state, columns, height)
    return match


def shot(match):
    """Plays until seat 0's next shot has ended, and returns it with all that happened."""
    yard, events = match.state, []
    tank = yard.tanks[0]
    shots = tank.shots
    while tank.shots == shots or (yard.phase == "shot" and yard.turn == 0):
        events += match.advance()
        assert not yard.over
    return tank.last_shot, events


def misses(match, count):
    """Of harmless shots at seat 1, which is patched up after each."""
    found, yard = [], match.state
    land = yard.dirt
    for _ in range(count):
        found.append(abs(shot(match)[0].landed[0] - yard.tanks[1].centre[0]))
        yard.dirt, yard.quiet_laps = land, 0
        for tank in yard.tanks:
            tank.health, tank.y = 100, dirt.top(land, tank.x)
    return found


def ridge(x):
    return GROUND + 7 * (40 < x < 48)


def victim(match):
    x = shot(match)[0].landed[0]
    return min(match.state.tanks[1:], key=lambda tank: abs(tank.x - x)).seat


def test_the_moron_fires_anywhere_with_the_cheapest_and_never_learns():
    by_shot = list(zip(*(misses(seated("moron", seed=seed), 6) for seed in range(25)), strict=True))
    assert mean(by_shot[4] + by_shot[5]) > 0.8 * mean(by_shot[0] + by_shot[1]) > 15
    match = seated("moron")
    match.state.tanks[0].stock = {"nuke": 1, "tracer": 1}
    assert [shot(match)[0].weapon for _ in range(2)] == ["tracer", "baby_missile"]


def test_the_shooter_is_deadly_in_the_open_at_the_nearest_and_adjusts_behind_a_ridge():
    for seed in range(8):
        match = seated("shooter", (50, 10, 80), seed=seed)
        assert steepness(shot(match)[0].angle) < 40
        assert [tank.health < 100 for tank in match.state.tanks] == [False, False, True]
    first, *_, last = zip(
        *(misses(seated("shooter", height=ridge, seed=seed), 4) for seed in range(10)), strict=True
    )
    assert mean(last) < mean(first) / 2


@pytest.mark.parametrize(("x", "weapon"), [(40, "baby_nuke"), (80, "missile")])
def test_the_shooter_keeps_its_bigger_weapon_for_close_range(x, weapon):
    match = seated("shooter", (20, x))
    match.state.tanks[0].stock = {"missile": 1, "baby_nuke": 1}
    assert shot(match)[0].weapon == weapon


@pytest.mark.parametrize("walls", ["rubber", "spring", "padded", "none"])
def test_the_poolshark_banks_off_walls_that_rebound(walls):
    match = seated("poolshark", (30, 78), walls=walls)
    events = []
    for _ in range(3):
        match.state.tanks[1].health = 100
        events += shot(match)[1]
    assert len(of(events, ev.Bounce)) == (0 if walls == "none" else 3)
    assert of(events, ev.Hurt)


def test_the_tosser_lobs_refines_and_likes_clusters():
    first, *_, last = zip(*(misses(seated("tosser", seed=seed), 5) for seed in range(10)), strict=True)
    assert mean(last) < 2.5 < mean(first) / 2
    for seed in range(8):
        match = seated("tosser", seed=seed, cash=20_000)
        match.state.tanks[0].stock = {"nuke": 1}
        last = shot(match)[0]
        assert last.weapon in ("funky_bomb", "mirv")
        assert 120 <= steepness(last.angle) <= 170


def test_the_chooser_suits_its_method_to_the_land():
    angles = [
        min(steepness(shot(seated("chooser", height=height, seed=seed))[0].angle) for seed in range(6))
        for height in (lambda x: GROUND, lambda x: GROUND + 20 * (x == 45))
    ]
    assert angles[0] < 60 < 100 < angles[1]


@pytest.mark.parametrize(
    ("x", "health", "depth", "weapon"),
    [(40, 100, 0, "baby_nuke"), (80, 100, 0, "mirv"), (80, 20, 0, "baby_missile"), (80, 100, 6, "roller")],
)
def test_the_chooser_suits_its_weapon_to_the_target(x, health, depth, weapon):
    match = seated("chooser", (20, x), lambda at: GROUND - depth * (at > 60))
    match.state.tanks[0].stock = {"baby_nuke": 1, "mirv": 1, "roller": 1}
    match.state.tanks[1].health = health
    assert shot(match)[0].weapon == weapon


def test_the_spoiler_allows_for_wind_and_gravity_and_goes_for_the_leader():
    for seed in range(8):
        match = seated("spoiler", (20, 35, 75), ridge, seed, gravity=50 + 15 * seed)
        match.state.wind, match.state.tanks[2].score = 20 - 5 * seed, 50
        shot(match)
        assert [tank.health for tank in match.state.tanks] == [100, 100, 65]


@pytest.mark.parametrize(("field", "value"), [("health", 40), ("score", 90), ("hit_by", None)])
def test_the_cyborg_goes_for_the_weak_the_winning_and_whoever_hit_it(field, value):
    match = seated("cyborg", (10, 35, 60, 85))
    if field == "hit_by":
        match.state.tanks[0].hit_by = 2
    else:
        setattr(match.state.tanks[2], field, value)
    assert victim(match) == 2


def test_the_cyborgs_error_shrinks_each_round():
    errors = []
    for number in (1, 3, 5):
        matches = [seated("cyborg", seed=seed) for seed in range(6)]
        for match in matches:
            match.state.round = number
            shot(match)
        errors.append(mean(abs(match.minds[0].offset) for match in matches))
    assert errors[0] > 2 * errors[1] > 4 * errors[2] > 0


def test_the_unknown_is_another_bot_each_round_and_never_says_which():
    match, habits = (
        Match(GAME, Setup("scorched", Level("flat"), 1, ("unknown", "spoiler"), {"rounds": 16})),
        {},
    )
    while not match.state.over:
        match.advance()
        habits[match.minds[0].round] = match.minds[0].habit
    assert len(set(habits.values())) > 3
    assert set(habits.values()) <= set(DISGUISES)
    assert match.state.tanks[0].name == "Unknown"


@pytest.mark.parametrize("bot", HABITS)
def test_a_bot_digs_itself_out(bot):
    match = seated(bot)
    yard, tank = match.state, match.state.tanks[0]
    dirt.heap(yard, dirt.circle(*tank.centre, 5))
    for _ in range(5):
        shot(match)
        if not dirt.buried(yard.dirt, tank):
            break
    assert (dirt.buried(yard.dirt, tank), tank.health) == (False, 100)


@pytest.mark.parametrize("bot", HABITS)
def test_a_bot_uses_every_kind_of_thing_that_it_buys_and_is_never_refused(bot):
    unused = set(HABITS[bot].shops) - {"auto_defense"}
    for item in sorted(unused):
        for seed in range(6):
            match = seated(
                bot,
                (20, 45 + 30 * (seed % 2)),
                lambda x, low=seed > 1: GROUND + 7 * (32 < x < 38) - 6 * low * (x > 40),
                seed,
            )
            yard, tank = match.state, match.state.tanks[0]
            tank.stock, tank.health = {item: 1}, 90
            if item == "riot_charge":
                dirt.heap(yard, dirt.circle(*tank.centre, 4))
            elif item == "parachute":
                tank.y, yard.loose_columns = GROUND + 5, (20, 20)
            assert not of(shot(match)[1], Refused)
            if item not in tank.stock:
                unused.discard(item)
                break
    assert unused == set()


def test_bots_shop_to_their_taste():
    match = Match(GAME, Setup("scorched", Level("flat"), 1, tuple(HABITS), {"cash": 500_000}))
    bought = [event for _ in range(30) for event in of(match.advance(), ev.Trade)]
    for seat, habit in enumerate(HABITS.values()):
        assert tuple(trade.item for trade in bought if trade.seat == seat) == habit.shops


@pytest.mark.parametrize(("bot", "shots", "share"), [("cyborg", 2, 0.95), ("tosser", 8, 0.9)])
def test_hit_rates_on_the_hills(bot, shots, share):
    hits = 0
    for seed in range(300, 340):
        match = Match(GAME, Setup("scorched", Level("hills"), seed, (bot, "idle"), {"rounds": 1}))
        tank = match.state.tanks[0]
        while tank.first_hit is None and not match.state.over:
            match.advance()
        hits += (tank.first_hit or 99) <= shots
    assert hits >= share * 40


@pytest.mark.parametrize("bot", ["cyborg", "tosser", "shooter", "novice"])
@pytest.mark.parametrize("health", [5, 18])
def test_a_bot_too_weak_to_reach_does_not_blow_itself_up(bot, health):
    match = seated(bot, wind="none", power_limit=True)
    tank = match.state.tanks[0]
    tank.health, tank.stock = health, {"baby_nuke": 3}
    while match.state.turns_taken < 6:
        match.advance()
    assert (tank.health, tank.stock) == (health, {"baby_nuke": 3})
