"""The figures on a fair fight in docs/balance.md.

python benchmarks/scorched_fairness.py usual|snowball|seats|waits [FIRST_SEED] [GAMES]
"""

import sys
from collections import Counter
from statistics import mean, median

from msgspec.structs import replace

from smithereens.core.game import TICK_RATE, Level, Setup
from smithereens.core.match import Match
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.progress import Lineup
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.standing import outcome, ranked, winner


def usual(seeds):
    """The game that Play starts, with `novice` in the person's seat."""
    wins, shots = [], []
    for seed in seeds:
        setup = Lineup().setup(seed)
        match = Match(GAME, replace(setup, players=("novice", *setup.players[1:])))
        tank, before = match.state.tanks[0], 0
        while not match.state.over:
            if any(isinstance(event, ev.Tally) for event in match.advance()):
                shots.append(tank.shots - before)
                before = tank.shots
        wins.append(outcome(match.state, 0) == "won")
    fired = mean(map(bool, shots))
    print(f"novice wins {mean(wins):.1%}, fires in {fired:.1%} of rounds, median {median(shots)} shots")


def snowball(seeds):
    """How often the tank that survives round 1 takes the game, among three equal bots."""
    for bot in ("tosser", "cyborg"):
        kept = []
        for seed in seeds:
            match = Match(GAME, Setup(GAME.id, Level("hills"), seed, (bot,) * 3))
            while match.state.phase != "tally":
                match.advance()
            first = (match.state.living or ranked(match.state))[0].seat
            kept.append(winner(match.play_out()) == first)
        print(f"{bot}: the winner of round 1 takes {mean(kept):.1%}")


def seats(seeds):
    """Wins by seat, among four equal bots who fire together for one round."""
    settings = {"turns": "together", "rounds": 1}
    setups = (Setup(GAME.id, Level("hills"), seed, ("cyborg",) * 4, settings) for seed in seeds)
    wins = Counter(winner(Match(GAME, setup).play_out()) for setup in setups)
    counts = [wins[seat] for seat in range(4)]
    chi_squared = sum((count - mean(counts)) ** 2 for count in counts) / mean(counts)
    print(f"wins by seat {counts}, draws {wins[None]}; chi-squared {chi_squared:.1f} (7.8 is the 5% level)")


def waits(seeds):
    """The seconds from seat 0's commitment until it can aim again, among ten tanks."""
    players = ("shooter", "tosser", "chooser", "cyborg", "poolshark") * 2
    waited = []
    for seed in seeds:
        match = Match(GAME, Setup(GAME.id, Level("hills"), seed, players, {"cash": 50_000, "rounds": 2}))
        yard, since = match.state, None
        while not yard.over:
            match.advance()
            if yard.awaits(yard.tanks[0]):
                waited += [(yard.tick - since) / TICK_RATE] if since else []
                since = None
            elif yard.phase not in ("aim", "shot"):
                since = None
            elif yard.tanks[0].order and since is None:
                since = yard.tick
    print(f"{len(waited)} waits: mean {mean(waited):.1f} s, longest {max(waited):.1f} s")


if __name__ == "__main__":
    first = int(sys.argv[2]) if sys.argv[2:] else 70_000
    games = int(sys.argv[3]) if sys.argv[3:] else 200
    measures = {each.__name__: each for each in (usual, snowball, seats, waits)}
    measures[sys.argv[1]](range(first, first + games))
