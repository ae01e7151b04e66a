"""A mission's three goals: the win, and the two that its level file names."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from smithereens.core.game import TICK_RATE
from smithereens.games.tanks.rules.kinds import KINDS, WARD
from smithereens.games.tanks.rules.objectives import is_cleared
from smithereens.games.tanks.rules.state import Battlefield

LIMITS = ("seconds", "shots", "dents")
"""The goals whose figure is a most. That of any other is a least."""


class Goals(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The `goals` of a level file."""

    banks: int | None = None
    """Enemies destroyed by a shell that had rebounded."""
    blasts: int | None = None
    """Enemies destroyed by the players' mines, kegs and fires."""
    parries: int | None = None
    """Enemy shells shot down."""
    piped: int | None = None
    """Enemies destroyed by a shell that had been through a pipe."""
    dents: int | None = None
    """Hits taken by what is defended."""
    shots: int | None = None
    seconds: int | None = None


class Goal(NamedTuple):
    measure: str
    figure: int


def listed(goals: Goals) -> tuple[Goal, ...]:
    return tuple(Goal(measure, figure) for measure, figure in asdict(goals).items() if figure is not None)


def measured(state: Battlefield) -> dict[str, int]:
    """How a battle stands by each measure."""
    return asdict(state.tally) | {
        "dents": KINDS[WARD].armour - state.ward.armour if state.ward else 0,
        "shots": sum(int(tank.shots) for tank in state.tanks[: state.players]),
        "seconds": max(0, state.fight_ticks) // TICK_RATE,
    }


def is_a_retry(state: Battlefield) -> bool:
    """Whether some of the enemies fell in an earlier try."""
    return any(not tank.alive and tank.died_at is None and tank.box is None for tank in state.enemies)


def holds(goal: Goal, state: Battlefield) -> bool:
    """Whether a goal would be met if the mission were won now. A limit needs it all done in one life."""
    figure = measured(state)[goal.measure]
    if goal.measure in LIMITS:
        return figure <= goal.figure and not is_a_retry(state)
    return figure >= goal.figure


def goals_met(goals: tuple[Goal, ...], state: Battlefield) -> list[bool]:
    """Whether a battle has earned the win, and each of `goals`."""
    won = state.over and is_cleared(state)
    return [won, *(won and holds(goal, state) for goal in goals)]
