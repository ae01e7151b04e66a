"""Measures the rates in docs/balance.md: python -m benchmarks.eyewall_rates [FIRST_SEED] [SEEDS]"""

import sys
from collections import defaultdict

from msgspec.structs import replace

from smithereens.core.game import TICK_RATE, Setup
from smithereens.core.match import Match
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.proof import play_campaign
from smithereens.games.eyewall.rules.campaign import FORMS
from smithereens.games.eyewall.rules.level import NODES
from smithereens.games.eyewall.rules.state import Realm


def summary(states: list[Realm]) -> str:
    won = [state.clock // TICK_RATE for state in states if state.outcome == "won"]
    lost = sum(state.outcome == "lost" for state in states)
    return f"won {len(won)} and lost {lost} of {len(states)}" + (
        f", in {min(won)} to {max(won)} s" if won else ""
    )


def main(seeds: range) -> None:
    """The other bots replay the pilot's matches, so they have the cards that its campaigns had by then."""
    played: dict[str, list[tuple[Setup, Realm]]] = defaultdict(list)
    for seed in seeds:
        for setup, state in play_campaign(GAME, seed, FORMS[seed % 2]):
            played[setup.level.id].append((setup, state))
    for node in NODES:
        print(f"pilot, {node}: {summary([state for _, state in played[node]])}", flush=True)
    duels = [
        (state.clock - state.act_began_at) // TICK_RATE
        for _, state in played[NODES[-1]]
        if state.outcome == "won"
    ]
    print(f"the Archmage took {min(duels)} to {max(duels)} s")
    half = len(seeds) // 2
    others = (
        ("novice", (NODES[0], NODES[-1]), len(seeds)),
        ("drifter", NODES[2:], half),
        ("spendthrift", NODES[2:], half),
        ("turret", NODES, 2),
        ("idle", NODES, 2),
    )
    for bot, nodes, tries in others:
        for node in nodes:
            states = [
                Match(GAME, replace(setup, players=(bot,))).play_out() for setup, _ in played[node][:tries]
            ]
            print(f"{bot}, {node}: {summary(states)}", flush=True)


if __name__ == "__main__":
    first = int(sys.argv[1]) if sys.argv[1:] else 50_000
    main(range(first, first + (int(sys.argv[2]) if sys.argv[2:] else 10)))
