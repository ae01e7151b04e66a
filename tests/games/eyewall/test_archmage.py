"""The Archmage's three phases, and the opening that each takes."""

import pytest

from smithereens.core.game import ticks
from smithereens.games.eyewall.rules.archmage import phase_of, stones_of
from smithereens.games.eyewall.rules.intents import Intent
from tests.games.eyewall.fields import Field, at


def duel(hp=72):
    """A full storm, and an Archmage with so much health who has set his guard."""
    field = Field(
        at("statue", 10, count=64), at("archmage", 450, more=", goal = 'Him'"), category=5, cards=["harvest"]
    )
    field.archmage = field.units[0]
    field.archmage.hp = hp
    while not field.seen("guard"):
        field.tick()
        field.storm.energy = 100
    return field


def test_he_keeps_his_distance_blinks_and_summons():
    field = duel()
    for _ in range(ticks(3)):
        field.tick()
        assert 280 < field.gap(field.archmage) < 530
    while not field.seen("blink"):
        gap = field.gap(field.archmage)
        field.tick(field.toward(field.archmage))
    assert (gap < 240, field.gap(field.archmage) >= 290) == (True, True)
    field.storm.energy = 100
    field.hold(13.1 - field.state.clock / 60)
    assert [event.kind for event in field.seen("conjure")].count("knight") in (2, 3)


@pytest.mark.parametrize(("hp", "radius", "rate"), [(40, 240, 9), (35, 300, 13)])
def test_his_calm_deepens_once_he_is_hurt(hp, radius, rate):
    field = duel(hp)
    [calm] = field.state.duels
    while not field.storm.calm_rate:
        field.tick(field.toward(calm))
    assert (calm.radius, field.storm.calm_rate) == (radius, rate)


@pytest.mark.parametrize(("hp", "phase"), [(72, 1), (48, 2), (24, 3)])
def test_nothing_hurts_him_while_his_guard_is_up(hp, phase):
    field = duel(hp)
    field.throw(field.archmage, 2)
    field.hold(1)
    assert (phase_of(field.archmage), field.archmage.hp, field.seen("opening")) == (phase, hp, [])


def test_the_sunstones_must_be_thrown_at_and_an_opening_costs_him_a_sixth_at_most():
    field = duel()
    assert [each.kind for each in stones_of(field.state, field.archmage)] == ["sunstone"] * 3
    while not field.seen("opening"):
        field.throw(next(iter(stones_of(field.state, field.archmage)), field.archmage), 2)
        field.hold(0.3)
        field.storm.energy = 100
    field.throw(field.archmage, 6)
    field.hold(1)
    assert (field.archmage.hp, field.state.duels[0].stage) == (60, "gathering")


def test_the_lodestones_must_be_fetched_and_an_opening_that_is_not_used_closes():
    field = duel(48)
    stones = stones_of(field.state, field.archmage)
    assert [(each.kind, field.gap(each) > 600) for each in stones] == [("lodestone", True)] * 3
    for stone in stones:
        while stone.hp:
            field.tick(field.toward(stone))
            field.storm.energy = 100
    field.hold(5.3)
    assert len(field.seen("opening")) == 1
    assert (field.archmage.hp, bool(field.archmage.ward)) == (48, True)


def test_only_a_surge_through_the_heart_of_his_calm_opens_the_last_phase_and_his_death_is_the_goal():
    field = duel(12)
    [calm] = field.state.duels
    while field.gap(calm) > 100:
        field.tick(field.toward(calm))
        field.storm.energy = 100
    assert not field.seen("opening")
    field.tick(Intent(surge=True))
    field.until("opening", seconds=0.2)
    while field.archmage.hp:
        field.throw(field.archmage, 4)
        field.hold(0.7)
    assert [goal.done for goal in field.state.goals if goal.title == "Him"] == [1]
