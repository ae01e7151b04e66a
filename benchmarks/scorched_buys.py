"""The table of best buys in docs/balance.md: python benchmarks/scorched_buys.py [FIRST_SEED] [SEEDS]

In each situation, every weapon is fired with the same aim. The best buy does more damage than anything
that costs as much a shot, or less.
"""

import sys
from collections.abc import Callable
from statistics import mean
from typing import NamedTuple

from smithereens.core.game import PERSON, Level, Setup
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, FREE_WEAPON, WEAPONS
from smithereens.games.scorched.rules.dirt import SOIL
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.standing import damage_done
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.state import HEIGHT, WIDTH
from smithereens.games.scorched.rules.step import step

OWN_COLUMN = 10
GROUND = 18
BATTERIES = 10
ROW = (46, 53, 60, 67, 74)


def flat(x):
    return GROUND


def valley(x):
    return GROUND - max(0, min(8, (20 - abs(x - 60)) // 2))


def hillside(x):
    """Falls away to the right, with a ledge for a tank at column 60."""
    return GROUND + (max(0, min(10, (58 - x) // 2)) if x > 30 else 0) - max(0, min(12, (x - 62) // 2))


def ridge(x):
    return GROUND + 12 * (30 < x < 50)


def runout(x):
    """A slope, and then level ground."""
    return GROUND + max(0, min(6, (44 - x) // 2)) * (x > 30)


def pens(x):
    return GROUND + 4 * (x in (55, 65))


def cliff(x):
    return GROUND + 14 * (x >= 40)


def spire(x):
    return GROUND + 14 * (x == 40)


def knolls(*columns):
    return lambda x: GROUND + 4 * any(abs(x - column) <= 1 for column in columns)


class Situation(NamedTuple):
    words: str
    tanks: tuple[int, ...]
    aim: int
    """The column at which a shell comes down."""
    land: Callable[[int], int] = flat
    shield: str = ""
    angle: int = 120
    batteries: int = 0
    up: int = 0
    """How far above the ground the shell is aimed."""


SITUATIONS = {
    "baby_missile": Situation("A direct hit, with no money", (60,), 60, ridge),
    "missile": Situation("A miss by two cells", (60,), 57),
    "baby_roller": Situation("A tank at the foot of a long slope", (60,), 44, valley),
    "napalm": Situation("Three cells uphill of a tank", (60,), 55, hillside),
    "baby_sandhog": Situation("A tank under a Heavy Shield", (60,), 56, hillside, "heavy_shield"),
    "laser": Situation("A shielded tank on your level, behind a ridge", (60,), 45, ridge, "shield", 140),
    "roller": Situation("A tank far along the level beyond a slope", (66,), 38, runout),
    "plasma_blast": Situation("Two tanks close by, with ten batteries", (4, 17), 17, batteries=BATTERIES),
    "baby_nuke": Situation(
        "The face of a cliff, with a tank on its brink", (42,), 39, cliff, angle=50, up=11
    ),
    "mirv": Situation("Five tanks in a row, on knolls", ROW, 60, knolls(*ROW), angle=140),
    "sandhog": Situation("A Heavy Shield, missed by eight cells", (60,), 52, hillside, "heavy_shield"),
    "heavy_roller": Situation("Three tanks far along the level beyond a slope", (66, 69, 72), 38, runout),
    "funky_bomb": Situation("A spire, with tanks on both sides", (30, 45, 49), 39, spire, angle=56, up=13),
    "leap_frog": Situation("Two tanks behind a wall, well beyond where you can land", (58, 62), 46, pens),
    "hot_napalm": Situation("A Heavy Shield at the foot of a slope", (60,), 44, valley, "heavy_shield"),
    "nuke": Situation("The foot of a cliff, with tanks on top", (42, 46), 39, cliff, angle=36, up=7),
    "heavy_sandhog": Situation(
        "Two Super Mags, far from where you can land", (60, 66), 49, hillside, "super_mag"
    ),
    "deaths_head": Situation("Tanks all over the field", (34, 43, 52, 61, 70, 79, 88), 60, valley),
}


def price_of(name):
    return 0 if name == FREE_WEAPON else WEAPONS[name].price / WEAPONS[name].pack


def damage(situation, name, seed):
    settings = {"wind": "none", "death_blasts": False, "turns": "alternate", "crates": False}
    yard = start(Setup("scorched", Level("flat"), seed, (PERSON,) * (1 + len(situation.tanks)), settings))
    yard.dirt = b"".join(bytes([SOIL] * situation.land(x)).ljust(HEIGHT, b"\0") for x in range(WIDTH))
    yard.finds = []
    for tank, x in zip(yard.tanks, (OWN_COLUMN, *situation.tanks), strict=True):
        tank.x, tank.y = x, max(situation.land(x + aside) for aside in (-1, 0, 1))
        if tank.seat and situation.shield:
            tank.shield, tank.shield_left = situation.shield, ACCESSORIES[situation.shield].absorbs
    step(yard, [Intent("ready")] * len(yard.tanks))
    own = yard.tanks[0]
    own.stock = {name: 1, "battery": BATTERIES}
    goal = (
        situation.aim + 0.5,
        situation.land(situation.aim) + situation.up + (situation.aim in situation.tanks),
    )
    power = power_for(air_of(yard), own.pivot, situation.angle, goal)
    angle = 0 if name == "laser" else situation.angle
    step(yard, [Intent("fire", name, angle, power, batteries=situation.batteries)])
    while yard.phase == "shot":
        step(yard, [])
    return damage_done(own)


def compare(name, seeds):
    """A weapon's mean damage in its situation, then the best of those that cost no more, and its damage."""
    rivals = [each for each in SITUATIONS if each != name and price_of(each) <= price_of(name)]
    done = {each: mean(damage(SITUATIONS[name], each, seed) for seed in seeds) for each in (name, *rivals)}
    next_best = max(rivals, key=done.get, default=None)
    return done[name], next_best, done.get(next_best, 0)


def main(first=80_000, count=10):
    for name, situation in SITUATIONS.items():
        done, next_best, its_damage = compare(name, range(first, first + count))
        runner_up = f"{WEAPONS[next_best].name}, {its_damage:.0f}" if its_damage else "none"
        print(
            f"| {WEAPONS[name].name} | {price_of(name):,.0f} | {situation.words} | {done:.0f} | {runner_up} |"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
