"""Measures Nightfall's balance, and prints the table in docs/balance.md.

python benchmarks/nightfall_balance.py [FIRST_SEED [SEEDS [WORD ...]]]

Given any WORDs, it measures only the rows whose names have one of them.
"""

import sys
from statistics import mean
from typing import NamedTuple

from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.campaign import towers_by
from smithereens.games.nightfall.rules.level import STAGES
from smithereens.games.nightfall.rules.roster import LANTERN, TOWERS

NEEDED_ON = {
    "crossbow": "fogfen",
    "mortar": "beacon-pass",
    "brazier": "brood-isle",
    "prism": "four-gates",
    "coil": "nightfall",
    "trapper": "twin-harbours",
}
"""The stage that is built round each damage tower."""


class Row(NamedTuple):
    bots: tuple
    settings: dict
    """Without `towers`, a stage has those that have arrived by then in the campaign."""
    stages: tuple = STAGES


def all_but(banned):
    return [kind for kind in TOWERS if kind != banned]


PLANNER = ("planner",)
HARD = {"difficulty": "hard"}
EASY = {"difficulty": "easy"}
EVERY_TOWER = {"towers": list(TOWERS)}
ROWS = {
    "planner, easy": Row(PLANNER, EASY),
    "planner, normal": Row(PLANNER, {}),
    "planner, hard": Row(PLANNER, HARD),
    "two planners": Row(PLANNER * 2, {}),
    "no lamplighter, hard": Row(PLANNER, HARD | {"heroes": ["none"]}),
    **{
        f"banned {kind}, hard": Row(PLANNER, HARD | {"towers": all_but(kind)}, (stage,))
        for kind, stage in NEEDED_ON.items()
    },
    "banned lantern": Row(PLANNER, {"towers": all_but(LANTERN)}, ("nightfall",)),
    **{f"lantern and {kind}": Row(PLANNER, {"towers": (LANTERN, kind)}, STAGES[2:]) for kind in NEEDED_ON},
    "stubborn, normal": Row(("stubborn",), EVERY_TOWER),
    "stubborn, hard": Row(("stubborn",), HARD | EVERY_TOWER),
    "novice, easy": Row(("novice",), EASY, STAGES[:2]),
    "novice, hard": Row(("novice",), HARD, STAGES[-1:]),
    "idle, easy": Row(("idle",), EASY),
}


def cell(row, stage, seeds):
    """The wins, with the mean of the lives left in them."""
    if stage not in row.stages:
        return ""
    settings = {"towers": towers_by(stage)} | row.settings
    sieges = [
        Match(GAME, Setup(GAME.id, Level(stage), seed, row.bots, settings)).play_out() for seed in seeds
    ]
    lives = [siege.lives for siege in sieges if siege.won]
    return f"{len(lives)} ({mean(lives):.3g})" if lives else "0"


def main(first_seed="201", count="5", *words):
    seeds = range(int(first_seed), int(first_seed) + int(count))
    print(f"| | games | {' | '.join(str(number) for number in range(1, len(STAGES) + 1))} |")
    print(f"|{' --- |' * (len(STAGES) + 2)}")
    for name, row in ROWS.items():
        if not words or any(word in name for word in words):
            print(
                f"| {name} | {count} | {' | '.join(cell(row, stage, seeds) for stage in STAGES)} |",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
