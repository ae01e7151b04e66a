"""The Grand Tour: generated trick shots without end, on one purse."""

from typing import Self

from msgspec.structs import replace

from smithereens.core.game import Setup
from smithereens.core.generation import LevelSeries
from smithereens.core.settings import settings_of, untyped
from smithereens.games.scorched.generate import generate
from smithereens.games.scorched.generation.parts import PUZZLES
from smithereens.games.scorched.rules.campaign import YardRun
from smithereens.games.scorched.rules.challenge import PLAYER
from smithereens.games.scorched.rules.goals import goals_met, holds
from smithereens.games.scorched.rules.level import GAME_ID
from smithereens.games.scorched.rules.settings import Purse, Settings
from smithereens.games.scorched.rules.state import Yard

OPENING_CASH = 10_000
PRIZE = 3000
PAR_BONUS = 3000
FORFEIT = 4000
_FEE_PER_STOP = 500
_HIGHEST_FEE = 5500

STOPS = LevelSeries(generate, len(PUZZLES), tier_of=lambda stop: 1 + stop // 2, stream=-1)
"""The trick shots of a tour. The tier rises at every other stop."""


def fee_for(stop: int) -> int:
    """What a stop costs. It is taken once the stop has been played."""
    return min(_HIGHEST_FEE, _FEE_PER_STOP * stop)


def earnings(yard: Yard) -> int:
    """What a stop pays before its fee: less than nothing, if it was not cleared."""
    return PRIZE + PAR_BONUS * holds(yard, "par") if goals_met(yard)[0] else -FORFEIT


def _setup_for(seed: int, stop: int, players: tuple[str, ...], purse: Purse) -> Setup:
    return Setup(GAME_ID, STOPS.level(seed, stop), seed, players, untyped(Settings(purse=purse)))


class TourRun(YardRun, frozen=True, tag="tour"):
    """A run of the Grand Tour, until its purse is empty. Its setup has the purse and the next level."""

    stop: int = 1
    cleared: int = 0

    @classmethod
    def opening(cls, seed: int, players: tuple[str, ...]) -> Self:
        return cls(_setup_for(seed, 1, players, Purse(OPENING_CASH)))

    @property
    def cash(self) -> int:
        return (settings_of(self.setup, Settings).purse or Purse(0)).cash

    def after(self, state: object, helped: bool) -> Self:
        """What was bought and not used goes on to the next stop. What was lent does not."""
        assert isinstance(state, Yard)
        tank = state.tanks[PLAYER]
        cash = tank.cash + earnings(state) - fee_for(self.stop)
        kept = {item: min(count, tank.stock[item]) for item, count in state.bought.items() if tank.has(item)}
        setup = self.setup
        return replace(
            self,
            setup=_setup_for(setup.seed, self.stop + 1, setup.players, Purse(max(0, cash), kept)),
            helped=self.helped or helped,
            ended=cash < 0,
            marks={},
            stop=self.stop + 1,
            cleared=self.cleared + goals_met(state)[0],
        )

    def restarted(self, state: object, helped: bool) -> Self:
        """Giving a stop up after its first shot is failing it."""
        assert isinstance(state, Yard)
        if not state.tanks[PLAYER].shots:
            return replace(self, marks={}, helped=self.helped or helped)
        run = self.after(state, helped)
        return self.opening(self.setup.seed + 1, self.setup.players) if run.ended else run


AnyRun = YardRun | TourRun
