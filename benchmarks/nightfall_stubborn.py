"""Searches for the fixed build that does best in Nightfall, from the third stage on.

python benchmarks/nightfall_stubborn.py [STEPS [SEED [RULE ...]]]

It climbs from the best order known, and from one with every tower, by changing one thing at a time.
A RULE is one of `SpotRule`'s; without any, it tries the two that build round one spot.
"""

import sys
from random import Random

from msgspec.structs import replace

from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.bots.mind import BuildOrder
from smithereens.games.nightfall.bots.stubborn import BEST
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.level import STAGES
from smithereens.games.nightfall.rules.roster import TOWERS

TESTED = STAGES[2:]
LONGEST_ORDER = 14
EVERY_TOWER = BuildOrder(
    tuple((kind, 3) for kind in ("crossbow", "crossbow", *list(TOWERS)[2:], "lantern")), unfinished=7
)


def play(order, stage, seed, difficulty="normal"):
    match = Match(GAME, Setup(GAME.id, Level(stage), seed, ("stubborn",), {"difficulty": difficulty}))
    match.minds[0].order = order
    return match.play_out()


def score(order, seed):
    """A point for each win, and up to one more for how far it got."""
    sieges = [play(order, stage, seed) for stage in TESTED]
    return sum(siege.won + siege.wave / len(siege.stage.waves) for siege in sieges)


def changed(order, rules, rng):
    towers = list(order.towers)
    place = rng.randrange(len(towers))
    tower = rng.choice(list(TOWERS)), rng.choice((0, 1, 2, 3, 3, 4, 4))
    match rng.choice(("swap", "swap", "insert", "insert", "remove", "move", "pace", "gaps", "spot")):
        case "swap":
            towers[place] = tower
        case "insert":
            towers.insert(place, tower)
        case "remove" if len(towers) > 2:
            del towers[place]
        case "move":
            towers.insert(rng.randrange(len(towers)), towers.pop(place))
        case "gaps":
            return replace(order, leaves_gaps=not order.leaves_gaps)
        case "spot" if len(rules) > 1:
            return replace(order, spot=rng.choice([rule for rule in rules if rule != order.spot]))
        case _:
            return replace(order, unfinished=rng.randint(1, 12))
    return replace(order, towers=tuple(towers[:LONGEST_ORDER]))


def search(steps, seed, rules):
    rng = Random(seed)
    starts = [replace(order, spot=rule) for order in (BEST, EVERY_TOWER) for rule in rules]
    best_score, best = max(((score(order, seed), order) for order in starts), key=lambda pair: pair[0])
    for step in range(steps):
        order = changed(best, rules, rng)
        if (found := score(order, seed)) >= best_score:
            best_score, best = found, order
            print(f"step {step}: {found:.2f} {order}", flush=True)
    return best


def main(steps="100", seed="1", *rules):
    best = search(int(steps), int(seed), rules or ("busiest", "shared"))
    print(best)
    for difficulty in ("normal", "hard"):
        won = [stage for stage in TESTED if play(best, stage, int(seed), difficulty).won]
        print(f"{difficulty}: wins {len(won)} of {len(TESTED)}", *won)


if __name__ == "__main__":
    main(*sys.argv[1:])
