"""A sitting: a run of missions or a series of rounds, and who is playing it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from smithereens.core.game import PERSON, Setup
from smithereens.core.options import typed
from smithereens.games.tanks.rules.campaign import LIVES, Run, after, next_setup
from smithereens.games.tanks.rules.level import MISSIONS, layout_of
from smithereens.games.tanks.rules.series import Series, after_round, next_round
from smithereens.games.tanks.rules.start import Settings
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.ui.controls import ANY_DEVICE

Slot = Literal["campaign", "versus", "single"]
USUAL_ROUNDS = 3


class RunSitting(Struct, frozen=True, tag="run"):
    run: Run
    slot: Slot = "campaign"
    assisted: bool = False
    """A bot has played some of it, so it sets no high score."""

    @property
    def setup(self) -> Setup:
        return next_setup(self.run)

    @property
    def ended(self) -> bool:
        return self.run.ended

    def after(self, battle: Battlefield, assisted: bool) -> "RunSitting":
        return RunSitting(after(self.run, battle), self.slot, self.assisted or assisted)

    def again(self, seed: int) -> "RunSitting":
        """With fresh lives, from the mission that ended it, or from the start once it is won."""
        run = self.run
        fresh = Run(
            seed, run.players, run.difficulty, 1 if run.complete else run.mission, own_level=run.own_level
        )
        return RunSitting(fresh, self.slot)


class SeriesSitting(Struct, frozen=True, tag="series"):
    series: Series
    slot: Slot = "versus"

    @property
    def setup(self) -> Setup:
        return next_round(self.series)

    @property
    def ended(self) -> bool:
        return self.series.ended

    def after(self, battle: Battlefield, assisted: bool) -> "SeriesSitting":
        return SeriesSitting(after_round(self.series, battle), self.slot)

    def again(self, seed: int) -> "SeriesSitting":
        return SeriesSitting(
            Series.opening(replace(self.series.first, seed=seed), self.series.goal), self.slot
        )


Sitting = RunSitting | SeriesSitting


def sitting_for(setup: Setup, rounds: int = USUAL_ROUNDS, lives: int = LIVES) -> Sitting:
    """One that opens with exactly this match, in the slot that no menu's campaign or versus uses."""
    if layout_of(setup.level).is_arena:
        return SeriesSitting(Series.opening(setup, rounds), "single")
    settings = typed(setup.settings, Settings)
    run = Run(setup.seed, setup.players, settings.difficulty, lives=lives, destroyed=settings.destroyed)
    if setup.level.text is None:
        return RunSitting(replace(run, mission=MISSIONS.index(setup.level.id) + 1), "single")
    return RunSitting(replace(run, own_level=setup.level), "single")


def usual_hands(setup: Setup) -> list[str | None]:
    """For a match with one person at the most."""
    return [ANY_DEVICE if player == PERSON else None for player in setup.players]
