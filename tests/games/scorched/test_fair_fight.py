"""Firing together, the draft, wages and skills."""

from collections import Counter
from statistics import mean

import pytest

from smithereens.core.codec import clone, encode
from smithereens.core.game import PERSON, Level, Refused, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.scorched.bots.mind import DISGUISES
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.progress import PROGRESS
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.campaign import run_for
from smithereens.games.scorched.rules.intents import Intent, Refusal
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.step import step
from tests.games.scorched.playing import aiming, next_turn, shopping
from tests.games.scorched.ranges import act, finish, firing_range, of, shop
from tests.games.scorched.test_bots import misses, seated


def at(yard, seat, target, weapon="baby_missile"):
    tank, goal = yard.tanks[seat], yard.tanks[target].centre
    angle = 120 if goal[0] > tank.x else 240
    tank.stock[weapon] = 1
    return Intent("fire", weapon, angle, power_for(air_of(yard), tank.pivot, angle, goal))


@pytest.mark.parametrize(("tanks", "together"), [(4, False), (5, True)])
def test_more_than_four_tanks_fire_together(tanks, together):
    assert start(Setup("scorched", Level("flat"), 1, (PERSON,) * tanks)).together == together


def test_nothing_moves_or_is_spent_until_all_have_committed_and_then_both_can_die():
    yard = firing_range(turns="together")
    first, second = yard.tanks
    order = at(yard, 0, 1, "nuke")
    before = first.angle, first.power, first.weapon, dict(first.stock)
    assert act(yard, Intent("aim", "nuke", 10, 10), seat=0) + act(yard, order, seat=0) == []
    assert (first.angle, first.power, first.weapon, first.stock) == before
    assert act(yard, order, seat=0) == [Refused(0, Refusal.NOT_YOUR_TURN, "nuke")]
    assert len(of(act(yard, at(yard, 1, 0, "nuke"), seat=1), ev.Fire)) == 2
    finish(yard)
    assert (yard.living, first.score, second.score) == ([], 200, 200)
    assert all(tank.last_shot.landed for tank in yard.tanks)


def test_a_tank_that_a_laser_kills_in_a_volley_still_fires():
    for seed in range(4):
        yard = firing_range(turns="together", seed=seed)
        for tank in yard.tanks:
            tank.health, tank.stock = 10, {"laser": 1}
        step(yard, [Intent("fire", "laser", 0), Intent("fire", "laser", 360)])
        assert yard.living == []


def test_a_fall_in_a_volley_is_credited_to_the_shot_that_caused_it():
    yard = firing_range((10, 50, 90), turns="together")
    step(yard, [Intent("fire", "baby_missile", 300, 900), Intent("pass"), at(yard, 2, 1, "heavy_riot_bomb")])
    finish(yard)
    assert [tank.score for tank in yard.tanks] == [0, 0, 100 - yard.tanks[1].health]
    assert yard.tanks[1].health < 100


@pytest.mark.parametrize("bot", DISGUISES)
def test_no_bot_uses_an_aim_that_another_has_committed(bot):
    orders = []
    for theirs in (Intent("pass"), Intent("fire", "baby_missile", 120, 500)):
        match = Match(GAME, Setup("scorched", Level("hills"), 3, (PERSON, bot), {"turns": "together"}))
        while match.state.phase == "shop":
            match.advance({0: Intent("ready")})
        match.advance({0: theirs})
        while match.state.phase == "aim":
            match.advance()
        orders.append(encode(match.state.tanks[1].order))
    assert orders[0] == orders[1]


def test_the_slowest_shell_of_a_volley_is_hurried_along():
    yard = firing_range(turns="together", gravity=50)
    began = yard.tick
    step(yard, [Intent("fire", "baby_missile", 178, 1000), Intent("pass")])
    finish(yard)
    assert ticks(5) < yard.tick - began < ticks(9)


def test_people_at_one_screen_aim_one_after_another_and_the_first_aim_is_put_away(player):
    screen = shopping(player, (PERSON, PERSON), turns="together")
    player.press("N", "N", "Up", "Up", "Up", "Space")
    player.wait(0.2)
    assert (screen.gunner.seat, player.sees("430"), list(screen.scene.own_aims)) == (1, False, [1])
    player.press("Space")
    assert [tank.last_shot.power for tank in player.state.tanks] == [430, 400]


def test_an_aim_can_be_set_while_waiting_and_nothing_can_be_fired(player):
    screen, _gunner, tank = aiming(player, {"missile": 2})
    player.press("Space")
    player.wait(0.2)
    player.press("Up", "Up", "Left", "]", "Space")
    assert (player.sees("420"), tank.power) == (True, 400)
    next_turn(player, screen)
    assert (tank.angle, tank.power, tank.weapon, tank.shots) == (102, 420, "missile", 1)


def test_a_draft_goes_there_and_back_and_each_pick_is_one_shot():
    yard, order = shop(3, arsenal="draft"), []
    assert len(set(yard.draft_pool)) == 20
    assert act(yard, Intent("buy", "missile")) == [Refused(0, Refusal.SHOP_SHUT, "missile")]
    assert act(yard, Intent("pick", "tracer")) == [Refused(0, Refusal.NOT_IN_DRAFT, "tracer")]
    assert of(act(yard, Intent("pick", yard.draft_pool[0]), seat=1), Refused)
    while yard.phase == "draft":
        order.append(yard.turn)
        act(yard, GAME.online.timer.forfeit(yard))
    assert order == [0, 1, 2, 2, 1, 0] * 3
    assert [list(tank.stock.values()) for tank in yard.tanks] == [[1] * 6] * 3


@pytest.mark.parametrize("arms", [0, 4])
def test_bots_draft_and_finish_a_game(arms):
    settings = {"arsenal": "draft", "rounds": 2, "arms": arms, "turns": "together", "biome": "each"}
    assert (
        Match(GAME, Setup("scorched", Level("hills"), 1, ("unknown", "idle", "ace"), settings))
        .play_out()
        .over
    )


def test_a_draft_is_picked_from_by_keys(player):
    shopping(player, (PERSON, "tosser"), arsenal="draft")
    wanted = player.state.draft_pool[1]
    assert player.sees("Your pick")
    player.press("Right", "Return", "Return")
    assert player.state.tanks[0].stock == {wanted: 1}
    assert player.sees("Tosser picks")


def test_everyone_earns_a_wage_and_the_last_gets_double():
    yard = firing_range((10, 50, 90), cash=0)
    for tank, score in zip(yard.tanks, (50, 0, 90), strict=True):
        tank.score = score
    yard.phase = "tally"
    step(yard, [Intent("onward")] * 3)
    assert [tank.cash for tank in yard.tanks] == [5000, 10_000, 5000]


@pytest.mark.parametrize("bot", ["spoiler", "shooter", "moron"])
def test_a_higher_skill_misses_by_less_whatever_the_habit(bot):
    by_skill = [
        mean(miss for seed in range(8) for miss in misses(seated(bot, seed=seed, skills=[skill]), 2))
        for skill in (1, 3, 5)
    ]
    assert by_skill == sorted(by_skill, reverse=True)
    assert by_skill[0] > 3 * by_skill[2]


def test_a_hurt_tank_has_all_its_power_unless_the_limit_is_on():
    yard = firing_range()
    yard.tanks[0].health = 5
    act(copy := clone(yard), at(yard, 0, 1))
    finish(copy)
    assert copy.tanks[1].health < 100


@pytest.mark.parametrize(
    ("settings", "helped"),
    [({"cash": 10_001}, True), ({"wage": 9000}, True), ({"cash": 0}, False), ({}, False)],
)
def test_a_head_start_is_help(player, settings, helped):
    setup = Setup("scorched", Level("flat"), 1, (PERSON, "idle"), {"rounds": 1} | settings)
    player.play(setup)
    player.play_as_the_bot_would()
    assert run_for(setup).helped == helped
    assert bool(player.context.profile.open(PROGRESS).value.scores) != helped


def test_every_seat_is_as_often_the_first_bot_to_think():
    firsts = Counter()
    for seed in range(60):
        match = Match(GAME, Setup("scorched", Level("flat"), seed, ("moron",) * 3, {"turns": "together"}))
        while not (ready := [tank.seat for tank in match.state.tanks if tank.order]):
            match.advance()
        firsts.update(ready)
    assert all(12 <= firsts[seat] <= 28 for seat in range(3))
