"""The search for a solution that a person could repeat: one that still wins when the hand wavers."""

from collections.abc import Generator, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from smithereens.core.rng import Rng
from smithereens.games.slingers.bots.aiming import propose, vary
from smithereens.games.slingers.bots.rehearsal import glimpsed, play, wins_with, worth
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.state import Siege

WAVERS = tuple(range(-5, 6))
"""Every error of up to half a degree."""
_PROBES = (-5, -3, -1, 1, 3, 5)
_LUCK_COST = 400_000
_MISS_COST = 100_000


class Effort(NamedTuple):
    """How many shots a search tries for each bird, at each stage of narrowing them down."""

    scouted: int
    refined: int
    longlist: int
    shortlist: int


QUICK = Effort(scouted=40, refined=10, longlist=8, shortlist=2)
THOROUGH = Effort(scouted=100, refined=30, longlist=30, shortlist=7)


class Solution(NamedTuple):
    shots: tuple[Shot, ...]
    end: Siege
    steadiness: float
    """The share of wavering tries that the solution wins."""


def off_by(shot: Shot, error: int) -> Shot:
    return replace(shot, angle=shot.angle + error)


def _shuffled(errors: Sequence[int], rng: Rng) -> list[int]:
    return sorted(errors, key=lambda _: rng.bits())


def wavering(start: Siege, shots: Sequence[Shot], rng: Rng, rounds: int) -> Iterator[bool]:
    """Whether the shots win, for each try of a wavering hand. In a round, each shot has every error once."""
    opened = cache(lambda error: play(start, off_by(shots[0], error)))
    for _ in range(rounds):
        later_errors = [_shuffled(WAVERS, rng) for _ in shots[1:]]
        for first, *later in zip(WAVERS, *later_errors, strict=True):
            yield wins_with(opened(first), list(map(off_by, shots[1:], later)))


def steadiness(start: Siege, shots: Sequence[Shot], rng: Rng, rounds: int = 2) -> float:
    return list(wavering(start, shots, rng, rounds)).count(True) / (rounds * len(WAVERS))


def solve(start: Siege, rng: Rng, effort: Effort) -> Generator[float, None, Solution]:
    """One attempt, a bird at a time, which may lose. It yields the share of its work that is done.

    Beside the true line it keeps a few that a wavering hand would have left, and picks each shot for
    how it does on them all.
    """
    state = start
    strays = [start] * len(_PROBES)
    shots = list[Shot]()
    trials = effort.scouted + effort.refined
    while not state.over:
        tried: dict[Shot, float] = {}
        for trial in range(trials):
            shot = propose(state, rng) if trial < effort.scouted else vary(_best(tried)[trial % 5], rng)
            tried[shot] = worth(glimpsed(state, shot))
            yield (len(shots) + 0.6 * trial / trials) / len(start.waiting)
        # The best of many is often a fluke, which a second and a third look show up.
        lines = [stray for stray in strays if not stray.over] or [state]
        tried = {shot: _second_look(lines, shot, rng) for shot in _best(tried)[: effort.longlist]}
        yield (len(shots) + 0.8) / len(start.waiting)
        outlooks = [_outlook(state, strays, shot, rng) for shot in _best(tried)[: effort.shortlist]]
        _, shot, state, strays = max(outlooks, key=lambda outlook: outlook[0])
        shots.append(shot)
    return Solution(tuple(shots), state, steadiness(start, shots, rng) if state.outcome == "won" else 0.0)


def _best(tried: dict[Shot, float]) -> list[Shot]:
    return sorted(tried, key=lambda shot: -tried[shot])


def _second_look(lines: list[Siege], shot: Shot, rng: Rng) -> float:
    """A shot's worth when aimed a little high and a little low, on lines that it was not picked for."""
    low, high = (lines[rng.below(len(lines))] for _ in range(2))
    return worth(glimpsed(low, off_by(shot, -4))) + worth(glimpsed(high, off_by(shot, 4)))


def _outlook(state: Siege, strays: list[Siege], shot: Shot, rng: Rng) -> tuple[int, Shot, Siege, list[Siege]]:
    """What a shot is worth over every line, and where it leaves them."""
    after = play(state, shot)
    errors = _shuffled(_PROBES, rng)
    strays = [play(stray, off_by(shot, error)) for stray, error in zip(strays, errors, strict=True)]
    total = sum(int(worth(each)) for each in (after, *strays))
    # A win that the other lines do not share would end the solution before it is safe.
    lucky = after.outcome == "won" and sum(stray.outcome != "won" for stray in strays) > 1
    forfeits_a_star = state.fort.forgives(state.misses) and not state.fort.forgives(after.misses)
    return total - (_LUCK_COST if lucky else 0) - (_MISS_COST if forfeits_a_star else 0), shot, after, strays
