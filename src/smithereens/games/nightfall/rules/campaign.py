"""A run, which is one siege long, and the runs that its result leads to."""

from typing import Self

from msgspec.structs import replace

from smithereens.core.campaign import SingleMatch
from smithereens.core.game import Level, Setup
from smithereens.core.settings import settings_of, untyped
from smithereens.games.nightfall.rules.level import GAME_ID, STAGES
from smithereens.games.nightfall.rules.settings import CarryOver, Settings
from smithereens.games.nightfall.rules.state import Siege


class SiegeRun(SingleMatch, frozen=True):
    """The run is `helped` if it has a head start from `--set`, or goes on from a win that had help."""

    @classmethod
    def opening_with(cls, setup: Setup) -> Self:
        return cls(setup, helped=settings_of(setup, Settings).has_head_start)

    @classmethod
    def of(cls, level: Level, seed: int, players: tuple[str, ...], settings: Settings) -> Self:
        return cls.opening_with(Setup(GAME_ID, level, seed, players, untyped(settings)))

    def again(self, seed: int) -> Self:
        """The same siege from its start, on another seed."""
        return replace(self, setup=replace(self.setup, seed=seed), ended=False)

    def next_stage(self, siege: Siege) -> Self | None:
        """The run of the campaign's next stage, if `siege` has won the way to one."""
        setup = self.setup
        if not (siege.won and setup.level.is_built_in and setup.level.id in STAGES[:-1]):
            return None
        level = Level(STAGES[STAGES.index(setup.level.id) + 1])
        return self.of(level, setup.seed + 1, setup.players, Settings(siege.difficulty))

    def endless(self, won: Siege, helped: bool) -> Self:
        """The endless run that goes on from a win, with its lives, purses and towers just as they are."""
        settings = Settings(
            difficulty=won.difficulty,
            towers=settings_of(self.setup, Settings).towers,
            endless=True,
            wave=won.wave + 1,
            lives=won.lives,
            carry_over=CarryOver(
                clock=won.clock,
                players=won.players,
                towers=list(won.towers.values()),
                snares=won.snares,
                cleared_cells=won.cleared_cells,
                gold_earned=won.gold_earned,
                kills=won.kills,
                last_id=won.last_id,
            ),
        )
        return type(self)(replace(self.setup, settings=untyped(settings)), helped)
