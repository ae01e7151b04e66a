"""The hit rates and the speed in docs/balance.md.

python benchmarks/scorched_bots.py [FIRST_SEED] [GAMES]
"""

import sys
from statistics import mean
from time import process_time

from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.games.scorched.bots.mind import HABITS
from smithereens.games.scorched.game import GAME


def duel(bot, seed):
    """One round on the hills against `idle`: shots to the first hit, and how far off each shot fell."""
    match = Match(GAME, Setup(GAME.id, Level("hills"), seed, (bot, "idle"), {"rounds": 1}))
    (gunner, target), misses = match.state.tanks, {}
    while not match.state.over and (gunner.first_hit is None or bot == "moron"):
        match.advance()
        if gunner.last_shot and gunner.last_shot.landed:
            misses.setdefault(gunner.shots, abs(gunner.last_shot.landed[0] - target.centre[0]))
    return gunner.first_hit, misses


def main(first=60_000, games=200):
    seeds = range(first, first + games)
    print("bot        hit within 1, 2 and 8 shots")
    for bot in HABITS:
        hits, misses = zip(*(duel(bot, seed) for seed in seeds), strict=True)
        rates = (mean(hit is not None and hit <= shots for hit in hits) for shots in (1, 2, 8))
        print(f"{bot:10}", *(f"{rate:6.1%}" for rate in rates))
        if bot == "moron":
            by_shot = (mean(each[shot] for each in misses if shot in each) for shot in range(1, 9))
            print("  its mean miss, shot by shot:", *(f"{miss:.0f}" for miss in by_shot))
    taken = []
    for seed in seeds[:40]:
        began = process_time()
        Match(
            GAME, Setup(GAME.id, Level("hills"), seed, ("cyborg", "spoiler", "chooser"), {"rounds": 1})
        ).play_out()
        taken.append(process_time() - began)
    print(f"a round of three solving bots: mean {mean(taken):.3f} s, longest {max(taken):.3f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
