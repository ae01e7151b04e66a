"""A run, which is one siege long, what the campaign gives it, and the runs that its result leads to."""

from typing import Self

from msgspec.structs import replace

from smithereens.core.campaign import SingleMatch
from smithereens.core.game import Level, Setup
from smithereens.core.settings import settings_of, untyped
from smithereens.games.nightfall.rules.level import GAME_ID, STAGES
from smithereens.games.nightfall.rules.perks import UPGRADES
from smithereens.games.nightfall.rules.settings import NO_HEROES, CarryOver, Settings
from smithereens.games.nightfall.rules.state import Siege

ARRIVALS = {
    "dusk-meadow": ("lantern", "crossbow", "mortar"),
    "mill-crossing": ("prism", "bell"),
    "fogfen": ("brazier",),
    "deep-mine": ("coil", "trapper"),
}
"""The towers that the campaign hands over as each stage opens."""


def towers_by(stage: str) -> tuple[str, ...]:
    """The towers that have arrived by a stage of the campaign."""
    so_far = STAGES[: STAGES.index(stage) + 1]
    return tuple(kind for each in so_far for kind in ARRIVALS.get(each, ()))


def stage_after(level: Level) -> str | None:
    """The campaign's stage that winning a level opens."""
    return STAGES[STAGES.index(level.id) + 1] if level.is_built_in and level.id in STAGES[:-1] else None


class SiegeRun(SingleMatch, frozen=True):
    """A go at one siege.

    The run is `helped` if it has a head start from `--set`, or goes on from a win that had help.
    """

    is_the_long_night: bool = False
    """Whether this is the mode itself, and not only a siege that `--set` has given its cards."""

    @classmethod
    def opening_with(cls, setup: Setup) -> Self:
        return cls(setup, helped=settings_of(setup, Settings).has_head_start)

    @classmethod
    def of(cls, level: Level, seed: int, players: tuple[str, ...], settings: Settings) -> Self:
        """A run that a menu or a proof has put together. Its upgrades were earned, and are no help."""
        setup = Setup(GAME_ID, level, seed, players, untyped(settings))
        return cls(setup, helped=replace(settings, upgrades=()).has_head_start)

    def again(self, seed: int) -> Self:
        """The same siege from its start, on another seed."""
        return replace(self, setup=replace(self.setup, seed=seed), ended=False)

    def with_heroes_of(self, siege: Siege) -> Self:
        """This run, with the lamplighters that the seats had in a siege, if it had any."""
        if not siege.heroes:
            return self
        kinds = [hero.kind for hero in siege.heroes]
        return replace(self, setup=replace(self.setup, settings={**self.setup.settings, "heroes": kinds}))

    def restarted(self, state: object, helped: bool) -> Self:
        assert isinstance(state, Siege)
        return self.with_heroes_of(state)

    def endless(self, won: Siege, helped: bool) -> Self:
        """The endless run that goes on from a win, with its lives, purses and towers just as they are."""
        settings = Settings(
            difficulty=won.difficulty,
            towers=settings_of(self.setup, Settings).towers,
            upgrades=tuple(name for name in won.perks if name in UPGRADES),
            heroes=tuple(hero.kind for hero in won.heroes) or NO_HEROES,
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
                heroes=won.heroes,
                beacons_until=won.beacons_until,
            ),
        )
        return type(self)(replace(self.setup, settings=untyped(settings)), helped)
