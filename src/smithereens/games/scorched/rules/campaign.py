"""The run of a game, which is one match: several rounds, or a challenge."""

from typing import Self

from msgspec import field
from msgspec.structs import replace

from smithereens.core.campaign import SingleMatch
from smithereens.core.game import PERSON, Setup
from smithereens.core.settings import settings_of
from smithereens.games.scorched.rules.settings import MOST_TANKS, Settings
from smithereens.games.scorched.rules.state import Yard


class YardRun(SingleMatch, frozen=True, tag="game"):
    """A go at one game or one challenge."""

    marks: dict[int, int] = field(default_factory=dict)
    """The seat of the tank that each person has marked as a target, by the person's seat."""

    def __post_init__(self) -> None:
        is_challenge = len(self.setup.players) == 1  # Its foes have seats too.
        seats = range(MOST_TANKS if is_challenge else len(self.setup.players))
        if any(seat not in seats or mark not in seats for seat, mark in self.marks.items()):
            raise ValueError("a mark is on no tank")

    def restarted(self, state: object, helped: bool) -> Self:
        return replace(self, marks={})


def run_for(setup: Setup) -> YardRun:
    """The run of a setup. More cash or wages than usual are a head start, which is help."""
    settings = settings_of(setup, Settings)
    usual = Settings()
    return YardRun(setup, helped=settings.cash > usual.cash or settings.wage > usual.wage)


def has_begun(yard: Yard) -> bool:
    """Whether anybody has fired, or a person has bought anything. Bots shop on the first tick."""
    people = (tank for tank in yard.tanks if tank.is_person)
    has_bought = any(tank.cash != yard.settings.cash or (yard.picks_made and tank.stock) for tank in people)
    return has_bought or yard.round > 1 or any(tank.shots for tank in yard.tanks)


def has_bot_ally(setup: Setup) -> bool:
    """Whether a bot is on the same team as a person."""
    teams = settings_of(setup, Settings).teams
    on_teams = [(player, team) for player, team in zip(setup.players, teams, strict=False) if team]
    peoples_teams = [team for player, team in on_teams if player == PERSON]
    return any(player != PERSON and team in peoples_teams for player, team in on_teams)
