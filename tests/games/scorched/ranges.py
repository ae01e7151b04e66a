"""Firing ranges: a yard with known ground, worked through intents."""

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.dirt import SOIL
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH
from smithereens.games.scorched.rules.step import step
from tests.games.scorched.sample import check

GROUND = 16
PLAIN = {"wind": "none", "death_blasts": False, "crates": False, "turns": "alternate"}


def shape(yard, columns, height=lambda x: GROUND):
    yard.dirt = b"".join(bytes([SOIL] * height(x)).ljust(HEIGHT, b"\0") for x in range(WIDTH))
    yard.finds = []
    for tank, x in zip(yard.tanks, columns, strict=True):
        tank.x, tank.y = x, max(height(x + dx) for dx in (-1, 0, 1))


def shop(tanks=2, seed=1, **settings):
    settings = PLAIN | settings
    return start(Setup("scorched", Level("flat"), seed, (PERSON,) * tanks, settings))


def firing_range(columns=(20, 70), height=lambda x: GROUND, seed=1, **settings):
    """Seat 0 is to shoot."""
    yard = shop(len(columns), seed, **settings)
    shape(yard, columns, height)
    everyone_ready(yard)
    return yard


def everyone_ready(yard):
    return step(yard, [Intent("ready")] * len(yard.tanks))


def act(yard, intent, seat=None):
    seat = yard.turn if seat is None else seat
    return step(yard, [intent if tank.seat == seat else None for tank in yard.tanks])


def finish(yard, watch=lambda: None):
    events, began = [], yard.tick
    while yard.phase == "shot":
        events += step(yard, [None] * len(yard.tanks))
        watch()
        assert yard.tick - began < 60 * 120, "the turn never ended"
    check(yard)
    return events


def fire(yard, weapon, angle, power=500, watch=lambda: None, **extras):
    """Gives the tank one of the weapon, fires it, and returns all that happens in the turn."""
    if weapon != "baby_missile":
        yard.tanks[yard.turn].stock.setdefault(weapon, 1)
    return act(yard, Intent("fire", weapon, angle, power, **extras)) + finish(yard, watch)


def lob(yard, weapon, x, y=GROUND, angle=120, **extras):
    power = power_for(air_of(yard), yard.tanks[yard.turn].pivot, angle, (x, y))
    return fire(yard, weapon, angle, power, **extras)


def hit(yard, weapon, seat=1, **extras):
    return lob(yard, weapon, *yard.tanks[seat].centre, **extras)


def raise_shield(yard, seat, shield):
    yard.tanks[seat].stock[shield] = 1
    turn, yard.turn = yard.turn, seat
    act(yard, Intent("use", shield))
    yard.turn = turn


def of(events, kind):
    return [event for event in events if isinstance(event, kind)]


def blasts(events):
    return of(events, ev.Blast)


def amount(dirt):
    return len(dirt) - dirt.count(0)
