"""Measures a game's generated levels: python -m benchmarks.generated GAME [FIRST_SEED] [SEEDS]

Each seed makes one level, and the tiers take turns. The proving bot has the tries that `prove` gives it,
and `novice` and `idle` have one each.
"""

import sys
from collections import Counter, defaultdict

from smithereens.core.game import TIERS, AnyGame, Level, Proof, Setup
from smithereens.core.generation import generated_level
from smithereens.core.match import Match
from smithereens.games import load_game


def wins(game: AnyGame, level: Level, seed: int, bot: str) -> bool:
    players = (bot,) * game.usual_players(level)
    state = Match(game, Setup(game.id, level, seed, players)).play_out()
    return game.rules.standing(state, 0).outcome == "won"


def measure(game: AnyGame, seeds: range) -> None:
    assert game.generate
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    for seed in seeds:
        tier = TIERS[seed % len(TIERS)]
        level = generated_level(game.generate(seed, tier), seed, tier)
        proved = all(each.proved for each in game.prove(seed, level) if isinstance(each, Proof))
        if not proved:
            print(f"not proved: seed {seed}, tier {tier}", flush=True)
        tallies[tier].update(
            levels=1,
            proved=proved,
            novice=wins(game, level, seed, "novice"),
            idle=wins(game, level, seed, "idle"),
        )
    rows = {f"tier {tier}": tallies[tier] for tier in sorted(tallies)} | {
        "all": sum(tallies.values(), Counter())
    }
    for name, tally in rows.items():
        counts = ", ".join(f"{bot} {tally[bot]}" for bot in ("proved", "novice", "idle"))
        print(f"{name}, of {tally['levels']}: {counts}")


if __name__ == "__main__":
    first = int(sys.argv[2]) if sys.argv[2:] else 50_000
    count = int(sys.argv[3]) if sys.argv[3:] else 100
    measure(load_game(sys.argv[1]), range(first, first + count))
