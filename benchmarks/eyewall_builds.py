"""Measures the Long Storm: python -m benchmarks.eyewall_builds builds|cards [FIRST_SEED] [SEEDS]

`builds` forces the pilot to take one family of cards whenever it is offered. `cards` forks a run at two hard
moments, forces each card in turn, plays on, and ranks the cards by the energy that the storm then averaged.
"""

import sys
from collections import Counter, defaultdict

from smithereens.core.game import TICK_RATE, Level, ticks
from smithereens.core.match import AnyMatch, Match
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.proof import piloted
from smithereens.games.eyewall.rules.cards import CARDS, can_take
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.level import LONG_STORM
from smithereens.games.eyewall.rules.settings import Form, Settings

BUILDS: dict[str, Form] = {
    "hurl": "thunderhead",
    "surge": "hailstorm",
    "orbit": "ashstorm",
    "feed": "thunderhead",
}
FORKS_AT = (ticks(7 * 60), ticks(12 * 60))
FORK_TICKS = ticks(45)


def begin(seed: int, family: str) -> AnyMatch:
    return Match(GAME, piloted(Level(LONG_STORM), seed, Settings(BUILDS[family], story="off")))


def advance(match: AnyMatch, family: str) -> None:
    storm = match.state.storms[0]
    ranks = [
        (CARDS[name].family == family, bool(CARDS[name].evolves), name in storm.cards) for name in storm.offer
    ]
    match.advance({0: Intent(pick=ranks.index(max(ranks)))} if ranks else None)


def measure_builds(seeds: range) -> None:
    for family in BUILDS:
        for seed in seeds:
            match = begin(seed, family)
            state = match.state
            while not state.over and state.tick < GAME.tick_limit:
                advance(match, family)
            hand = state.storms[0].cards
            own = Counter(CARDS[name].family for name in hand)[family]
            result = f"{state.outcome} at {state.clock // TICK_RATE} s"
            print(f"{family}, seed {seed}: {result}, with {own} of {len(hand)} cards", flush=True)


def mean_energy(match: AnyMatch, card: str, family: str) -> float:
    fork = Match.restore(GAME, match.save())
    storm = fork.state.storms[0]
    storm.cards += (card,)
    total = 0.0
    for _ in range(FORK_TICKS):
        advance(fork, family)
        total += storm.energy / storm.full_energy
    return total / FORK_TICKS


def measure_cards(seeds: range) -> None:
    ranks = defaultdict(list)
    for seed in seeds:
        family = list(BUILDS)[seed % len(BUILDS)]
        match = begin(seed, family)
        for fork_at in FORKS_AT:
            while not match.state.over and match.state.clock < fork_at:
                advance(match, family)
            if match.state.over:
                break
            hand = match.state.storms[0].cards
            energies = {name: mean_energy(match, name, family) for name in CARDS if can_take(hand, name)}
            for rank, name in enumerate(sorted(energies, key=energies.__getitem__, reverse=True), 1):
                ranks[name].append(rank)
    for name, places in sorted(ranks.items(), key=lambda each: max(each[1])):
        print(f"{name}: ranked {places}")


if __name__ == "__main__":
    first = int(sys.argv[2]) if sys.argv[2:] else 50_000
    measure = {"builds": measure_builds, "cards": measure_cards}[sys.argv[1]]
    measure(range(first, first + (int(sys.argv[3]) if sys.argv[3:] else 3)))
