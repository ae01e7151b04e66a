"""Searches for lines of content/solutions.toml: python benchmarks/slingers_solve.py LEVEL...

Run it after changing a fort or the rules, keep the steadiest line with no miss, and set the fort's third
star a little under that line's score and over its plain win.
"""

import sys

from smithereens.core.game import Level
from smithereens.core.rng import Rng
from smithereens.games.slingers.bots.solver import THOROUGH, Solution, solve
from smithereens.games.slingers.rules.start import besiege

ATTEMPTS = 6


def attempt(level: str, seed: int) -> Solution:
    search = solve(besiege(Level(level)), Rng.seeded(seed), THOROUGH)
    while True:
        try:
            next(search)
        except StopIteration as ended:
            return ended.value


if __name__ == "__main__":
    for level in sys.argv[1:]:
        for seed in range(ATTEMPTS):
            shots, end, steady = attempt(level, seed)
            taps = ("" if shot.tap is None else f", tap = {shot.tap}" for shot in shots)
            line = ", ".join(
                f"{{ angle = {s.angle}, pull = {s.pull}{t} }}" for s, t in zip(shots, taps, strict=True)
            )
            result = f"{end.outcome}, {end.score} against {end.fort.plain_win}, misses {end.misses}"
            print(f"{level} = [{line}] # {result}, {steady:.0%}")
