"""Measures the rates in docs/balance.md: python benchmarks/slingers_rates.py [FIRST_SEED] [MEASURE...]"""

import sys
from collections.abc import Callable

from msgspec.structs import replace

from smithereens.core.game import Level, Setup
from smithereens.core.match import Match
from smithereens.core.rng import Rng
from smithereens.games.slingers.bots.aiming import at_random, propose
from smithereens.games.slingers.bots.rehearsal import begin, carry_on, play, seen_enough
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.flight import FULL_PULL, Shot
from smithereens.games.slingers.rules.level import CAMPAIGN_LEVELS, LEVELS
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.start import besiege
from smithereens.games.slingers.rules.state import Siege

MOST_SECOND_THOUGHTS = 8


def report(bot: str, levels: tuple[str, ...], seeds: range) -> None:
    for level in levels:
        ends = [Match(GAME, Setup(GAME.id, Level(level), seed, (bot,))).play_out() for seed in seeds]
        print(f"{bot} clears {level} on {count_wins(ends)} of {len(seeds)}", flush=True)


def count_wins(ends: list[Siege]) -> int:
    return sum(end.outcome == "won" for end in ends)


def played_by(hand: Callable[[Siege, Rng], Shot], level: str, seeds: range) -> list[Siege]:
    """How a fort ends for each seed, when `hand` picks every shot."""
    ends = []
    for seed in seeds:
        rng = Rng.seeded(seed, LEVELS.index(level))
        state = besiege(Level(level))
        while not state.over:
            state = play(state, hand(state, rng))
        ends.append(state)
    return ends


def at_full_pull(state: Siege, rng: Rng) -> Shot:
    return replace(at_random(rng), pull=FULL_PULL)


def casually(state: Siege, rng: Rng) -> Shot:
    """The first likely shot that reaches the fort, as the dots would show, however little it then does."""
    for _ in range(MOST_SECOND_THOUGHTS):
        shot = propose(state, rng)
        trial = begin(state, shot)
        while trial.score == state.score and not seen_enough(trial):
            carry_on(trial, shot)
        if trial.score > state.score:
            break
    return shot


def novice(first: int) -> None:
    report("novice", LEVELS[:3], range(first, first + 100))


def scout(first: int) -> None:
    report("scout", LEVELS, range(first, first + 1))


def random(first: int) -> None:
    for level in LEVELS[5:]:
        ends = played_by(lambda _, rng: at_random(rng), level, range(first, first + 40))
        print(f"random clears {level} on {count_wins(ends)} of {len(ends)}", flush=True)


def luck(first: int) -> None:
    """How many of the wins by random shots at full pull earn three stars."""
    stars = []
    for level in LEVELS:
        ends = played_by(at_full_pull, level, range(first, first + 50))
        stars += [stars_of(end) for end in ends if end.outcome == "won"]
    print(f"{stars.count(3)} of {len(stars)} wins by random shots at full pull earn three stars", flush=True)


def casual(first: int) -> None:
    """How hard each later fort is for a hand that knows no solution and compares no shots."""
    for level in CAMPAIGN_LEVELS[30:]:
        ends = played_by(casually, level, range(first, first + 60))
        left = sum(end.enemies_left for end in ends) / len(ends)
        print(
            f"a casual hand clears {level} on {count_wins(ends)} of {len(ends)}, leaving {left:.1f}",
            flush=True,
        )


if __name__ == "__main__":
    for measure in (novice, random, luck, scout, casual):
        if measure.__name__ in sys.argv[2:] or not sys.argv[2:]:
            measure(int(sys.argv[1]) if sys.argv[1:] else 70_000)
