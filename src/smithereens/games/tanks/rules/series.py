"""A versus match as a pure function: a series and a finished round give the next series."""

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import Setup
from smithereens.games.tanks.rules.standing import winning_side
from smithereens.games.tanks.rules.state import Battlefield


class Series(Struct, frozen=True):
    """Rounds on one arena until a side has won `goal` of them."""

    first: Setup
    goal: int
    wins: tuple[int, ...]
    """By seat."""
    rounds: int = 0

    @classmethod
    def opening(cls, setup: Setup, goal: int) -> "Series":
        return cls(setup, goal, (0,) * len(setup.players))

    @property
    def ended(self) -> bool:
        return max(self.wins) >= self.goal


def next_round(series: Series) -> Setup:
    return replace(series.first, seed=series.first.seed + series.rounds)


def after_round(series: Series, battle: Battlefield) -> Series:
    side = winning_side(battle)
    wins = tuple(won + (tank.side == side) for won, tank in zip(series.wins, battle.tanks, strict=True))
    return replace(series, wins=wins, rounds=series.rounds + 1)
