"""Measures the rates in docs/eyewall.md: python benchmarks/eyewall_rates.py [FIRST_SEED]"""

import sys
from collections import defaultdict

from smithereens.core.game import TICK_RATE, Level, Setup
from smithereens.core.match import Match
from smithereens.games.eyewall.game import GAME
from smithereens.games.eyewall.proof import play_campaign
from smithereens.games.eyewall.rules.campaign import FORMS
from smithereens.games.eyewall.rules.level import NODES

CAMPAIGNS, TRIES = 10, 20


def main(first: int) -> None:
    seconds, setups = defaultdict(list), defaultdict(list)
    for seed in range(first, first + CAMPAIGNS):
        for setup, state in play_campaign(GAME, seed, FORMS[seed % 2]):
            setups[setup.level.id].append(setup)
            if state.outcome == "won":
                seconds[setup.level.id].append(state.clock // TICK_RATE)
    for node in NODES:
        won = seconds[node]
        print(f"pilot wins {node} on {len(won)} of {len(setups[node])}, in {min(won)} to {max(won)} s")
    for bot, nodes, tries in (("novice", (NODES[0], NODES[-1]), TRIES), ("idle", NODES, 2)):
        for node in nodes:
            # With the cards that the pilot's campaigns had by then.
            settings = [setups[node][n % len(setups[node])].settings for n in range(tries)]
            matches = (
                Match(GAME, Setup(GAME.id, Level(node), first + n, (bot,), each))
                for n, each in enumerate(settings)
            )
            outcomes = [match.play_out().outcome for match in matches]
            print(
                f"{bot} in {node}: {outcomes.count('won')} won and {outcomes.count('lost')} lost of {tries}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50_000)
