"""Measures the win rates in docs/tanks.md: python benchmarks/tanks_rates.py [FIRST_SEED]"""

import sys
from collections import Counter

from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.proof import ADVISOR, play_run
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.level import ARENAS, MISSIONS
from smithereens.games.tanks.rules.standing import standing


def winner(level: str, seed: int, *players: str) -> str | None:
    seat = standing(Match(GAME, Setup(GAME.id, Level(level), seed, players)).play_out(), 0).winner
    return None if seat is None else players[seat]


def skills(first: int) -> None:
    for better, worse in (("veteran", "rookie"), ("ace", "veteran")):
        wins = Counter(
            winner(ARENAS[seed % len(ARENAS)], seed, *players)
            for seed in range(first, first + 100)
            for players in ((better, worse), (worse, better))
        )
        print(f"{better} against {worse}: {wins[better]} won, {wins[worse]} lost, {wins[None]} drawn")


def campaigns(first: int) -> None:
    runs = (play_run(GAME, MissionRun(seed, (ADVISOR,))) for seed in range(first, first + 10))
    print(f"advisor finishes the campaign on {sum(all(proof.proved for proof in run) for run in runs)} of 10")


def idle(first: int) -> None:
    tries = [winner(mission, seed, "idle") for mission in MISSIONS for seed in range(first, first + 5)]
    print(f"idle clears {tries.count('idle')} of {len(tries)} missions")


def novice(first: int) -> None:
    for number, mission in enumerate(MISSIONS, 1):
        seeds = range(first, first + (10 if 3 < number <= len(MISSIONS) - 3 else 50))
        cleared = sum(
            next(play_run(GAME, MissionRun(seed, ("novice",), Level(mission)))).proved for seed in seeds
        )
        print(f"novice, with three lives, clears {mission} on {cleared} of {len(seeds)}")


if __name__ == "__main__":
    for measure in (skills, campaigns, idle, novice):
        measure(int(sys.argv[1]) if sys.argv[1:] else 50_000)
