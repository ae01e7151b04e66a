"""Measures the rates in docs/slingers.md: python benchmarks/slingers_rates.py [FIRST_SEED] [MEASURE...]"""

import sys
from functools import partial

from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.core.rng import Rng
from smithereens.games.slingers.bots.aiming import propose
from smithereens.games.slingers.bots.book import solutions
from smithereens.games.slingers.bots.rehearsal import glimpse, play
from smithereens.games.slingers.bots.solver import steadiness
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.level import LEVELS
from smithereens.games.slingers.rules.start import besiege


def report(bot: str, levels: tuple[str, ...], seeds: range) -> None:
    for level in levels:
        ends = (Match(GAME, Setup(GAME.id, Level(level), seed, (bot,))).play_out() for seed in seeds)
        print(f"{bot} clears {level} on {sum(end.outcome == 'won' for end in ends)} of {len(seeds)}")


def wavering(first: int) -> None:
    for level in LEVELS:
        share = steadiness(besiege(Level(level)), solutions()[level], Rng.seeded(first), rounds=6)
        print(f"the solution to {level} wins {share:.0%} of tries that are up to half a degree off")


def novice(first: int) -> None:
    report("novice", LEVELS[:3], range(first, first + 100))


def random(first: int) -> None:
    report("random", LEVELS[5:], range(first, first + 100))


def scout(first: int) -> None:
    report("scout", LEVELS, range(first, first + 2))


def casual_win(level: str, rng: Rng) -> bool:
    state = besiege(Level(level))
    while not state.over:
        shots = [propose(state, rng) for _ in range(3)]
        state = play(state, max(shots, key=partial(glimpse, state)))
    return state.outcome == "won"


def casual(first: int) -> None:
    """How hard each fort is: every bird takes the best of three likely shots."""
    for level in LEVELS:
        wins = sum(casual_win(level, Rng.seeded(seed)) for seed in range(first, first + 40))
        print(f"a casual hand clears {level} on {wins} of 40", flush=True)


if __name__ == "__main__":
    for measure in (wavering, novice, random, scout, casual):
        if measure.__name__ in sys.argv[2:] or not sys.argv[2:]:
            measure(int(sys.argv[1]) if sys.argv[1:] else 60_000)
