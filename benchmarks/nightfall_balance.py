"""Measures Nightfall's balance, and prints the table in docs/nightfall.md.

python benchmarks/nightfall_balance.py [FIRST_SEED [SEEDS]]
"""

import sys
from collections import Counter
from statistics import median

from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.level import STAGES
from smithereens.games.nightfall.rules.roster import LANTERN, TOWERS

DAMAGE_TOWERS = [kind for kind, tower in TOWERS.items() if tower.tiers[0].damage]
# Each row is the bots, the settings, and the stages that it is played on.
ROWS = {
    **{f"planner, {d}": (("planner",), {"difficulty": d}, STAGES) for d in ("easy", "normal", "hard")},
    "two planners": (("planner", "planner"), {}, STAGES),
    **{f"lantern and {k}": (("planner",), {"towers": (LANTERN, k)}, STAGES[2:]) for k in DAMAGE_TOWERS},
    "no lanterns": (("planner",), {"towers": [k for k in TOWERS if k != LANTERN]}, ("nightfall",)),
    **{f"novice, {d}": (("novice",), {"difficulty": d}, STAGES) for d in ("easy", "hard")},
    "idle, easy": (("idle",), {"difficulty": "easy"}, STAGES),
}


def main(first_seed=201, count=10):
    used, wins = Counter(), 0
    print(f"| | {' | '.join(STAGES)} |\n|{' --- |' * (len(STAGES) + 1)}")
    for name, (bots, settings, stages) in ROWS.items():
        cells = dict.fromkeys(STAGES, "")
        for stage in stages:
            seeds = range(first_seed, first_seed + count)
            sieges = [
                Match(GAME, Setup(GAME.id, Level(stage), seed, bots, settings)).play_out() for seed in seeds
            ]
            won = [siege for siege in sieges if siege.won]
            cells[stage] = f"{len(won)}" + (f" ({median(siege.lives for siege in won):g})" if won else "")
            for siege in won if "planner" in bots and "towers" not in settings else ():
                wins += 1
                used.update({tower.kind for tower in siege.towers.values()})
        print(f"| {name} | {' | '.join(cells.values())} |", flush=True)
    print(f"\nIn {wins} free wins: {', '.join(f'{kind} {used[kind]}' for kind in TOWERS)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
