"""The contract between a game and the benchmark."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from msgspec.structs import replace

from smithereens.core.game import TICK_RATE, AnyGame, Setup
from smithereens.core.match import AnyMatch, Match
from smithereens.kit.play import AnyPlayScreen
from smithereens.ui.context import Context

GROWTH_BUDGET = 12
"""The most that ten times the entities, or ten times a usual level, may multiply a cost by."""

_TRIALS = 5


class Measurement(NamedTuple):
    """A measured value, and the budget that it must stay under or, if `is_floor`, over."""

    measure: str
    value: float
    unit: str
    budget: float
    is_floor: bool = False

    @property
    def within(self) -> bool:
        return self.value >= self.budget if self.is_floor else self.value <= self.budget


@dataclass(frozen=True)
class Benchmarks:
    """What a game gives `smithereens bench` to measure."""

    busiest: Callable[[Context, int], AnyPlayScreen]
    """Makes the game's busiest scene from a seed, on the point of starting."""
    busy_ticks: int
    """How long that scene is busy for. A crowd is timed for as long."""
    crowd: Callable[[int], AnyMatch]
    """Makes a match with so many times the usual entities."""
    headless: Callable[[], Iterable[Measurement]]
    """Measures what the game promises of its speed with no screen."""
    sized_level: Callable[[int, str], Setup] | None = None
    """Sets bots on a level of one or ten times the usual size. A new name must get it past every cache."""
    largest_level: Callable[[], str] | None = None
    """Writes a level that is at its format's limits and can be played, for timing the editor."""
    busy_player: Callable[[Random], Iterator[object]] | None = None
    """Gives, without end, the intents of a person who never rests. It loads the rooms of the first game."""


def measure_speed(
    measure: str, matches: Iterable[AnyMatch], least: float, ticks: int | None = None
) -> Measurement:
    """How many times faster than real time some matches are played, each for `ticks` or to its end."""
    played, taken = map(sum, zip(*(pace(match, ticks) for match in matches), strict=True))
    return Measurement(measure, played / taken, "×", least, is_floor=True)


def measure_level_growth(seconds_for: Callable[[int, int], float]) -> Measurement:
    """How much longer ten times a usual level takes. `seconds_for` is given a size and a trial's number."""
    ratios = (seconds_for(10, trial) / seconds_for(1, trial) for trial in range(_TRIALS))
    return Measurement("time for ten times a usual level", median(ratios), "×", GROWTH_BUDGET)


def measure_sized_levels(game: AnyGame, sized_level: Callable[[int, str], Setup], ticks: int) -> Measurement:
    """How much longer ten times a usual level takes to load, and to be played for its first `ticks`."""

    def seconds_for(times: int, trial: int) -> float:
        setup = replace(sized_level(times, f"Timed {trial}"), seed=trial)
        began = process_time()
        Match(game, setup).play_out(ticks)
        return process_time() - began

    return measure_level_growth(seconds_for)


def pace(match: AnyMatch, ticks: int | None = None) -> tuple[float, float]:
    """Plays on for `ticks`, or to the end. Returns the seconds of play, and of processor time."""
    first = match.state.tick
    began = process_time()
    last = match.play_out(None if ticks is None else first + ticks).tick
    return (last - first) / TICK_RATE, process_time() - began
